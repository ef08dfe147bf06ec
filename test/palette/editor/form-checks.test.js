import { expect, it, onTestFinished } from 'vitest';
import { startFeed } from '../../../scripts/demo/downloads.ts';
import { reservePort } from '../../../scripts/rig/ports.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { LOGIN, startMailServer } from '../../core/notices/mail-server.js';
import { startOpenList, startQuarkAutoSave } from '../../support/drive-stand-ins.js';
import { startFeedServer } from '../../support/feed-server.js';
import { until } from '../../support/node-red.js';
import { startScriptedModel } from '../../support/scripted-model.js';
import { startSite } from '../../support/site-stand-ins.js';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

const WRONG = 'a-wrong-secret-123';

describeEditor('connection tests and previews', (rig) => {
  it("tests a downloader's stored login, and names the cause when what is typed is wrong", async () => {
    await rig.deploy('Clean up with approval');
    const page = await rig.open();
    await edit(page, 'steward-example-downloader', async (tray) => {
      const shows = async (text) => {
        await tray.getByRole('button', { name: 'Test connection' }).click();
        await tray.locator('.steward-form-check', { hasText: text }).scrollIntoViewIfNeeded();
      };
      await shows(/Connected: version \d.*0 torrents/);
      await look(tray, 'test-connection');
      await tray.getByLabel('Password', { exact: true }).fill(WRONG);
      await shows(/password/);
      await tray.getByLabel('URL').fill(`127.0.0.1:${await reservePort()}`);
      await shows(/connection refused/);
      await look(tray, 'test-connection-failed');
    });
    expect(page.errors).toEqual([]);
  });

  it("saves a downloader's path mappings, and tests the connection with them", async () => {
    const paths = [
      { remote: '/downloads', local: '/mnt/nas/downloads' },
      { remote: '/media', local: '/mnt/nas/media' },
    ];
    for (const locale of ['en-US', 'zh-CN']) {
      await rig.deploy('Clean up with approval');
      const page = await rig.open({ locale });
      await edit(page, 'steward-example-downloader', async (tray) => {
        for (const row of paths) {
          await tray.locator('.red-ui-editableList-addButton').click();
          for (const [column, path] of Object.entries(row))
            await tray.locator(`[data-column=${column}]`).last().fill(path);
        }
        await tray.locator('.steward-check-row button').click();
        await tray.locator('.steward-good').waitFor();
        await look(tray, `paths-${locale}`);
      });
      expect((await saved(page, 'steward-example-downloader')).paths).toEqual(paths);
    }
  });

  it('tests every other kind of connection, and returns no secret', async () => {
    const servers = await Promise.all([
      startMailServer(),
      startTorznab(),
      startSite('gazelle'),
      startOpenList({ '/a.mkv': 1 }),
      startQuarkAutoSave([]),
      startScriptedModel({ text: 'Yes' }, { status: 401 }),
    ]);
    onTestFinished(() => Promise.all(servers.map((server) => server.close())));
    const [mail, indexer, site, openList, quark, model] = servers;
    const nodes = [
      { type: 'steward-mail', host: '127.0.0.1', port: mail.port, credentials: LOGIN },
      { type: 'steward-indexer', url: indexer.url, credentials: { apiKey: indexer.apiKey } },
      site.node('site'),
      openList.node({}),
      quark.node({}),
      { ...model.node, credentials: { apiKey: 'the-model-key' } },
    ];
    for (const { type, credentials, ...config } of nodes) {
      const check = async (typed) =>
        (await rig.red.request(`steward/trials/${type.slice(8)}`, { body: { config, credentials: typed } })).json;
      const [good, bad] = [await check(credentials), await check({ ...credentials, password: WRONG, apiKey: WRONG })];
      expect(good, type).toMatchObject({ ok: true });
      expect(bad, type).toMatchObject({ ok: false, summary: { en: expect.stringMatching(/key|login|password/i) } });
      for (const secret of [WRONG, credentials.password ?? credentials.apiKey, site.passkey])
        expect(JSON.stringify([good, bad])).not.toContain(secret);
    }
    expect(mail.mails).toEqual([]);
  });

  it('previews what the next poll of a series would do, and sends a dropped item from the sidebar', async () => {
    const site = await startFeedServer();
    onTestFinished(site.close);
    const item = (title, size = 1e9) => ({ title, attrs: { size }, torrent: makeTorrent({ name: title }) });
    site.items.rss = [item('Some.Show.S01E01.1080p')];
    await rig.deploy('Follow a series', { 'series-rss': { credentials: { url: site.feedUrl('rss') } } });
    await until(() => rig.red.status('series-rss')?.text === '1 item listed');
    site.items.rss.push(item('Some.Show.S01E02.720p'), item('Some.Show.S01E02.1080p'), item('Some.Show.S01E03.720p'));
    site.items.rss.push(item('Some.Show.S01E04.1080p', 30e9), item('Other.Film.2020'));
    const page = await rig.open();
    await edit(page, 'series-rss', async (tray) => {
      await tray.getByRole('button', { name: 'Preview' }).click();
      await tray.getByText('The next poll would bring 1.').waitFor();
      expect(await tray.locator('.steward-form-check li').allInnerTexts()).toEqual(
        [/✗.*first poll/s, /✗.*Another release/s, /✓/, /✗.*waits another 6/s, /✗.*30 GB/s, /✗/].map((each) =>
          expect.stringMatching(each),
        ),
      );
      await look(tray, 'series-preview');
    });
    site.items.rss = site.items.rss.slice(-1);
    await rig.red.request('inject/series-go', { body: {} });
    await page.evaluate(() => window.RED.sidebar.show('steward-household'));
    const audit = page.locator('.steward-household [data-tool=audit_list]');
    await audit.locator('summary').click();
    await audit.getByRole('searchbox').fill('other film');
    await audit.getByText('Other.Film.2020, in the feed my feed').scrollIntoViewIfNeeded();
    await look(audit, 'feed-item-in-audit');
    await audit.getByRole('button', { name: 'Send Other.Film.2020 now' }).click();
    await audit.getByText('Sent Other.Film.2020 from the feed my feed').waitFor();
    await until(async () => (await rig.client.list()).some(({ name }) => name === 'Other.Film.2020'));
    expect(page.errors).toEqual([]);
    await rig.client.clear();
  });

  it('previews a feed through the filters in the form, and marks a bad schema as it is typed', async () => {
    const feed = await startFeed({ url: 'http://127.0.0.1:9', serve() {} });
    onTestFinished(feed.stop);
    const tool = { id: 'own', type: 'steward-tool', hub: 'steward-example-hub', wires: [[]] };
    await rig.deploy(
      'Feed to download within a quota',
      { 'feed-rss': { every: '0', firstRun: 'emit', credentials: { url: feed.url } } },
      [tool],
    );
    const page = await rig.open();
    await edit(page, 'feed-rss', async (tray) => {
      await tray.getByLabel('Exclude').fill('remux');
      await tray.getByRole('button', { name: 'Preview' }).click();
      await tray.getByText('The filters take 2 of 3.').waitFor();
      await tray.locator('.steward-dropped').scrollIntoViewIfNeeded();
      expect(await tray.locator('.steward-dropped').innerText()).toMatch(/Remux[^]*remux/);
      await look(tray, 'feed-preview');
    });
    expect(await rig.client.list()).toEqual([]);
    await edit(page, 'own', async (tray) => {
      await tray.getByLabel('Schema').fill('{"properties": {"a": {"type": "strng"}}}');
      await tray.locator('.steward-bad').waitFor();
      await tray.getByLabel('Schema').fill('{"properties": {"a": {"type": "string"}}}');
      await tray.getByText('The schema is valid, with 1 argument.').waitFor();
    });
    expect(page.errors).toEqual([]);
  });
});
