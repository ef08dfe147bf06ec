export const torrents = {
  // Amounts and names
  amount: '{n} 个种子（{size}）',
  amountAtLeast: '{n} 个种子（至少 {size}）',
  amountOfUnknownSize: '{n} 个种子（大小未知）',
  allNamed: '{n} 个种子（{names}）',
  firstNamed: '{n} 个种子（{names}等）',

  // Why a torrent was skipped
  skipNotFound: '未找到',
  skipGone: '已不存在',
  skipChanged: '请求之后发生了变化',
  skipNoLongerMatches: '已不再符合筛选条件',
  skipAlreadyPaused: '本来就是暂停的',
  skipAlreadyRunning: '本来就没有暂停',
  skipInError: '因出错而停止',
  skipNotApplied: '下载器没有执行',
  skipProtected: '带有保护标签',
  skipOwesSeedTime: '私有站点的做种时间还不够',
  skipMoving: '文件正在移动',
  skipTargetTaken: '目标位置已有同名的其他文件',
  skipUnknown: '结果未知：{cause}',

  // What came of a write to many torrents
  doneAndSkipped: '{did}；已跳过 {skipped}。',
  sentButUnknown: '请求已发出，但结果未知：',
  nothingChanged: '没有任何改动：',
  nothingSelected: '没有选中任何种子，未执行操作。',

  // Lists and totals
  noneMatch: '没有符合条件的种子。',
  found: '找到 {amount}。',
  foundAndPaged: '找到 {amount}，显示其中 {shown} 个。',
  stats:
    '{downloader}：共 {total} 个种子，{downloading} 个下载中（{downloadRate}/s），{seeding} 个做种中（{uploadRate}/s），{paused} 个已暂停，{errored} 个出错，{space}。',
  spaceFree: '剩余空间 {size}',
  spaceUnknown: '剩余空间未知',

  // Events
  event_added: '已添加到 {downloader}：{torrents}。',
  event_completed: '{downloader} 已下载完成：{torrents}。',
  event_errored: '{downloader} 上出错：{torrents}。',
  event_removed: '已从 {downloader} 移除：{torrents}。',
  causeGiven: '给出的原因是“{error}”。',
  failedTogether: '它们是同时出错的，多半是磁盘掉线或站点故障；删除之前请先排查。',

  // Chat commands. `wordsForAll` is a list with commas.
  listUsage: '/torrents [状态或名称]：列出种子，最新的在前',
  wordsForAll: '全部, 所有',
  sayWhich: '请指明是哪个种子：/torrents 里的编号，或名称的一部分。',
  noSuchTorrent: '没有找到对应的种子。',
  severalMatch: '有多个种子符合，请发送你要的那个的编号。',

  // Home Assistant sensors
  sensorDownloadSpeed: '下载速度',
  sensorUploadSpeed: '上传速度',
  sensorTorrents: '种子数',
  sensorMetadata: '获取信息中',
  sensorDownloading: '下载中',
  sensorQueued: '排队中',
  sensorPaused: '已暂停',
  sensorChecking: '校验中',
  sensorMoving: '移动中',
  sensorSeeding: '做种中',
  sensorError: '出错',
  sensorFreeSpace: '剩余空间',
};
