export const common = {
  betweenSentences: '',
  betweenItems: '、',
  betweenClauses: '；',
  sentence: '{text}。',
  question: '{text}？',
  labelled: '{label}：{text}',
  withNote: '{text}（{note}）',
  badSetting: '{setting} {problem}。',

  // What is wrong with a setting. Each goes on from its name.
  notAFlag: '必须是 true 或 false',
  notACount: '必须是不小于 {least} 的整数，或者留空',
  notAChoice: '为“{value}”，但必须是 {choices} 之一',
  notAnObject: '必须是 JSON 对象',
  notAList: '必须是列表',
  tooShort: '至少要 {leastMs} 毫秒',

  // Sizes and durations
  badSize: '{setting}：“{value}”不是明确的大小，请写成 20 GB、1500 MB 或 1.5 TiB。',
  badDuration: '{setting}：“{value}”不是时长，请带上单位，例如 30秒、5分钟 或 90天。',
  days: '{n} 天',
  hours: '{n} 小时',
  minutes: '{n} 分钟',
  seconds: '{n} 秒',

  // A request that failed
  callStopped: '对 {host} 的调用已中止。',
  partMissing: 'Torrent Steward 缺少一部分文件。如果刚刚更新过，请重启 Node-RED。',
  timedOut: '{host} 超时：{timeout}内没有应答。',
  replyTooLarge: '{host} 的应答超过了 {limit}。',
  replyExceedsHeap: '{host} 的应答（{size}）超出了可用内存。请用 --max-old-space-size 给 Node-RED 更多内存。',
  untrustedCertificate: '{host} 的证书不受信任（{code}）。',
  unreadableReply: '{host} 的应答不完整或无法读取（{code}）。',
  unreachable: '无法连接 {host}（{code}）。',
  connectionRefused: '无法连接 {host}（连接被拒绝，{code}）。',

  // Finding a downloader, indexer, site or drive by name. `kind` is that noun.
  nameTaken: '此中枢已有名为“{name}”的{kind}。',
  noneOfKind: '此中枢还没有{kind}。',
  unknownName: '没有名为“{name}”的{kind}。',
};
