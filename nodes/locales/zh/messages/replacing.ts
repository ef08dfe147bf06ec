export const replacing = {
  noServer: '这个中枢没有 Sonarr 或 Radarr；请添加一个 arr 节点。',
  action: '把 {n} 个资源加入黑名单并重新搜索。{deletion}',
  staysBlocklisted: '恢复种子不会把它移出黑名单。',
  finished: '有 {n} 个下载已经完成，可能只是在等待导入，并不是死种：{names}。',

  skipNotInQueue: '不在 Sonarr 或 Radarr 的队列里',
  skipNotGrabbed: '不是 Sonarr 或 Radarr 为已知的剧集或电影抓取的',
  skipWouldErase: '“{server}”可能会自行删除它的文件；请先在其下载客户端设置里关闭“移除失败”（Remove Failed）',
  skipFinished: '它后来已经下载完成',
  skipFinishedElsewhere: '“{server}”显示它已下载完成，可能是在另一个下载器里',
  skipNotBlocklisted: '没能加入黑名单，所以保留：{cause}',
  skipMaybeBlocklisted: '已保留，也没有开始搜索；请到“{server}”里查看它是否已加入黑名单：{cause}',

  replacedNothing: '没有替换任何资源',
  blocklisted: '已把 {n} 个资源加入黑名单。',
  blocklistedAndSearched: '已把 {n} 个资源加入黑名单，并开始重新搜索。',
  searchFailed: '用来替换 {name} 的搜索没有得到确认，请到“{server}”里手动搜索：{cause}',
  notRemoved: '没有确认移除任何种子：{skipped}。',
  deleteYourself: '有 {n} 个已加入黑名单的种子可能还在下载器里，请照常删除。',
  blocklistedBeforeInterruption: '这些已加入黑名单，但搜索可能还没有开始，请到 Sonarr 或 Radarr 里查看：{names}。',
  unknownAfterInterruption: '无法向 Sonarr 或 Radarr 确认这些是否已加入黑名单：{names}。',
  noneBeforeInterruption: '没有任何资源被加入黑名单。',
};
