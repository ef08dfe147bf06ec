export const family = {
  // The phrases that a family member hears. Each may use {title}, {choices} and {owner}.
  ask: 'Do you mean {title}?',
  askWhich: 'I found a few: {choices}. Which one do you mean?',
  started: "All right, I'm getting {title}. I'll tell you when it is ready.",
  ready: '{title} is ready. On the TV, look under Films.',
  readyMusic: '{title} is ready. On the TV, look under Music.',
  have: 'You already have {title}. On the TV, look under Films.',
  haveMusic: 'You already have {title}. On the TV, look under Music.',
  haveElsewhere: "We already have {title} at home. I've asked {owner} to show you where.",
  underWay: "{title} is already on its way. I'll tell you when it is ready.",
  saved: '{title} is being saved to your cloud drive. Look for it there.',
  notFound: "I couldn't find that. Try saying it another way.",
  noGoodCopy: "I couldn't find a good copy of {title} yet. Try again another day.",
  tooBig: '{title} is too big to get. Try another one.',
  full: 'Your space is full. Shall I ask {owner} to clear some old ones?',
  askedOwner: "I've asked {owner} to make room.",
  noRoom: "There is no room for {title} yet. I've told {owner}.",
  confirm: 'Shall I go ahead? Please say yes or no.',
  dropped: "All right, I won't. Tell me if you want another.",
  hint: 'Tell me the name of the film or music that you want.',
  noted: 'All right.',
  welcome: "You're welcome.",
  trouble: "I can't do that just now. I've told {owner}; please try again later.",

  // What fills those blanks
  unnamedTitle: 'it',
  unnamedOwner: 'the owner',
  numberedChoice: '{position}. {title}',

  // Never shown. It is read as a new request after a reply such as "the new one", and may use any language's lexicon.
  refinedRequest: 'download {name} {kind, select, number {part {value}} year {{value}} other {{kind}}}',

  // For the owner
  askedFor: '{person} asked for {title}.',
  needsOwner: "A request of {person}'s needs you.",
  quotaFull: 'Their quota is full, and they ask you to make room.',
  addedIfApproved: 'If you approve the plan to delete their oldest, it is added.',
  torrentFailed: '{name} failed on {downloader} at {progress}.',
  torrentStalled: '{name} has stalled on {downloader} at {progress}.',
  torrentHeld: '{name} turned out not to fit, and is held.',
  nextBestAdded: 'The next-best release was added: {name}.',
  noOtherRelease: 'No other release of it is good enough and fits.',
  otherTryPaused: 'It is ready. The other try, {name}, is paused, and takes their quota until you delete it.',
  holdsProgram: '{name} holds a program and nothing to play; do not open it.',
  notInLibrary: '{name} was moved, but its files are not in the library.',
  moveFailed: 'It could not be put into the library, which is tried again later:',
  requestCount: '{n} family {n, plural, one {request} other {requests}}',

  // In a rehearsal
  rehearsalPassedOn: 'Not family: the message leaves by the second output.',
  rehearsalRefused: 'Not listed: the message is refused and audited.',
} as const;
