import { expect, it } from 'vitest';
import { scrubForeign, scrubLinks } from '../../nodes/lib/scrub.ts';
import { formatSize, parseDuration, parseSize } from '../../nodes/lib/units.ts';
import { plain } from '../../nodes/lib/plain.ts';

it.each([
  ['20 GB', 20e9],
  ['20GiB', 20 * 2 ** 30],
  ['1,5 TB', 1.5e12],
  ['0.5g', 5e8],
  ['２０　ＧＢ', 20e9],
  ['1,500,000 B', 1.5e6],
  [1024, 1024],
  ['0', 0],
])('reads the size %s', (text, bytes) => {
  expect(parseSize(text, 'size')).toBe(bytes);
});

it.each(['1,500 MB', '-1 GB', '', 'GB', '20 gigs', '1e3', '1.2.3 GB', null, true, [5]])(
  'refuses the size %j',
  (text) => {
    expect(() => parseSize(text, 'maxItem')).toThrow(/^maxItem: .* is not a clear size/);
  },
);

it.each([
  ['90d', 90 * 864e5],
  ['5 minutes', 3e5],
  ['7天', 7 * 864e5],
  ['500ms', 500],
  ['1h 30m', 54e5],
  ['1,5 Hours', 54e5],
  ['2个月', 60 * 864e5],
  ['0', 0],
])('reads the duration %s', (text, ms) => {
  expect(parseDuration(text, 'after')).toBe(ms);
});

it.each(['7', 7, '', '-5m', '5 parsecs', '1h 30', 'd', null])('refuses the duration %j', (text) => {
  expect(() => parseDuration(text, 'after')).toThrow(/^after: .* is not a duration/);
});

it('writes sizes in three digits', () => {
  expect([0, 999, 999_600, 1_234_567_890].map(formatSize)).toEqual(['0 B', '999 B', '1 MB', '1.23 GB']);
});

it('makes a hostile name one plain line', () => {
  expect(plain('My_Film\u202Evkm.\n/confirm X <b>*a*</b> [x](y) `z` _i_')).toBe(
    "My_Filmvkm. ∕confirm X ‹b›a‹∕b› (x)(y) 'z' i",
  );
  expect(plain('好'.repeat(200), 5)).toBe('好好好好…');
});

it('shows the host of a link and nothing else', () => {
  expect(
    scrubLinks(
      'at https://me:pw@t.example:8443/KEY/announce?a=1 or magnet:?xt=1&tr=KEY or http%3A%2F%2Ft.example%2FKEY',
    ),
  ).toBe('at https://t.example or magnet:… or [link]');
  expect(scrubForeign('Invalid passkey 0123456789abcdef0123 for "/mnt/my films/x"')).toBe(
    'Invalid passkey [hidden] for "[path]"',
  );
});
