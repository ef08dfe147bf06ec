export const approvals = {
  // The prompt that an approver reads
  warning: '注意：{warning}',
  item: '{number}. {name}：{facts}',
  itemFacts: '{size}，分享率 {ratio}',
  sizeUnknown: '大小未知',
  ratioUnknown: '未知',
  leftOut: '不包括：{list}。',
  andMore: '{list}等 {total} 个',
  askedBy: '请求来自{asker}，{left}后过期。',
  howToApprove: '批准请发送 /confirm {code}',
  howToApproveOrSayYes: '批准请发送“好”或 /confirm {code}',
  howToDeny: '拒绝请发送 /abort {code}',
  restored: '此请求来自恢复的备份，之前可能已被处理或执行过。它原来的确认码和链接已失效。',

  // Who asked
  askerFlow: '一个流程',
  askerDevice: '设备 {name}',
  askerAgentFor: '{name} 的 AI 助手',
  askerAgent: 'AI 助手 {name}',

  // A plan that cannot be made
  tooManyPlans: '等待批准的计划太多了，请先批准或拒绝一些。',
  tooLongToShow: '批准人必须看到全部内容，所以不能超过 {most} 个字符。',
  holdsSecret: '没有执行：内容中含有密码、密钥或令牌。',

  // An answer that is refused
  notPending: '该计划已不在等待中：它已被处理或已过期。',
  notAnApprover: '只有名单里的人才能批准，并且要用自己的聊天账号。',
  nothingWaiting: '没有等待你处理的计划。',
  codeNeeded: '没有执行任何操作。批准请发送 /confirm 加请求里的确认码；拒绝请发送 /abort。',
  wrongCode: '确认码有误、已使用或已过期，没有执行任何操作。',
  tooManyTries: '确认码已错五次，你的确认码已失效。发送 /pending 可获取新的确认码。',

  // A plan's state. `action` is what it would do.
  denied: '已拒绝，没有执行：{action}。',
  waiting: '等待批准：{action}。',
  expired: '未获批准，已过期，没有执行：{action}。',
  running: '已批准，正在执行：{action}。',
  unknownPlan: '没有找到你的这个计划。',

  // plan_draft, audit_list and the confirm node
  draftNotAllowed: '查看草案需要列出种子的权限。',
  onlyADraft: '这只是草案，没有任何改动。',
  auditFound: '找到 {n} 条审计记录。',
  questionApproved: '已批准：{question}。',
  askingNodeGone: '没有执行：发起请求的节点未在运行。',

  // mail_send
  sendMail: '给 {to} 发送邮件',
  mailSent: '已给 {to} 发送邮件。',
  noMailServer: '没有发送：中枢未设置邮件服务器。',
  badMailAddress: 'mail_send：to 必须是一个邮箱地址。',

  // Why items were chosen, leaving some out, and replacing a plan. `wordsForExcept` is a list with commas.
  chosenBy: '入选原因：{reason}',
  allChosenBy: '{n, plural, other {入选原因}}：{reason}',
  howToLeaveOut: '若要保留其中几项，请加上序号：/confirm {code} 除了 2',
  wordsForExcept: '除了, 排除, 除去, 不包括, 不要',
  skipLeftOut: '被批准人排除',
  badNumbers: '尚未执行。请在“除了”后面写出请求中 1 到 {most} 的序号，例如：除了 1 2',
  allLeftOut: '没有执行：这样会排除全部项目。如要拒绝，请发送 /abort。',
  cannotLeaveOut: '尚未执行：此请求只能整体批准。',
  replaced: '已被新的请求取代，没有执行：{action}。',
};
