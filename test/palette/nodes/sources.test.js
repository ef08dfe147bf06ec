import { describe, expect, it } from 'vitest';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { closing } from '../../support/closing.js';
import { startOpenList } from '../../support/drive-stand-ins.js';
import { PASSKEY, startFeedServer } from '../../support/feed-server.js';
import { startSite } from '../../support/site-stand-ins.js';
import { action, node } from '../flows/flow-nodes.js';
import { loadHome, sender } from './home.js';

describe('the rss-trigger node', () => {
  it('skips what a feed lists at first, sends each new item once, and reports a login page', async () => {
    const site = await closing(startFeedServer());
    site.items.rss = [{ title: 'Old' }];
    const credentials = { url: site.feedUrl('rss') };
    const flow = await loadHome([node('feed', 'rss-trigger', ['release'], { name: 'Films', credentials })]);
    flow.send('feed');
    expect(await flow.shows('feed', '1 item listed')).toBe('green');
    site.items.rss.push({ title: 'New', seeders: 7 });
    expect(await flow.through('feed', {}, 'release')).toMatchObject({
      topic: 'Films',
      payload: { title: 'New', seeders: 7 },
      result: { event: 'release', summary: 'New in Films: New.' },
    });
    await flow.shows('feed', '2 items listed');
    site.answer = (_, response) => response.end('<html><form><input type="password"></form></html>');
    expect((await flow.through('feed', {}, 'caught')).result.code).toBe('login_page');
    expect([flow.status('feed').fill, flow.unread('release')]).toEqual(['red', []]);
    expect(JSON.stringify([flow.status('feed'), flow.logged()])).not.toContain(PASSKEY);
  });
});

describe('the indexer node', () => {
  it('is searched with its key, and a search fails when it is down', async () => {
    const indexer = await closing(startTorznab({ listings: [{ title: 'Dune.2021.1080p' }, { title: 'Heat.1995' }] }));
    const { url, apiKey } = indexer;
    const flow = await loadHome([
      { id: 'ix', type: 'steward-indexer', hub: 'hub', name: 'local', url, credentials: { apiKey } },
      action('search', 'release_search'),
    ]);
    const { payload } = await flow.through('search', { args: { query: 'dune' } }, 'done');
    expect(payload).toMatchObject([{ title: 'Dune.2021.1080p', seeders: 10 }]);
    indexer.mode = 'down';
    const { result } = await flow.through('search', { args: { query: 'heat' } }, 'undone');
    expect(result).toMatchObject({ status: 'failed', summary: expect.stringContaining('local') });
    expect(JSON.stringify([result, flow.logged()])).not.toContain(apiKey);
  });
});

describe('the site node', () => {
  it("gives the account's figures, and is left out when it has no key", async () => {
    const site = await closing(startSite('mteam', { uploaded: 5e12, downloaded: 1e12 }));
    const flow = await loadHome([site.node('Alpha'), site.node('Keyless', { credentials: {} })]);
    expect((await flow.say('1', '/userinfo')).payload).toBe(
      'Alpha: uploaded 5 TB, downloaded 1 TB, ratio 5.00, bonus 12345.',
    );
    expect(flow.logged().join()).toContain('apiKey is missing');
  });
});

describe('the drive node', () => {
  it("is searched, and saves into the sender's own folder", async () => {
    const drive = await closing(startOpenList({ '/cloud/films/Film.mkv': 1e9 }));
    const flow = await loadHome([
      drive.node({ Owner: '/cloud/owner' }),
      action('search', 'drive_search'),
      action('save', 'drive_save'),
    ]);
    const { payload } = await flow.through('search', { sender: sender('1'), args: { query: 'Film' } }, 'done');
    expect(payload).toMatchObject([{ title: 'Film.mkv' }]);
    await flow.through('save', { sender: sender('1'), args: { id: payload[0].id } }, 'done');
    expect([...drive.files.keys()]).toEqual(['/cloud/films/Film.mkv', '/cloud/owner/Film.mkv']);
  });
});
