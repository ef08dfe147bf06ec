export const torrentForms = {
  // torrent-list
  listOutputTorrents: 'Torrents',
  listSortBy: 'Sortieren nach',
  listSortByHint: 'Leer kommen die ältesten zuerst.',
  listLimit: 'Höchstens',

  // torrent-add
  addOutputNotAdded: 'nicht hinzugefügt',
  addQuotaHint: 'Ein Kontingent des Hubs. Leer gilt das, das quota-guard geprüft hat, falls es eines gibt.',
  addFolderHint: 'Wie der Downloader ihn sieht; mit einem Kontingent innerhalb von dessen Ordner.',
  addLabels: 'Labels',
  addPaused: 'Pausiert hinzufügen',

  // torrent-events
  eventsOutputCompleted: 'fertig',
  eventsOutputErrored: 'fehlerhaft',
  eventsOutputRemoved: 'entfernt',
  eventsEvents: 'Ereignisse',
  perTorrent: 'Eine Nachricht pro Torrent',
  eventsEventsHint: 'Leer: alle vier.',

  // pause
  pauseOutputChanged: 'geändert',
  pauseOutputNotDone: 'nicht erledigt',
  pauseAction: 'Aktion',
  pauseActionPause: 'pausieren',
  pauseActionResume: 'fortsetzen',
  pauseFor: 'Pausieren für',
  pauseForHint: 'Etwa 2h. Leer bleiben die Torrents pausiert.',

  // delete-with-confirm
  deleteOutputDeleted: 'gelöscht',
  deleteOutputNotDeleted: 'nicht gelöscht',
  deleteDeleteFiles: 'Auch die Dateien löschen',
  deleteDailyCap: 'Dauerregel',
  deleteDailyCapHint:
    'So viele Torrents darf dieser Flow pro Tag ohne Nachfrage entfernen. Ihre Dateien bleiben oder warten im Papierkorb auf eine Freigabe. Leer: immer fragen.',

  // quota-guard
  quotaGuardOutputFits: 'passt',
  quotaGuardOutputDoesNotFit: 'passt nicht',
  quotaGuardQuotaHint: 'Ein Kontingent des Hubs. Leer gilt das des Absenders oder nur die Platzreserve.',

  // stall-watch
  stallWatchOutputStalled: 'hängt',
  stallWatchOutputRecovered: 'läuft wieder',
  stallWatchAfter: 'Nach',
  stallWatchAfterHint: 'So lange darf ein Download ohne neue Daten bleiben.',
  stallWatchReannounce: 'Vor der Warnung neu beim Tracker melden',

  // rss-trigger
  rssOutputRelease: 'Release',
  rssUrl: 'Feed-URL',
  rssUrlHint: 'Wird wie Zugangsdaten gespeichert, weil sie einen Passkey enthalten kann.',
  rssCookie: 'Cookie',
  rssCookieHosts: 'Cookie-Hosts',
  rssCookieHostsHint: 'Weitere Hosts der Site, deren Links das Cookie brauchen. Der Host des Feeds bekommt es immer.',
  rssEvery: 'Abrufen alle',
  rssEveryHint: 'Bei 0 löst nur eine Nachricht den Abruf aus.',
  rssFirstRun: 'Erster Abruf',
  rssFirstRunSkip: 'Vorhandenes überspringen',
  rssFirstRunEmit: 'Vorhandenes senden',
  rssInclude: 'Einschließen',
  rssIncludeHint: 'Wörter, Alternativen durch Kommas getrennt, oder ein /regulärer Ausdruck/.',
  rssExclude: 'Ausschließen',
  rssCategory: 'Kategorie',
  rssMinSize: 'Mindestgröße',
  rssMaxSize: 'Höchstgröße',
  rssMaxAge: 'Höchstalter',
  rssMinSeeders: 'Min. Seeder',
  rssFreeleech: 'Nur Freeleech',
  rssUtcOffset: 'Zeitzone',
  rssUtcOffsetHint: 'Für Datumsangaben ohne Zone, etwa +01:00.',

  // family-request
  familyOutputNotFamily: 'nicht von der Familie',
  familyIndexer: 'Indexer',
  familyIndexerHint: 'Ohne Auswahl werden alle Indexer des Hubs gleichzeitig gefragt.',
  familyFilmLibrary: 'Film-Mediathek',
  familyFilmLibraryHint: 'Wie der Downloader sie sieht. Leer bleibt Fertiges im Ordner der Person.',
  familySeriesLibrary: 'Serien-Mediathek',
  familySeriesFolder: 'Serienordner',
  familyMusicLibrary: 'Musik-Mediathek',
  familyDailyCap: 'Entfernen pro Tag',
  familyDailyCapHint:
    'So viele Einträge verlassen pro Tag den Downloader und damit das Kontingent, sobald ihre Dateien in der Mediathek liegen. 0 behält alle.',
  familyQuality: 'Qualität',
  familyFilmFolder: 'Filmordner',
  familyFilmFolderHint: 'Innerhalb des Kontingent-Ordners der Person.',
  familyMusicFolder: 'Musikordner',
  familyStallAfter: 'Hängt nach',
  familyAnswerWithin: 'Antwortfrist',
  familyAnswerWithinHint: 'So lange wartet „Meinst du …?“ auf ein Ja.',
  familyPhrases: 'Eigene Sätze',
  familyPhrasesHint: 'Sie dürfen {title}, {owner} und {choices} enthalten.',
  familyPhrase: 'Anstelle von',
};
