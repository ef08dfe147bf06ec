export const chat = {
  // Commands
  usagePending: '/pending: noch einmal senden, was auf deine Freigabe wartet',
  usageConfirm: '/confirm <Code>: freigeben',
  usageAbort: '/abort [Code]: eine Anfrage oder alle ablehnen',
  usageHelp: '/help: diese Liste',
  pendingCount: '{n} {n, plural, one {Anfrage wartet} other {Anfragen warten}} auf deine Freigabe.',
  unknownCommand: 'Diesen Befehl gibt es nicht; /help zeigt alle.',

  // Long messages and their buttons
  approve: 'Freigeben',
  deny: 'Ablehnen',
  ntfyOnlySends: 'ntfy verrät nicht, von wem eine Nachricht kommt',
  badNtfyTopic: 'Eine ntfy-Identität muss ein Topic sein: bis zu 64 Buchstaben, Ziffern, Binde- und Unterstriche.',
  ntfyNeedsPublicUrl:
    'Antworte in der Seitenleiste von Node-RED. Mit einer öffentlichen URL im Hub könntest du hier antworten.',
  restCut: 'Der Rest ist zu lang, um ihn hier zu zeigen.',
  promptCut:
    'Diese Liste ist zu lang, um sie hier ganz zu zeigen. Freigeben kannst du sie daher nur in der Seitenleiste von Node-RED. Mit einer öffentlichen URL im Hub käme ein Link mit.',

  // Messages that are refused
  forwarded: 'Weitergeleitete Nachrichten führe ich nicht aus.',
  notText: 'Ich kann hier nur Text lesen.',

  // Why a message was ignored
  notFromPerson: 'nicht von einer Person',
  notFromUser: 'nicht von einem Benutzer',
  otherFlowsButton: 'Button eines anderen Flows',
  notOurButton: 'keiner unserer Buttons',
  notNew: 'keine neue Nachricht',
  forOtherBot: 'Befehl für einen anderen Bot',
  notOwnText: 'nicht der eigene Text des Absenders',

  // Mistakes in a flow
  payloadNotText: 'msg.payload muss der Text der Nachricht sein.',
  noSenderId: 'msg.senderId muss die ID des Absenders auf der Plattform enthalten.',
  noTelegramMessage:
    'msg.originalMessage fehlt: Verbinde einen Telegram-receiver- oder -event-Node mit diesem Eingang.',
  badBotName: 'muss der Benutzername des Bots sein, der auf bot endet',
  badTelegramId: 'Eine Telegram-Identität muss die Nummer eines Benutzers sein, keine Gruppe und kein Benutzername.',
  notHomeAssistantEvent: 'msg.payload muss die Ereignisdaten eines Nodes „events: all“ enthalten.',
  noPhone: 'Für den Home-Assistant-Benutzer {user} ist kein Handy eingetragen.',

  // What is wrong with a setting. Each goes on from its name.
  badPhoneRow:
    'braucht in jeder Zeile eine Benutzer-ID und die eigene notify-Aktion dieses Benutzers, etwa notify.mobile_app_pixel',
  phoneListedTwice: 'nennt einen Benutzer oder ein Handy doppelt',
};
