import { randomBytes } from 'node:crypto';
import { expect, it } from 'vitest';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { action, add, list, node } from '../flows/flow-nodes.js';
import { OWNER, settingsFor } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

const [MUM, DAD] = ['2', '3'].map((id) => ({ channel: 'chat', id, kind: 'person' }));

describeEditor('renaming in the editor', (rig) => {
  /** Rows as 0.1.0 saved them. Mum has a film of 2 kB, and Dad a song of 500 bytes. */
  async function open(more = []) {
    const member = (name, { id }, quota) => ({ name, role: 'family', identities: [`chat:${id}`], quota });
    const hub = {
      id: 'hub',
      type: 'steward-hub',
      name: `home-${randomBytes(4).toString('hex')}`,
      people: [OWNER, member('Mum', MUM, 'films'), member('Dad', DAD, 'music')],
      quotas: [{ name: 'films' }, { name: 'music' }],
    };
    const own = (each) => ({ ...each, hub: undefined });
    await rig.client.clear();
    await rig.red.deployAnew([
      { id: 'tab', type: 'tab', label: 'Home' },
      hub,
      { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...settingsFor(rig.daemon) },
      own(add({ quota: 'films' })),
      own(list()),
      own(list({ id: 'hers', where: { owner: 'mum' } })),
      action('use', 'quota_status'),
      node('tell', 'notify', [], { to: 'Mum' }),
      ...more,
    ]);
    for (const [sender, name, size] of [
      [MUM, 'Film', 2000],
      [DAD, 'Song', 500],
    ]) {
      const payload = makeTorrent({ name, data: Buffer.alloc(size) }).file;
      await rig.red.through('add', { sender, payload }, 'added');
    }
    return rig.open();
  }

  const cell = (tray, table, label, row) => tray.locator(`#steward-hub-${table}`).getByLabel(label).nth(row);
  const rename = (page, names) =>
    edit(page, 'hub', async (tray) => {
      for (const [table, row, name] of names) await cell(tray, table, 'Name', row).fill(name);
    });

  async function deploy(page) {
    const starts = () => rig.red.log.filter((line) => /Started (modified )?(flows|nodes)/.test(line)).length;
    const before = starts();
    await page.click('#red-ui-header-button-deploy');
    await until(() => starts() > before);
  }

  async function recordsOf(sender) {
    const { payload: torrents } = await rig.red.through('list', { sender }, 'listed');
    const { payload: quotas } = await rig.red.through('use', { sender }, 'done');
    return [...torrents.flatMap(({ name, owner }) => [name, owner]), quotas[0].name, quotas[0].usedBytes];
  }

  const references = async (page) => [
    (await saved(page, 'add')).quota,
    (await saved(page, 'hers')).where.owner,
    (await saved(page, 'tell')).to,
  ];

  it('keeps use and torrents through two renames before a deploy, and a new row with the old name', async () => {
    const page = await open();
    await rename(page, [
      ['people', 1, 'Mother'],
      ['quotas', 0, 'movies'],
    ]);
    await edit(page, 'hub', async (tray) => {
      await cell(tray, 'people', 'Name', 1).fill('妈妈');
      await cell(tray, 'quotas', 'Name', 0).fill('');
      await page.keyboard.type('电影');
      expect(await cell(tray, 'people', 'Quota', 1).inputValue()).toBe('电影');
      await tray.locator('#steward-hub-quotas').getByRole('button', { name: 'add' }).click();
      await cell(tray, 'quotas', 'Name', 2).fill('films');
      await look(tray, 'renamed');
    });
    expect(await references(page)).toEqual(['电影', '妈妈', '妈妈']);
    await deploy(page);
    expect(await recordsOf(MUM)).toEqual(['Film', '妈妈', '电影', 2000]);
    expect((await rig.red.through('hers', {}, 'listed')).payload).toMatchObject([{ name: 'Film' }]);
    await page.evaluate(() => window.RED.sidebar.show('steward-household'));
    const household = page.locator('.steward-sidebar:visible');
    await household.getByText('电影').first().waitFor();
    await look(household, 'renamed-household');
    expect(page.errors).toEqual([]);
  });

  it('keeps swapped names apart, through an undo and a redo', async () => {
    const page = await open();
    await rename(page, [
      ['people', 1, 'Dad'],
      ['people', 2, 'Mum'],
      ['quotas', 0, 'music'],
      ['quotas', 1, 'films'],
    ]);
    await page.evaluate(() => window.RED.actions.invoke('core:undo'));
    expect(await references(page)).toEqual(['films', 'Mum', 'Mum']);
    await page.evaluate(() => window.RED.actions.invoke('core:redo'));
    expect(await references(page)).toEqual(['music', 'Dad', 'Dad']);
    await deploy(page);
    expect(await recordsOf(MUM)).toEqual(['Film', 'Dad', 'music', 2000]);
    expect(await recordsOf(DAD)).toEqual(['Song', 'Mum', 'films', 500]);
    expect(page.errors).toEqual([]);
  });

  it('adds no ids until a name changes, and follows no blank name', async () => {
    const page = await open([{ ...add({ id: 'free' }), hub: undefined }]);
    await edit(page, 'hub');
    expect(JSON.stringify(await saved(page, 'hub'))).not.toContain('rowId');
    await rename(page, [['quotas', 0, '']]);
    expect((await saved(page, 'add')).quota).toBe('films');
    await rename(page, [['quotas', 0, 'movies']]);
    expect((await saved(page, 'add')).quota).toBe('movies');
    expect((await saved(page, 'free')).quota).toBeUndefined();
  });

  it('changes a form from which the hub was opened, and names a node that is locked', async () => {
    const page = await open([
      { id: 'shut', type: 'tab', label: 'Locked', locked: true },
      node('locked', 'notify', [], { name: 'Bedtime', to: 'Mum', z: 'shut' }),
      {
        id: 'cloud',
        type: 'steward-drive',
        hub: 'hub',
        url: rig.daemon.url,
        folders: [{ person: 'Mum', folder: '/a' }],
      },
    ]);
    const renameFrom = (id, button, name, check) =>
      edit(page, id, async (tray) => {
        await tray.locator(button).click();
        await cell(page, 'people', 'Name', 1).fill(name);
        await page.click('#node-config-dialog-ok');
        await page.locator('#steward-hub-people').waitFor({ state: 'detached' });
        expect(await check(tray).inputValue()).toBe(name);
      });
    await renameFrom('tell', '#node-input-btn-hub-edit', 'Mother', (tray) => tray.locator('#node-input-to'));
    await page.getByText('still use the old name: Bedtime').waitFor();
    await renameFrom('cloud', '#node-config-input-btn-hub-edit', '妈妈', (tray) => tray.getByLabel('Person'));
    expect((await saved(page, 'tell')).to).toBe('妈妈');
    expect((await saved(page, 'cloud')).folders).toEqual([{ person: '妈妈', folder: '/a' }]);
    expect((await saved(page, 'locked')).to).toBe('Mum');
  });
});
