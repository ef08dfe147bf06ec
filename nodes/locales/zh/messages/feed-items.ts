export const feedItems = {
  // The form
  once: '只取一次',
  onceItem: '每个条目',
  onceEpisode: '剧集的每一集',
  onceFilm: '每部电影',
  onceHint: '同一集或同一部电影，不论发布组、画质或来自中枢的哪个订阅，都只取一次。',
  prefer: '优先',
  preferHint: '画质或其他关键词，最想要的在前。',
  waitFor: '等待最佳版本',
  waitForHint: '较差的版本等待多久。到时取已出现的最佳版本。',
  propers: '另取一次修正版（PROPER 或 REPACK）',
  minFreeTime: '最短免费时间',
  minFreeTimeHint: '排除免费剩余时间不足的条目；免费结束时仍未完成的下载会被暂停。',
  needsOnce: '只在“once”为 episode 或 film 时有效',
  needsPrefer: '需要同时设置“prefer”，以说明等待什么',

  // The preview
  nextPollBrings: '{n, plural, =0 {下次读取不会取其中任何一个} other {下次读取会取其中 {n} 个}}。',
  firstPollSkips: '它已经在订阅里，首次读取会跳过。',

  // What became of an item. `more` is a number of further items.
  takenAs:
    '{scope, select, film {这部电影} episodes {这一集} other {其中已知的各集}}取的是另一个版本：{title}{more, plural, =0 {} other {，另有 {more} 个}}。',
  isProper: '它是已取版本的修正版。',
  waitsForBetter: '它还要等 {time}，看有没有更好的版本。',
  freeEndsSoon: '它的免费还剩 {left}，不足 {min}。',
  freeHasEnded: '它的免费已经结束。',
  itemWaitsForRoom: '已选中，正在等待空间（{code}）。',
  itemDied: '已添加，但下载失败或未完成就被移除，因此可以改取其他版本。',
  linkLost: '订阅里已没有它，而它的链接没有保存，或是用另一个地址或 Cookie 保存的。',
  inFeed: '订阅 {feed} 里的 {title}：{why}',

  // Alerts and the audit
  notAdded: '订阅 {feed} 里的 {title} 没有添加。',
  manyNotAdded:
    '订阅 {feed} 里另有 {n} 个条目没有添加：{names}{more, plural, =0 {} other {，以及其他 {more} 个}}。在审计记录里搜索标题可以查看原因。',
  waitsForRoom: '订阅 {feed} 里的 {title} 正在等待空间。有空间后它和之后的条目都会自动添加。',
  comesIfRaised: '提高上限后它会自动添加。',
  droppedWhileWaiting: '它在等待期间被规则排除了。{why}',
  fromFeed: '它来自订阅 {feed}。',
  howToTake: '要重试，请在侧边栏的审计搜索里点“立即发出”，或发送“/rss 下载”加标题。',
  died: '订阅 {feed} 里的 {title} 下载失败或未完成就被移除，可以改取其他版本。',
  freeEnded: '订阅 {feed} 里的 {title} 免费已结束，目前下载了 {percent}%。',
  pausedForThat: '它已暂停。如果继续，剩余部分会计入下载量。',
  notPaused: '没能暂停它，稍后会重试。',

  // Sending an item again. `takeWords` are what the chat command accepts, separated by commas.
  takeWords: '下载, 重发',
  takeUsage: '/rss 重发 加标题：再次发送该条目',
  takeAction: '把订阅 {feed} 里的 {title} 发到它的流程',
  took: '已把订阅 {feed} 里的 {title} 发到它的流程。',
  noSuchItem: '近期没有标题含“{title}”且带链接的条目。如果订阅里有它，请先读取一次订阅。',
  severalItems: '有 {n} 个条目符合，例如 {names}。请给出更完整的标题。',
  itemIsGone: '订阅里已经没有该条目。',
  isBeingAdded: '该条目正在添加。',
  sendNow: '立即发出',
  sendNamed: '立即发出 {name}',
};
