export const torrents = {
  // Amounts and names
  amount: '{n} {n, plural, one {Torrent} other {Torrents}} ({size})',
  amountAtLeast: '{n} {n, plural, one {Torrent} other {Torrents}} (mindestens {size})',
  amountOfUnknownSize: '{n} {n, plural, one {Torrent} other {Torrents}} (Größe unbekannt)',
  allNamed: '{n} {n, plural, one {Torrent} other {Torrents}} ({names})',
  firstNamed: '{n} {n, plural, one {Torrent} other {Torrents}} ({names}, …)',

  // Why a torrent was skipped
  skipNotFound: 'nicht gefunden',
  skipGone: 'ist nicht mehr da',
  skipChanged: 'hat sich nach der Anfrage geändert',
  skipNoLongerMatches: 'passt nicht mehr zum Filter',
  skipAlreadyPaused: 'schon pausiert',
  skipAlreadyRunning: 'nicht pausiert',
  skipInError: 'durch einen Fehler gestoppt',
  skipNotApplied: 'der Downloader hat es nicht ausgeführt',
  skipProtected: 'hat ein Schutz-Label',
  skipOwesSeedTime: 'schuldet seinem privaten Tracker noch Seed-Zeit',
  skipMoving: 'seine Dateien werden gerade verschoben',
  skipTargetTaken: 'gleichnamige Dateien sind im Weg',
  skipUnknown: 'Ergebnis unbekannt: {cause}',

  // What came of a write to many torrents
  doneAndSkipped: '{did}; übersprungen: {skipped}.',
  sentButUnknown: 'Die Anfrage wurde gesendet, aber ihr Ergebnis ist unbekannt:',
  nothingChanged: 'Es wurde nichts geändert:',
  nothingSelected: 'Es waren keine Torrents ausgewählt, daher wurde nichts getan.',

  // Lists and totals
  noneMatch: 'Kein Torrent passt.',
  found: '{amount} gefunden.',
  foundAndPaged: '{amount} gefunden, {shown} angezeigt.',
  stats:
    '{downloader}: {total} {total, plural, one {Torrent} other {Torrents}}, {downloading} im Download mit {downloadRate}/s, {seeding} im Upload mit {uploadRate}/s, {paused} pausiert, {errored} fehlerhaft, {space}.',
  spaceFree: '{size} frei',
  spaceUnknown: 'freier Platz unbekannt',

  // Events
  event_added: 'Zu {downloader} hinzugefügt: {torrents}.',
  event_completed: 'Fertig in {downloader}: {torrents}.',
  event_errored: 'Fehler in {downloader}: {torrents}.',
  event_removed: 'Aus {downloader} entfernt: {torrents}.',
  causeGiven: 'Als Ursache wird „{error}“ genannt.',
  failedTogether:
    'Sie sind gleichzeitig fehlgeschlagen, was auf eine fehlende Festplatte oder einen Tracker-Ausfall deutet; prüfe das, bevor du etwas löschst.',

  // Chat commands. `wordsForAll` is a list with commas.
  listUsage: '/torrents [Zustand oder Name]: Torrents auflisten, die neuesten zuerst',
  wordsForAll: 'alle, alles',
  sayWhich: 'Sag, welcher Torrent: mit seiner ID aus /torrents oder einem Teil seines Namens.',
  noSuchTorrent: 'Dazu passt kein Torrent.',
  severalMatch: 'Mehrere Torrents passen; sende die ID von dem, den du meinst.',

  // Home Assistant sensors
  sensorDownloadSpeed: 'Download-Rate',
  sensorUploadSpeed: 'Upload-Rate',
  sensorTorrents: 'Torrents',
  sensorMetadata: 'Holt Metadaten',
  sensorDownloading: 'Lädt',
  sensorQueued: 'Wartet',
  sensorPaused: 'Pausiert',
  sensorChecking: 'Prüft',
  sensorMoving: 'Verschiebt',
  sensorSeeding: 'Seedet',
  sensorError: 'Fehlerhaft',
  sensorFreeSpace: 'Freier Platz',
};
