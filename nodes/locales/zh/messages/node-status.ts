export const nodeStatus = {
  // Many nodes
  ready: '就绪',
  connecting: '连接中',
  connected: '已连接',

  // agent-call
  askingModel: '正在询问模型',
  callingTool: '正在调用 {tool}',
  agentAnswered: '已回答',

  // chat
  listening: '等待消息',
  ignored: '已忽略：{reason}',
  notListed: '不在名单里：{identity}',

  // confirm
  nothingAsked: '暂无请求',

  // mcp-server
  servingAt:
    '{role, select, owner {主人} operator {操作员} assistant {助理} family {家人} other {{role}}}，位于 {path}',

  // mqtt-bridge
  requestAnswered:
    '{identity}：{status, select, done {已完成} partial {部分完成} pending {等待批准} refused {不允许（{code}）} denied {未批准} expired {已过期} failed {失败（{code}）} other {结果不明}}',

  // notify
  toDeliver: '{n} 条待发送',
  allSent: '已全部发送',

  // rss-trigger
  stopped: '已停止',
  notPolled: '尚未读取',
  itemsListed: '共 {n} 个条目',

  // stall-watch
  outage: '故障',
  stalled: '{n} 个卡住',
  noneStalled: '没有卡住的',

  // tool and tool-return
  checkingSchema: '正在检查参数格式',
  callAnswered: '已回应',
};
