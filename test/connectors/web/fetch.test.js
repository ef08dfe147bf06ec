import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { Fault } from '../../../nodes/lib/fault.ts';
import { fetchFeed } from '../../../nodes/connectors/feeds/fetch.ts';
import { BusyFault, fetchTorrent } from '../../../nodes/connectors/web/fetch.ts';
import { answering, bencode, LOGIN_PAGE, MAGNET, rss, serve } from '../fixtures.js';

const now = Date.parse('2030-01-01T00:00:00Z');
const torrent = bencode({ info: {} });
const poll = (url, more) => fetchFeed({ url, source: 'site', now, ...more });
const faultOf = (work) => work.catch((error) => error);

describe('fetching a torrent', () => {
  test('the cookie and login follow a redirect within the origin, and not to another', async () => {
    const other = await answering(200, torrent);
    const site = await serve((request, response) =>
      response.writeHead(302, { location: request.url === '/a' ? '/b' : other.url }).end(),
    );
    const link = `${site.url.replace('//', '//me:p%40ss@')}/a`;
    expect(await fetchTorrent(link, { login: { url: site.url, cookie: 'uid=1' } })).toEqual({ file: torrent });
    const login = { cookie: 'uid=1', authorization: `Basic ${btoa('me:p@ss')}` };
    expect(site.requests.map(({ headers }) => headers)).toMatchObject([login, login]);
    expect(Object.keys(other.requests[0].headers).filter((name) => name in login)).toEqual([]);
  });

  test('a redirect to a magnet gives the magnet', async () => {
    const { url } = await answering(301, '', { location: `${MAGNET}&dn=a` });
    expect(await fetchTorrent(url)).toEqual({ magnet: `${MAGNET}&dn=a` });
  });

  test.each([
    ['too_many_redirects', 302, '', { location: '/again' }],
    ['bad_redirect', 302, '', { location: 'data:text/plain,a' }],
    ['login_page', 200, LOGIN_PAGE, {}],
    ['bot_check', 403, '<html><title>Just a moment...</title></html>', {}],
    ['not_found', 404, '', {}],
    ['bad_torrent', 200, 'no such torrent', {}],
  ])('names the cause %s', async (code, status, body, headers) => {
    const { url } = await answering(status, body, headers);
    await expect(fetchTorrent(url)).rejects.toMatchObject({ code, message: expect.stringContaining('127.0.0.1') });
  });

  test('takes only http links and sendable cookies', async () => {
    const { url, requests } = await answering(200, torrent);
    await expect(fetchTorrent('data:text/plain,d1:a')).rejects.toMatchObject({ code: 'bad_link' });
    await expect(fetchTorrent(url, { login: { url, cookie: 'a=1\nb=2' } })).rejects.toMatchObject({
      code: 'bad_cookie',
    });
    expect(requests).toEqual([]);
  });

  test('one deadline covers all hops', async () => {
    const { url } = await serve((_, response) =>
      setTimeout(() => response.writeHead(302, { location: '/' }).end(), 150),
    );
    await expect(fetchTorrent(url, { timeoutMs: 400 })).rejects.toMatchObject({ code: 'timeout' });
  });

  test('a signal stops it', async () => {
    const stop = new AbortController();
    const { url } = await serve(() => stop.abort());
    await expect(fetchTorrent(url, { signal: stop.signal })).rejects.toMatchObject({ code: 'closed' });
  });
});

describe('fetching a feed', () => {
  test('asks conditionally, and resolves links against the address it was sent on to', async () => {
    const validators = { etag: '"v1"', lastModified: 'Tue, 01 Jan 2030 00:00:00 GMT' };
    const { url, requests } = await serve((request, response) => {
      if (request.url === '/old') response.writeHead(301, { location: '/new/rss' }).end();
      else if (request.headers['if-none-match'] === '"v1"') response.writeHead(304).end();
      else
        response
          .writeHead(200, { etag: '"v1"', 'last-modified': validators.lastModified })
          .end(rss('<link>1.torrent</link>'));
    });
    expect(await poll(`${url}/old`)).toMatchObject({
      unchanged: false,
      validators,
      items: [{ release: { link: `${url}/new/1.torrent`, source: 'site' } }],
    });
    expect(await poll(`${url}/old`, { validators })).toEqual({ unchanged: true });
    expect(requests.at(-1).headers['if-modified-since']).toBe(validators.lastModified);
  });

  test.each([
    [429, '120', 120_000],
    [503, 'Tue, 01 Jan 2030 00:05:00 GMT', 300_000],
    [503, 'Tue Jan  1 00:05:00 2030', 300_000],
    [429, 'Mon, 31 Dec 2029 00:00:00 GMT', 0],
    [429, 'soon', null],
  ])('%i with Retry-After %j', async (status, header, retryAfterMs) => {
    const fault = await faultOf(poll((await answering(status, '', { 'retry-after': header })).url));
    expect(fault).toBeInstanceOf(BusyFault);
    expect(fault.retryAfterMs).toBe(retryAfterMs);
  });

  test.each([
    [401, '', 'login_refused'],
    [403, LOGIN_PAGE, 'login_refused'],
    [400, '<error code="201" description="Incorrect parameter"/>', 'indexer_error'],
    [500, rss(), 'http_error'],
    [502, '<html><body>Bad gateway</body></html>', 'http_error'],
    [304, '', 'http_error'],
  ])('%i is a fault', async (status, body, code) => {
    await expect(poll((await answering(status, body)).url)).rejects.toMatchObject({ code });
  });

  test('the size limit holds after decompression', async () => {
    const { url } = await answering(200, gzipSync(Buffer.alloc(21_000_000, ' ')), { 'content-encoding': 'gzip' });
    await expect(poll(url)).rejects.toMatchObject({ code: 'too_large' });
  });
});

describe('keys in links', () => {
  test.each([200, 302, 403, 404, 429, 500])('a key in the path stays out of the fault for %i', async (status) => {
    const { url } = await serve((request, response) =>
      response.writeHead(status, { location: request.url }).end(`<html><body>${request.url}</body></html>`),
    );
    for (const fetch of [poll, fetchTorrent]) {
      const fault = await faultOf(fetch(`${url}/rss/sesame/feed?k=sesame`));
      expect(fault).toBeInstanceOf(Fault);
      expect(inspect(fault)).not.toContain('sesame');
    }
  });

  test.each([0, 146])(
    "an indexer's error that quotes the link or the key is cleaned, after %i characters",
    async (n) => {
      const said = (request) => `${'- '.repeat(n / 2)}Wrong key sesame in http://${request.headers.host}${request.url}`;
      const { url } = await serve((request, response) =>
        response.end(`<error code="100" description="${said(request)}"/>`),
      );
      const fault = await faultOf(poll(`${url}/api?apikey=sesame`));
      expect(fault.message).toMatch(/error 100.*Wrong key.*API key/);
      expect(inspect(fault) + JSON.stringify(fault.text)).not.toContain('ses');
    },
  );

  test('a broken connection names only the host', async () => {
    const { url } = await serve((request) => request.socket.destroy());
    const fault = await faultOf(poll(`${url}/sesame`, { cookie: 'pass=sesame' }));
    expect(fault).toMatchObject({ code: 'unreachable', message: expect.stringContaining('127.0.0.1') });
    expect(inspect(fault)).not.toContain('sesame');
  });
});
