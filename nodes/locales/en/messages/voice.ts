export const voice = {
  // Lists and amounts
  betweenNames: ', ',
  andLast: '{names} and {last}',
  andMore: '{names} and {n} more',
  downloads: '{n} {n, plural, one {download} other {downloads}}',
  sizeAloud:
    '{n} {unit, select, kB {kilo} MB {mega} GB {giga} TB {tera} PB {peta} other {}}{n, plural, one {byte} other {bytes}}',

  // Why a call came to nothing
  notAllSeen: 'I could not check every download.',
  unreachable: 'I cannot reach the downloader right now.',
  loginRefused: 'The downloader refuses my login.',
  noDownloader: 'No downloader is set up yet.',
  protected: 'That one is protected, so it stays.',
  owesSeedTime: 'That one still has to seed, so it stays.',
  tooManyPlans: 'Too many requests are already waiting for approval.',
  gone: 'That download is no longer there.',
  noRoom: 'There is not enough room for that.',
  notAllowed: 'Sorry, that is not allowed from here.',
  outcomeUnknown: 'I cannot tell whether that worked.',
  failed: 'That did not work just now. Please try again later.',
  speakerMayNot: 'This speaker is not allowed to {verb} downloads.',
  personMayNot: 'You are not allowed to {verb} downloads. Please ask the owner.',

  // The verbs of those two refusals
  verbPause: 'pause',
  verbResume: 'resume',
  verbDelete: 'delete',

  // Finding the torrent that is meant
  notFound: 'I cannot find a download with that name.',
  notFoundForFamily: 'That is not among your downloads now. If it finished earlier, it is already in your library.',
  tooManyMatches: '{n} downloads match. Which one? Say more of its name.',
  doYouMean: 'Do you mean {title}?',
  whichOne: 'I found {n}: {choices}. Which one?',
  choice: '{position, plural, =1 {first} =2 {second} other {third}}, {title}',
  addedLast: '{title}, added last',
  addedEarlier: '{title}, added earlier',
  notAllFound: 'I cannot find every one of those, so I did nothing.',
  sayItsName: 'Which one? Say its name.',
  noneLikeThat: 'I found none like that.',
  foundFew: 'I found {n}: {titles}.',
  foundMany: 'I found {n}, such as {titles}.',
  leavingOut: 'That leaves out {titles}.',
  didNothing: 'All right, I did nothing.',

  // What is downloading
  titleAtPercent: '{title} at {percent} percent',
  nothingDownloading: 'Nothing is downloading.',
  downloading: 'Downloading {titles}.',
  waiting: '{n} unfinished {n, plural, one {download is} other {downloads are}} waiting.',

  // Whether one is ready
  ready: 'Yes, {title} has finished downloading.',
  notReadyForFamily: 'Not yet, {title} is still on its way.',
  notReady: 'Not yet, {title} is at {percent} percent.',
  isPaused: 'It is paused.',
  hasError: 'It has stopped with an error.',
  timeLeft: 'About {duration} to go.',

  // What is stuck
  nothingStuck: 'Nothing is stuck.',
  stuck: '{n} {n, plural, one {download is} other {downloads are}} stuck: {titles}.',
  nothingMoving: 'But no download is moving right now.',

  // Space
  spaceFull: 'Your space is full.',
  spaceNearlyFull: 'Your space is nearly full.',
  spaceLeft: 'There is still room.',
  spaceUnknown: 'I cannot tell how much space is left.',
  free: '{size} free.',
  freeOn: '{size} free on {downloader}.',
  quotaLeft: 'The {quota} quota has {size} left.',

  // Pausing and resuming
  everything: 'Everything',
  paused: 'Paused {what}.',
  resumed: 'Resumed {what}.',
  alreadyPaused: '{what} is already paused.',
  alreadyRunning: '{what} is already running.',
  nothingToPause: 'There is nothing to pause.',
  nothingToResume: 'There is nothing to resume.',
  othersUnchanged: 'Some others could not be changed.',

  // Deleting, and how the plan for it ended
  askedToDelete:
    'I have asked the owner to approve deleting {what}{withFiles, select, true { with the files} other {, keeping the files}}. Nothing is deleted until then.',
  willNotDeleteAll: 'I will not delete everything. Name one download.',
  planDone: 'The owner approved, and it is done.',
  planDenied: 'The request was denied, so nothing was done.',
  planExpired: 'Nobody approved in time, so nothing was done.',
  planFailed: 'The owner approved, but it did not all work.',
} as const;
