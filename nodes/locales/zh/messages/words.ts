// Words that people type, as lists with commas. Those of every language are accepted.
export const words = {
  // Before a duration
  for: '持续',

  // After the number of a duration
  milliseconds: '毫秒',
  seconds: '秒, 秒钟, 秒鐘',
  minutes: '分, 分钟, 分鐘',
  hours: '小时, 小時, 个小时, 个小時, 個小时, 個小時, 时, 時',
  days: '天, 日',
  weeks: '周, 週, 星期, 个星期, 個星期',
  months: '月, 个月, 個月',
  years: '年',

  // Among the numbers of what to leave out of a plan: 2 and 5, 2 to 5
  and: '和, 与, 跟',
  to: '到, 至',
};
