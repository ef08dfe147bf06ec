export const torrentForms = {
  // torrent-list
  listOutputTorrents: 'torrents',
  listSortBy: 'Sort by',
  listSortByHint: 'Left blank, the oldest come first.',
  listLimit: 'Limit',

  // torrent-add
  addOutputNotAdded: 'not added',
  addQuotaHint: 'A quota of the hub. Left blank, the one that quota-guard checked, if any.',
  addFolderHint: "As the downloader sees it; with a quota, inside the quota's folder.",
  addLabels: 'Labels',
  addPaused: 'Add it paused',

  // torrent-events
  eventsOutputCompleted: 'completed',
  eventsOutputErrored: 'errored',
  eventsOutputRemoved: 'removed',
  eventsEvents: 'Events',
  perTorrent: 'One message for each torrent',
  eventsEventsHint: 'Left blank, all four.',

  // pause
  pauseOutputChanged: 'changed',
  pauseOutputNotDone: 'not done',
  pauseAction: 'Action',
  pauseActionPause: 'pause',
  pauseActionResume: 'resume',
  pauseFor: 'Pause for',
  pauseForHint: 'Such as 2h. Left empty, the torrents stay paused.',

  // delete-with-confirm
  deleteOutputDeleted: 'deleted',
  deleteOutputNotDeleted: 'not deleted',
  deleteDeleteFiles: 'Delete the files too',
  deleteDailyCap: 'Standing rule',
  deleteDailyCapHint:
    'How many torrents a day this flow may remove without asking. Their files are kept, or wait in the bin for an approval. Blank: always ask.',

  // quota-guard
  quotaGuardOutputFits: 'fits',
  quotaGuardOutputDoesNotFit: 'does not fit',
  quotaGuardQuotaHint: "A quota of the hub. Left blank, the sender's quota, or only the free-space floor.",

  // stall-watch
  stallWatchOutputStalled: 'stalled',
  stallWatchOutputRecovered: 'recovered',
  stallWatchAfter: 'After',
  stallWatchAfterHint: 'How long a download may get no new data.',
  stallWatchReannounce: 'Re-announce once before alerting',

  // rss-trigger
  rssOutputRelease: 'release',
  rssUrl: 'Feed URL',
  rssUrlHint: 'Kept as a credential, since it may hold a passkey.',
  rssCookie: 'Cookie',
  rssCookieHosts: 'Cookie hosts',
  rssCookieHostsHint: "Other hosts of the site whose links need the cookie. The feed's own host always gets it.",
  rssEvery: 'Every',
  rssEveryHint: 'With 0, only an input polls it.',
  rssFirstRun: 'First poll',
  rssFirstRunSkip: 'skip what is already listed',
  rssFirstRunEmit: 'send what is already listed',
  rssInclude: 'Include',
  rssIncludeHint: 'Words, with commas between alternatives, or a /regular expression/.',
  rssExclude: 'Exclude',
  rssCategory: 'Category',
  rssMinSize: 'Smallest',
  rssMaxSize: 'Largest',
  rssMaxAge: 'Oldest',
  rssMinSeeders: 'Fewest seeders',
  rssFreeleech: 'Free-leech only',
  rssUtcOffset: 'Time zone',
  rssUtcOffsetHint: 'For dates that name no zone, such as +08:00.',

  // family-request
  familyOutputNotFamily: 'from someone who is not family',
  familyIndexer: 'Indexer',
  familyIndexerHint: "With none, all of the hub's indexers are asked at once.",
  familyFilmLibrary: 'Film library',
  familyFilmLibraryHint: "As the downloader sees it. Left blank, what is finished stays in the person's folder.",
  familySeriesLibrary: 'Series library',
  familySeriesFolder: 'Series subfolder',
  familyMusicLibrary: 'Music library',
  familyDailyCap: 'Removals a day',
  familyDailyCapHint:
    'How many entries a day leave the downloader, and so the quota, once their files are in the library. 0 keeps all.',
  familyQuality: 'Quality',
  familyFilmFolder: 'Film subfolder',
  familyFilmFolderHint: "Inside the folder of the person's quota.",
  familyMusicFolder: 'Music subfolder',
  familyStallAfter: 'Stalled after',
  familyAnswerWithin: 'Question lasts',
  familyAnswerWithinHint: 'How long "Do you mean …?" waits for a yes.',
  familyPhrases: 'Own phrases',
  familyPhrasesHint: 'They may hold {title}, {owner} and {choices}.',
  familyPhrase: 'In place of',
} as const;
