export const core = {
  // A call that the gate refuses
  unknownSender: 'This sender is not on the list of people, so nothing was done.',
  messageTooLong: 'That message is over {most} characters long.',
  unknownTool: 'There is no tool named "{name}".',
  notAllowed: '{who} is not allowed to use {tool}.',
  auditUnwritable: 'The audit cannot be written, so only reading and pausing work.',
  rightsLost: 'Nothing was done: whoever asked is no longer allowed to.',
  interrupted: 'Node-RED stopped while this was running, so the outcome is unknown; it will not be run again.',
  tooManyCalls: 'Nothing was done: {most} earlier requests are still running; try again later.',

  // A tool's arguments. `at` names one, and `problem` is the validator's English.
  argumentsTooLong: '{tool}: the arguments must be JSON of at most {most} characters.',
  unknownArgument: '{tool}: {at} is not a known key.',
  missingArgument: '{tool}: {at} is missing.',
  tooManyIds:
    'Nothing was done: this takes at most {most, number} items at once. Send fewer, for example by setting Limit on the torrent-list node, and run it again for the rest.',
  invalidArgument: '{tool}: {at} {problem}.',

  // The conditions of `where`. Each problem goes on from the key.
  badCondition: '{key} {problem}.',
  notConditions: 'must be an object of conditions',
  unknownCondition: 'is not a known condition',
  conditionNeedsText: 'must be text, and not empty',
  conditionNeedsChoice: 'must be one of {choices}',
  conditionNeedsNumber: 'must be a number, zero or more',

  // Declaring a tool. What is wrong with its schema goes on from the word `schema`.
  toolNameTaken: 'There is already a tool named {tool}.',
  schemaTooLarge: 'is too large, or refers to itself',
  schemaNotAnObject: 'must have the type "object", with properties',
  schemaBarredKey: 'cannot use {key}',
  schemaOutsideReference: 'can only refer to its own #/$defs/<name>',
  schemaInvalid: 'is not valid ({why})',

  // The state folder
  stateInUse:
    "Another Node-RED is already using this hub's state folder. Stop it and restart this one, or give each a user directory of its own.",
  stateChanged:
    'Another program changed the journal while Node-RED was running. Only reading and pausing work until Node-RED is restarted.',
  hubClosing: 'The hub is closing for a deploy; try again.',
  stateDiskFull: "The steward's state folder is on a full disk ({code}), so only reading and pausing work.",
  stateUnwritable: "The steward's state folder cannot be written ({code}), so only reading and pausing work.",
  journalNewer:
    'The journal has format {found} and this release reads {known}; it is left untouched, so upgrade the pack.',
  journalDamaged:
    'The journal is damaged at line {line}; it is kept as it is, and only reading and pausing work until it is restored or moved away.',
  badRows:
    '{n} {n, plural, one {record} other {records}} of the table "{table}" in the journal cannot be read. What cannot be read is not used, but stays in the file.',

  // The hub's settings. Each `problem` is one of the messages below it.
  badHubSetting: 'Hub settings: {problem}.',
  unknownLanguage: 'the pack has no language "{tag}"; choose one of {known}',
  rowWithoutName: 'every row of {setting} needs a name',
  listedTwice: '"{value}" is listed twice',
  sameRowId: 'two rows of {setting} have the same rowId; take it out of the one that was copied',
  quotaFolderNotFull: 'the folder of quota "{quota}" must be a full path',
  unknownRole: '{name} has the unknown role "{role}"',
  unknownQuota: '{name} has the unknown quota "{quota}"',
  badEmail: "{name}'s email is not one address, so they get no mail",
  badIdentity: '{name}\'s identity "{identity}" must look like telegram:42',

  // Records under a name that the settings no longer have. `records` is a list such as "3 torrents".
  unmatchedQuota:
    'The hub has no quota named "{name}", so its {records} no longer count. If it was renamed, change its name back to "{name}" in the hub\'s form and deploy; then rename it there, which keeps its records. If it was removed, nothing needs doing.',
  unmatchedPerson:
    'The hub lists nobody named "{name}", but has records under that name: {records}. If they were renamed, change their name back to "{name}" in the hub\'s form and deploy; then rename them there, which keeps their records. If they were removed, nothing needs doing.',

  // Notices
  noticeSubject: 'Torrent Steward: {text}',
  digestSubject: 'Torrent Steward: {n} notices',
  nobodyToTell:
    'There is no way to reach "{name}": on the hub, list such a person with a chat identity, or with an email and a mail server.',
  noChat: 'No chat node serves any of their identities.',
  webhookFailed: '{host} answered HTTP {status}.',
  outboxFull: '{most} notices to {to} are already waiting to be delivered.',
  noticeWaits: 'A notice to {to} by {route} waits to be tried again: {cause}',
  noticesGivenUp: 'Gave up on {n} {n, plural, one {notice} other {notices}} to {to} by {route} ({cause}): {texts}',
} as const;
