export const sites = {
  // Chat commands
  sitesUsage: '/sites：列出站点和 Tracker',
  userinfoUsage: '/userinfo [站点]：上传量、下载量、分享率和魔力',

  // The list of sites
  site: '站点',
  noSites: '没有设置站点，也没有带 Tracker 的种子。',
  line: '{site}（{kind}）：{n} 个种子。',
  localTotalsOnly: '仅本地统计',
  moreTrackers: '还有另外 {n} 个 Tracker。',

  // A site's figures. A ratio or a bonus that is not known is `none`.
  unknownSite: '没有名为“{name}”的站点或 Tracker。',
  figures:
    '{site}{isLocal, select, true {（本地统计）} other {}}：上传 {uploaded}，下载 {downloaded}，{ratio, select, none {暂无分享率} other {分享率 {ratio}}}{bonus, select, none {} other {，魔力 {bonus}}}。',
  trend: '最近 {days} 天：上传 {uploaded}，下载 {downloaded}。',

  // Advice on a NexusPHP site
  nexusToken: 'NexusPHP 需要有查看用户详情权限的访问令牌，1.9 版起可在控制面板里生成。',
  nexusLacksApi: '很多 NexusPHP 站点没有 API。不用这个节点，该站点仍有来自下载器的统计。',
};
