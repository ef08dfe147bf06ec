import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startTracker } from '../../../scripts/rig/tracker.ts';
import { until } from '../../support/node-red.js';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

const HUB = 'steward-example-hub';
const DOWNLOADER = 'steward-example-downloader';
const WORDS = {
  'en-US': { reason: 'Chosen by: ', branches: ['name contains Film', 'has label music'], undo: 'undone for 7 days' },
  'zh-CN': { reason: '入选原因：', branches: ['名称包含 Film', '带有标签 music'], undo: '7 天' },
};

describeEditor('cleaning up in the editor', (rig) => {
  it('starts a new hub with the bin on, and leaves it off in a saved hub', async () => {
    await rig.deploy('Clean up with approval', { 'steward-hub': { keepDeleted: undefined } });
    const page = await rig.open();
    const keepDeleted = page.getByLabel('Keep deleted for');
    await edit(page, HUB, async () => expect(await keepDeleted.inputValue()).toBe(''));
    expect((await saved(page, HUB)).keepDeleted).toBe('');

    await page.evaluate(() => window.RED.editor.editConfig('', 'steward-hub', '_ADD_'));
    await page.locator('.red-ui-tray :focus').waitFor({ state: 'attached' });
    expect(await keepDeleted.inputValue()).toBe('7d');
    await page.click('#node-config-dialog-ok');
    await page.locator('.red-ui-tray').waitFor({ state: 'detached' });
    const nodes = await page.evaluate(() => window.RED.nodes.createCompleteNodeSet());
    expect(nodes.filter(({ type, id }) => type === 'steward-hub' && id !== HUB)).toMatchObject([{ keepDeleted: '7d' }]);
  });

  it('previews each condition for cleaning up', async () => {
    const site = await startTracker({ failure: 'Unregistered torrent' });
    const swarm = await startTracker({ seeders: 7 });
    onTestFinished(() => Promise.all([site.close(), swarm.close()]));
    const watch = {
      id: 'watch',
      type: 'steward-stall-watch',
      downloader: DOWNLOADER,
      after: '1s',
      wires: [['stalled'], []],
    };
    await rig.deploy('Clean up with approval', { 'clean-list': { where: { maxAge: '1d' } } }, [watch]);
    const [, disowned, popular] = await Promise.all([
      rig.client.put({ name: 'Show.S01E02' }),
      rig.client.put({ name: 'Disowned', finished: true, announce: site.announce }),
      rig.client.put({ name: 'Popular', finished: true, announce: swarm.announce }),
    ]);
    fs.linkSync(path.join(rig.daemon.dataDir, 'Popular'), path.join(rig.daemon.dataDir, '../In the library'));
    await rig.client.waitFor(disowned, ({ error }) => error !== null);
    await rig.client.waitFor(popular, ({ seeders }) => seeders === 7);
    await rig.red.next('stalled');

    const page = await rig.open();
    await edit(page, 'clean-list', async (tray) => {
      const row = tray.locator('.steward-condition');
      const shown = () =>
        tray.locator('.steward-form-check').evaluate((panel) =>
          [...panel.querySelectorAll('.steward-bad, bdi')]
            .map((each) => String(each.textContent))
            .sort()
            .join(),
        );
      // No answer is the same as the one before it, which is still on the screen at first.
      for (const [label, value, answer] of [
        ['added at most … ago', '1d', /^Disowned,Popular,Show.S01E02$/],
        ['name matches', '/s\\d+e\\d+/', /^Show.S01E02$/],
        ['name matches', '/s(/', /where.namePattern/],
        ['unregistered', undefined, /^Disowned$/],
        ['has a hard link', undefined, /^Popular$/],
        ['stalled', undefined, /^Show.S01E02$/],
        ['seeders at least', '7', /^Popular$/],
        ['seeders at most', '6', /^$/],
        ['seeders at most', '7', /^Popular$/],
        // Transmission has none.
        ['category is', 'radarr', /^$/],
      ]) {
        await row.locator('> select').first().selectOption({ label });
        if (value) await row.locator('> input').fill(value);
        let last;
        await until(
          async () => answer.test((last = await shown())),
          () => `${label} ${value}, not ${last}`,
        );
      }
    });
    expect((await saved(page, 'clean-list')).where).toEqual({ category: 'radarr' });
    expect(page.errors).toEqual([]);
  });

  it('deploys the seeding rules, the time and the replacing that were entered', async () => {
    await rig.deploy('Clean up with approval', { 'clean-list': { where: { complete: true } } });
    const site = await startTracker();
    onTestFinished(site.close);
    await Promise.all([
      rig.client.put({ name: 'Owes', finished: true, announce: site.announce }),
      rig.client.put({ name: 'Free', finished: true }),
    ]);
    const page = await rig.open();
    await edit(page, HUB, async (tray) => {
      const rules = tray.locator('#steward-hub-seedRules');
      await rules.getByRole('button', { name: 'add' }).click();
      await rules.getByLabel('Tracker').fill('127.0.0.1');
      await tray.getByRole('button', { name: 'Check settings' }).click();
      await tray.getByText('needs a seed time or a ratio').waitFor();
      await rules.getByLabel('Seed time').fill('5d');
      await rules.getByLabel('or ratio').fill('1,5');
    });
    await edit(page, 'clean-delete', async (tray) => {
      await tray.getByLabel('Approval lasts').fill('12h');
      await tray.getByLabel('A new plan replaces').check();
    });
    await rig.red.deploy(
      (await page.evaluate(() => window.RED.nodes.createCompleteNodeSet())).filter(
        ({ type }) => !['catch', 'probe', 'debug'].includes(type),
      ),
    );
    for (const night of [1, 2]) {
      await rig.red.request('inject/clean-go', { body: {} });
      expect((await rig.red.next('clean-waiting')).result.skipped, `night ${night}`).toMatchObject([
        { name: 'Owes', code: 'owes_seed_time' },
      ]);
    }
    const plans = (await rig.red.request('steward/plans')).json;
    expect(plans).toMatchObject([{ items: [{ name: 'Free' }] }]);
    expect(plans[0].expiresInMs).toBeGreaterThan(11 * 3600e3);
    await rig.red.request(`steward/plans/${plans[0].id}`, { body: { approve: false } });
  });

  it('names a bad orphan folder when the connection is tested', async () => {
    await rig.deploy('Remove orphaned files');
    const body = { id: DOWNLOADER, config: { kind: rig.daemon.kind, url: rig.daemon.url, orphanFolders: 'downloads' } };
    expect((await rig.red.request('steward/trials/downloader', { body })).json).toMatchObject({
      ok: false,
      summary: { en: expect.stringContaining('orphanFolders[1]') },
    });
  });

  it.each(Object.keys(WORDS))("shows each item's reason, the notes and the hours left, in %s", async (locale) => {
    const { reason, branches, undo } = WORDS[locale];
    const where = { anyOf: [{ name: 'Film' }, { label: 'music' }] };
    await rig.deploy('Nightly clean-up by tracker', {
      'steward-hub': { name: locale },
      'nightly-list': { where, sortBy: 'name' },
    });
    await rig.client.put({ name: 'A.Film.2019.1080p.mkv', finished: true });
    await rig.client.put({ name: 'Song.flac', labels: ['music'], finished: true });
    await rig.red.request('inject/nightly-go', { body: {} });
    const page = await rig.open({ locale });
    await page.evaluate(() => window.RED.sidebar.show('steward-approvals'));
    const card = page.locator('.steward-plan');
    await card.waitFor();
    expect(await card.locator('.steward-reason').allInnerTexts()).toEqual(branches.map((each) => reason + each));
    expect(await card.locator('.steward-notes').innerText()).toContain(undo);
    expect(await card.locator('.steward-countdown').innerText()).toMatch(/12 (hours|小时)/);
    await look(card, `reasons-${locale}`);
    expect(page.errors).toEqual([]);
  });
});
