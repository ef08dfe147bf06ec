import { expect, it } from 'vitest';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { describeEditor, edit } from '../../palette/editor/fixture.js';
import { screenshot } from '../../support/browser.js';
import { closing } from '../../support/closing.js';

describeEditor('the rehearsal in the sidebar', (desk) => {
  it('shows replies, calls and decisions as text, to a user who may deploy', async () => {
    const indexer = await closing(
      startTorznab({
        listings: [
          { title: '流浪地球.2019.1080p <img src=x onerror=alert(1)>', torrent: makeTorrent({ name: 'a.mkv' }) },
        ],
      }),
    );
    await desk.deploy('Family assistant', {
      'steward-indexer': { url: indexer.url, credentials: { apiKey: indexer.apiKey } },
      'steward-mqtt-bridge': { d: true },
    });
    const page = await desk.open();
    await page.evaluate(() => window.RED.sidebar.show('steward-household'));
    await page.locator('summary', { hasText: 'Rehearsal' }).click();
    const panel = page.locator('.steward-rehearsal');
    for (const [text, reply] of [
      ['帮我下个流浪地求', '您是想要《流浪地球》（2019）吗？'],
      ['是', '已经下载好了'],
    ]) {
      await panel.getByLabel('What they say').fill(text);
      await panel.getByRole('button', { name: 'Say' }).click();
      await panel.locator('.steward-reply', { hasText: reply }).waitFor();
    }
    await screenshot(page, 'rehearsal');
    expect(await panel.locator('.steward-call-run').innerText()).toMatch(/torrent_add.*only simulated/);
    expect(await panel.locator('img').count()).toBe(0);
    await edit(page, 'family-ask', () => screenshot(page, 'family-request'));
    expect([page.errors, await desk.client.list()]).toEqual([[], []]);

    const body = { node: 'family-ask', person: 'Mum', text: '是' };
    for (const headers of [await desk.headersOf('viewer'), { authorization: '' }])
      expect((await desk.red.request('steward/rehearsal', { body, headers })).status).toBe(401);
  });
});
