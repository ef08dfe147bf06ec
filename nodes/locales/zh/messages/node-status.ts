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
  servingAt: '{role}，位于 {path}',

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
