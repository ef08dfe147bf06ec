export const controls = {
  // Pausing and resuming
  pause: '{amount} pausieren',
  paused: '{n} {n, plural, one {Torrent} other {Torrents}} pausiert',
  resume: '{amount} fortsetzen',
  resumed: '{n} {n, plural, one {Torrent} other {Torrents}} fortgesetzt',
  pauseUsage: '/pause <ID oder Name>: pausieren',
  resumeUsage: '/resume <ID oder Name>: fortsetzen',
  pauseAll: 'Alle pausieren',
  resumeAll: 'Alle fortsetzen',
  onlyDownloaderArgument: 'args darf nur den Namen eines Downloaders enthalten.',

  // Moving
  move: '{amount} nach {folder} verschieben',
  moved: '{n} {n, plural, one {Torrent} other {Torrents}} verschoben',
  movedAndMoving: '{n} {n, plural, one {Torrent} other {Torrents}} verschoben und bei {moving} damit begonnen',
  badFolder: 'Der Ordner muss ein absoluter Pfad ohne „..“ und Steuerzeichen sein.',

  // Why a torrent was not moved
  unfinished: 'ist nicht fertig oder wird gerade geprüft',
  outsideOwnQuota: 'nur ein Flow oder ein Besitzer darf ihn aus dem Ordner seines Kontingents verschieben',
  sharedFiles: 'ein anderer Torrent nutzt vielleicht seine Dateien',
  foreignFiles: 'eine Datei dort stammt nicht von diesem Torrent',
  targetTaken: 'dort liegen schon gleichnamige Dateien',
  folderInsideTorrent: 'dieser Ordner liegt im Torrent selbst',
  folderUnreadable: 'dieser Ordner lässt sich nicht lesen, sein Inhalt ist also unbekannt',

  // Pausing for a time
  pauseFor: '{amount} für {time} pausieren',
  pausedFor: '{n} {n, plural, one {Torrent} other {Torrents}} für {time} pausiert',
  badDuration: '„for“ muss zwischen einer Sekunde und einem Jahr liegen. Ohne die Angabe gilt die Änderung dauerhaft.',
  notResumed: 'Diese sollten wieder laufen, bleiben aber pausiert: {skipped}.',

  // What a client cannot do
  noTurtle: '{client} hat keinen Schildkrötenmodus. Setze stattdessen ein Download- und ein Upload-Limit.',
  noCategories: '{client} hat keine Kategorien.',
  noRecheck: '{client} kann einen Torrent nicht erneut prüfen.',
  noReannounce: '{client} kann einen Tracker nicht auf Wunsch erneut anfragen.',
  noQueue: '{client} hat keine Warteschlange.',
  queueingOff: 'In {client} ist die Warteschlange ausgeschaltet. Schalte sie in den BitTorrent-Optionen ein.',

  // Labels and categories
  label: 'Labels für {amount} ändern: {steps}',
  labelled: 'Labels für {n} {n, plural, one {Torrent} other {Torrents}} geändert',
  addLabels: '{labels} hinzufügen',
  removeLabels: '{labels} entfernen',
  setCategory: 'die Kategorie auf {category} setzen',
  clearCategory: 'die Kategorie entfernen',
  betweenSteps: '; ',
  losesProtection:
    '{n} {n, plural, one {Torrent verliert ein Schutz-Label und kann} other {Torrents verlieren ein Schutz-Label und können}} dann gelöscht werden.',
  losesLabel: 'verliert {label}',
  filesMove:
    '{when, select, now {seine Dateien wandern nach {folder}} other {seine Dateien wandern nach {folder}, sobald er fertig ist}}',
  sayWhichLabels: 'Nenne Labels zum Hinzufügen oder Entfernen oder eine Kategorie.',
  addedAndRemoved: 'Ein Label kann nicht zugleich hinzugefügt und entfernt werden.',
  binLabel: 'Das Label {label} gehört zum Papierkorb. Lösche den Torrent stattdessen oder stelle ihn wieder her.',
  badCategory:
    'Eine Kategorie darf keinen Backslash und kein Steuerzeichen enthalten, und kein Teil zwischen ihren Schrägstrichen darf leer, „.“ oder „..“ sein.',
  alreadyLabelled: 'hat schon die gewünschten Labels',
  isCategory: 'dieses Label ist seine Kategorie, die nur eine neue oder leere Kategorie ersetzt',
  categoryFolderUnknown: 'der Client würde ihn verschieben, und ohne absoluten Pfad der Kategorie ist unklar, wohin',
  categoryMovesUnfinished: 'der Client würde seine Dateien verschieben, und er ist nicht fertig',
  categoryField: 'Kategorie',
  categoryHint:
    'Die Kategorie in qBittorrent oder das Label in Deluge. Kontingent und Ordner haben Vorrang vor dem Ordner der Kategorie.',

  // Checking, trackers and the queue
  check: '{amount} erneut prüfen',
  checking: 'Prüfung von {n} {n, plural, one {Torrent} other {Torrents}} begonnen',
  checkFoundDamage:
    'Laut Prüfung fehlen Daten in {n} {n, plural, one {Torrent, der pausiert bleibt} other {Torrents, die pausiert bleiben}}: {names}. Beim Fortsetzen wird das Fehlende heruntergeladen.',
  noMetadata: 'seine Dateiliste ist noch unbekannt',
  beingChecked: 'wird schon geprüft',
  checkSharedFiles: 'eine Prüfung könnte Dateien umbenennen oder verschieben, die vielleicht ein anderer Torrent nutzt',
  checkTargetTaken: 'eine Prüfung könnte seine Dateien auf andere umbenennen oder verschieben',
  checkUnseen: 'eine Prüfung könnte seine Dateien umbenennen oder verschieben, und niemand sieht, was im Weg liegt',
  reannounce: '{amount} neu beim Tracker melden',
  reannounced: 'Der Client soll {n} {n, plural, one {Torrent} other {Torrents}} neu beim Tracker melden',
  notRunning: 'läuft nicht',
  queue:
    '{amount} in der Warteschlange {to, select, top {ganz nach oben} bottom {ganz nach unten} up {nach oben} other {nach unten}} schieben',
  queued:
    '{n} {n, plural, one {Torrent} other {Torrents}} in der Warteschlange {to, select, top {ganz nach oben} bottom {ganz nach unten} up {nach oben} other {nach unten}} geschoben',
  notQueued: 'steht nicht in der Warteschlange',

  // Speed limits
  setLimits: '{downloaders} auf {limits} stellen',
  limitsAre: '{downloader}: {limits}.',
  limitsFor: '{limits} für {time}',
  limitsBack: 'Die Zeit ist um, für {downloader} gilt wieder: {limits}.',
  limitsNotApplied: '{downloader} hat die Änderung nicht angenommen und zeigt: {limits}.',
  downLimit: 'Download-Limit {size}/s',
  upLimit: 'Upload-Limit {size}/s',
  noDownLimit: 'kein Download-Limit',
  noUpLimit: 'kein Upload-Limit',
  turtleOn: 'Schildkrötenmodus an',
  turtleOff: 'Schildkrötenmodus aus',
  turtleOverrules: 'Der Schildkrötenmodus ist an, bis zu seinem Ende gelten also seine Limits.',
  badSpeed: '{setting} muss zwischen 1 kB und 2 GB pro Sekunde liegen, etwa „500 kB“, oder 0 für kein Limit sein.',
  sayWhichLimit: 'Gib zu „for“ auch down, up oder turtle an.',
  wordsForNoLimit: 'keins, aus, unbegrenzt, kein limit',
  wordsForOn: 'an, ein',
  wordsForOff: 'aus',
  turtleUsage: '/turtle [an oder aus] [Dauer]: drosseln',
  turtleEntity: 'Schildkrötenmodus',
  downLimitEntity: 'Download-Limit',
  upLimitEntity: 'Upload-Limit',
};
