import { unescape } from 'node:querystring';

/**
 * What the pack stores with a torrent, by its key in `d.custom`. The category is in `d.custom1`, where ruTorrent, Sonarr
 * and Flood keep their label.
 */
export const CUSTOM = { labels: 'steward_labels', addedAt: 'steward_added', name: 'steward_name' };

/** Percent-encoded as ruTorrent does, and further, so that nothing is left that rTorrent or a shell would read. */
export const encodeText = (text: string): string =>
  Buffer.from(text)
    .toString('latin1')
    .replace(/[^\w.-]/g, (byte) => `%${Buffer.from(byte, 'latin1').toString('hex').toUpperCase()}`);

export const encodeList = (texts: readonly string[]): string => texts.map(encodeText).join(',');

/** Flood keeps several tags in `d.custom1`, between commas. */
export const decodeList = (field: unknown): string[] =>
  (typeof field === 'string' ? field.split(',') : []).map((each) => unescape(each).trim()).filter(Boolean);
