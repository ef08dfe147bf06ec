export const downloaders = {
  downloader: 'Downloader',

  // A torrent's state
  state_metadata: 'holt Metadaten',
  state_downloading: 'lädt',
  state_queued: 'wartet',
  state_paused: 'pausiert',
  state_checking: 'prüft',
  state_moving: 'verschiebt',
  state_seeding: 'seedet',
  state_error: 'fehlerhaft',

  // Settings
  unknownKind: '„{kind}“ ist keine bekannte Art von Downloader; zur Wahl stehen {kinds}.',
  badUrl:
    'Die URL des Downloaders ist unbrauchbar; schreibe sie wie 192.168.1.10:8080 und die Zugangsdaten in ihre eigenen Felder.',
  certificateWithoutHttps:
    'Ein Zertifikat ist eingetragen, die URL beginnt aber mit dem unverschlüsselten http://; verwende https://.',
  certificateHasKey:
    'Das Zertifikat enthält einen privaten Schlüssel, der mit den Flows gespeichert würde; füge nur das Zertifikat ein.',
  badCertificate:
    'Das Zertifikat ist beschädigt oder nicht im PEM-Format, das mit „-----BEGIN CERTIFICATE-----“ beginnt.',
  unreadableCertificateFile:
    'Die Zertifikatsdatei lässt sich nicht lesen; gib ihren absoluten Pfad auf dem Rechner an, auf dem Node-RED läuft.',

  // Arguments
  badId: 'Die ID eines Torrents muss aus 40 Hex-Ziffern bestehen.',
  notAMagnet: 'Das ist kein Magnet-Link.',
  badLabel: 'Ein Label darf weder Komma noch Zeilenumbruch enthalten.',
  relativeFolder: 'Der Zielordner muss ein absoluter Pfad sein.',

  // What a client cannot do
  cannotDeleteFiles:
    '{client} kann keine Dateien löschen. Entferne den Torrent ohne seine Dateien und lösche sie dann selbst.',
  cannotMove: '{client} kann keine Dateien verschieben.',
  cannotTellFreeSpace:
    '{client} kennt seinen freien Platz nicht und kann daher keine Platzreserve einhalten. Leere die Einstellung „Platzreserve“ und nutze stattdessen ein Kontingent.',
  noLabels: '{client} hat keine Labels. Füge den Torrent ohne hinzu.',
  labelPluginOff: '{client} hat erst Labels, wenn sein Label-Plugin eingeschaltet ist.',
  oneLabelOnly: '{client} erlaubt nur ein Label pro Torrent.',
  labelCharacters:
    '{client} nimmt das Label „{label}“ nicht an: Erlaubt sind nur a bis z, Ziffern, Punkte, Binde- und Unterstriche.',

  // Logins and replies
  wrongLogin:
    '{client} auf {host} hat Benutzername oder Passwort abgewiesen. Einen neuen Versuch gibt es erst, wenn du das korrigierst und übernimmst.',
  missingLogin: '{client} auf {host} braucht Benutzername und Passwort; trage sie ein und übernimm die Änderung.',
  wrongPassword:
    '{client} auf {host} hat das Passwort abgewiesen. Einen neuen Versuch gibt es erst, wenn du es korrigierst und übernimmst.',
  missingPassword: '{client} auf {host} braucht ein Passwort; trage es ein und übernimm die Änderung.',
  v2Unsupported:
    '{client} kann diesen reinen BitTorrent-v2-Torrent nicht annehmen. Wähle eine v1- oder Hybrid-Fassung.',
  hybridUnsupported:
    '{client} kann diesen Torrent nicht lesen; Hybrid-Torrents gehen erst ab {since}. Aktualisiere den Client oder wähle eine v1-Fassung.',
  banned:
    '{client} auf {host} hat diese Adresse nach zu vielen Fehlanmeldungen gesperrt; ein Neustart von {client} hebt die Sperre auf.',
  badReply: 'Die Antwort von {host} ist abgeschnitten oder stammt nicht von {client}.',
  rejected: '{client} auf {host} hat die Anfrage abgewiesen ({reason}).',
  redirected:
    '{host} leitet weiter (HTTP {status}); trage als URL die Adresse ein, bei der ein Browser für {client} landet.',
  wrongServer:
    '{host} antwortet, aber nicht als {client} (HTTP {status}); prüfe die URL, den Port und die Art des Downloaders.',
  unreachableBehindProxy: '{client} ist hinter dem Proxy auf {host} nicht erreichbar (HTTP {status}).',
  stillLoading: 'Er lädt noch seine Liste.',

  // qBittorrent
  malformedApiKey:
    'Der API-Schlüssel enthält ein Leerzeichen oder ein anderes Zeichen, das in keinem Schlüssel vorkommt; füge ihn neu ein.',
  qbittorrentHostRefused:
    'qBittorrent auf {host} akzeptiert diesen Hostnamen oder Port nicht. Wird der Port umgeleitet, etwa in einem Container, nimm auf beiden Seiten denselben oder schalte in den WebUI-Optionen die Host-Header-Überprüfung aus.',
  wrongApiKey:
    'qBittorrent auf {host} hat den API-Schlüssel abgewiesen. Schlüssel gehen ab Version 5.2; korrigiere ihn oder leere das Feld und nutze das Passwort, dann übernimm die Änderung.',
  unreadableTorrent:
    'qBittorrent auf {host} hat den Torrent abgewiesen: Die Datei oder der Magnet-Link ist nicht lesbar.',

  // Transmission
  transmissionHostRefused:
    'Transmission akzeptiert den Hostnamen {host} nicht; trage ihn in rpc-host-whitelist ein oder nutze die IP-Adresse.',
  addressNotAllowed:
    'Transmission auf {host} lässt diese Adresse nicht zu; trage sie in rpc-whitelist ein oder starte Transmission nach Fehlanmeldungen neu.',

  // Deluge
  noDaemonChosen:
    'Die Weboberfläche von Deluge auf {host} ist mit keinem Daemon verbunden; wähle einen in ihrem Verbindungsmanager.',
  daemonUnreachable: 'Die Weboberfläche von Deluge auf {host} erreicht ihren Daemon nicht; prüfe, ob deluged läuft.',

  // rTorrent
  digestLogin:
    '{host} verlangt eine Digest-Anmeldung; unterstützt wird nur Basic. Stelle auf Basic um oder nutze SCGI.',
  notLoadedByRtorrent:
    'rTorrent auf {host} hat den Torrent nicht geladen. Vielleicht ist er unlesbar oder hat keinen Tracker, während DHT deaktiviert ist.',
  torrentTooLargeForRtorrent:
    'rTorrent nimmt von anderen Programmen keine .torrent-Datei über 1,5 MB an. Füge ihren Magnet-Link hinzu.',
};
