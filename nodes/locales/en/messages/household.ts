export const household = {
  // Pages of a list
  previous: 'Previous',
  next: 'Next',
  onlyPage: '{n} in all',
  pageOf: '{from}–{to} of {total}',
  pageOfMore: '{from}–{to}; more follow',
  lastPage: '{from}–{to} of {to}; that is the end',

  // The bin
  bin: 'Bin',
  restore: 'Restore',
  restoreNamed: 'Restore {name}',
  erasedAt: '{withFiles, select, true {erased with its files} other {removed, keeping its files,}} by {time}',
  erasedIfApproved: 'erased only if an owner approves',

  // Free space
  freeUnknown: 'free space unknown, {forecast}',

  // Alerts
  unsentAlerts: '{n} {n, plural, one {alert has} other {alerts have}} not reached an owner',
  dismiss: 'Dismiss {n, plural, one {it} other {these {n}}}',
} as const;
