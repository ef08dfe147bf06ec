import type { Grammar, NumberWords } from '../../grammar.ts';
import { lexicon } from '../lexicon.ts';

const { hundred = 100, thousand = 1000, ...values } = lexicon.numbers ?? {};
const [MINUTE, HOUR, DAY] = [60e3, 3600e3, 86_400e3];

export const numbers: NumberWords = {
  values: { ...values, a: 1, an: 1 },
  scales: { hundred, thousand },
  joiner: 'and',
  point: 'point',
};

export const UNIT_LISTS = {
  half: { half: 0.5 },
  vagueNumber: { '[a] couple [of]': 2, '[a] quarter of (a|an)': 0.25, 'three quarters of (a|an)': 0.75 },
  ratioValue: { '{number}': '{number}', '[a] half': 0.5, 'one and a half': 1.5, 'two and a half': 2.5 },
  timeUnit: {
    '(m|min[s]|minute[s])': MINUTE,
    '(h|hr[s]|hour[s])': HOUR,
    '(d|day[s])': DAY,
    'week[s]': 7 * DAY,
    fortnight: 14 * DAY,
    'month[s]': 30 * DAY,
    'year[s]': 365 * DAY,
  },
  sizeUnit: {
    '(k|kb[s]|kilobyte[s]|kay)': 1e3,
    '(m|mb[s]|meg[s]|megabyte[s])': 1e6,
    '(g|gb[s]|gig[s]|gigabyte[s])': 1e9,
    '(t|tb[s]|tera[s]|terabyte[s])': 1e12,
    kib: 2 ** 10,
    mib: 2 ** 20,
    gib: 2 ** 30,
    tib: 2 ** 40,
  },
  bitUnit: { '(kbps|kbit[s]|kilobit[s])': 125, '(mbps|mbit[s]|megabit[s])': 125e3, '(gbps|gigabit[s])': 125e6 },
};

const amountIn = (unit: string): string =>
  `(({number}|{vagueNumber:number}) [and a {half}] ${unit}|{number} ${unit} and a {half}|[a] {half} [of] [a|an] ${unit})`;

export const amounts: Grammar['amounts'] = {
  duration: `${amountIn('{timeUnit:unit}')} [[and] {duration:more}]`,
  size: amountIn('{sizeUnit:unit}'),
  rate: `${amountIn('({sizeUnit:unit}|{bitUnit:unit})')} [s|sec|(a|per) (second|sec)]`,
};
