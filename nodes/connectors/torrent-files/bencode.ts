import { Refusal } from '../../lib/fault.ts';
import { t, type Text } from '../../locales/text.ts';

/** An integer too large to hold exactly is `NaN`, so that it cannot pass for a length. */
export type Bencoded = number | Buffer | Bencoded[] | Dictionary;

/** Keys hold one character per byte. */
export class Dictionary extends Map<string, Bencoded> {
  /** Where it stands in the input. A hash is taken over those bytes, since a re-encoding would sort the keys. */
  start = 0;
  end = 0;
}

// As libtorrent has them.
const MAX_DEPTH = 100;
const MAX_DIGITS = 21;
// Enough for 100,000 files. Decoded, a dictionary takes about 250 bytes of memory, and a string 100.
const MAX_VALUES = 700_000;
const MAX_DICTIONARIES = 110_000;

const code = (mark: string): number => mark.charCodeAt(0);
const [COLON, MINUS, ZERO, NINE] = [code(':'), code('-'), code('0'), code('9')];
const [DICTIONARY, LIST, INTEGER, END] = [code('d'), code('l'), code('i'), code('e')];

const isDigit = (byte = 0): boolean => byte >= ZERO && byte <= NINE;

export const badTorrent = (problem: Text): Refusal => new Refusal('bad_torrent', t('services.badTorrent', { problem }));

const cutOff = (): Refusal => badTorrent(t('services.torrentCutOff'));
const damaged = (at: number): Refusal => badTorrent(t('services.torrentDamaged', { offset: at }));

/** Counts without decoding, so that a refusal takes no memory. It ends where decoding would. */
function hasTooManyEntries(bytes: Buffer): boolean {
  let [at, values, dictionaries] = [0, 0, 0];
  // What comes next in each list or dictionary that is open.
  const next: ('item' | 'key' | 'value')[] = [];
  do {
    const [mark, role] = [bytes[at++], next.pop()];
    if (mark === END) continue;
    if (role) next.push(role === 'key' ? 'value' : role === 'value' ? 'key' : role);
    if (role !== 'key' && ++values > MAX_VALUES) return true;
    if (mark === DICTIONARY && ++dictionaries > MAX_DICTIONARIES) return true;
    if (mark === DICTIONARY || mark === LIST) next.push(mark === LIST ? 'item' : 'key');
    else if (mark === INTEGER) while (at < bytes.length && bytes[at++] !== END);
    else {
      let length = 0;
      for (at -= 1; isDigit(bytes[at]); at += 1) length = length * 10 + (bytes[at] ?? 0) - ZERO;
      at = bytes[at] === COLON ? at + 1 + length : Infinity;
    }
  } while (next.length > 0 && next.length <= MAX_DEPTH && at < bytes.length);
  return false;
}

/**
 * Reads the first value and, as clients do, ignores what follows it. Keys may come in any order but only once:
 * clients disagree on which of two would count. Throws only the refusal `bad_torrent`.
 */
export function decodeBencode(bytes: Buffer): Bencoded {
  let at = 0;

  function digitsUntil(stop: number): number {
    const start = at;
    let value = 0;
    for (let byte = bytes[at]; byte !== stop; byte = bytes[++at]) {
      if (byte === undefined) throw cutOff();
      if (byte < ZERO || byte > NINE || at - start >= MAX_DIGITS) throw damaged(at);
      value = value * 10 + (byte - ZERO);
    }
    if (at === start) throw damaged(at);
    at += 1;
    return Number.isSafeInteger(value) ? value : NaN;
  }

  /** Moves past a string and gives the offset at which its bytes start. */
  function passString(): number {
    const length = digitsUntil(COLON);
    if (!(length <= bytes.length - at)) throw cutOff();
    at += length;
    return at - length;
  }

  function readDictionary(depth: number): Dictionary {
    const dictionary = new Dictionary();
    dictionary.start = at++;
    while (bytes[at] !== END) {
      const key = bytes.toString('latin1', passString(), at);
      if (dictionary.has(key)) throw badTorrent(t('services.torrentRepeatsKey'));
      dictionary.set(key, readValue(depth + 1));
    }
    dictionary.end = ++at;
    return dictionary;
  }

  function readValue(depth: number): Bencoded {
    if (depth > MAX_DEPTH) throw badTorrent(t('services.torrentTooDeep'));
    const mark = bytes[at];
    if (mark === DICTIONARY) return readDictionary(depth);
    if (mark === INTEGER) {
      if (bytes[++at] !== MINUS) return digitsUntil(END);
      at += 1;
      return 0 - digitsUntil(END);
    }
    if (mark !== LIST) return bytes.subarray(passString(), at);
    const list: Bencoded[] = [];
    at += 1;
    while (bytes[at] !== END) list.push(readValue(depth + 1));
    at += 1;
    return list;
  }

  if (hasTooManyEntries(bytes)) throw badTorrent(t('services.torrentTooManyEntries'));
  return readValue(1);
}

/** Writes dictionaries with their keys in order, and 0 for an integer that was too large to read. */
export function encodeBencode(value: Bencoded): Buffer {
  const text = (characters: string): Buffer => Buffer.from(characters, 'latin1');
  if (typeof value === 'number') return text(`i${value || 0}e`);
  if (Buffer.isBuffer(value)) return Buffer.concat([text(`${value.length}:`), value]);
  const items = Array.isArray(value)
    ? value
    : [...value].sort(([a], [b]) => (a < b ? -1 : 1)).flatMap(([key, item]) => [text(key), item]);
  return Buffer.concat([text(Array.isArray(value) ? 'l' : 'd'), ...items.map(encodeBencode), text('e')]);
}
