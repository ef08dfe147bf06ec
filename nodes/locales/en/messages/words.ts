// Words that people type, as lists with commas. Those of every language are accepted.
export const words = {
  // Before a duration
  for: 'for',

  // After the number of a duration
  milliseconds: 'ms, msec, msecs, millisecond, milliseconds',
  seconds: 's, sec, secs, second, seconds',
  minutes: 'm, min, mins, minute, minutes',
  hours: 'h, hr, hrs, hour, hours',
  days: 'd, day, days',
  weeks: 'w, wk, wks, week, weeks',
  months: 'mo, month, months',
  years: 'y, yr, yrs, year, years',

  // Among the numbers of what to leave out of a plan: 2 and 5, 2 to 5
  and: 'and',
  to: 'to',
} as const;
