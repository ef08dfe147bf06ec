import type { SpeedLimits } from '../../connectors/downloaders/contract.ts';
import { keywordsOf } from '../../core/features/command.ts';
import { Refusal } from '../../lib/fault.ts';
import { formatSize, parseSize } from '../../lib/units.ts';
import { commaList, t, type Text } from '../../locales/text.ts';

/** A bare `500` is more likely meant as kilobytes. qBittorrent keeps a limit in 31 bits. */
const RANGE = { least: 1000, most: 2e9 };

/** Bytes a second for `2 MB`, `500 kB/s` or `20 Mbps`, and `null` for `0` or `none`. */
export function parseSpeed(text: string, setting: string): number | null {
  const tidy = text.normalize('NFKC').trim();
  if (keywordsOf(t('controls.wordsForNoLimit')).includes(tidy.toLowerCase())) return null;
  const size = tidy.replace(/\s*(\/\s*(s|sec|second|秒)|每秒)$/i, '').replace(/Bps$/, 'B');
  const bits = /^(.*?)(?:bps|bits?)$/i.exec(size)?.[1];
  const bytes = bits === undefined ? parseSize(size, setting) : Math.round(parseSize(bits, setting) / 8);
  if (bytes === 0) return null;
  if (bytes >= RANGE.least && bytes <= RANGE.most) return bytes;
  throw new Refusal('bad_size', t('controls.badSpeed', { setting }));
}

/** "download limit 2 MB/s, no upload limit, turtle mode on" */
export function describeLimits({ down, up, turtle }: Partial<SpeedLimits>): Text {
  return commaList([
    down === null && t('controls.noDownLimit'),
    typeof down === 'number' && t('controls.downLimit', { size: formatSize(down) }),
    up === null && t('controls.noUpLimit'),
    typeof up === 'number' && t('controls.upLimit', { size: formatSize(up) }),
    typeof turtle === 'boolean' && t(turtle ? 'controls.turtleOn' : 'controls.turtleOff'),
  ]);
}
