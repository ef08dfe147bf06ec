import { onTestFinished } from 'vitest';
import { readFeed } from '../../nodes/connectors/feeds/read.ts';
import { serveHttp } from '../../scripts/rig/http.ts';

export const HASH = '0123456789abcdef0123456789abcdef01234567';
export const HASH_BASE32 = 'AERUKZ4JVPG66AJDIVTYTK6N54ASGRLH';
export const MAGNET = `magnet:?xt=urn:btih:${HASH}`;
export const MIB = 2 ** 20;
export const GIB = 2 ** 30;
export const LOGIN_PAGE = '<!DOCTYPE html><html><body><form><input type="password" name="p"></form></body></html>';

/** Keys keep the order in which they are given, so that a test can leave them unsorted. */
export function bencode(value) {
  const wrap = (mark, parts) => Buffer.concat([Buffer.from(mark), ...parts.map(bencode), Buffer.from('e')]);
  if (typeof value === 'number' || typeof value === 'bigint') return Buffer.from(`i${value}e`);
  if (typeof value === 'string') return bencode(Buffer.from(value));
  if (Buffer.isBuffer(value)) return Buffer.concat([Buffer.from(`${value.length}:`), value]);
  return Array.isArray(value) ? wrap('l', value) : wrap('d', Object.entries(value).flat());
}

export const rss = (...items) =>
  `<?xml version="1.0"?>\n<rss version="2.0">\n<channel>\n<title>Site</title>\n${items.map((item) => `<item>${item}</item>\n`).join('')}</channel>\n</rss>\n`;

export const releasesIn = async (feed, options) =>
  (await readFeed(Buffer.from(feed), options)).map(({ release }) => release);

export const releaseOf = async (item, options) => (await releasesIn(rss(item), options))[0];

/** A loopback server for the length of one test. */
export async function serve(handle) {
  const requests = [];
  const { url, close } = await serveHttp((request, response) => {
    requests.push(request);
    handle(request, response);
  });
  onTestFinished(close);
  return { url, requests };
}

export const answering = (status, body = '', headers = {}) =>
  serve((_, response) => response.writeHead(status, headers).end(body));
