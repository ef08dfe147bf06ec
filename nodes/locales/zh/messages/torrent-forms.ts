export const torrentForms = {
  // torrent-list
  listOutputTorrents: '种子',
  listSortBy: '排序',
  listSortByHint: '留空则最早添加的排在前面。',
  listLimit: '数量上限',

  // torrent-add
  addOutputNotAdded: '未添加',
  addQuotaHint: '中枢里的配额。留空则沿用 quota-guard 检查过的配额（如果有）。',
  addFolderHint: '按下载器看到的路径填写；使用配额时须位于配额文件夹之内。',
  addLabels: '标签',
  addPaused: '添加后暂停',

  // torrent-events
  eventsOutputCompleted: '已完成',
  eventsOutputErrored: '出错',
  eventsOutputRemoved: '已移除',
  eventsEvents: '事件',
  perTorrent: '每个种子单独一条消息',
  eventsEventsHint: '留空则为全部四种。',

  // pause
  pauseOutputChanged: '已更改',
  pauseOutputNotDone: '未执行',
  pauseAction: '操作',
  pauseActionPause: '暂停',
  pauseActionResume: '继续',
  pauseFor: '暂停时长',
  pauseForHint: '如 2h，到时自动继续。留空则一直暂停。',

  // delete-with-confirm
  deleteOutputDeleted: '已删除',
  deleteOutputNotDeleted: '未删除',
  deleteDeleteFiles: '同时删除文件',
  deleteDailyCap: '常设规则',
  deleteDailyCapHint: '此流程每天可以不经询问移除多少个种子。文件会保留，或在回收站里等待批准。留空表示总是询问。',

  // quota-guard
  quotaGuardOutputFits: '放得下',
  quotaGuardOutputDoesNotFit: '放不下',
  quotaGuardQuotaHint: '中枢里的配额。留空则使用发送者的配额，或只检查最低剩余空间。',

  // stall-watch
  stallWatchOutputStalled: '卡住',
  stallWatchOutputRecovered: '恢复',
  stallWatchAfter: '等待时长',
  stallWatchAfterHint: '下载多久没有新数据就算卡住。',
  stallWatchReannounce: '告警前先重新汇报一次',

  // rss-trigger
  rssOutputRelease: '资源',
  rssUrl: '订阅地址',
  rssUrlHint: '地址可能含有密钥，因此作为凭据保存。',
  rssCookie: 'Cookie',
  rssCookieHosts: 'Cookie 主机',
  rssCookieHostsHint: '该站点下载链接需要 Cookie 的其他主机。订阅所在的主机总会收到 Cookie。',
  rssEvery: '读取间隔',
  rssEveryHint: '填 0 则只在收到输入时读取。',
  rssFirstRun: '首次读取',
  rssFirstRunSkip: '跳过已有的条目',
  rssFirstRunEmit: '发出已有的条目',
  rssInclude: '包含',
  rssIncludeHint: '关键词（逗号分隔多组）或 /正则表达式/。',
  rssExclude: '排除',
  rssCategory: '分类',
  rssMinSize: '最小',
  rssMaxSize: '最大',
  rssMaxAge: '最长发布时间',
  rssMinSeeders: '最少做种数',
  rssFreeleech: '仅限免费种子',
  rssUtcOffset: '时区',
  rssUtcOffsetHint: '用于没有写明时区的日期，例如 +08:00。',

  // family-request
  familyOutputNotFamily: '来自家人以外的人',
  familyIndexer: '索引器',
  familyIndexerHint: '不选则同时查询中枢的所有索引器。',
  familyFilmLibrary: '电影库',
  familyFilmLibraryHint: '填写下载器看到的路径。留空则下载完成后留在此人的文件夹里。',
  familySeriesLibrary: '电视剧库',
  familySeriesFolder: '电视剧子文件夹',
  familyMusicLibrary: '音乐库',
  familyDailyCap: '每天移除',
  familyDailyCapHint: '文件进入媒体库后，每天最多从下载器（也就是从配额）移除多少个任务。填 0 则全部保留。',
  familyQuality: '画质',
  familyFilmFolder: '电影子文件夹',
  familyFilmFolderHint: '位于此人的配额文件夹之内。',
  familyMusicFolder: '音乐子文件夹',
  familyStallAfter: '多久算卡住',
  familyAnswerWithin: '提问有效期',
  familyAnswerWithinHint: '问出“您是想要……吗？”之后等多久。',
  familyPhrases: '自定义话术',
  familyPhrasesHint: '可以使用 {title}、{owner} 和 {choices}。',
  familyPhrase: '替换',
};
