export const feeds = {
  // Chat commands
  rssUsage: '/rss: the feeds; /rss poll, stop or start and a name; /rss why and a title',
  tasksUsage: '/tasks: what the feeds took lately, and what became of it',
  sayWhich: 'Say which feed: its name from /rss.',

  // The words that the commands accept, separated by commas
  whyWords: 'why',
  pollWords: 'poll, run',
  stopWords: 'stop',
  startWords: 'start',

  // The list of feeds. `state` is one of the four messages after `line`.
  found: 'Found {n} {n, plural, one {feed} other {feeds}}.',
  line: '{name} ({host}): {items} {items, plural, one {item} other {items}}, {retrying, plural, =0 {} other {{retrying} to try again, }}{state}',
  stateStopped: 'stopped',
  stateFailing: 'failing: {error}',
  statePolledWhenAsked: 'polled when asked',
  statePolledEvery: 'polled every {interval}',

  // Polling, stopping and starting. `n` is the number of names.
  unknownFeed: 'There is no feed named "{name}".',
  noneRunning: 'No feed is running.',
  pollAction: 'Poll the {n, plural, one {feed} other {feeds}} {names} now',
  polled:
    'Polled the {n, plural, one {feed} other {feeds}} {names}: {items} new {items, plural, one {item} other {items}}.',
  isStopped: 'The feed {name} is stopped.',
  pausedByServer: 'The server of the feed {name} has asked for a pause, which lasts another {time}.',
  stopAction: 'Stop the {n, plural, one {feed} other {feeds}} {names}',
  stopped: 'Stopped the {n, plural, one {feed} other {feeds}} {names}.',
  alreadyStopped: 'That feed is already stopped.',
  startAction: 'Start the {n, plural, one {feed} other {feeds}} {names}',
  started: 'Started the {n, plural, one {feed} other {feeds}} {names}.',
  alreadyRunning: 'That feed is already running.',

  // What became of an item
  foundItems: 'Found {n} recent {n, plural, one {item} other {items}}.',
  untitledItem: 'an untitled item',
  itemInBaseline: 'It was already seen: it was there at the first poll.',
  itemIsRepeat: 'It was already seen, in another feed or as another item.',
  itemSent: 'It was taken, and now counts as seen.',
  itemAdding: 'It was taken, and is being added.',
  itemAdded: 'It was taken and added, and now counts as seen.',
  itemRefused: 'It was taken, but its add was refused ({code}).',
  itemToRetry: 'It was taken but not added ({code}), and will be tried again.',
  itemGivenUp: 'It was taken, but every try to add it failed ({code}).',
  itemDroppedNow: 'A rule would drop it now.',

  // Alerts and news
  keepsFailing: 'The feed {name} keeps failing.',
  worksAgain: 'The feed {name} works again.',
  gaveUp: 'Gave up on {title} after {tries} tries.',
  addNeverEnded: 'Its add never ended.',
} as const;
