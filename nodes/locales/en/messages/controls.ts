export const controls = {
  // Pausing and resuming
  pause: 'Pause {amount}',
  paused: 'Paused {n} {n, plural, one {torrent} other {torrents}}',
  resume: 'Resume {amount}',
  resumed: 'Resumed {n} {n, plural, one {torrent} other {torrents}}',
  pauseUsage: '/pause <id or name>: pause',
  resumeUsage: '/resume <id or name>: resume',
  pauseAll: 'Pause all',
  resumeAll: 'Resume all',
  onlyDownloaderArgument: "args may hold only a downloader's name.",

  // Moving
  move: 'Move {amount} to {folder}',
  moved: 'Moved {n} {n, plural, one {torrent} other {torrents}}',
  movedAndMoving: 'Moved {n} {n, plural, one {torrent} other {torrents}}, and began to move {moving}',
  badFolder: 'The folder must be a full path, without ".." or control characters.',

  // Why a torrent was not moved
  unfinished: 'it is not finished, or is being checked',
  outsideOwnQuota: "only a flow or an owner may move it outside its own quota's folder",
  sharedFiles: 'another torrent may use its files',
  foreignFiles: 'a file there was not written by this torrent',
  targetTaken: 'files of the same name are already there',
  folderInsideTorrent: 'that folder is inside the torrent itself',
  folderUnreadable: 'that folder cannot be read, so it is unknown what is there',

  // Pausing for a time
  pauseFor: 'Pause {amount} for {time}',
  pausedFor: 'Paused {n} {n, plural, one {torrent} other {torrents}} for {time}',
  badDuration: '"for" must be between a second and a year. Leave it out to make the change for good.',
  notResumed: 'These were due to run again, and stay paused: {skipped}.',

  // What a client cannot do
  noTurtle: '{client} has no turtle mode. Set a download and an upload limit instead.',
  noCategories: '{client} has no categories.',
  noRecheck: '{client} cannot recheck a torrent.',
  noReannounce: '{client} cannot ask a tracker again on request.',
  noQueue: '{client} has no queue.',
  queueingOff: 'Queueing is switched off in {client}. Switch it on in its BitTorrent options.',

  // Labels and categories
  label: 'Relabel {amount}: {steps}',
  labelled: 'Relabelled {n} {n, plural, one {torrent} other {torrents}}',
  addLabels: 'add {labels}',
  removeLabels: 'take off {labels}',
  setCategory: 'set the category to {category}',
  clearCategory: 'clear the category',
  betweenSteps: '; ',
  losesProtection:
    '{n} {n, plural, one {torrent} other {torrents}} will lose a protect label, and can then be deleted.',
  losesLabel: 'loses {label}',
  filesMove: '{when, select, now {its files move to {folder}} other {its files move to {folder} when it is complete}}',
  sayWhichLabels: 'Give labels to add or remove, or a category.',
  addedAndRemoved: 'A label cannot be both added and removed.',
  binLabel: 'The label {label} belongs to the bin. Delete or restore the torrent instead.',
  badCategory:
    'A category cannot hold a backslash or a control character, and no part between its slashes may be empty, "." or "..".',
  alreadyLabelled: 'its labels are already as asked',
  isCategory: 'that label is its category, which only a new or empty category replaces',
  categoryFolderUnknown: 'the client would move it, and the category needs a full path there to tell where',
  categoryMovesUnfinished: 'the client would move its files, and it is not finished',
  categoryField: 'Category',
  categoryHint: "qBittorrent's category or Deluge's label. A quota or folder outranks the category's folder.",

  // Checking, trackers and the queue
  check: 'Recheck {amount}',
  checking: 'Began to check {n} {n, plural, one {torrent} other {torrents}}',
  checkFoundDamage:
    'A check found data missing in {n} {n, plural, one {torrent} other {torrents}}, which {n, plural, one {stays} other {stay}} paused: {names}. Resuming downloads what is missing.',
  noMetadata: 'its list of files is not known yet',
  beingChecked: 'it is already being checked',
  checkSharedFiles: 'a check could rename or move files that another torrent may use',
  checkTargetTaken: 'a check could rename or move its files onto others',
  checkUnseen: 'a check could rename or move its files, and nobody can see what is in the way',
  reannounce: 'Reannounce {amount}',
  reannounced: 'Asked the client to reannounce {n} {n, plural, one {torrent} other {torrents}}',
  notRunning: 'it is not running',
  queue:
    'Move {amount} {to, select, top {to the top of} bottom {to the bottom of} up {up in} other {down in}} the queue',
  queued:
    'Moved {n} {n, plural, one {torrent} other {torrents}} {to, select, top {to the top of} bottom {to the bottom of} up {up in} other {down in}} the queue',
  notQueued: 'it has no place in the queue',

  // Speed limits
  setLimits: 'Set {downloaders} to {limits}',
  limitsAre: '{downloader}: {limits}.',
  limitsFor: '{limits} for {time}',
  limitsBack: 'The time is up, and {downloader} is back to {limits}.',
  limitsNotApplied: '{downloader} did not take the change, and shows {limits}.',
  downLimit: 'download limit {size}/s',
  upLimit: 'upload limit {size}/s',
  noDownLimit: 'no download limit',
  noUpLimit: 'no upload limit',
  turtleOn: 'turtle mode on',
  turtleOff: 'turtle mode off',
  turtleOverrules: 'Turtle mode is on, so its own limits apply until it ends.',
  badSpeed: '{setting} must be from 1 kB to 2 GB a second, such as "500 kB", or 0 for no limit.',
  sayWhichLimit: 'Give down, up or turtle along with "for".',
  wordsForNoLimit: 'none, off, unlimited, no limit',
  wordsForOn: 'on',
  wordsForOff: 'off',
  turtleUsage: '/turtle [on or off] [how long]: slow down',
  turtleEntity: 'Turtle mode',
  downLimitEntity: 'Download limit',
  upLimitEntity: 'Upload limit',
} as const;
