export const feeds = {
  // Chat commands
  rssUsage: '/rss：列出订阅；/rss 刷新、停止或启动 加名称；/rss 为什么 加标题',
  tasksUsage: '/tasks：订阅最近选中了什么，结果如何',
  sayWhich: '请指明是哪个订阅：/rss 里的名称。',

  // The words that the commands accept, separated by commas
  whyWords: '为什么',
  pollWords: '读取, 刷新',
  stopWords: '停止',
  startWords: '启动',

  // The list of feeds. `state` is one of the four messages after `line`.
  found: '找到 {n} 个订阅。',
  line: '{name} ({host}): {items} 个条目, {retrying, plural, =0 {} other {{retrying} 个等待重试, }}{state}',
  stateStopped: '已停止',
  stateFailing: '出错：{error}',
  statePolledWhenAsked: '按需读取',
  statePolledEvery: '每 {interval}读取一次',

  // Polling, stopping and starting. `n` is the number of names.
  unknownFeed: '没有名为“{name}”的订阅。',
  noneRunning: '没有运行中的订阅。',
  pollAction: '立即读取订阅 {names}',
  polled: '已读取订阅 {names}：{items} 个新条目。',
  isStopped: '订阅 {name} 已停止。',
  pausedByServer: '订阅 {name} 的服务器要求暂停访问，还需等待 {time}。',
  stopAction: '停止订阅 {names}',
  stopped: '已停止订阅 {names}。',
  alreadyStopped: '该订阅本来就是停止的。',
  startAction: '启动订阅 {names}',
  started: '已启动订阅 {names}。',
  alreadyRunning: '该订阅本来就在运行。',

  // What became of an item
  foundItems: '找到 {n} 个近期条目。',
  untitledItem: '无标题条目',
  itemInBaseline: '已经见过：首次读取时它就在订阅里。',
  itemIsRepeat: '已经见过：它曾出现在其他订阅或条目中。',
  itemSent: '已选中，此后视为已见过。',
  itemAdding: '已选中，正在添加。',
  itemAdded: '已选中并添加，此后视为已见过。',
  itemRefused: '已选中，但添加被拒绝（{code}）。',
  itemToRetry: '已选中但未添加（{code}），稍后重试。',
  itemGivenUp: '已选中，但多次添加均失败（{code}）。',
  itemDroppedNow: '按现在的规则会被排除。',

  // Alerts and news
  keepsFailing: '订阅 {name} 持续失败。',
  worksAgain: '订阅 {name} 已恢复。',
  gaveUp: '已尝试 {tries} 次，放弃 {title}。',
  addNeverEnded: '它的添加始终没有完成。',
};
