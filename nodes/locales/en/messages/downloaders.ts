export const downloaders = {
  downloader: 'downloader',

  // A torrent's state
  state_metadata: 'metadata',
  state_downloading: 'downloading',
  state_queued: 'queued',
  state_paused: 'paused',
  state_checking: 'checking',
  state_moving: 'moving',
  state_seeding: 'seeding',
  state_error: 'error',

  // Settings
  unknownKind: '"{kind}" is not a known kind of downloader; choose one of {kinds}.',
  badUrl: "The downloader's URL is not usable; write it like 192.168.1.10:8080, with the login in its own fields.",
  certificateWithoutHttps:
    'A trusted certificate is set, but the URL starts with http://, which is not encrypted; use https://.',
  certificateHasKey:
    'The trusted certificate holds a private key, which would be saved with the flows; paste only the certificate.',
  badCertificate:
    'The trusted certificate is damaged, or is not in PEM form, which starts with "-----BEGIN CERTIFICATE-----".',
  unreadableCertificateFile:
    "The trusted certificate's file cannot be read; give its full path on the machine that runs Node-RED.",

  // Arguments
  badId: "A torrent's id must be 40 hex digits.",
  notAMagnet: 'That is not a magnet link.',
  badLabel: 'A label cannot hold a comma or a line break.',
  relativeFolder: 'A folder to move to must be a full path.',

  // What a client cannot do
  cannotDeleteFiles: '{client} cannot delete files. Remove the torrent and keep its files, then delete them yourself.',
  cannotMove: '{client} cannot move files.',
  cannotTellFreeSpace:
    '{client} cannot tell its free space, so it cannot keep a free-space floor. Clear its "Keep free" setting, and use a quota instead.',
  noLabels: '{client} has no labels. Add it without any.',
  labelPluginOff: '{client} has no labels until its Label plugin is switched on.',
  oneLabelOnly: '{client} takes only one label for each torrent.',
  labelCharacters:
    '{client} cannot take the label "{label}": it allows only a to z, digits, dots, hyphens and underscores.',

  // Logins and replies
  wrongLogin:
    '{client} at {host} refused the username or password. It is not tried again until you correct it and deploy.',
  missingLogin: '{client} at {host} needs a username and password; enter them and deploy.',
  wrongPassword: '{client} at {host} refused the password. It is not tried again until you correct it and deploy.',
  missingPassword: '{client} at {host} needs a password; enter it and deploy.',
  v2Unsupported: '{client} cannot take this torrent, which is BitTorrent v2 only. Pick a v1 or hybrid version of it.',
  hybridUnsupported:
    '{client} cannot read this torrent; before {since} it reads no hybrid ones. Update it, or pick a v1 version.',
  banned: '{client} at {host} has banned this address after too many failed logins; restarting {client} lifts the ban.',
  badReply: 'The reply from {host} is cut off, or is not what {client} sends.',
  rejected: '{client} at {host} rejected the request ({reason}).',
  redirected:
    '{host} redirects elsewhere (HTTP {status}); set the URL to the address that a browser ends up at for {client}.',
  wrongServer:
    '{host} answers, but not as {client} (HTTP {status}); check the URL, its port and the kind of downloader.',
  unreachableBehindProxy: '{client} is unreachable behind the proxy at {host} (HTTP {status}).',
  stillLoading: 'It is still loading its list.',

  // qBittorrent
  malformedApiKey: 'The API key holds a space or another character that no key has; paste it again.',
  qbittorrentHostRefused:
    'qBittorrent at {host} does not accept this host name or port. If the port is remapped, as in a container, use the same port on both sides, or switch off "Host header validation" in its Web UI options.',
  wrongApiKey:
    'qBittorrent at {host} refused the API key. Keys need version 5.2 or later; correct it, or clear it and use the password, then deploy.',
  unreadableTorrent: 'qBittorrent at {host} rejected the torrent: it cannot read the file or magnet.',

  // Transmission
  transmissionHostRefused:
    'Transmission does not accept the host name {host}; add it to rpc-host-whitelist, or use the IP address.',
  addressNotAllowed:
    'Transmission at {host} does not let this address in; add it to rpc-whitelist, or restart Transmission if logins have failed.',

  // Deluge
  noDaemonChosen: "Deluge's web page at {host} is not connected to a daemon; choose one in its Connection Manager.",
  daemonUnreachable: "Deluge's daemon is unreachable from its web page at {host}; check that deluged is running.",

  // rTorrent
  digestLogin: '{host} asks for a Digest login, and only a Basic one is supported. Switch it to Basic, or use SCGI.',
  notLoadedByRtorrent:
    'rTorrent at {host} did not load the torrent. It may be unreadable, or have no tracker while DHT is disabled.',
  torrentTooLargeForRtorrent:
    'rTorrent takes no .torrent of more than 1.5 MB from another program. Add its magnet link.',
} as const;
