import type { Grammar, NumberWords } from '../../grammar.ts';

const [MINUTE, HOUR, DAY] = [60e3, 3600e3, 86_400e3];

export const numbers: NumberWords = {
  values: { 零: 0, 〇: 0, 一: 1, 二: 2, 两: 2, 俩: 2, 三: 3, 仨: 3, 四: 4, 五: 5, 六: 6, 七: 7, 八: 8, 九: 9 },
  scales: { 十: 10, 百: 100, 千: 1000, 万: 10_000 },
  point: '点',
  dropsLastScale: true,
};

export const UNIT_LISTS = {
  half: { 半: 0.5 },
  timeUnit: {
    '分[钟]|min': MINUTE,
    刻钟: 15 * MINUTE,
    '小时|钟头|h': HOUR,
    '天|日': DAY,
    '周|星期|礼拜': 7 * DAY,
    月: 30 * DAY,
    年: 365 * DAY,
  },
  sizeUnit: {
    'k[b]|千字节': 1e3,
    'm[b]|兆[字节|b]': 1e6,
    'g[b]|吉[字节]': 1e9,
    't[b]': 1e12,
    kib: 2 ** 10,
    mib: 2 ** 20,
    gib: 2 ** 30,
    tib: 2 ** 40,
  },
  bitUnit: { kbps: 125, 'mbps|兆比特': 125e3 },
};

const amountIn = (unit: string): string =>
  `({number}[多][个][多|{half}]${unit}|{number}${unit}{half}|{half}[个]${unit})`;

export const amounts: Grammar['amounts'] = {
  duration: `${amountIn('{timeUnit:unit}')}[[零]{duration:more}]`,
  size: amountIn('{sizeUnit:unit}'),
  rate: `[每秒[钟]|一秒[钟]]${amountIn('({sizeUnit:unit}|{bitUnit:unit})')}[s|[每|一]秒[钟]]`,
};
