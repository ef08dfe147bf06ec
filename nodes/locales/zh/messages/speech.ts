export const speech = {
  // Descriptions
  them: '{n, plural, =1 {它} other {它们}}',
  askPause: '要暂停{them}吗？',
  askResume: '要继续{them}吗？',
  askDelete: '要申请删除{n, plural, =1 {它} other {它们}}{withFiles, select, true {及其文件} other {（文件保留）}}吗？',
  othersMustStay: '另有{n}个不能删。',
  tooManyToDelete: '一次最多申请删除{most}个，请缩小范围。',

  // Amounts
  forDuration: '{what}（{duration}）',
  perSecond: '每秒 {size}',
  ratio: '分享率 {ratio}',
  percent: '已完成{percent}%',
  addedAgo: '{duration}前添加',
  seededFor: '已做种 {duration}',
  unknown: '未知',

  // Lists and counts
  titleWith: '{title}，{figure}',
  list: '有{n}个：{text}。',
  listStarts: '有{n}个，前几个是{text}。',
  count: '有{n}个。',
  countByState: '{n, plural, =0 {一个种子都没有。} other {一共{n}个：{states}。}}',
  inState: '{state}{n}个',

  // Speed and time left
  speeds: '下载{down}，上传{up}。',
  noSpeed: '现在没有下载，也没有上传。',
  doneIn: '{title}大约还要 {duration}。',
  lastDoneIn: '在下的{n}个里最慢的是{title}，大约还要 {duration}。',
  noTimeKnown: '有{n}个没下完的估不出时间。',

  // Why something is not moving
  cause: `{title}{cause, select,
    paused {被暂停了}
    queued {还在排队}
    checking {正在校验}
    moving {正在移动文件}
    metadata {还没找到有文件列表的人}
    diskFull {因为硬盘满了停下了}
    error {出错停下了，原因可以在下载器里看到}
    finished {已经下好了}
    running {正在下，{rate}}
    unregistered {已经被站点删除了}
    tracker {的 Tracker 出了问题}
    noSeeders {没有人做种}
    other {没有从别人那里收到数据}}。`,
  allFinished: '全部都下好了，没有要下的。',
  moreBesides: '另外还有{n}个。',

  // Limits
  limitsNow: '现在{limits}。',
  turtleOn: '乌龟模式开着',
  turtleOff: '乌龟模式关着',
  downLimit: '下载限速{rate}',
  upLimit: '上传限速{rate}',
  noDownLimit: '下载不限速',
  noUpLimit: '上传不限速',
  turtleStillOn: '不过乌龟模式还开着，目前按它的限速来。',
  badLimit: '限速最低每秒 1 kB，最高每秒 2 GB。',
  unsupported: '这个下载器不支持。',

  // Keeping and undoing
  verbKeep: '保护',
  kept: '{what}会一直保留，不会被清理。',
  notKept: '{what}不再受保护。',
  askedToUnprotect: '取消对{what}的保护需要管理员批准。',
  nothingToUndo: '没有可以撤销的操作。',
  withdrawn: '请求已经撤回。',
  askRestore: '最近一次删除的是{what}。要恢复吗？',
  restored: '已恢复{what}。',

  // Approvals
  plansWaiting:
    '{n, plural, =0 {没有等待批准的计划} other {有{n}个计划等待批准{isCut, select, true {，最早的几个是} other {}}：{actions}}}。',

  // When a disk will be full
  diskOrQuota: '{kind, select, only {硬盘} quota {配额“{name}”} other {{name} 的硬盘}}',
  fullIn: '照这个速度，{what}{n, plural, =0 {今天就会满} other {大约 {n} 天后会满}}。',
  notFilling: '照这个速度，{what}不会满。',
  tooFewDays: '还要再记录几天，才能估出{what}什么时候满。',

  // Sites
  siteFigures: '{site}{isLocal, select, true {（只算本地的种子）} other {}}：{figures}。',
  overall: '所有站点合计：{ratio}，{uploaded}。',
  noRatio: '还没有分享率',
  uploaded: '上传 {size}',
  downloaded: '下载 {size}',
  bonus: '魔力值 {n}',
  noSites: '我没有任何站点的数据。',
  someSitesSilent: '有一部分数据查不到。',

  // Feeds
  feedsChecked: '订阅检查完了：{n, plural, =0 {没有新内容} other {有{n}个新条目}}。',
  feedsFailed: '订阅读不出来。',
  someFeedsFailed: '有的订阅读不出来。',
  notInFeeds: '订阅里最近没有出现过这个名字。',
  nothingSkipped: '订阅最近没有跳过什么。',
  feedVerdict: `订阅“{feed}”里的{title}{cause, select,
    include {不含要求的关键词}
    exclude {含有要排除的关键词}
    category {不在想要的分类里}
    freeleech {不能确定是免费的}
    minSize {太小了}
    maxSize {太大了}
    maxAge {发布太久了}
    minSeeders {做种的人太少}
    minFreeTime {剩下的免费时间不够}
    once {已经下过别的版本了}
    waitFor {在等更好的版本}
    no_room {在等腾出空间}
    too_big {太大，超出了配额}
    dead {添加过，但是下载失败了}
    link {没有下载链接}
    baseline {在设置订阅时就已经在列表里了}
    repeat {以前出现过}
    waiting {在等下一次检查}
    retry {暂时没能添加，还会再试}
    refused {添加时被拒绝了}
    gave_up {一直添加不上，已经放弃}
    added {已经添加了}
    adding {正在添加}
    sent {已经收下了}
    other {被订阅的某项设置过滤掉了}}。`,
};
