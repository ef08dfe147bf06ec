export const cleanup = {
  // A deletion. `what` is one of the next group.
  delete: 'Delete {what}',
  deleted: 'Deleted {what}',
  deletedNothing: 'Deleted nothing',
  noConditions: 'The list that chose these has no condition, so it would delete every torrent; add a condition to it.',
  interrupted: 'Node-RED stopped during this deletion, which is not run again:',
  goneBeforeInterruption: '{n} of {total} {total, plural, one {torrent} other {torrents}} went',

  // The torrents, and what becomes of their files
  withFiles: '{amount} and {n, plural, one {its} other {their}} files',
  keepingFiles: '{amount}, keeping {n, plural, one {its} other {their}} files',
  keepingSharedFiles: '{amount}, keeping {n, plural, one {its} other {their}} files, which another torrent may use',
  keepingSomeSharedFiles:
    '{amount} and the files of {erased}, keeping the files of {kept} {kept, plural, one {torrent} other {torrents}} that another may use',
  keepingFilesBecause: '{amount}, keeping {n, plural, one {its} other {their}} files ({why})',
  keepingSomeFilesBecause:
    '{amount} and the files of {erased}, keeping the files of {kept} {kept, plural, one {torrent} other {torrents}} ({why})',
  filesKept: 'files kept: {why}',

  // Warnings to the approver
  coversAll: 'This covers all of {downloader}: {n} of its {total} torrents.',
  coversMost: 'This covers most of {downloader}: {n} of its {total} torrents.',
  failedTogether:
    '{together} torrents failed together, {inPlan} of them in this plan; a lost disk or a tracker outage looks like this, and passes.',
  seedTimeUnknown:
    'The downloader does not tell whether {n} {n, plural, one {torrent} other {torrents}} here may still owe a private tracker seed time; check that first.',

  // The chat command. `wordsForWithFiles` is a list with commas.
  deleteUsage: '/delete <id or name> [with files]: ask to delete',
  wordsForWithFiles: 'with files',

  // Sonarr and Radarr
  skipInArrQueue: 'Sonarr or Radarr still has it in its queue',
  queuesUnknown: 'No files are deleted until it is known what Sonarr and Radarr still wait for.',
  mayBeQueued: 'Sonarr or Radarr may still be waiting for some of these.',

  // More warnings
  disownedTogether:
    '{site} has disowned {n} of its {total} torrents at once; a tracker in maintenance looks like this, and passes.',
  neverFinished:
    '{n} private {n, plural, one {torrent here never finished, and its} other {torrents here never finished, and their}} tracker may count removal as a hit-and-run.',

  // What a plan frees, and how its torrents were chosen
  frees: 'Erasing frees {size}.',
  freesDespiteLinks: 'Erasing frees {size}; {linked} stays on the disk through links.',
  freesAtMost: 'Erasing frees {size} at most: Node-RED cannot see the files, and so not their hard links.',
  leavesLibrary:
    '{n, plural, one {1 of these is} other {{n} of these are}} in the family library, and will be gone from the TV.',
  narrowed: 'Other nodes picked these from a longer list. Their choice is not re-checked at approval.',
  toHaveFree: 'to have {size} free',
} as const;
