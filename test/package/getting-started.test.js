// Follows docs/getting-started.md. With STEWARD_SCREENSHOTS, it also takes that page's pictures.
import { expect, it, onTestFinished } from 'vitest';
import { PROGRAMS, startDaemon } from '../../scripts/rig/daemon.ts';
import { edit } from '../palette/editor/fixture.js';
import { launchBrowser, openEditor, screenshot } from '../support/browser.js';
import { clientOf } from '../support/household.js';
import { startNodeRed } from '../support/node-red.js';
import { describeWith } from '../support/programs.js';

const FILMS = ['Harbour.Lights.1998.1080p.mkv', 'Meridian.2019.2160p.mkv', 'Lantern.2023.1080p.mkv'];

describeWith(['chromium', PROGRAMS.qbittorrent], 'getting started', () => {
  it('leads from importing an example to a deletion that is approved and undone', async () => {
    const [browser, daemon, red] = await Promise.all([
      launchBrowser(),
      startDaemon({ kind: 'qbittorrent' }),
      startNodeRed(),
    ]);
    const client = clientOf(daemon);
    onTestFinished(() => Promise.all([client.adapter.close(), browser.close(), red.stop(), daemon.stop()]));
    const put = (name, n) => client.put({ name, size: 2e6 * (n + 1), finished: true, labels: n < 3 ? ['old'] : [] });
    const [film] = await Promise.all([...FILMS, 'One', 'Two', 'Three'].map(put));
    await red.deploy([]);
    const page = await openEditor(browser, red.url);
    await page.setViewportSize({ width: 1280, height: 760 });

    await page.evaluate(() => window.RED.actions.invoke('core:show-examples-import-dialog'));
    const dialog = page.locator('#red-ui-clipboard-dialog');
    await dialog.getByText('@torrent-steward/node-red').click();
    await dialog.getByText('Clean up with approval').click();
    await page.click('#red-ui-clipboard-dialog-ok');
    await page.locator('.red-ui-tab', { hasText: 'Clean up with approval' }).click();

    await edit(page, 'steward-example-downloader', async (tray) => {
      await tray.getByLabel('URL', { exact: true }).fill(daemon.url);
      await tray.getByLabel('Username', { exact: true }).fill(daemon.username);
      await tray.getByLabel('Password', { exact: true }).fill(daemon.password);
      await tray.getByRole('button', { name: 'Test connection' }).click();
      await tray.getByText(/Connected: .* 6 torrents/).scrollIntoViewIfNeeded();
    });
    await edit(page, 'clean-list', async (tray) => {
      await tray.locator('.red-ui-editableList-item-remove').last().click();
      await expect.poll(() => tray.getByLabel('Condition').count(), { timeout: 45_000 }).toBe(1);
      await tray.getByLabel('Condition').selectOption('label');
      await tray.locator('.red-ui-editableList-item-content input').fill('old');
      await tray.getByText('3 of 6 match').waitFor();
      await page.getByText('Imported:').waitFor({ state: 'hidden' });
      await screenshot(page, 'conditions');
    });
    await page.click('#red-ui-header-button-deploy');
    await page.getByText('Successfully deployed').waitFor();
    await page.evaluate(() => window.RED.sidebar.show('steward-approvals'));
    await page.click('[id="clean-go"] .red-ui-flow-node-button-button');

    const button = (name) => page.getByRole('button', { name, exact: true });
    await button('Review 3 items…').click();
    await page.getByRole('checkbox', { name: FILMS[1] }).uncheck();
    await page.getByText('Successfully deployed').waitFor({ state: 'hidden' });
    await screenshot(page, 'approval');
    await button('Approve 2').click();
    await page.getByRole('status').getByText('Deleted 2 torrents').waitFor();
    await client.waitFor(film, ({ state }) => state === 'paused');
    await button('Close').click();
    await screenshot(page, 'undo');
    await button('Undo').click();
    await client.waitFor(film, ({ state }) => state === 'seeding');
    expect([client.hasFiles(film), page.errors]).toEqual([true, []]);
  });
});
