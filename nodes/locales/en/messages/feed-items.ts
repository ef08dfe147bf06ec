export const feedItems = {
  // The form
  once: 'Take once',
  onceItem: 'each item',
  onceEpisode: 'each episode of a series',
  onceFilm: 'each film',
  onceHint: "An episode or a film counts across groups, qualities and the hub's feeds.",
  prefer: 'Prefer',
  preferHint: 'Qualities or other words, the best first.',
  waitFor: 'Wait for the best',
  waitForHint: 'How long a lesser release waits. Then the best that has come is taken.',
  propers: 'Also take one PROPER or REPACK',
  minFreeTime: 'Least free time',
  minFreeTimeHint: 'Drops an item whose free-leech ends sooner, and pauses a download that is unfinished when it ends.',
  needsOnce: 'has an effect only when "once" is episode or film',
  needsPrefer: 'needs "prefer", which says what to wait for',

  // The preview
  nextPollBrings: 'The next poll would bring {n, plural, =0 {none of them} other {{n}}}.',
  firstPollSkips: 'The first poll skips it, since it is already listed.',

  // What became of an item. `more` is a number of further items.
  takenAs:
    'Another release of {scope, select, film {this film} episodes {this episode} other {its episodes, as far as they are known,}} is taken: {title}{more, plural, =0 {} other { and {more} more}}.',
  isProper: 'It mends a release that was taken.',
  waitsForBetter: 'It waits another {time} for a better release.',
  freeEndsSoon: 'Its free-leech ends in {left}, sooner than {min}.',
  freeHasEnded: 'Its free-leech has ended.',
  itemWaitsForRoom: 'It was taken, and waits until there is room ({code}).',
  itemDied: 'It was added, but its download failed or was removed unfinished, so another release may be taken.',
  linkLost: 'The feed no longer lists it, and its link was not kept or was kept under another URL or cookie.',
  inFeed: '{title}, in the feed {feed}: {why}',

  // Alerts and the audit
  notAdded: '{title}, from the feed {feed}, was not added.',
  manyNotAdded:
    '{n} more {n, plural, one {item} other {items}} from the feed {feed} {n, plural, one {was} other {were}} not added: {names}{more, plural, =0 {} other { and {more} more}}. Search the audit for a title to see why.',
  waitsForRoom: '{title}, from the feed {feed}, waits for room. It will come once there is some, as will later items.',
  comesIfRaised: 'It will come if the limit is raised.',
  droppedWhileWaiting: 'It was waiting, and a rule drops it now. {why}',
  fromFeed: 'It is from the feed {feed}.',
  howToTake: 'To try again, use "Send now" in the sidebar\'s audit search, or "/rss take" and its title.',
  died: 'The download of {title}, from the feed {feed}, failed or was removed unfinished. Another release may be taken.',
  freeEnded: 'The free-leech of {title}, from the feed {feed}, has ended with {percent}% downloaded.',
  pausedForThat: 'It is paused. If you resume it, the rest counts against your ratio.',
  notPaused: 'It could not be paused, and that will be tried again.',

  // Sending an item again. `takeWords` are what the chat command accepts, separated by commas.
  takeWords: 'take',
  takeUsage: '/rss take and a title: sends that item again',
  takeAction: 'Send {title} from the feed {feed} into its flow',
  took: 'Sent {title} from the feed {feed} into its flow.',
  noSuchItem: 'No recent item with a link has "{title}" in its title. If the feed lists it, poll the feed first.',
  severalItems: '{n} items match, such as {names}. Give more of the title.',
  itemIsGone: 'The feed no longer has that item.',
  isBeingAdded: 'That item is being added right now.',
  sendNow: 'Send now',
  sendNamed: 'Send {name} now',
} as const;
