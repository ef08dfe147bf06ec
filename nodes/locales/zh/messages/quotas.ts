export const quotas = {
  // Why something does not fit
  tooBig: '它有 {size}，太大了：配额“{name}”单个最多 {most}，请换一个版本。',
  full: '配额“{name}”已满，放不下了：{total} 中已用 {used}。',
  couldBeCleared: '可以清理最早完成的：{names}。',
  otherFilesCount: '它的文件夹里还有 {size} 不属于该配额的任何种子{names, select, none {} other {：{names}}}。',
  clearWithFiles: '要连同文件一起删除才能腾出空间。',
  clearingNotEnough: '只清理已完成的种子还不够：需要腾出 {size}，或者提高配额。',
  andMore: '{names}，以及另外 {n} 个',
  spaceUnknown: '{downloader} 无法得知该文件夹的剩余空间，因此无法检查最低剩余空间。',
  onOtherDisk: '这是下载器存放未完成或已完成下载的那个文件夹所在的磁盘。',
  lowSpace: '{downloader} 空间不足：当前下载完成后剩余 {left}，而至少要保留 {floor}。',
  unknownQuota: '中枢里没有名为“{name}”的配额。',

  // Magnets whose size was not known when they were added
  magnetLapsed: '{name} 一天内没有取得元数据，已被暂停，为它预留的空间已释放。',
  magnetHeld: '{name} 已被暂停搁置。',

  // Use
  use: '配额“{name}”：{total} 中已用 {used}，剩余 {left}。',
  noneSet: '没有设置配额。',
  pushedOver: '文件夹里的其他文件（{other}）使它超出了限额。',
  statusUsage: '/status：速度、数量、剩余空间和配额',

  // The forecast. `what` is the name of a downloader, or `named`.
  named: '配额“{name}”',
  tooLittleHistory: '{what}：历史数据不足，无法预测。',
  notFillingUp: '{what}：空间没有在减少。',
  fullBy: '{what}：按每天 {pace} 计算，将在 {date}（{days} 天后）用满。',

  // Home Assistant
  device: '配额 {name}',
  sensorUsed: '已用',
  sensorRemaining: '剩余',
  sensorUse: '使用率',
  sensorDaysUntilFull: '距用满天数',
};
