export const connectionForms = {
  // downloader
  downloaderKind: 'Client',
  downloaderPasswordHint:
    "For Deluge, its web page's password; for aria2, its RPC secret. Neither has a username. For rTorrent, its web server's login.",
  downloaderApiKeyHint: 'For qBittorrent 5.2 or later, in place of a login.',
  downloaderCa: 'Trusted certificate',
  downloaderCaHint:
    'For HTTPS with a private certificate: that certificate or its authority, as PEM text or the path of a file.',
  downloaderPollEvery: 'Poll every',
  downloaderMinFree: 'Keep free',
  downloaderMinFreeHint: 'Adding and resuming stop at this much free space.',
  downloaderPaths: 'Paths',
  downloaderPathsHint:
    "Where Node-RED sees the downloader's folders under other paths, as in Docker. It can then check the files themselves.",
  downloaderRemote: 'For the downloader',
  downloaderLocal: 'For Node-RED',

  // indexer
  indexerUrl: 'Torznab URL',
  indexerGrace: 'Grace',
  indexerGraceHint: 'How long it is waited for once another indexer has answered.',

  // site
  siteKind: 'Software',
  siteUrlHint: "The site's address. For M-Team, that of its API.",
  siteApiKeyHint:
    'An API token, not the passkey. NexusPHP makes them from version 1.9; allow it to view user details. Many NexusPHP sites have no API.',
  siteTrackers: 'Trackers',
  siteTrackersHint: "Only if its tracker is not under the site's domain.",

  // drive
  driveKind: 'Server',
  driveApiKeyHint: "quark-auto-save's API token. For OpenList, a login is safer.",
  driveSearchIn: 'Search in',
  driveSearchInHint: 'For OpenList: nothing outside this folder is shown.',
  driveFolders: 'Folders',
  driveFoldersHint: 'The one folder that each person saves into.',
  drivePerson: 'Person',

  // mail
  mailHost: 'Host',
  mailPort: 'Port',
  mailSecure: 'TLS from the start',
  mailSecureHint: 'Always so on port 465. Otherwise STARTTLS is used.',
  mailFrom: 'From',
  mailFromHint: 'Left blank, the username.',
  mailClientName: 'Client name',
  mailClientNameHint: "Sent in EHLO. Left blank, this machine's name.",
  mailPasswordHint: 'For QQ Mail and 163, the authorisation code.',

  // model
  modelUrlHint: 'The base of an OpenAI-style API. It gets what people ask, and the names of torrents.',
  modelContextTokens: 'Context',
  modelContextTokensHint: 'In tokens. No more than the server is set to.',
  modelTimeoutHint: 'How long the server may stay silent.',
  modelRequestFields: 'Request fields',
  modelRequestFieldsHint: 'JSON that is added to every request. GPT-5.6 needs {example} to use tools.',
  modelStream: 'Stream replies',
} as const;
