export const chat = {
  // Commands
  usagePending: '/pending: send again what waits for your approval',
  usageConfirm: '/confirm <code>: approve',
  usageAbort: '/abort [code]: deny one request, or all of them',
  usageHelp: '/help: this list',
  pendingCount: '{n} {n, plural, one {request} other {requests}} waiting for your approval.',
  unknownCommand: 'There is no such command; /help lists them.',

  // Long messages and their buttons
  approve: 'Approve',
  deny: 'Deny',
  ntfyOnlySends: 'ntfy does not tell who sent a message',
  badNtfyTopic: 'An ntfy identity must be a topic: up to 64 letters, digits, dashes and underscores.',
  ntfyNeedsPublicUrl: "Answer in Node-RED's sidebar. With a Public URL on the hub, you could answer here.",
  restCut: 'The rest is too long to show here.',
  promptCut:
    "This list is too long to show here in full, so it can only be approved in Node-RED's sidebar. With a Public URL on the hub, it would come with a link.",

  // Messages that are refused
  forwarded: 'I do not act on forwarded messages.',
  notText: 'I can only read text here.',

  // Why a message was ignored
  notFromPerson: 'not from a person',
  notFromUser: 'not from a user',
  otherFlowsButton: "another flow's button",
  notOurButton: 'not one of our buttons',
  notNew: 'not a new message',
  forOtherBot: 'a command for another bot',
  notOwnText: "not the sender's own text",

  // Mistakes in a flow
  payloadNotText: 'msg.payload must be the text of the message.',
  noSenderId: "msg.senderId must hold the platform's id of the sender.",
  noTelegramMessage: 'msg.originalMessage is missing: wire a Telegram receiver or event node to this input.',
  badBotName: "must be the bot's username, which ends in bot",
  badTelegramId: "A Telegram identity must be a user's number, not a group or a username.",
  notHomeAssistantEvent: 'msg.payload must be the event data of an "events: all" node.',
  noPhone: 'No phone is listed for the Home Assistant user {user}.',

  // What is wrong with a setting. Each goes on from its name.
  badPhoneRow: "needs a user id and that user's own notify action in each row, like notify.mobile_app_pixel",
  phoneListedTwice: 'lists a user or a phone twice',
} as const;
