// The dates of shows that go by date.
import { END, form, START, YEAR, type Form, type Numbering } from './numbering-form.ts';

const MONTHS = 'january february march april may june july august september october november december'.split(' ');
const MONTH = `(${MONTHS.flatMap((name) => [name, name.slice(0, 3)]).join('|')}|sept)`;
const DAY = String.raw`(\d{1,2})(?:st|nd|rd|th)?`;
const IS_VIDEO = String.raw`(?=.*(?:\d{3}[pi]|hdtv))`;
const AFTER_TITLE = String.raw`(?<=\S[ ._([-]+)`;

function dated(year = '', month = '', day = ''): Partial<Numbering> | undefined {
  const fits = (value: string, most: number): boolean => Number(value) >= 1 && Number(value) <= most;
  const airDate = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return fits(month, 12) && fits(day, 31) ? { airDate } : undefined;
}

const inOrder: Form['read'] = ([year, month, day]) => dated(year, month, day);
const monthNamed = (name = ''): string => String(MONTHS.findIndex((each) => each.startsWith(name.toLowerCase())) + 1);

export const CHINESE_DATE = form(String.raw`第?(?<!\d)(${YEAR})[ ._-]?(\d\d)[ ._-]?(\d\d)期`, inOrder);

export const DATES: readonly Form[] = [
  form(String.raw`(?<=.)${START}(${YEAR})[ ._-]?(\d\d)[ ._-]?(\d\d)${END}`, inOrder, 'ambiguous'),
  form(
    String.raw`(?<=.)${START}(\d\d)([ ._-])(\d\d)\2(${YEAR})${END}`,
    ([first, , second, year]) => dated(year, second, first) ?? dated(year, first, second),
    'ambiguous',
  ),
  form(
    String.raw`(?=\d)${AFTER_TITLE}${DAY}[ ._-]${MONTH},?[ ._-](${YEAR})${END}`,
    ([day, month, year]) => dated(year, monthNamed(month), day),
    'guess',
  ),
  form(
    String.raw`${START}${MONTH}(?<=\S[ ._([-]+[a-z]+)[ ._]${DAY},?[ ._](${YEAR})${END}`,
    ([month, day, year]) => dated(year, monthNamed(month), day),
    'guess',
  ),
  form(String.raw`^(${YEAR})[.-]?(\d\d)[.-]?(\d\d)${END}${IS_VIDEO}`, inOrder, 'guess'),
  // Without its century, a date could be a program's version.
  form(
    String.raw`(?<=\S[ ._])([1-3]\d)(\.?)(\d\d)\2(\d\d)${END}${IS_VIDEO}`,
    ([year, , month, day]) => dated(`20${year}`, month, day),
    'guess',
  ),
];
