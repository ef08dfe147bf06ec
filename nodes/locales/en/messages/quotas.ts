export const quotas = {
  // Why something does not fit
  tooBig: 'At {size} it is too big for the quota "{name}", which takes {most} at most, so pick another version.',
  full: 'The quota "{name}" is too full for this: {used} of {total} is used.',
  couldBeCleared: 'The oldest finished could be cleared: {names}.',
  otherFilesCount:
    'Its folder also holds {size} that no torrent of the quota uses{names, select, none {} other {: {names}}}.',
  clearWithFiles: 'That makes room only if their files are deleted too.',
  clearingNotEnough: 'Clearing its finished torrents would not be enough: {size} must go, or the quota be raised.',
  andMore: '{names} and {n} more',
  spaceUnknown: '{downloader} cannot tell its free space for that folder, so its free-space floor cannot be checked.',
  onOtherDisk: "That is on the disk of the client's own folder for incomplete or finished downloads.",
  lowSpace:
    '{downloader} has too little space: {left} is free once its downloads finish, and {floor} has to stay free.',
  unknownQuota: 'The hub has no quota named "{name}".',

  // Magnets whose size was not known when they were added
  magnetLapsed: '{name} got no metadata in a day, so it is paused and the room set aside for it is free again.',
  magnetHeld: '{name} is held, paused.',

  // Use
  use: 'Quota "{name}": {used} of {total} used, {left} left.',
  noneSet: 'No quota is set.',
  pushedOver: 'Other files in its folder ({other}) have pushed it over.',
  statusUsage: '/status: speeds, counts, free space and quotas',

  // The forecast. `what` is the name of a downloader, or `named`.
  named: 'Quota "{name}"',
  tooLittleHistory: '{what}: not enough history for a forecast.',
  notFillingUp: '{what} is not filling up.',
  fullBy: '{what} will be full by {date}, in {days} {days, plural, one {day} other {days}}, at {pace} a day.',

  // Home Assistant
  device: 'Quota {name}',
  sensorUsed: 'Used',
  sensorRemaining: 'Remaining',
  sensorUse: 'Use',
  sensorDaysUntilFull: 'Days until full',
} as const;
