export const bin = {
  // In a deletion's prompt and outcome
  willKeepThenErase:
    'This can be undone for {time}. Then the files are erased; or sooner, oldest first, if a new download needs the room.',
  willKeepThenRemove: 'This can be undone for {time}.',
  undoUntil: 'It can be undone until {time}, with /undo.',

  // What is in the bin
  isEmpty: 'The bin is empty.',
  amount: '{n} {n, plural, one {item} other {items}} ({size})',
  holds: 'The bin holds {amount}.',
  line: '{id} {name}: {size}, {until}',
  until: 'until {time}',
  awaitsApproval: 'due {time}, after approval',
  skipNotInBin: 'it is not in the bin',
  skipNotStopped: 'it is no longer paused',
  sensorName: 'Bin size',

  // Restoring
  restore: 'Restore {amount} from the bin',
  restored: 'Restored {amount}',
  restoredNothing: 'Restored nothing',
  stillPaused: 'Still paused: {list}.',
  restoredByAdd: '{title} was in the bin, and has been restored.',
  leftByResume: 'Taken out of the bin, since the downloader runs {n, plural, one {it} other {them}} again: {names}.',
  leftByChange:
    'Taken out of the bin and left paused, since {n, plural, one {it was} other {they were}} moved, changed or given a protect label: {names}.',

  // Erasing
  erase: 'Erase {amount} from the bin for good',
  erased: 'Erased {amount} from the bin',
  erasedNothing: 'Erased nothing',
  entryOnly: 'files stay',
  binnedUnasked: 'A standing rule put {n} of these in the bin, and nobody has approved that yet.',
  onlyOldest: 'These are the oldest {n}; the others take another request.',
  keptFiles: 'The files of {name} were kept: {why}.',
  erasedForRoom: 'A new download needed the room.',
  overdue: 'The bin could not be emptied on time, and will be tried again: {list}.',
  interrupted: 'Node-RED stopped while the bin was being emptied: {n} of {total} went',

  // Chat commands. `wordsForEmpty` is a list with commas.
  undoUsage: '/undo [id or name]: restore the last deletion, or one item, from the bin',
  binUsage: '/bin [empty]: what can still be restored; or ask to erase it',
  wordsForEmpty: 'empty',
  noSuchItem: 'Nothing in the bin matches that.',
  severalMatch: 'Several items in the bin match; give the id.',
  unknownWord: 'Send /bin to see what is in it, or /bin empty to erase it.',

  // The free-space target
  enoughFree: '{free} is free, counting {binned} in the bin, so nothing has to go.',
  reachesTarget: '{free} is free, counting {binned} in the bin. Erasing {amount} frees {freed}.',
  fallsShort: 'That is still {lacking} short of {target}.',
  spaceUnknown: '{downloader} does not tell its free space, so nothing was chosen.',

  // Edit forms
  formKeepDeleted: 'Keep deleted for',
  formKeepDeletedHint: 'A deletion can be undone for this long. Blank or 0 erases at once.',
  formSeedRules: 'Seeding rules',
  formSeedRulesHint: 'What a tracker asks before its torrents may be deleted. Either the time or the ratio is enough.',
  formSite: 'Tracker',
  formSeedTime: 'Seed time',
  formRatio: 'or ratio',
  formUntilFree: 'Until free',
  formUntilFreeHint: 'Takes torrents in sort order until deleting them would leave this much free, such as 200 GB.',
  formApprovalTtlHint: "Blank takes the hub's time. Use 12h or so for a plan that is made at night.",
  formReplace: 'A new plan replaces the one that is waiting',
} as const;
