import { describe, expect, test } from 'vitest';
import { fetchFeed } from '../../../nodes/connectors/feeds/fetch.ts';
import { fetchTorrent } from '../../../nodes/connectors/web/fetch.ts';
import { isOnSite, readCookieHost } from '../../../nodes/connectors/web/site-login.ts';
import { answering, bencode, LOGIN_PAGE, rss, serve } from '../fixtures.js';

const torrent = bencode({ info: {} });
const poll = (url, more) => fetchFeed({ url, source: 'site', now: 0, ...more });
const sent = ({ requests }) => requests.map(({ headers }) => [headers.cookie, headers.authorization]);
const NOTHING = [undefined, undefined];

/** Sets a cookie and redirects to the same address, until the cookie comes back. */
const challenging = (cookie, then) =>
  serve((request, response) => {
    if (request.headers.cookie?.includes(cookie)) return void then(response);
    const cookies = ['\u00ff no cookie; Domain=other.example', `${cookie}; Path=/; HttpOnly`, 'old=1; Max-Age=0'];
    response.writeHead(302, { location: request.url, 'set-cookie': cookies }).end();
  });

describe('a cookie that the server sets', () => {
  test('is sent back, in place of a configured one of its name', async () => {
    const site = await challenging('check=new', (response) => response.end(rss('<title>A</title>')));
    expect((await poll(site.url, { cookie: 'uid=1; check=old' })).items).toHaveLength(1);
    expect(site.requests.map(({ headers }) => headers.cookie)).toEqual(['uid=1; check=old', 'uid=1; check=new']);
  });

  test('stays with its own host and port', async () => {
    const other = await challenging('theirs=2', (response) => response.end(torrent));
    const site = await challenging('ours=1', (response) => response.writeHead(302, { location: other.url }).end());
    expect(await fetchTorrent(site.url)).toEqual({ file: torrent });
    expect(sent(other)).toEqual([NOTHING, ['theirs=2', undefined]]);
  });
});

describe('cookie hosts', () => {
  test.each([
    ['dl.site.example', 'https://DL.site.example:8443/a', true],
    ['https://dl.site.example/get?id=1', 'https://dl.site.example/a', true],
    ['dl.site.example:443', 'https://dl.site.example/a', true],
    ['dl.site.example:443', 'https://dl.site.example:8443/a', false],
    ['dl.site.example', 'http://dl.site.example/a', false],
    ['http://dl.site.example', 'http://dl.site.example/a', true],
    ['site.example', 'https://dl.site.example/a', false],
    ['dl.site.example', 'https://dl.site.example.other.example/a', false],
    ['dl.site.example', 'https://dl.site.example@other.example/a', false],
    ['dl.site.example', 'http://rss.site.example/a', false],
  ])('%s and %s: %s', (host, link, expected) => {
    const login = { url: 'https://rss.site.example/rss', cookieHosts: [readCookieHost(host)] };
    expect(isOnSite(login, new URL(link))).toBe(expected);
  });

  test.each(['*', '*.site.example', '.site.example', 'ftp://site.example', 'me@site.example', 'a:b'])(
    '%s is no host',
    (text) => expect(readCookieHost(text)).toBeUndefined(),
  );

  test('get the cookie but not the login, and pass on neither', async () => {
    const other = await answering(200, torrent);
    const named = await answering(302, '', { location: other.url });
    const site = await answering(302, '', { location: named.url });
    const login = {
      url: site.url.replace('//', '//me:pw@'),
      cookie: 'uid=1',
      cookieHosts: [readCookieHost(named.url)],
    };
    await fetchTorrent(`${site.url}/get`, { login });
    expect([site, named, other].flatMap(sent)).toEqual([
      ['uid=1', `Basic ${btoa('me:pw')}`],
      ['uid=1', undefined],
      NOTHING,
    ]);
  });

  test('a link to another host brings no login back to the site', async () => {
    const site = await answering(200, torrent);
    const other = await answering(302, '', { location: site.url });
    await fetchTorrent(other.url, { login: { url: site.url.replace('//', '//me:pw@'), cookie: 'uid=1' } });
    expect([other, site].flatMap(sent)).toEqual([NOTHING, NOTHING]);
  });

  test('a fault names the setting only when the cookie was held back', async () => {
    const other = await answering(200, LOGIN_PAGE);
    const site = await answering(302, '', { location: other.url });
    const messageOf = (url, cookie) => poll(url, { cookie }).catch(({ message }) => message);
    expect(await messageOf(site.url, 'uid=1')).toMatch(/login page.*cookieHosts/);
    for (const message of [await messageOf(site.url), await messageOf(other.url, 'uid=1')])
      expect(message).toMatch(/login page(?!.*cookieHosts)/);
  });
});
