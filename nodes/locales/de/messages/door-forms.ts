export const doorForms = {
  // chat
  chatOutputToSend: 'an eine Person zu senden',
  chatChannel: 'Kanal',
  chatChannelHint: 'Beim Kanal wechat hat Absender 42 die Identität wechat:42.',
  chatBotName: 'Telegram-Bot',
  chatBotNameHint:
    'Nur Telegram: der Benutzername deines Bots. Ohne ihn wird in einer Gruppe auch /pause@other_bot befolgt.',
  chatFormat: 'Format',
  chatFormatPlain: 'einfach',
  chatSentences: 'Feste Sätze wie „pausiere Dune“ beantworten',
  chatSentencesHint: 'Ausschalten, um alles außer Befehlen einem Agenten zu überlassen.',
  chatSenders: 'Absender sind',
  chatSendersPeople: 'Personen im eigenen Chat',
  chatSendersDevices: 'Geräte, etwa Lautsprecher',
  chatSendersHint: 'Ein Gerät gibt nie etwas frei und bekommt nie einen Code.',
  chatRole: 'Andere Geräte',
  chatRoleHint: 'Die Rolle eines Geräts, das nicht im Hub steht. Leer weist es ab.',
  chatPhones: 'Handys',
  chatPhonesHint: 'Für Home Assistant: das eigene Handy jedes Benutzers.',
  chatUser: 'Benutzer-ID',
  chatAction: 'notify-Aktion',

  // mqtt-bridge
  mqttUrl: 'Broker',
  mqttProtocolVersion: 'MQTT-Version',
  mqttCa: 'CA-Zertifikat',
  mqttCaHint: 'Als PEM, für einen mqtts-Broker mit eigener Zertifizierungsstelle.',
  mqttBase: 'Basis-Topic',
  mqttRoleHint:
    'Für Clients, die nicht im Hub stehen. assistant liest; operator darf auch pausieren, fortsetzen und hinzufügen.',
  mqttExtraToolsHint: 'Zusätzlich zu dieser Rolle. Eine Löschung wartet trotzdem auf einen Besitzer.',
  mqttAnswerWithin: 'Antwortfrist',
  mqttAnswerWithinHint: 'So lange hat der Flow Zeit, freien Text zu beantworten.',
  mqttDiscovery: 'In Home Assistant anzeigen',
  mqttDiscoveryPrefix: 'Discovery-Präfix',
  mqttHomeAssistantClient: 'Home-Assistant-Client',
  mqttHomeAssistantClientHint:
    'Die Buttons handeln als dieser MQTT-Client. Nimm bei einer ACL den Broker-Benutzer von Home Assistant.',

  // mcp-server
  mcpNameHint: 'So heißt der Client in Anfragen und im Protokoll.',
  mcpPath: 'Pfad',
  mcpTokenHint: 'Kopiere es jetzt: Es lässt sich nicht noch einmal anzeigen.',
  mcpExtraToolsHint: 'Unumkehrbare und eigene Tools werden mit Namen hinzugefügt.',
  mcpTokenInUrl: 'Auch ?token= in der URL (für Home Assistant)',
  mcpOrigins: 'Origins',
  mcpOriginsHint: 'Nur für einen Client, der in einer Webseite läuft.',
  mcpRateLimit: 'Anfragen/Minute',

  // agent-call
  agentNameHint: 'So heißt auch der Ordner für Verlauf und Gedächtnis.',
  agentMode: 'Modus',
  agentModeAssistant: 'assistant: liest nur',
  agentModeOperator: 'operator: schlägt auch Änderungen vor',
  agentExtraToolsHint: 'Jede Änderung gibt weiterhin eine Person frei.',
  agentOnlyTools: 'Nur diese Tools',
  agentOnlyToolsHint: 'Steht hier etwas, hat der Agent keine anderen.',
  agentPrompt: 'Anweisungen',
  agentSkills: 'Skills',
  agentSkillsHint: 'Markdown-Dateien: Namen im Ordner skills des Hubs oder absolute Pfade.',
  agentMaxSteps: 'Max. Schritte',
  agentToken: 'Terminal-Token',
  agentTokenHint: 'Für den Befehl steward-chat, der ohne Token aus ist.',
  agentTerminalId: 'Terminal-ID',
  agentTerminalIdHint: 'Wer das Token hat, gilt als die Person mit der Identität terminal:ID.',
  agentPath: 'Terminal-Pfad',

  // action
  actionOutputDone: 'erledigt',
  actionOutputNotDone: 'nicht erledigt',
  actionTool: 'Tool',
  actionArgs: 'Argumente',
  actionArgsHint: 'Was leer bleibt, kann aus der Nachricht kommen.',

  // confirm
  confirmOutputApproved: 'freigegeben',
  confirmOutputNotApproved: 'nicht freigegeben',
  confirmQuestion: 'Frage',
  confirmQuestionHint: '{payload} oder {topic} setzt diesen Teil der Nachricht ein.',

  // notify
  notifyTo: 'An',
  notifyToHint: 'owner, sender oder der Name einer Person.',
  notifyText: 'Text',
  notifyTextHint:
    'Dein eigener Wortlaut, etwa: {name} ist fertig ({size}). Mit {payload} wird gesendet, was ein template-Node geschrieben hat. Leer wird die übliche Zusammenfassung gesendet, und nur wenn sie fehlt, der Payload.',
  notifyBy: 'Per',
  notifyByAll: 'alle Wege der Person',
  notifyByChat: 'Chat',
  notifyByMail: 'E-Mail',
  notifyByWebhook: 'Webhook',

  // tool
  toolOutputCall: 'Aufruf',
  toolDescription: 'Beschreibung',
  toolDescriptionHint: 'Sagt einem Modell, wofür das Tool da ist.',
  toolSchema: 'Schema',
  toolSchemaHint: 'JSON-Schema der Argumente. Leer nimmt es keine an.',
  toolEffect: 'Wirkung',
  toolEffectIrreversible: 'irreversible: fragt immer',
  toolEffectWrite: 'write: ein Agent fragt',
  toolEffectRead: 'read: fragt nie',
  toolProgram: 'Programm',
  toolProgramHint: 'Leer erledigt der Flow hinter diesem Node die Arbeit.',
  toolArguments: 'Argumente',
  toolArgumentsHint:
    'Die des Programms, eines pro Zeile, ohne Anführungszeichen. Eine Zeile wie {title} steht für diesen Wert.',
};
