export const connectionForms = {
  // downloader
  downloaderKind: 'Client',
  downloaderPasswordHint:
    'Bei Deluge das Passwort der Weboberfläche, bei aria2 das RPC-Secret. Beide haben keinen Benutzernamen. Bei rTorrent die Anmeldung seines Webservers.',
  downloaderApiKeyHint: 'Ab qBittorrent 5.2, statt einer Anmeldung.',
  downloaderCa: 'Zertifikat',
  downloaderCaHint:
    'Für HTTPS mit einem privaten Zertifikat: dieses oder seine Zertifizierungsstelle, als PEM-Text oder Dateipfad.',
  downloaderPollEvery: 'Abrufen alle',
  downloaderMinFree: 'Platzreserve',
  downloaderMinFreeHint: 'Ist nur noch so viel frei, wird nichts mehr hinzugefügt oder fortgesetzt.',
  downloaderPaths: 'Pfade',
  downloaderPathsHint:
    'Falls Node-RED die Ordner des Downloaders unter anderen Pfaden sieht, etwa in Docker. Dann kann es die Dateien selbst prüfen.',
  downloaderRemote: 'Im Downloader',
  downloaderLocal: 'In Node-RED',

  // indexer
  indexerUrl: 'Torznab-URL',
  indexerGrace: 'Nachfrist',
  indexerGraceHint: 'So lange wird noch gewartet, sobald ein anderer Indexer geantwortet hat.',

  // site
  siteKind: 'Software',
  siteUrlHint: 'Die Adresse der Site. Bei M-Team die der API.',
  siteApiKeyHint:
    'Ein API-Token, nicht der Passkey. NexusPHP erstellt sie ab Version 1.9; erlaube ihm, Benutzerdaten zu lesen. Viele NexusPHP-Sites haben keine API.',
  siteTrackers: 'Tracker',
  siteTrackersHint: 'Nur wenn der Tracker nicht unter der Domain der Site liegt.',

  // drive
  driveKind: 'Server',
  driveApiKeyHint: 'Das API-Token von quark-auto-save. Bei OpenList ist eine Anmeldung sicherer.',
  driveSearchIn: 'Suchen in',
  driveSearchInHint: 'Bei OpenList: Außerhalb dieses Ordners wird nichts gezeigt.',
  driveFolders: 'Ordner',
  driveFoldersHint: 'Der eine Ordner, in den jede Person speichert.',
  drivePerson: 'Person',

  // mail
  mailHost: 'Host',
  mailPort: 'Port',
  mailSecure: 'TLS von Anfang an',
  mailSecureHint: 'Auf Port 465 immer. Sonst wird STARTTLS verwendet.',
  mailFrom: 'Von',
  mailFromHint: 'Leer: der Benutzername.',
  mailClientName: 'Client-Name',
  mailClientNameHint: 'Wird mit EHLO gesendet. Leer: der Name dieses Rechners.',
  mailPasswordHint: 'Bei QQ Mail und 163 der Autorisierungscode.',

  // model
  modelUrlHint:
    'Die Basis einer API im Stil von OpenAI. Sie erhält die Fragen der Personen und die Namen von Torrents.',
  modelContextTokens: 'Kontext',
  modelContextTokensHint: 'In Tokens. Nicht mehr, als am Server eingestellt ist.',
  modelTimeoutHint: 'So lange darf der Server schweigen.',
  modelRequestFields: 'Anfragefelder',
  modelRequestFieldsHint: 'JSON, das jeder Anfrage beigefügt wird. GPT-5.6 braucht {example}, um Tools zu nutzen.',
  modelStream: 'Antworten streamen',
};
