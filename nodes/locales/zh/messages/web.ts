export const web = {
  // The approval mail
  mailSubject: '种子管家请你批准：{question}',
  openLink: '打开下面的链接即可批准或拒绝。链接只属于你，请勿转发。',
  mailNotSent: '给 {name} 的批准邮件等待重试：{cause}',

  // The approval page
  pageTitle: '种子管家',
  approve: '批准',
  deny: '拒绝',
  linkGone: '此链接已使用或已过期。打开它不会有任何改动。',

  // MCP clients
  mcpRepeated: '已经提出过，尚未完成：{action}。',
  mcpBadToken: '有请求未带令牌，或令牌有误。',
  mcpBadOrigin: '有请求来自未允许的来源。',
  mcpRateLimited: '客户端的每分钟请求数已超限。',

  // Terminals
  terminalBadToken: '有终端未带令牌，或令牌有误。',
  terminalBadOrigin: '有网页试图使用终端对话。',
  terminalRateLimited: '终端发送的请求太多了。',

  // What is wrong with a setting. Each goes on from its name.
  badToken: '必须是至少 {least} 个不含空格的 ASCII 字符，请点击“生成”',
  mcpTokenTaken: '已被另一个 mcp-server 使用',
  terminalTokenTaken: '已被另一个 agent-call 使用',
  mcpNameTaken: '已被另一个 mcp-server 使用',
  nameTooLong: '不能超过 100 个字符',
  badPath: '必须是普通路径，例如 steward/mcp',
  badOrigin: '“{origin}”必须由协议和主机名组成',
  unknownRole: '不是中枢里的角色',
  httpOff: '在 Node-RED 设置中被关闭',
};
