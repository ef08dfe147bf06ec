export const speech = {
  // Descriptions
  them: '{n, plural, one {it} other {them}}',
  askPause: 'Shall I pause {them}?',
  askResume: 'Shall I resume {them}?',
  askDelete:
    'Shall I ask to delete {n, plural, one {it} other {them}}{withFiles, select, true { with the files} other {, keeping the files}}?',
  othersMustStay: '{n} more {n, plural, one {has} other {have}} to stay.',
  tooManyToDelete: 'I can ask to delete at most {most} at once. Please narrow it down.',

  // Amounts
  forDuration: '{what} for {duration}',
  perSecond: '{size} a second',
  ratio: 'ratio {ratio}',
  percent: '{percent} percent',
  addedAgo: 'added {duration} ago',
  seededFor: 'seeded for {duration}',
  unknown: 'not known',

  // Lists and counts
  titleWith: '{title}, {figure}',
  list: 'There {n, plural, one {is} other {are}} {n}: {text}.',
  listStarts: 'There are {n}, starting with {text}.',
  count: 'There {n, plural, one {is} other {are}} {n}.',
  countByState: '{n, plural, =0 {There are no torrents.} other {{n} in all: {states}.}}',
  inState: '{n} {state}',

  // Speed and time left
  speeds: 'Down {down}, up {up}.',
  noSpeed: 'Nothing is coming in or going out.',
  doneIn: '{title} needs about {duration}.',
  lastDoneIn: 'The last of the {n} that are moving, {title}, needs about {duration}.',
  noTimeKnown: 'For {n} unfinished {n, plural, one {download} other {downloads}} no time is known.',

  // Why something is not moving
  cause: `{title} {cause, select,
    paused {is paused}
    queued {is waiting for its turn in the queue}
    checking {is being checked}
    moving {is being moved}
    metadata {has found nobody yet who has its file list}
    diskFull {has stopped because the disk is full}
    error {has stopped with an error, which the downloader shows}
    finished {has already finished}
    running {is moving, at {rate}}
    unregistered {has been removed from its tracker}
    tracker {has trouble with its tracker}
    noSeeders {has no seeders}
    other {is getting nothing from its peers}}.`,
  allFinished: 'Everything has finished, so there is nothing to download.',
  moreBesides: 'There {n, plural, one {is} other {are}} {n} more.',

  // Limits
  limitsNow: 'Now {limits}.',
  turtleOn: 'turtle mode is on',
  turtleOff: 'turtle mode is off',
  downLimit: 'downloads are limited to {rate}',
  upLimit: 'uploads are limited to {rate}',
  noDownLimit: 'downloads have no limit',
  noUpLimit: 'uploads have no limit',
  turtleStillOn: 'But turtle mode is on, and its limits apply instead.',
  badLimit: 'A limit can be at most 2 gigabytes a second, and at least 1 kilobyte.',
  unsupported: 'The downloader cannot do that.',

  // Keeping and undoing
  verbKeep: 'protect',
  kept: '{what} will be kept, and no clean-up deletes it.',
  notKept: '{what} is no longer protected.',
  askedToUnprotect: 'Taking the protection off {what} waits for the owner to approve.',
  nothingToUndo: 'There is nothing that I can undo.',
  withdrawn: 'I have withdrawn the request.',
  askRestore: 'The last deletion was {what}. Shall I restore it?',
  restored: 'Restored {what}.',

  // Approvals
  plansWaiting:
    '{n, plural, =0 {Nothing waits for approval} one {1 plan waits for approval: {actions}} other {{n} plans wait for approval{isCut, select, true {, starting with} other {}}: {actions}}}.',

  // When a disk will be full
  diskOrQuota: '{kind, select, only {the disk} quota {the {name} quota} other {the disk of {name}}}',
  fullIn: 'At this pace {what} is full {n, plural, =0 {today} one {in a day} other {in about {n} days}}.',
  notFilling: 'At this pace {what} is not filling up.',
  tooFewDays: 'I need a few more days of figures to tell when {what} will be full.',

  // Sites
  siteFigures: '{site}{isLocal, select, true {, counting only the torrents here} other {}}: {figures}.',
  overall: 'Over all sites: {ratio}, {uploaded}.',
  noRatio: 'no ratio yet',
  uploaded: '{size} uploaded',
  downloaded: '{size} downloaded',
  bonus: '{n} bonus points',
  noSites: 'I have no figures of any site.',
  someSitesSilent: 'Some figures are missing.',

  // Feeds
  feedsChecked: 'I checked the feeds: {n, plural, =0 {nothing new} one {1 new item} other {{n} new items}}.',
  feedsFailed: 'I could not read the feeds.',
  someFeedsFailed: 'Some feeds could not be read.',
  notInFeeds: 'The feeds have listed nothing of that name lately.',
  nothingSkipped: 'The feeds have skipped nothing lately.',
  feedVerdict: `In the feed {feed}, {title} {cause, select,
    include {has none of the words to include}
    exclude {has a word to exclude}
    category {is not in a wanted category}
    freeleech {is not known to be free-leech}
    minSize {is too small}
    maxSize {is too big}
    maxAge {is too old}
    minSeeders {has too few seeders}
    minFreeTime {is not free-leech for long enough}
    once {was already taken in another release}
    waitFor {waits for a better release}
    no_room {waits until there is room}
    too_big {is too big for its quota}
    dead {was added, but its download failed}
    link {has no link}
    baseline {was already listed when the feed was set up}
    repeat {had come before}
    waiting {waits for the next check}
    retry {could not be added yet, and will be tried again}
    refused {was refused when it was to be added}
    gave_up {could not be added, and was given up}
    added {was taken and added}
    adding {is being added}
    sent {was taken}
    other {was dropped by one of its settings}}.`,
} as const;
