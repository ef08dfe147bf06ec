import { expect, it, onTestFinished } from 'vitest';
import { startFeed } from '../../../scripts/demo/downloads.ts';
import { reservePort } from '../../../scripts/rig/ports.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { LOGIN, startMailServer } from '../../core/notices/mail-server.js';
import { startOpenList, startQuarkAutoSave } from '../../support/drive-stand-ins.js';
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
      await tray.getByLabel('Password').fill(WRONG);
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
