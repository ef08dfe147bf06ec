export const forms = {
  // Fields that several forms have.
  name: 'Name',
  hub: 'Hub',
  downloader: 'Downloader',
  where: 'Bedingungen',
  whereHint: 'Alle Bedingungen müssen zutreffen.',
  quota: 'Kontingent',
  username: 'Benutzername',
  password: 'Passwort',
  actAs: 'Handeln als',
  actAsFlow: 'dieser Flow (oder der Absender)',
  actAsSender: 'nur der Absender',
  actAsHint:
    'Wessen Rechte gelten. Hat die Nachricht einen Absender, immer seine. „Nur der Absender“ weist eine Nachricht ohne ab.',

  // Labels that several forms use.
  role: 'Rolle',
  folder: 'Ordner',
  url: 'URL',
  apiKey: 'API-Schlüssel',
  timeout: 'Timeout',
  token: 'Token',
  model: 'Modell',
  extraTools: 'Weitere Tools',
  timeLimit: 'Zeitlimit',

  // Outputs that several nodes have.
  outputAdded: 'hinzugefügt',
  outputPending: 'wartet',
  outputAnswer: 'Antwort',
  outputFreeText: 'freier Text eines bekannten Absenders',
};
