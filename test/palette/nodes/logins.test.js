// Sites and proxies that ask for a login, in front of a real Transmission.
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { CLIENTS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { rss, serve } from '../../connectors/fixtures.js';
import { closing } from '../../support/closing.js';
import { startFeedServer } from '../../support/feed-server.js';
import { clientOf, settingsFor } from '../../support/household.js';
import { describeWith } from '../../support/programs.js';
import { startProxy } from '../../support/proxy.js';
import { action, add, list, node } from '../flows/flow-nodes.js';
import { loadHome } from './home.js';

const PASSWORD = 'se@cret-Wren-55';
const COOKIE = 'uid=7; pass=hush-Finch-12';
const withLogin = (url) => url.replace('//', `//me:${encodeURIComponent(PASSWORD)}@`);
const hasLogin = ({ headers }) => headers.authorization === `Basic ${btoa(`me:${PASSWORD}`)}`;
const feed = (credentials, more) => node('feed', 'rss-trigger', ['add'], { firstRun: 'emit', credentials, ...more });

describeWith(CLIENTS.transmission, 'logins', () => {
  let daemon, client;
  beforeAll(async () => {
    daemon = await startDaemon({ kind: 'transmission' });
    client = clientOf(daemon);
  });
  afterEach(() => client.clear());
  afterAll(() => (client?.adapter.close(), daemon?.stop()));

  const load = (nodes, downloader) =>
    loadHome([{ id: 'dl', type: 'steward-downloader', hub: 'hub', ...settingsFor(daemon, downloader) }, ...nodes]);

  async function siteThatAsks(isLoggedIn, status) {
    const site = await closing(startFeedServer());
    site.answer = (request, response) => !isLoggedIn(request) && response.writeHead(status).end();
    return site;
  }

  it("uses the login in a feed's URL for its links on that host, and shows it nowhere", async () => {
    const [site, other] = [await siteThatAsks(hasLogin, 401), await siteThatAsks(() => false, 401)];
    site.items.rss = [
      { title: 'Here', torrent: makeTorrent({ name: 'Here' }) },
      { title: 'There', link: other.linkTo('there') },
    ];
    const flow = await load([feed({ url: withLogin(site.feedUrl('rss')) }), add(), action('audit', 'audit_list')]);
    flow.send('feed');
    const [added, unadded] = [await flow.next('added'), await flow.next('unadded')];
    expect([added.payload[0].name, unadded.result.code]).toEqual(['Here', 'login_refused']);
    expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
    const audit = await flow.through('audit', { args: {} }, 'done');
    expect(JSON.stringify(audit)).toContain('torrent_add');
    expect(JSON.stringify([added, unadded, audit, flow.logged(), flow.status('add')])).not.toContain('Wren');
  });

  it.each([
    ['', 'unadded', /cookie was not sent to 127\.0\.0\.1 .*Cookie hosts/],
    ['cdn.site.example, 127.0.0.1', 'added', /Film/],
  ])('with the cookie hosts "%s", a link on another host is %s', async (cookieHosts, output, summary) => {
    const hasCookie = ({ headers }) => headers.cookie === COOKIE;
    const [site, files] = [await siteThatAsks(hasCookie, 403), await siteThatAsks(hasCookie, 403)];
    site.items.rss = [{ title: 'Film', link: files.linkTo('film', makeTorrent({ name: 'Film' })) }];
    const flow = await load([feed({ url: site.feedUrl('rss'), cookie: COOKIE }, { cookieHosts }), add()]);
    const msg = await flow.through('feed', {}, output);
    expect(msg.result.summary).toMatch(summary);
    expect(JSON.stringify([msg, flow.logged()])).not.toContain('Finch');
  });

  it('sends the cookie to a host that the feed itself moved to', async () => {
    const moved = await siteThatAsks(({ headers }) => headers.cookie === COOKIE, 403);
    moved.items.rss = [{ title: 'Film', torrent: makeTorrent({ name: 'Film' }) }];
    const site = await serve((_, response) => response.writeHead(301, { location: moved.feedUrl('rss') }).end());
    const flow = await load([feed({ url: site.url, cookie: COOKIE }, { cookieHosts: moved.url }), add()]);
    expect((await flow.through('feed', {}, 'added')).payload).toMatchObject([{ name: 'Film' }]);
  });

  it("uses the login in an indexer's URL for the links that it found, and for no other", async () => {
    const { file } = makeTorrent({ name: 'Found' });
    const { url } = await serve((request, response) => {
      if (!hasLogin(request)) return void response.writeHead(401).end();
      response.end(request.url.endsWith('.torrent') ? file : rss('<title>Found</title><link>/1.torrent</link>'));
    });
    const indexer = { id: 'ix', type: 'steward-indexer', hub: 'hub', name: 'local', url: withLogin(url) };
    const flow = await load([indexer, action('search', 'release_search'), add()]);
    const { payload } = await flow.through('search', { args: { query: 'found' } }, 'done');
    expect((await flow.through('add', { payload: payload[0] }, 'added')).payload).toMatchObject([{ name: 'Found' }]);
    expect((await flow.through('add', { payload: `${url}/2.torrent` }, 'unadded')).result.code).toBe('login_refused');
  });

  it("passes a proxy's login, and does not hide its username as a secret", async () => {
    const passesOn = `${daemon.username}:${daemon.password}`;
    const proxy = await closing(startProxy(daemon, { login: `seedbox:${PASSWORD}`, passesOn }));
    await client.put({ name: 'seedbox notes', paused: true });
    const credentials = { proxyUsername: 'seedbox', proxyPassword: PASSWORD };
    const flow = await load([list()], { url: proxy.url, credentials });
    expect((await flow.say('1', '/torrents')).payload).toContain('seedbox notes');
  });
});
