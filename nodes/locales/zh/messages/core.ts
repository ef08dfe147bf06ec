export const core = {
  // A call that the gate refuses
  unknownSender: '这个发送者不在人员名单里，没有执行任何操作。',
  messageTooLong: '消息超过了 {most} 个字符。',
  unknownTool: '没有名为“{name}”的工具。',
  notAllowed: '{who} 无权使用 {tool}。',
  auditUnwritable: '审计记录无法写入，目前只能查看和暂停。',
  rightsLost: '没有执行：请求者已无此权限。',
  interrupted: 'Node-RED 在执行期间停止，结果未知；不会再次执行。',
  tooManyCalls: '没有执行：之前的 {most} 个请求还在处理中，请稍后再试。',

  // A tool's arguments. `at` names one, and `problem` is the validator's English.
  argumentsTooLong: '{tool}：参数必须是不超过 {most} 个字符的 JSON。',
  unknownArgument: '{tool}：{at} 不是已知的参数。',
  missingArgument: '{tool}：{at} 不能缺少。',
  tooManyIds:
    '没有执行：一次最多处理 {most, number} 项。请减少数量（例如在 torrent-list 节点上设置数量上限），其余的再运行一次。',
  invalidArgument: '{tool}：{at} 的值无效（{problem}）。',

  // The conditions of `where`. Each problem goes on from the key.
  badCondition: '{key} {problem}。',
  notConditions: '必须是由条件组成的对象',
  unknownCondition: '不是已知的条件',
  conditionNeedsText: '必须是非空文本',
  conditionNeedsChoice: '必须是 {choices} 之一',
  conditionNeedsNumber: '必须是不小于 0 的数字',

  // Declaring a tool. What is wrong with its schema goes on from the word `schema`.
  toolNameTaken: '已经有名为 {tool} 的工具。',
  schemaTooLarge: '过大，或引用了自身',
  schemaNotAnObject: '的 type 必须是 "object"，并带有 properties',
  schemaBarredKey: '不能使用 {key}',
  schemaOutsideReference: '只能引用自身的 #/$defs/<名称>',
  schemaInvalid: '无效（{why}）',

  // The state folder
  stateInUse: '另一个 Node-RED 正在使用此中枢的状态文件夹。请停止它并重启本实例，或让它们各用各的用户目录。',
  stateChanged: 'Node-RED 运行期间，状态日志被其他程序改动了。重启 Node-RED 之前只能查看和暂停。',
  hubClosing: '中枢正在因部署而关闭，请重试。',
  stateDiskFull: '管家的状态文件夹所在磁盘已满（{code}），目前只能查看和暂停。',
  stateUnwritable: '管家的状态文件夹无法写入（{code}），目前只能查看和暂停。',
  journalNewer: '状态日志的格式为 {found}，而此版本只能读取 {known}；文件未改动，请升级节点包。',
  journalDamaged: '状态日志第 {line} 行已损坏；文件已原样保留，在恢复或移走它之前只能查看和暂停。',
  badRows: '状态日志的“{table}”表里有 {n} 条记录无法读取。这些记录不会被使用，但仍保留在文件里。',

  // The hub's settings. Each `problem` is one of the messages below it.
  badHubSetting: '中枢设置：{problem}。',
  unknownLanguage: '节点包没有“{tag}”这种语言，请从 {known} 中选择',
  rowWithoutName: '{setting} 的每一行都需要名称',
  listedTwice: '“{value}”出现了两次',
  sameRowId: '{setting} 里有两行的 rowId 相同，请删去复制出来的那一行的 rowId',
  quotaFolderNotFull: '配额“{quota}”的文件夹必须是完整路径',
  unknownRole: '{name} 的角色“{role}”不存在',
  unknownQuota: '{name} 的配额“{quota}”不存在',
  badEmail: '{name} 的邮箱不是一个有效地址，因此收不到邮件',
  badIdentity: '{name} 的身份“{identity}”应写成 telegram:42 的形式',

  // Records under a name that the settings no longer have. `records` is a list such as "3 torrents".
  unmatchedQuota:
    '中枢里没有名为“{name}”的配额，它名下的 {records}不再计入用量。如果是改了名，请在中枢的表单里把名称改回“{name}”并部署，再在表单里改名，记录就会保留。如果是有意删除的，则无需处理。',
  unmatchedPerson:
    '中枢的名单里没有“{name}”，但这个名称下还有记录：{records}。如果是改了名，请在中枢的表单里把名称改回“{name}”并部署，再在表单里改名，记录就会保留。如果是有意删除的，则无需处理。',

  // Notices
  noticeSubject: '种子管家：{text}',
  digestSubject: '种子管家：{n} 条通知',
  nobodyToTell: '无法联系“{name}”：请在中枢里添加此人，并填写聊天身份，或填写邮箱并设置邮件服务器。',
  noChat: '没有任何 chat 节点对应此人的身份。',
  webhookFailed: '{host} 返回了 HTTP {status}。',
  outboxFull: '已有 {most} 条给 {to} 的通知等待发送。',
  noticeWaits: '给 {to} 的通知（{route}）等待重试：{cause}',
  noticesGivenUp: '已放弃给 {to} 的 {n} 条通知（{route}，{cause}）：{texts}',
};
