import { expect, it, onTestFinished } from 'vitest';
import { startArr } from '../../support/arr-stand-in.js';
import { describeEditor, edit } from './fixture.js';
import { look } from './look.js';

const WORDS = {
  'en-US': [
    'Test connection',
    /Sonarr 4\.0.*holds 1 download,/,
    /is Sonarr, but the node is set to Radarr/,
    /refused the key/,
  ],
  'zh-CN': ['测试连接', /Sonarr 4\.0.*有 1 个下载/, /是 Sonarr，但节点里选的是 Radarr/, /拒绝/],
};

describeEditor('the form of Sonarr and Radarr', (rig) => {
  it.each(Object.keys(WORDS))('tests the connection, and names what is wrong, in %s', async (locale) => {
    const [button, answers, wrongKind, wrongKey] = WORDS[locale];
    const sonarr = await startArr('sonarr', { urlBase: '/sonarr' });
    onTestFinished(sonarr.close);
    sonarr.grab({ id: 'a'.repeat(40), name: 'Show.S02' }, { episodes: 10 });
    const settings = { url: `${sonarr.url}/activity/queue`, credentials: { apiKey: sonarr.apiKey } };
    await rig.deploy('Replace a stalled Sonarr grab', { 'steward-arr': settings });
    const page = await rig.open({ locale });
    await edit(page, 'steward-example-sonarr', async (tray) => {
      const shows = async (text) => {
        await tray.getByRole('button', { name: button }).click();
        await tray.locator('.steward-form-check', { hasText: text }).waitFor();
      };
      await shows(answers);
      await look(tray, `arr-connection-${locale}`);
      await page.selectOption('#node-config-input-kind', 'radarr');
      await shows(wrongKind);
      await page.fill('#node-config-input-apiKey', 'a-wrong-key');
      await shows(wrongKey);
    });
    expect(sonarr.writes()).toEqual([]);
    expect(page.errors).toEqual([]);
  });

  it("is added from the hub's form, and is never listed as unused", async () => {
    await rig.deploy('Replace a stalled Sonarr grab', { 'steward-arr': { url: 'http://127.0.0.1:1' } });
    const page = await rig.open();
    await edit(page, 'steward-example-hub', async () => {
      await page.getByRole('button', { name: 'Add Sonarr or Radarr' }).click();
      await page.locator('.red-ui-tray:has(#node-config-input-kind) :focus').waitFor({ state: 'attached' });
      await page.selectOption('#node-config-input-hub', { label: 'home' });
      await page.selectOption('#node-config-input-kind', 'radarr');
      await page.fill('#node-config-input-url', 'http://127.0.0.1:7878');
      await page.click('#node-config-dialog-ok');
      await page.locator('#node-config-input-kind').waitFor({ state: 'detached' });
      await page.getByLabel('Keep deleted for').waitFor();
    });
    const nodes = await page.evaluate(() => window.RED.nodes.createCompleteNodeSet());
    expect(nodes.filter(({ type }) => type === 'steward-arr')).toMatchObject(
      ['sonarr', 'radarr'].map((kind) => ({ kind, hub: 'steward-example-hub' })),
    );
    expect(nodes.find(({ type }) => type === 'steward-hub')).toMatchObject({ name: 'home', keepDeleted: '7d' });
    expect(
      await page.evaluate(() => window.RED.search.search('is:config is:unused').map(({ node }) => node.id)),
    ).toEqual([]);
    expect(page.errors).toEqual([]);
  });
});
