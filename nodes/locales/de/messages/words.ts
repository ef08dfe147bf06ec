// Words that people type, as lists with commas. Those of every language are accepted.
export const words = {
  // Before a duration
  for: 'für, fuer',

  // After the number of a duration
  milliseconds: 'millisekunde, millisekunden',
  seconds: 'sek, sekunde, sekunden',
  minutes: 'minute, minuten',
  hours: 'std, stunde, stunden',
  days: 'tag, tage, tagen',
  weeks: 'woche, wochen',
  months: 'monat, monate, monaten',
  years: 'jahr, jahre, jahren',

  // Among the numbers of what to leave out of a plan: 2 and 5, 2 to 5
  and: 'und',
  to: 'bis',
};
