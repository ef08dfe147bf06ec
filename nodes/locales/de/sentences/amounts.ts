import type { Grammar, NumberWords } from '../../grammar.ts';
import { numberWord, numberWordsBelow } from '../numbers.ts';

const [MINUTE, HOUR, DAY] = [60e3, 3600e3, 86_400e3];

const BELOW_THOUSAND = numberWordsBelow(1000);
const SMALL = Array.from({ length: 11 }, (_, n) => n + 2);

export const numbers: NumberWords = {
  values: Object.fromEntries([
    ...BELOW_THOUSAND,
    // "Hundertzwanzig" for "einhundertzwanzig".
    ...BELOW_THOUSAND.slice(101, 200).map(([word, n]) => [word.slice('ein'.length), n] as const),
    ...SMALL.map((n) => [`${numberWord(n)}tausend`, 1000 * n] as const),
    ...SMALL.map((n) => [`${numberWord(n)}einhalb`, n + 0.5] as const),
    ...['ein', 'eine', 'einen', 'einem', 'einer', 'ne', 'nen'].map((word) => [word, 1] as const),
    ...Object.entries({ zwo: 2, anderthalb: 1.5, eineinhalb: 1.5, eintausend: 1000 }),
  ]),
  scales: { hundert: 100, tausend: 1000 },
  point: 'komma',
  hasDecimalComma: true,
};

export const UNIT_LISTS = {
  half: { 'halb[e|en|es|er]': 0.5 },
  timeUnit: {
    'min[ute|uten]': MINUTE,
    'viertelstunde[n]|viertelstündchen': 15 * MINUTE,
    dreiviertelstunde: 45 * MINUTE,
    'h|std|stunde[n]|stündchen': HOUR,
    'tag[e|en]': DAY,
    'woche[n]': 7 * DAY,
    'monat[e|en]': 30 * DAY,
    'jahr[e|en]': 365 * DAY,
  },
  sizeUnit: {
    'k|kb|kilobyte[s]': 1e3,
    'mb|mega|megabyte[s]': 1e6,
    'gb|gig[s]|giga|gigabyte[s]': 1e9,
    'tb|tera|terabyte[s]': 1e12,
    kib: 2 ** 10,
    mib: 2 ** 20,
    gib: 2 ** 30,
    tib: 2 ** 40,
  },
  bitUnit: { 'kbps|kbit|kilobit': 125, 'mbps|mbit|megabit': 125e3, 'gbps|gbit|gigabit': 125e6 },
};

const ONE = '(ein[e|en|em|er]|ne[n])';
const amountIn = (unit: string): string => `({number} [und ${ONE} {half}] ${unit}|[${ONE}] {half} ${unit})`;

export const amounts: Grammar['amounts'] = {
  duration: `${amountIn('{timeUnit:unit}')} [[und] {duration:more}]`,
  size: amountIn('{sizeUnit:unit}'),
  rate: `${amountIn('({sizeUnit:unit}|{bitUnit:unit})')} [s|(pro|die|je|in der) (sekunde|sek)]`,
};
