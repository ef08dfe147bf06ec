import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { LANGUAGE_PACKS } from '../../../nodes/locales/languages.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { LOGIN, startMailServer } from '../../core/notices/mail-server.js';
import { until } from '../../support/node-red.js';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

const NAME = '[Grp] Title_ 2020';
const HUB = 'steward-example-hub';
const TEXTS = {
  'en-US': {
    language: 'en',
    warning: 'Alerts cannot reach Owner',
    dismiss: 'Dismiss it',
    next: 'Next',
    downloads: ['1–20 of 21', '21–21 of 21; that is the end'],
    audit: ['1–50; more follow', /^51–(\d+) of \1; that is the end$/],
    free: '100 kB free',
    restore: `Restore ${NAME}`,
    restored: 'Restored 1 item',
    testMail: ['Address for a test mail', 'Send a test mail', 'took a test mail'],
  },
  'zh-CN': {
    language: 'zh',
    warning: '提醒无法送达 Owner',
    dismiss: '清除这 1 条提醒',
    next: '下一页',
    downloads: ['第 1–20 项，共 21 项', '第 21–21 项，共 21 项，已到末尾'],
    audit: ['第 1–50 项，后面还有', /^第 51–(\d+) 项，共 \1 项，已到末尾$/],
    free: '剩余 100 kB',
    restore: `恢复 ${NAME}`,
    restored: '已恢复',
    testMail: ['测试邮件的收件地址', '发送测试邮件', '已接收发给'],
  },
  de: {
    language: 'de',
    warning: 'Warnungen erreichen Owner nicht',
    dismiss: 'Verwerfen',
    next: 'Weiter',
    downloads: ['1–20 von 21', '21–21 von 21; das ist alles'],
    audit: ['1–50; weitere folgen', /^51–(\d+) von \1; das ist alles$/],
    free: '100 kB frei',
    restore: `${NAME} wiederherstellen`,
    restored: 'wiederhergestellt',
    testMail: ['Adresse für eine Testmail', 'Testmail senden', 'hat eine Testmail'],
  },
};

