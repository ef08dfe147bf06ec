export const torrents = {
  // Amounts and names
  amount: '{n} {n, plural, one {torrent} other {torrents}} ({size})',
  amountAtLeast: '{n} {n, plural, one {torrent} other {torrents}} (at least {size})',
  amountOfUnknownSize: '{n} {n, plural, one {torrent} other {torrents}} (size unknown)',
  allNamed: '{n} {n, plural, one {torrent} other {torrents}} ({names})',
  firstNamed: '{n} {n, plural, one {torrent} other {torrents}} ({names}, …)',

  // Why a torrent was skipped
  skipNotFound: 'not found',
  skipGone: 'it is no longer there',
  skipChanged: 'it changed after the request',
  skipNoLongerMatches: 'it no longer matches the filter',
  skipAlreadyPaused: 'already paused',
  skipAlreadyRunning: 'not paused',
  skipInError: 'stopped by an error',
  skipNotApplied: 'the downloader did not do it',
  skipProtected: 'it has a protect label',
  skipOwesSeedTime: 'its private tracker is still owed seed time',
  skipMoving: 'its files are being moved',
  skipTargetTaken: 'other files of the same name are in its way',
  skipUnknown: 'outcome unknown: {cause}',

  // What came of a write to many torrents
  doneAndSkipped: '{did}; skipped {skipped}.',
  sentButUnknown: 'The request was sent, but it is unknown what came of it:',
  nothingChanged: 'Nothing was changed:',
  nothingSelected: 'No torrents were selected, so nothing was done.',

  // Lists and totals
  noneMatch: 'No torrents match.',
  found: 'Found {amount}.',
  foundAndPaged: 'Found {amount}, showing {shown}.',
  stats:
    '{downloader}: {total} {total, plural, one {torrent} other {torrents}}, {downloading} downloading at {downloadRate}/s, {seeding} seeding at {uploadRate}/s, {paused} paused, {errored} in error, {space}.',
  spaceFree: '{size} free',
  spaceUnknown: 'free space unknown',

  // Events
  event_added: 'Added to {downloader}: {torrents}.',
  event_completed: 'Finished on {downloader}: {torrents}.',
  event_errored: 'In trouble on {downloader}: {torrents}.',
  event_removed: 'Removed from {downloader}: {torrents}.',
  causeGiven: 'The cause given is "{error}".',
  failedTogether:
    'They failed together, which points to a lost disk or a tracker outage; check that before deleting any.',

  // Chat commands. `wordsForAll` is a list with commas.
  listUsage: '/torrents [state or name]: list torrents, newest first',
  wordsForAll: 'all',
  sayWhich: 'Say which torrent: its id from /torrents, or part of its name.',
  noSuchTorrent: 'No torrent matches that.',
  severalMatch: 'Several torrents match; send the id of the one you mean.',

  // Home Assistant sensors
  sensorDownloadSpeed: 'Download speed',
  sensorUploadSpeed: 'Upload speed',
  sensorTorrents: 'Torrents',
  sensorMetadata: 'Fetching metadata',
  sensorDownloading: 'Downloading',
  sensorQueued: 'Queued',
  sensorPaused: 'Paused',
  sensorChecking: 'Checking',
  sensorMoving: 'Moving',
  sensorSeeding: 'Seeding',
  sensorError: 'In error',
  sensorFreeSpace: 'Free space',
} as const;
