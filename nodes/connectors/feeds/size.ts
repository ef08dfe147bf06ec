import { MAX_TORRENT_BYTES } from '../torrent-files/torrent-file.ts';
import { firstOf, type FeedEntry } from './entry.ts';
import { visibleText } from './markup.ts';

const FIELDS = ['size', 'contentlength', 'sizebytes', 'totalsize', 'filesize', 'torrentsize', 'contentsize'];

/** An enclosure shorter than this is taken to be the .torrent file, unless the text states a similar size. */
const SMALLEST_LENGTH = 2 * 2 ** 20;
/** What feeds write when the length overflowed or is not known. */
const PLACEHOLDERS = new Set([2 ** 31 - 1, 2 ** 32 - 1, 99_999_999, 999_999_999, 9_999_999_999]);

const NUMBER = String.raw`\d{1,16}(?:[.,]\d{1,9}){0,5}`;
const SPACED_NUMBER = String.raw`\d{1,3}(?: \d{3}){1,4}(?:[.,]\d{1,9})?|${NUMBER}`;
const UNIT = String.raw`[kmgt](?:i?b(?:ytes?)?|i?o)|(?:kilo|mega|giga|tera)?bytes?|[кмгт]и?б|字节`;
// A rate, such as 128 kb/s, is no size.
const UNIT_END = String.raw`(?![a-z\dа-я]| ?\/ ?s(?:ec)?\b)`;
const AMOUNT = `(${SPACED_NUMBER}) ?(${UNIT}|[kmgtb])${UNIT_END}`;
const LABEL = String.raw`(?:size|taille|tamaño|tamanho|größe|размер|大\s?小|[体體]\s?[积積]|容\s?量)[\s.:=\]】)_|-]{0,40}[[(]?`;
const PARTS = '(?:stream|sample|piece|chunk|audio|video|subtitle|install|installed|original|source|分块|区块) ?';

const WHOLE_FIELD = new RegExp(`^(?:${LABEL})?(?:${AMOUNT}|(\\d{1,16}(?:\\.0+)?|\\d{1,3}(?:[, ]\\d{3})+)$)`, 'i');
const TOTAL = new RegExp(`(?:total|[总總]) ?(?:file ?)?${LABEL}${AMOUNT}`, 'i');
const LABELLED = new RegExp(`(?<!${PARTS})${LABEL}${AMOUNT}`, 'i');
const BRACKETED = new RegExp(`[[(【] ?(${NUMBER}) ?(${UNIT}) ?[\\])】]`, 'i');
/** A size with no label counts only when it is set apart, so that "needs 8 GB of memory" is none. */
const SET_APART = new RegExp(
  String.raw`(?:^|[\n[(【|;/]|[,–-] ) ?(${NUMBER}) ?(${UNIT})${UNIT_END} ?(?:$|[\n[\]()】|;/,–-])`,
  'i',
);
const TRAILING = new RegExp(` (${NUMBER}) ?(${UNIT})$`, 'i');

function numberOf(digits: string, power: number): number {
  const groups = digits.replaceAll(' ', '').split(/[.,]/);
  if (groups.length === 1 || (power === 0 && groups.at(-1)?.length === 3)) return Number(groups.join(''));
  const mixed = digits.includes('.') && digits.includes(',');
  // Sites move to the next unit at 1,024, so "1,010 MB" has a thousands mark, while "1,366 GB" is a fraction.
  const thousands = groups.length > 2 || (power < 3 && /^[1-9]\d{0,2},\d{3}$/.test(digits));
  return Number(thousands && !mixed ? groups.join('') : `${groups.slice(0, -1).join('')}.${groups.at(-1)}`);
}

/** Trackers count in powers of 1,024 whether they write GB or GiB. Zero means that the site does not know. */
function bytesOf(match: RegExpExecArray | null): number | null {
  if (!match) return null;
  const letter = (match[2] ?? 'b').charAt(0).toLowerCase();
  const power = Math.max('kmgt'.indexOf(letter), 'кмгт'.indexOf(letter)) + 1;
  const bytes = Math.round(numberOf(match[1] ?? match[3] ?? '', power) * 1024 ** power);
  return Number.isSafeInteger(bytes) && bytes > 0 ? bytes : null;
}

const sizeOfField = (text: string): number | null =>
  /^\d{1,15}$/.test(text) ? Number(text) || null : bytesOf(WHOLE_FIELD.exec(visibleText(text.slice(0, 200))));

/** The site writes the title and the uploader the description, which may give the size of just one file. */
function sizeInText(title: string, description: string): number | null {
  const places = [
    [LABELLED, title],
    [BRACKETED, title],
    [TOTAL, description],
    [LABELLED, description],
    [SET_APART, description],
    [SET_APART, title],
    [TRAILING, title],
  ] as const;
  for (const [pattern, text] of places) {
    const bytes = bytesOf(pattern.exec(text));
    if (bytes !== null) return bytes;
  }
  return null;
}

export interface SizeClues {
  title: string;
  description: string;
  /** The `length` of the enclosure, as written. */
  length: string | undefined;
  magnetHint: number | null;
}

/** The size of the content, from the most trustworthy place that states one. */
export function sizeOf(entry: FeedEntry, clues: SizeClues): number | null {
  const explicit = firstOf(entry, FIELDS, sizeOfField);
  if (explicit !== null) return explicit;
  const written = clues.length === undefined ? null : sizeOfField(clues.length);
  const length = written === null || PLACEHOLDERS.has(written) ? null : written;
  if (length !== null && length > MAX_TORRENT_BYTES) return length;
  const stated = clues.magnetHint ?? sizeInText(clues.title, clues.description);
  if (length === null) return stated;
  if (stated === null) return length >= SMALLEST_LENGTH ? length : null;
  return Math.abs(length - stated) <= stated / 10 ? length : stated;
}