describeEditor('setting up', (rig) => {
  it.each(Object.entries(TEXTS))('the Household tab, a test mail and a new hub, in %s', async (locale, text) => {
    const { red, client } = rig;
    const name = `household-${text.language}`;
    const record = { time: '2020-01-01T00:00:00.000Z', who: 'flow', tool: 'torrent_pause', outcome: 'done' };
    fs.mkdirSync(red.stateFile(name, ''), { recursive: true });
    fs.writeFileSync(red.stateFile(name, 'audit-2020-01.jsonl'), `${JSON.stringify(record)}\n`.repeat(52));
    const server = await startMailServer();
    onTestFinished(() => server.close());
    const people = [
      { name: 'Owner', role: 'owner', identities: ['telegram:1'] },
      { name: 'Mum', role: 'famly' },
    ];
    await rig.deploy(
      'Clean up with approval',
      {
        'steward-hub': { name, language: text.language, people, quotas: [{ name: 'family', maxTotal: '1 MB' }] },
        'clean-list': { where: { complete: true } },
      },
      [
        { id: 'smtp', type: 'steward-mail', host: '127.0.0.1', port: server.port, credentials: LOGIN },
        { id: 'old', type: 'steward-hub', name: 'saved' },
        { id: 'bridge', type: 'steward-mqtt-bridge', hub: HUB, url: 'mqtt://', d: true, wires: [[]] },
        { id: 'add', type: 'steward-action', hub: HUB, tool: 'torrent_add', wires: [['added'], ['added']] },
      ],
    );
    const ask = async (tool) => (await red.request(`steward/hubs/${HUB}/tools/${tool}`, { body: {} })).json;
    await until(async () => (await ask('disk_forecast')).data.every(({ samples }) => samples.length > 0));
    const file = makeTorrent({ name: 'Large', size: 900_000 }).file.toString('base64');
    expect((await red.through('add', { payload: { file, quota: 'family' } }, 'added')).result.status).toBe('done');
    await Promise.all(Array.from({ length: 20 }, (_, n) => client.put({ name: `Film.${n}`, paused: true })));
    const film = await client.put({ name: NAME, finished: true });
    await red.request('inject/clean-go', { body: {} });
    const plan = await until(async () => (await red.request('steward/plans')).json[0]);
    await red.request(`steward/plans/${plan.id}`, { body: { approve: true } });

    const page = await rig.open({ locale });
    await page.evaluate(() => window.RED.sidebar.show('steward-household'));
    const tab = page.locator('.steward-household');
    const section = (tool) => tab.locator(`[data-tool="${tool}"]`);
    const turnPage = async (tool, [first, last]) => {
      await section(tool).getByText(first).waitFor();
      await section(tool).getByRole('button', { name: text.next }).click();
      await section(tool).getByText(last).waitFor();
      expect(await section(tool).getByRole('button', { name: text.next }).isDisabled()).toBe(true);
    };
    await tab.getByText(text.warning).waitFor();
    await turnPage('torrent_list', text.downloads);
    await section('disk_forecast').getByText(text.free).waitFor();
    await section('audit_list').locator('summary').click();
    await turnPage('audit_list', text.audit);
    await section('audit_list').getByRole('searchbox').fill(NAME);
    await section('audit_list').getByText('(Grp) Title 2020').waitFor();
    await tab.getByRole('button', { name: text.dismiss }).waitFor();
    await look(tab, `household-bin-${locale}`);

    await tab.getByRole('button', { name: text.dismiss }).click();
    await tab.locator('.steward-attention details').waitFor({ state: 'detached' });
    await tab.getByRole('button', { name: text.restore }).click();
    await section('bin_list').getByText(text.restored).waitFor();
    await client.waitFor(film, ({ state }) => state === 'seeding');

    await edit(page, 'smtp', async (tray) => {
      const [to, send, sent] = text.testMail;
      await tray.getByLabel(to).fill('ann@example.com');
      await tray.getByRole('button', { name: send }).click();
      await tray.getByText(sent).waitFor();
      await look(tray, `test-mail-${locale}`);
    });
    expect(server.mails).toHaveLength(1);
    await edit(page, 'bridge', async (tray) => {
      await tray.getByRole('button', { name: LANGUAGE_PACKS[text.language].messages.editor.testConnection }).click();
      await tray.locator('.steward-form-check .steward-bad').waitFor();
      await look(tray, `test-broker-${locale}`);
    });

    const language = page.locator('#node-config-input-language');
    await edit(page, 'old', async () => expect(await language.inputValue()).toBe('en'));
    await page.evaluate(() => window.RED.editor.editConfig('', 'steward-hub', '_ADD_'));
    expect(await language.inputValue()).toBe(text.language);
    expect(page.errors).toEqual([]);
  });

  it("imports an example in the editor's language, and leaves the labels of an edited one alone", async () => {
    await rig.red.deploy([]);
    const page = await rig.open({ locale: 'zh-CN' });
    await page.evaluate(() => window.RED.actions.invoke('core:show-examples-import-dialog'));
    const examples = page.locator('#red-ui-clipboard-dialog-import-tab-examples');
    await examples.getByText('@torrent-steward/node-red').click();
    await examples.getByText('Clean up with approval').click();
    await page.click('#red-ui-clipboard-dialog-ok');
    await page.waitForFunction(() => window.RED.nodes.node('clean-go'));
    expect(await saved(page, 'steward-example-hub')).toMatchObject({ language: 'zh', people: [{ name: '主人' }] });
    expect([(await saved(page, 'clean-tab')).label, (await saved(page, 'clean-go')).name]).toEqual([
      '批准后清理',
      '清理',
    ]);

    const edited = readExample('Pause what is stuck', { 'stuck-about': { info: 'Mine' } });
    await page.evaluate((nodes) => window.RED.view.importNodes(nodes, { addFlow: false }), edited);
    await page.locator('.red-ui-notification:has(.steward-import) button.primary').click();
    expect([(await saved(page, 'stuck-about')).info, (await saved(page, 'stuck-go')).name]).toEqual([
      'Mine',
      'Pause now',
    ]);
  });
});
