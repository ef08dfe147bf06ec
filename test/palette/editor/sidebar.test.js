import fs from 'node:fs';
import { expect, it, onTestFinished } from 'vitest';
import { startMailCatcher } from '../../../scripts/demo/services.ts';
import { encodeLine, HEADER } from '../../../nodes/core/journal/journal-format.ts';
import { screenshot } from '../../support/browser.js';
import { until } from '../../support/node-red.js';
import { describeEditor, edit } from './fixture.js';
import { startIngress } from './ingress.js';
import { look } from './look.js';

const HOSTILE = 'Film &lt;img src=x onerror=alert(1)&gt;';
const FINISHED = { 'clean-list': { where: { complete: true } } };
const EN = {
  none: 'Nothing is unfinished.',
  forecast: /B free, (full by \d{4}-|not filling up)/,
  done: 'done',
  export: 'Export',
};
const ZH = {
  none: '没有未完成的下载。',
  forecast: /剩余 [\d.]+ .B，(预计 \d{4}-|空间没有在减少)/,
  done: '已完成 done',
  export: '导出',
};

describeEditor('the sidebar', (rig) => {
  it('approves a deletion, but only for a user who may deploy', async () => {
    const { red, client } = rig;
    await rig.deploy('Clean up with approval', FINISHED);
    const film = await client.put({ name: HOSTILE, finished: true });
    const page = await rig.open();
    // Node-RED remembers the user's last tab, and a plan is announced only while its own is out of sight.
    await page.evaluate(() => window.RED.sidebar.show('info'));
    await page.click('[id="clean-go"] .red-ui-flow-node-button-button');
    await page.click('text=A plan waits for approval');
    const card = page.locator('.steward-plan');
    expect(await card.locator('li bdi').innerText()).toBe(film.name);
    await look(card, 'sidebar');

    const [viewer, nobody] = [await rig.headersOf('viewer'), { authorization: '' }];
    for (const route of ['plans', 'hubs', 'hubs/steward-example-hub/audit', 'hubs/steward-example-hub/strangers']) {
      expect((await red.request(`steward/${route}`, { headers: nobody })).status).toBe(401);
      expect((await red.request(`steward/${route}`, { headers: viewer })).status).toBe(200);
    }
    const plan = `plans/${await card.getAttribute('data-plan')}`;
    for (const route of [
      plan,
      `${plan}/keep`,
      `${plan}/undo`,
      'trials/hub',
      'hubs/steward-example-hub/restore',
      'hubs/steward-example-hub/dismiss',
    ]) {
      for (const headers of [viewer, nobody])
        expect((await red.request(`steward/${route}`, { body: { approve: true }, headers })).status).toBe(401);
    }
    expect(
      (
        await red.request('steward/hubs/steward-example-hub/tools/torrent_pause', {
          body: { args: { ids: [film.id] } },
          headers: viewer,
        })
      ).status,
    ).toBe(404);
    expect(client.hasFiles(film)).toBe(true);

    await card.getByRole('button', { name: 'Approve' }).press('Enter');
    await page.locator('.steward-outcome', { hasText: 'Deleted 1 torrent (40 kB) and its files.' }).waitFor();
    await client.waitFor(film, ({ state }) => state === 'paused');
    expect(red.audit('home').at(-1)).toMatchObject({ outcome: 'done', by: 'editor:admin' });
    expect(page.errors).toEqual([]);
  });

  it("keeps a long plan's buttons in sight, and works behind a path prefix", async () => {
    await rig.deploy('Clean up with approval', FINISHED);
    await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((n) => rig.client.put({ name: `Film.${n}`, finished: true })));
    const ingress = await startIngress(rig.red.url);
    onTestFinished(() => ingress.close());
    const page = await rig.open({ url: ingress.url });
    await page.click('[id="clean-go"] .red-ui-flow-node-button-button');
    await page.evaluate(() => window.RED.sidebar.show('steward-approvals'));
    const deny = page.locator('.steward-plan').getByRole('button', { name: 'Deny' });
    const bottomOf = (part) => part.evaluate((each) => each.getBoundingClientRect().bottom);
    await deny.waitFor();
    expect(await bottomOf(deny)).toBeLessThanOrEqual(await bottomOf(page.locator('.steward-sidebar:visible')));
    await deny.click();
    await page.locator('.steward-outcome', { hasText: 'Denied' }).waitFor();
    await page.evaluate(() => window.RED.sidebar.show('steward-household'));
    await page.getByText(EN.none).waitFor();
    await edit(page, 'clean-list', (tray) => tray.getByText('8 of 8 match').waitFor());
    expect(ingress.strays).toEqual([]);
  });

  it.each([
    ['en-US', 'light', EN],
    ['zh-CN', 'dark', ZH],
  ])('shows downloads, quotas, the forecast and the audit, in %s', async (locale, colorScheme, text) => {
    const name = `seen-${colorScheme}`;
    const dayOf = (back) => new Date(Date.now() - back * 864e5).toISOString().slice(0, 10);
    const samples = Array.from({ length: 22 }, (_, n) => ({
      day: dayOf(20 - n),
      usedBytes: n * 1e10,
      freeBytes: 4e11 - n * 1e10,
    }));
    fs.mkdirSync(rig.red.stateFile(name, ''), { recursive: true });
    fs.writeFileSync(
      rig.red.stateFile(name, 'journal.jsonl'),
      HEADER + encodeLine([['samples', 'downloader/nas', samples]]),
    );
    await rig.deploy('Commands and tools', {
      'steward-hub': {
        name,
        quotas: [{ name: 'family' }],
        people: [{ name: '=1+1', role: 'owner', identities: ['chat:1'] }],
      },
    });
    const page = await rig.open({ locale, colorScheme });
    await page.evaluate(() => window.RED.sidebar.show('steward-household'));
    const section = (tool) => page.locator(`[data-tool="${tool}"]`);
    await section('torrent_list').getByText(text.none).waitFor();
    await rig.client.put({ name: HOSTILE });
    await section('torrent_list').getByRole('progressbar', { name: HOSTILE }).waitFor();
    await section('quota_status').getByText('0 B / 30 GB').waitFor();
    await section('disk_forecast').getByText(text.forecast).first().scrollIntoViewIfNeeded();
    await look(page.locator('.steward-household'), `household-${locale}`);

    for (const payload of ['/torrents', '/pause Film']) rig.red.send('tools-chat', { senderId: '1', payload });
    await section('audit_list').locator('summary').click();
    await section('audit_list').getByText('=1+1 · torrent_list').first().waitFor();
    await section('audit_list').getByRole('searchbox').fill('PAUSED');
    await expect
      .poll(() => section('audit_list').locator('.steward-record > bdi').allInnerTexts(), { timeout: 45_000 })
      .toEqual([`=1+1 · torrent_pause · ${text.done}`]);
    await look(section('audit_list'), `audit-${locale}`);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('button', { name: text.export }).click(),
    ]);
    const [, ...rows] = fs
      .readFileSync(await download.path(), 'utf8')
      .trim()
      .split('\r\n');
    expect(rows).toEqual([expect.stringContaining(`"chat:1","'=1+1","person","chat","torrent_pause","done"`)]);
    expect(page.errors).toEqual([]);
  });

  it('mails a link whose page changes nothing until a button is pressed, and decides once', async () => {
    const mails = [];
    const catcher = await startMailCatcher((text) => mails.push(text));
    const people = [{ name: 'Owner', role: 'owner', email: 'owner@home.example', language: 'zh' }];
    const mail = {
      id: 'smtp',
      type: 'steward-mail',
      host: '127.0.0.1',
      port: catcher.port,
      from: 'steward@home.example',
    };
    try {
      await rig.deploy('Clean up with approval', { ...FINISHED, 'steward-hub': { people, mail: 'smtp' } }, [mail]);
      const film = await rig.client.put({ name: HOSTILE, finished: true });
      const linkForNewPlan = async () => {
        await rig.red.request('inject/clean-go', { body: {} });
        return /http:\S+/.exec(await until(() => mails.pop()))[0];
      };
      const page = await (
        await rig.browser.newContext({ viewport: { width: 360, height: 640 }, isMobile: true })
      ).newPage();
      await page.goto(await linkForNewPlan());
      await page.getByRole('button', { name: '拒绝' }).click();
      await page.getByRole('status').getByText('已拒绝').waitFor();

      const link = await linkForNewPlan();
      await rig.red.restart();
      await page.goto(`${link}?answer=approve`);
      expect(await page.locator('li bdi').innerText()).toBe(HOSTILE);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
      await screenshot(page, 'phone');
      expect((await fetch(`${link.slice(0, -4)}zzzz?answer=approve`, { method: 'POST' })).status).toBe(404);
      expect(await rig.client.find(film)).toBeDefined();
      await page.getByRole('button', { name: '批准' }).click();
      await page.getByText('已删除 1 个种子').waitFor();
      expect(await (await fetch(`${link}?answer=deny`, { method: 'POST' })).text()).toContain('已删除 1 个种子');
      const kept = [
        fs.readFileSync(rig.red.stateFile('home', 'journal.jsonl'), 'utf8'),
        rig.red.audit('home'),
        rig.red.log,
      ];
      expect(JSON.stringify(kept)).not.toContain(link.split('/').at(-1));
    } finally {
      await catcher.stop();
    }
  });
});
