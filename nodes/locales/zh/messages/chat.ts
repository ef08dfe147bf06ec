export const chat = {
  // Commands
  usagePending: '/pending：重新发送等待你批准的请求',
  usageConfirm: '/confirm <确认码>：批准',
  usageAbort: '/abort [确认码]：拒绝一个请求，或全部请求',
  usageHelp: '/help：显示此列表',
  pendingCount: '有 {n} 个请求等待你批准。',
  unknownCommand: '没有这个命令，发送 /help 查看列表。',

  // Long messages and their buttons
  approve: '批准',
  deny: '拒绝',
  ntfyOnlySends: 'ntfy 不提供消息的发送者',
  badNtfyTopic: 'ntfy 身份必须是主题名：最多 64 个字母、数字、短横线或下划线。',
  ntfyNeedsPublicUrl: '请在 Node-RED 侧栏里答复。为中枢填写公开地址后，就可以在这里答复。',
  restCut: '其余内容太长，这里显示不下。',
  promptCut: '列表太长，这里显示不全，因此只能在 Node-RED 侧栏里批准。为中枢填写公开地址后，就会附上链接。',

  // Messages that are refused
  forwarded: '转发的消息我不会处理。',
  notText: '这里我只能看懂文字。',

  // Why a message was ignored
  notFromPerson: '不是个人发的',
  notFromUser: '不是用户发的',
  otherFlowsButton: '其他流程的按钮',
  notOurButton: '不是我们的按钮',
  notNew: '不是新消息',
  forOtherBot: '发给其他机器人的命令',
  notOwnText: '不是发送者自己的文字',

  // Mistakes in a flow
  payloadNotText: 'msg.payload 必须是消息的文字。',
  noSenderId: 'msg.senderId 必须是发送者在该平台上的 ID。',
  noTelegramMessage: '缺少 msg.originalMessage：请把 Telegram 的 receiver 或 event 节点连到此输入。',
  badBotName: '必须是机器人的用户名，以 bot 结尾',
  badTelegramId: 'Telegram 身份必须是用户的数字 ID，不能是群组或用户名。',
  notHomeAssistantEvent: 'msg.payload 必须是“events: all”节点输出的事件数据。',
  noPhone: '没有为 Home Assistant 用户 {user} 设置手机。',

  // What is wrong with a setting. Each goes on from its name.
  badPhoneRow: '的每一行都需要用户 ID 和该用户自己的通知动作，例如 notify.mobile_app_pixel',
  phoneListedTwice: '里有重复的用户或手机',
};
