import { expect, it } from 'vitest';
import { settingsFor } from '../../support/household.js';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

const onHub = (id, name, more) => ({ id, type: `steward-${name}`, hub: 'hub', wires: [], ...more });
const onDownloader = (id, name, more) => ({ id, type: `steward-${name}`, downloader: 'dl', wires: [], ...more });

/** A node's own. Node-RED adds the name of each config node that has any. */
async function errorsOf(page, id) {
  const errors = await page.evaluate((each) => window.RED.nodes.node(each).validationErrors, id);
  return errors.filter((error) => error !== 'hub' && error !== 'downloader');
}
const problemsIn = (tray) => tray.locator('.steward-problem:visible').allInnerTexts();
const valuesOf = (select) => select.evaluate(({ options }) => [...options].map(({ value }) => value));

const MUM = { name: 'Mum', role: 'famly', quota: 'Films', identities: ['chat:2'] };

describeEditor('setting up', (rig) => {
  const deploy = (nodes, hub) =>
    rig.red.deployAnew([
      { id: 'hub', type: 'steward-hub', name: 'home', ...hub },
      { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...settingsFor(rig.daemon) },
      ...nodes,
    ]);

  it.each(['en-US', 'zh-CN'])('marks saved mistakes, keeps them, and offers lists, in %s', async (locale) => {
    const mistaken = [
      onHub('mcp', 'mcp-server', { role: 'speakr', extraTools: 'note_add, torrent_delet' }),
      onHub('rss', 'rss-trigger', { include: '/film(/', minSize: '20', maxSize: '1.500 MB' }),
      onDownloader('list', 'torrent-list', {
        sortBy: '-size',
        where: { state: ['seeding', 'stuck'], name: 'a', 'name (twice)': 'b' },
      }),
      onDownloader('twice', 'stall-watch', { where: { name: 'a', 'name (twice)': 'b' } }),
      onDownloader('events', 'torrent-events', { events: 'completed, finished' }),
      onDownloader('guard', 'quota-guard', { quota: 'music' }),
    ];
    const others = [onHub('note', 'tool', { name: 'note_add' }), onHub('chat', 'chat', { role: '${ROLE}' })];
    const roles = [{ name: 'speaker', tools: ['operator', 'note_add'] }];
    await deploy([...mistaken, ...others], { people: [MUM], quotas: [{ name: 'films', maxItem: '20' }], roles });
    expect(rig.red.log.join('\n')).toContain('quotas[1].maxItem: "20" is ambiguous, and is read as 20 bytes.');
    const page = await rig.open({ locale });

    const errors = {};
    for (const { id } of [...mistaken, ...others]) errors[id] = await errorsOf(page, id);
    const says = (...parts) => parts.map((part) => expect.stringMatching(locale === 'en-US' ? part : /\p{sc=Han}/u));
    expect(errors).toEqual({
      mcp: says(/no role "speakr"\. Did you mean "speaker"/, /no tool "torrent_delet"\. Did you mean "torrent_delete"/),
      rss: says(/round bracket without its partner/, /read as 20 bytes/, /Write 1.5 MB or 1500 MB/),
      list: says(/where.state/, /"-size" is not in the list/),
      twice: says(/"name contains" is used twice/),
      events: says(/"finished" is not in the list/),
      guard: says(/no quota "music"/),
      note: [],
      chat: [],
    });
    for (const { id, wires: _wires, ...settings } of mistaken.filter((node) => !node.where)) {
      await edit(page, id, async (tray) => {
        expect(await problemsIn(tray)).toEqual(errors[id]);
        await look(tray, `mistaken-${id}-${locale}`);
      });
      expect(await saved(page, id)).toMatchObject(settings);
    }

    await edit(page, 'list', async (tray) => {
      await look(tray, `mistaken-list-${locale}`);
      await tray.locator('[value=stuck]').uncheck();
      await tray.locator('.steward-ticks [value=paused]').check();
      await tray.locator('.red-ui-editableList-item-remove').last().click();
      await tray.locator('.steward-condition').nth(2).waitFor({ state: 'detached' });
      await tray.locator('#node-input-sortBy').selectOption('-sizeBytes');
    });
    expect(await saved(page, 'list')).toMatchObject({ sortBy: '-sizeBytes', where: { state: ['paused', 'seeding'] } });
    expect(await errorsOf(page, 'list')).toEqual([]);

    await edit(page, 'hub', async (tray) => {
      const [people, quotas] = ['people', 'quotas'].map((key) => tray.locator(`#steward-hub-${key}`));
      const [role, quota] = ['role', 'quota'].map((key) => people.locator(`[data-column=${key}]`).first());
      expect(await valuesOf(role)).toEqual(['famly', 'owner', 'operator', 'assistant', 'family', 'speaker']);
      expect(await problemsIn(tray)).toEqual(says(/mean "family"/, /mean "films"/, /20 bytes/));
      await people.locator('.red-ui-editableList-addButton').click();
      await page.keyboard.type('Dad');
      await look(tray, `mistaken-hub-${locale}`);
      await role.selectOption('family');
      await quotas.locator('.red-ui-editableList-addButton').click();
      await page.keyboard.type('music');
      await quota.selectOption('music');
      await tray.locator('#steward-hub-roles .steward-add-to-list').selectOption('mail_send');
    });
    expect(await saved(page, 'hub')).toMatchObject({
      people: [
        { name: 'Mum', role: 'family', quota: 'music' },
        { name: 'Dad', role: '?' },
      ],
      roles: [{ tools: ['operator', 'note_add', 'mail_send'] }],
    });
    expect(await errorsOf(page, 'hub')).toEqual(says(/Role: choose one/, /20 bytes/));
    expect(await errorsOf(page, 'guard')).toEqual([]);

    await page.evaluate(() => window.RED.editor.editConfig('', 'steward-indexer', '_ADD_'));
    await page.locator('#node-config-input-url[placeholder]').waitFor();
    expect(await page.inputValue('#node-config-input-hub')).toBe('hub');
    expect(await page.getAttribute('#node-config-input-name', 'placeholder')).toMatch(/^(e\.g\.|例如) prowlarr$/);
    expect(page.errors).toEqual([]);
  });

  it.each(['en-US', 'zh-CN'])("draws a tool's arguments, and an MCP client's settings, in %s", async (locale) => {
    const schema =
      '{"properties": {"title": {"type": "string"}, "stars": {"enum": [1, 2]}, "more": {"type": "object"}}}';
    const untouched = Object.entries({
      torrent_label: '{"category":"",  "add": ["a, b"], "colour": null}',
      torrent_list: { where: { minRatio: 2 }, limit: 'ten' },
      gone: '{',
    });
    await deploy([
      ...untouched.map(([tool, args]) => onHub(tool, 'action', { tool, args })),
      onHub('new', 'action', { wires: [['done']] }),
      onHub('note', 'tool', { name: 'note_add', schema }),
      onHub('mcp', 'mcp-server', { name: 'desk' }),
    ]);
    const page = await rig.open({ locale });
    for (const [id, args] of untouched) {
      await edit(page, id, async (tray) => {
        expect(await problemsIn(tray)).toHaveLength(id === 'gone' ? 2 : 1);
        await look(tray, `action-${id}-${locale}`);
        if (id !== 'gone') await tray.locator('#steward-action-args > button').dblclick();
      });
      expect((await saved(page, id)).args).toEqual(args);
    }

    await edit(page, 'new', async (tray) => {
      const argument = (key) => tray.locator(`[data-argument=${key}]`);
      const [tool, toggle] = [tray.locator('#node-input-tool'), tray.locator('#steward-action-args > button')];
      await tool.selectOption('note_add');
      await argument('stars').selectOption('2');
      await tool.selectOption('torrent_label');
      expect(await problemsIn(tray)).toEqual([expect.stringContaining('stars')]);
      await argument('stars').fill('');
      expect(await tray.innerText()).toContain(locale === 'en-US' ? 'Labels to take off.' : '要移除的标签。');
      await argument('add').fill('noHL');
      await toggle.click();
      expect(JSON.parse(await tray.locator('.steward-json').inputValue())).toEqual({ add: ['noHL'] });
      await tray.locator('.steward-json').fill('{"limit": 3}');
      await tool.selectOption('audit_list');
      await toggle.click();
      expect(await argument('limit').inputValue()).toBe('3');
      await argument('limit').fill('1');
      await argument('text').fill('12');
    });
    expect(JSON.parse((await saved(page, 'new')).args)).toEqual({ limit: 1, text: '12' });

    let client;
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await edit(page, 'mcp', async (tray) => {
      await tray.locator('#node-input-path').fill('house/mcp/');
      await tray.locator('.steward-token button').click();
      await look(tray, `mcp-client-${locale}`);
      await tray.locator('.steward-copy button').last().click();
      client = JSON.parse(await page.evaluate(() => navigator.clipboard.readText())).mcpServers.steward;
    });
    expect(client.url).toBe(`${rig.red.url}/house/mcp`);
    const token = await page.evaluate(() => window.RED.nodes.node('mcp').credentials.token);
    await deploy([{ ...(await saved(page, 'mcp')), credentials: { token } }]);
    const reply = await fetch(client.url, {
      method: 'POST',
      headers: { ...client.headers, 'content-type': 'application/json', accept: 'application/json, text/event-stream' },
      body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' }),
    });
    expect([reply.status, await reply.text()]).toEqual([200, expect.stringContaining('"result"')]);
    expect(page.errors).toEqual([]);
  });
});
