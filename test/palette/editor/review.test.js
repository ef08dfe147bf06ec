import { expect, it, onTestFinished } from 'vitest';
import { makeTorrent, orderFor, writeContents } from '../../../scripts/rig/torrents.ts';
import { screenshot } from '../../support/browser.js';
import { until } from '../../support/node-red.js';
import { describeEditor } from './fixture.js';
import { look } from './look.js';

const TITLES = ['Harbour.Lights.1998.1080p.BluRay.x264', '流浪地球.2019.2160p.WEB-DL.国语中字', 'Meridian.S01.720p'];
const nameOf = (n) => `${TITLES[n % 3]}-${n}`;

describeEditor('the review screen', (rig) => {
  async function deploy(count, { hub, asker, language } = {}) {
    const people = [{ name: 'Owner', role: 'owner', identities: ['chat:1'], language }];
    const changes = {
      'steward-hub': { name: `review-${Date.now()}`, people, protectLabels: 'keep', publicUrl: rig.red.url, ...hub },
      'clean-list': { where: { complete: true }, sortBy: 'sizeBytes' },
      'steward-delete-with-confirm': { approvalTtl: '2d', ...asker },
    };
    const chat = { id: 'own-chat', type: 'steward-chat', hub: 'steward-example-hub', wires: [['said'], []] };
    await rig.deploy('Clean up with approval', changes, [chat]);
    const torrents = Array.from({ length: count }, (_, n) =>
      makeTorrent({ name: nameOf(n + 1), size: 1000 * (n + 1) }),
    );
    for (const torrent of torrents) {
      writeContents(torrent, rig.daemon.dataDir);
      await rig.client.adapter.add(orderFor(torrent, {}));
    }
    await until(async () => (await rig.client.list()).filter(({ complete }) => complete).length === count);
    return torrents;
  }
  const ask = () => rig.red.request('inject/clean-go', { body: {} });
  async function openSidebar(options) {
    const page = await rig.open(options);
    await page.evaluate(() => window.RED.sidebar.show('steward-approvals'));
    return page;
  }
  async function openLink(options) {
    await ask();
    const { prompt } = await rig.red.next('said', (msg) => msg.prompt);
    const context = await rig.browser.newContext({ viewport: { width: 375, height: 720 }, ...options });
    onTestFinished(() => context.close());
    const page = await context.newPage();
    page.setDefaultTimeout(90_000);
    page.errors = [];
    page.on('pageerror', (error) => page.errors.push(error.message));
    page.on('request', (request) => request.url().startsWith(prompt.url) || page.errors.push(request.url()));
    await page.goto(prompt.url);
    return page;
  }
  const button = (place, name) => place.getByRole('button', { name, exact: true });
  const binned = async () => (await rig.client.list()).filter(({ labels }) => labels.includes('steward-bin'));

  it('spares two of 120 in the sidebar, protects one, and undoes the rest', async () => {
    const torrents = await deploy(120);
    const page = await openSidebar();
    await ask();
    const plan = page.locator('.steward-plan');
    expect(await plan.locator('header').innerText()).toMatch(/Asked by a flow: Clean up with approval.* · nas/);
    expect(await plan.locator('li').first().innerText()).toMatch(
      /1 kB · ratio 0.00 · 100% done\sfiles go to the bin\sChosen by/,
    );
    expect(await plan.locator('.steward-countdown').innerText()).toBe('2 days left');
    await look(plan, 'review-sidebar');
    await screenshot(page, 'review-sidebar-usual');

    await button(page, 'Review 120 items…').click();
    await plan.getByRole('combobox', { name: 'Order' }).selectOption('Largest');
    await plan.getByRole('checkbox', { name: `120. ${nameOf(120)}` }).press('Space');
    await screenshot(page, 'review-enlarged');
    await plan.getByRole('searchbox').fill('MERIDIAN 101');
    expect(await plan.locator('li:visible').count()).toBe(1);
    await button(plan, `Always keep ${nameOf(101)}`).click();
    await button(plan, 'Protected').waitFor();
    expect(await plan.locator('.steward-totals').innerText()).toBe(
      '118 of 120 ticked (7.04 MB). The search hides 118 that are ticked.',
    );
    await page.keyboard.press('Escape');
    await button(page.locator('.steward-sidebar'), 'Approve 118').click();
    await plan.getByRole('status').getByText('Deleted 118 torrents').waitFor();
    expect((await binned()).map(({ name }) => name)).not.toContain(nameOf(120));
    expect(await rig.client.find(torrents[100])).toMatchObject({ state: 'seeding', labels: ['keep'] });

    await button(plan, 'Undo').click();
    await plan.getByRole('status').getByText('Restored 118 items').waitFor();
    expect([await binned(), page.errors]).toEqual([[], []]);
  });

  it('moves nothing under the pointer when a second plan waits', async () => {
    await deploy(2);
    const page = await openSidebar();
    await ask();
    const approve = page.locator('.steward-approve');
    const place = await approve.boundingBox();
    await ask();
    await button(page, 'Next (1)').waitFor();
    await approve.dblclick();
    await page.getByRole('status').getByText('Deleted 2 torrents').waitFor();
    expect([await approve.boundingBox(), await approve.innerText()]).toEqual([place, 'Approved']);
    expect((await rig.red.request('steward/plans')).json).toHaveLength(1);
    await screenshot(page, 'review-outcome');
    await button(page, 'Next (1)').click();
    await button(page, 'Deny').click();
    await page.getByRole('status').getByText('Denied').waitFor();
  });

  it('says that a plan has expired', async () => {
    await deploy(1, { asker: { approvalTtl: '6s' } });
    const page = await openSidebar({ locale: 'zh-CN', colorScheme: 'dark' });
    await ask();
    await page.locator('.steward-plan[data-status=expired]').waitFor();
    expect(await button(page, '已过期').isDisabled()).toBe(true);
    await screenshot(page, 'review-expired');
  });

  it.each([
    ['en', 'light', { approve: 'Approve 7', deleted: 'Deleted 7', undo: 'Undo', restored: 'Restored 7' }],
    ['zh', 'dark', { approve: '批准 7 项', deleted: '已删除 7', undo: '撤销', restored: '已恢复 7' }],
    [
      'de',
      'light',
      {
        approve: '7 freigeben',
        deleted: /^7 Torrents .* gelöscht/,
        undo: 'Rückgängig',
        restored: /^7 Einträge .* wiederhergestellt/,
      },
    ],
  ])('works on a phone behind the link, in %s', async (language, colorScheme, text) => {
    await deploy(8, { language });
    const page = await openLink({ colorScheme, isMobile: true, hasTouch: true });
    await page.getByRole('checkbox', { name: nameOf(2) }).tap();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
    await screenshot(page, `review-phone-${language}`);
    await button(page, text.approve).tap();
    await page.getByRole('status').getByText(text.deleted).waitFor();
    await screenshot(page, `review-phone-done-${language}`);
    await page.reload();
    await screenshot(page, `review-phone-again-${language}`);
    await button(page, text.undo).tap();
    await page.getByRole('status').getByText(text.restored).waitFor();
    expect([await binned(), page.errors]).toEqual([[], []]);
  });

  it('can be answered without scripts', async () => {
    await deploy(2);
    const page = await openLink({ javaScriptEnabled: false });
    await button(page, 'Approve').click();
    expect(await page.getByRole('heading').innerText()).toContain('Deleted 2 torrents');
  });
});
