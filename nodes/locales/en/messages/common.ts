export const common = {
  betweenSentences: ' ',
  betweenItems: ', ',
  betweenClauses: '; ',
  sentence: '{text}.',
  question: '{text}?',
  labelled: '{label}: {text}',
  withNote: '{text} ({note})',
  badSetting: '{setting} {problem}.',

  // What is wrong with a setting. Each goes on from its name.
  notAFlag: 'must be true or false',
  notACount: 'must be a whole number, {least} or more, or be left blank',
  notAChoice: 'is "{value}", but must be one of {choices}',
  notAnObject: 'must be a JSON object',
  notAList: 'must be a list',
  tooShort: 'must be at least {leastMs} ms',

  // Sizes and durations
  badSize: '{setting}: "{value}" is not a clear size; write it like 20 GB, 1500 MB or 1.5 TiB.',
  badDuration: '{setting}: "{value}" is not a duration; write it with a unit, like 30s, 5 minutes or 90d.',
  days: '{n} {n, plural, one {day} other {days}}',
  hours: '{n} {n, plural, one {hour} other {hours}}',
  minutes: '{n} {n, plural, one {minute} other {minutes}}',
  seconds: '{n} {n, plural, =1 {second} other {seconds}}',

  // A request that failed
  callStopped: 'The call to {host} was stopped.',
  partMissing: 'A part of Torrent Steward is missing. If it has just been updated, restart Node-RED.',
  timedOut: '{host} timed out: no answer within {timeout}.',
  replyTooLarge: 'The reply from {host} is larger than {limit}.',
  replyExceedsHeap:
    'The reply from {host} ({size}) does not fit in memory. Give Node-RED more with --max-old-space-size.',
  untrustedCertificate: 'The certificate of {host} is not trusted ({code}).',
  unreadableReply: 'The reply from {host} is cut off or unreadable ({code}).',
  unreachable: '{host} is unreachable ({code}).',
  connectionRefused: '{host} is unreachable (connection refused, {code}).',

  // Finding a downloader, indexer, site or drive by name. `kind` is that noun.
  nameTaken: 'This hub already has {startsWithVowel, select, true {an} other {a}} {kind} named "{name}".',
  noneOfKind: 'This hub has no {kind}.',
  unknownName: 'There is no {kind} named "{name}".',
} as const;
