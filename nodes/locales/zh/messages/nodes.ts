export const nodes = {
  // Messages that a node cannot act on
  lostSender: '这条消息丢失了发送者，没有执行任何操作。',
  noSenderToAnswer: '这条消息没有可以回复的发送者。',
  badSelection: '没有选中任何种子：msg.payload 必须是种子、40 位十六进制编号，或它们的列表。',
  wrongDownloader: '没有选中任何种子：它们不属于 {downloader}。',
  splitFromEverything: '这些种子拆分自一个没有任何条件的列表，会删除全部种子；请先给列表添加条件。',
  cannotKeep: 'msg.{property} 必须是不超过 {limit} 的 JSON，才能随计划保存。',
  badQuota: 'msg.quota 必须是配额的名称。',
  nothingToAnswer: 'msg.payload 必须是要回答的文字。',
  nothingToSend: '没有可发送的内容：msg.result.summary 或 msg.payload 必须是文字。',
  notFamily: '这个助手只为角色是 family 的人服务。发送 /help 查看你能用的命令。',
  toolNotWired: '工具 {tool} 没有连接任何节点。',
  noCallWaiting: '没有调用在等待这条消息：它已被回应、已超时，或丢失了 msg._call。',

  // What nodes send and log
  defaultQuestion: '让此流程继续',
  newRelease: '{feed} 有新条目：{title}。',
  newReleaseWithSize: '{feed} 有新条目：{title}（{size}）。',
  downloaderBack: '{name} 已恢复连接。',
  passwordNotRetried: '密码已被拒绝；在修改密码或重启 Node-RED 之前不会再试。',

  // Requests from the editor
  notJson: '请发送 JSON 对象。',
  notFound: '它已经结束，或者尚未部署。',
  badApprove: '“approve”必须是 true 或 false。',
  badRehearsal: '请提供“node”“person”和“text”。',

  // What is wrong with a setting. Each goes on from its name.
  notChosen: '未选择',
  notDeployed: '未选择、尚未部署或已被禁用',
  blank: '不能为空',
  missing: '不能缺少',
  notHttpUrl: '必须是 http(s) 地址',
  notHttpScheme: '必须以 http:// 或 https:// 开头',
  notFeedUrl: '必须是订阅的 http(s) 地址',
  badUtcOffset: '应写成 +08:00 的形式',
  notMailAddress: '必须是邮箱地址',
  badApiKey: '含有密钥里不该有的字符',
  unknownRole: '“{role}”不存在',
  colonInChannel: '不能包含冒号',
  notFullPath: '必须是完整路径',
  notPlainFullPath: '必须是完整路径，不能使用“~”或“..”',
  notSubfolder: '必须是配额文件夹之内的子文件夹，而不是完整路径',
  mappedTwice: '已经映射到了另一个文件夹',
  badToolName: '必须以英文字母开头，后接最多 63 个字母、数字、下划线或连字符',
  toolNamedAsRole: '已是某个角色的名称',
};
