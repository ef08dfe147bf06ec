import { createHash } from 'node:crypto';
import { escapeHtml } from '../../nodes/lib/html.ts';
import { serveHttp } from '../../scripts/rig/http.ts';

export const PASSKEY = 'c0ffee5ecret4471c0ffee5ecret4471';

/**
 * A tracker's web side on loopback. `items[path]` is a feed of `{title, guid, link, torrent, seeders, attrs}`, where a
 * `torrent` is served behind the item's link. `answer(request, response)` may take a request over by returning true.
 */
export async function startFeedServer() {
  const site = { items: {}, requests: [], answer: () => false };
  const itemXml = ({ title, guid = title, torrent, link = site.linkTo(guid, torrent), seeders, attrs = {} }) =>
    `<item><title>${escapeHtml(title)}</title><guid>${escapeHtml(guid)}</guid>` +
    `<enclosure type="application/x-bittorrent" url="${escapeHtml(link)}"/>` +
    Object.entries(attrs)
      .map(([name, value]) => `<torznab:attr name="${name}" value="${value}"/>`)
      .join('') +
    `${seeders === undefined ? '' : `<seeders>${seeders}</seeders>`}</item>`;
  const files = new Map();
  const { url, close } = await serveHttp((request, response) => {
    const { pathname } = new URL(request.url, site.url);
    const record = { path: pathname, headers: request.headers };
    site.requests.push(record);
    response.on('finish', () => (record.status = response.statusCode));
    if (site.answer(request, response)) return;
    if (files.has(pathname)) return void response.end(files.get(pathname));
    const items = site.items[pathname.slice(1)];
    if (!items) return void response.writeHead(404).end();
    const xml = `<rss version="2.0"><channel><title>Site</title>${items.map(itemXml).join('')}</channel></rss>`;
    const etag = `"${createHash('sha1').update(xml).digest('hex')}"`;
    if (request.headers['if-none-match'] === etag) response.writeHead(304).end();
    else response.writeHead(200, { etag }).end(xml);
  });
  return Object.assign(site, {
    url,
    feedUrl: (name) => `${site.url}/${name}?passkey=${PASSKEY}`,
    linkTo(guid, torrent) {
      const route = `/download/${encodeURIComponent(guid)}.torrent`;
      if (torrent) files.set(route, torrent.file);
      return `${site.url}${route}?passkey=${PASSKEY}`;
    },
    close,
  });
}
