export const forms = {
  // Fields that several forms have.
  name: '名称',
  hub: '中枢',
  downloader: '下载器',
  where: '条件',
  whereHint: '必须同时满足所有条件。',
  quota: '配额',
  username: '用户名',
  password: '密码',
  actAs: '执行身份',
  actAsFlow: '此流程（有发送者时按发送者）',
  actAsSender: '仅限发送者',
  actAsHint: '按谁的权限执行。选“仅限发送者”时，没有发送者的消息会被拒绝。',

  // Labels that several forms use.
  role: '角色',
  folder: '文件夹',
  url: '地址',
  apiKey: 'API 密钥',
  timeout: '超时',
  token: '令牌',
  model: '模型',
  extraTools: '额外工具',
  timeLimit: '时限',

  // Outputs that several nodes have.
  outputAdded: '已添加',
  outputPending: '等待批准',
  outputAnswer: '回答',
  outputFreeText: '已知发送者的其他文字',
};
