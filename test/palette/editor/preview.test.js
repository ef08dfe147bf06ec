import http from 'node:http';
import { expect, it, onTestFinished } from 'vitest';
import { settingsFor } from '../../support/household.js';
import { describeEditor, edit } from './fixture.js';
import { look } from './look.js';

describeEditor('the preview of conditions', (rig) => {
  const flow = () => [
    { id: 'hub', type: 'steward-hub', name: 'home', protectLabels: 'keep' },
    { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...settingsFor(rig.daemon) },
    {
      id: 'list',
      type: 'steward-torrent-list',
      downloader: 'dl',
      where: { complete: true },
      x: 200,
      y: 300,
      wires: [],
    },
  ];
  const namesIn = async (tray) =>
    (await tray.locator('.steward-form-check li').allInnerTexts()).map((row) => /[A-Z][a-z]+/.exec(row)[0]);

  it('shows what the form would send before the first deploy, and changes nothing', async () => {
    await rig.red.deployAnew([]);
    await rig.client.clear();
    await rig.client.put({ name: 'Small', size: 10_000, finished: true });
    await rig.client.put({ name: 'Kept', size: 90_000, finished: true, labels: ['keep'] });
    await rig.client.put({ name: 'Large', size: 50_000, finished: true });
    await rig.client.put({ name: 'Unfinished' });
    const listed = async () => (await rig.client.list()).map(({ id, state, labels }) => ({ id, state, labels }));
    const before = await listed();
    for (const locale of ['en-US', 'zh-CN']) {
      const page = await rig.open({ locale });
      await page.evaluate((all) => void window.RED.view.importNodes(all, { touchImport: true }), flow());
      await page.locator('.red-ui-flow-node-group#list').waitFor();
      await edit(page, 'list', async (tray) => {
        await tray.locator('.steward-good', { hasText: '150 kB' }).waitFor();
        await tray.locator('#node-input-sortBy').selectOption('-sizeBytes');
        await tray.locator('#node-input-limit').fill('2');
        await tray.locator('.steward-form-check', { hasText: '140 kB' }).waitFor();
        expect(await namesIn(tray)).toEqual(['Kept', 'Large']);
        await tray.locator('#node-input-untilFree').fill('900 TB');
        await tray.locator('.steward-form-check', { hasText: '900 TB' }).waitFor();
        expect(await namesIn(tray)).toEqual(['Large', 'Small']);
        await look(tray, `preview-${locale}`);
      });
      expect(page.errors).toEqual([]);
    }
    expect(await listed()).toEqual(before);
  });

  it('sends a stored password to a changed URL only at a click, and a refused one only once', async () => {
    const logins = [];
    const other = http.createServer(({ headers }, response) => {
      logins.push(headers.authorization);
      response.writeHead(401, { 'www-authenticate': 'Basic realm="Transmission"' }).end();
    });
    await new Promise((resolve) => other.listen(0, '127.0.0.1', resolve));
    onTestFinished(() => void other.close().closeAllConnections());
    await rig.red.deployAnew(flow());
    const page = await rig.open();
    await edit(page, 'dl', (tray) => tray.getByLabel('URL').fill(`http://127.0.0.1:${other.address().port}`));
    await edit(page, 'list', async (tray) => {
      await tray.getByText('not deployed with this URL').waitFor();
      await look(tray, 'preview-asks');
      expect(logins).toEqual([]);
      await tray.getByRole('button', { name: 'Preview' }).click();
      await tray.locator('.steward-bad', { hasText: /password/ }).waitFor();
      const answered = page.waitForResponse(/trials/);
      await tray.locator('#node-input-limit').fill('1');
      await answered;
      expect(logins.filter(Boolean)).toHaveLength(1);
    });
    await edit(page, 'dl', (tray) => tray.getByLabel('URL').fill(rig.daemon.url));
    await edit(page, 'list', async (tray) => {
      await tray.locator('.steward-good', { hasText: 'match' }).waitFor();
      expect(await tray.innerText()).not.toContain('not deployed');
    });
  });
});
