import { expect, it } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { until } from '../../support/node-red.js';
import { describeEditor, saved } from './fixture.js';
import { look } from './look.js';

const [HUB, DOWNLOADER] = ['steward-example-hub', 'steward-example-downloader'];
const FEED = 'Feed to download within a quota';

const all = (page) => page.evaluate(() => window.RED.nodes.createCompleteNodeSet());
const ofType = async (page, name) => (await all(page)).filter(({ type }) => type === `steward-${name}`);

/** Pastes an example into Node-RED's import dialog, and gives our question. */
async function startImport(page, example) {
  await page.locator('.steward-import').waitFor({ state: 'detached' });
  await page.evaluate(() => window.RED.actions.invoke('core:show-import-dialog'));
  await page.fill('#red-ui-clipboard-dialog-import-text', JSON.stringify(readExample(example)));
  await page.press('#red-ui-clipboard-dialog-import-text', 'End');
  await page.click('#red-ui-clipboard-dialog-ok');
  const question = page.locator('.red-ui-notification:has(.steward-import)');
  await question.locator('button.primary:focus').waitFor();
  return question;
}

for (const runtime of ['node-red', 'node-red-4'])
  describeEditor(
    `importing an example in ${runtime}`,
    (rig) => {
      it("uses the user's hub, which has the example's id, and never changes it", async () => {
        await rig.deploy('Clean up with approval', { [HUB]: { protectLabels: 'keep' } });
        const page = await rig.open();
        const before = await all(page);
        await (await startImport(page, FEED)).getByRole('button', { name: 'Cancel' }).click();
        expect(await all(page)).toEqual(before);

        const question = await startImport(page, FEED);
        expect(await question.locator('li').allInnerTexts()).toEqual(['the quota feeds']);
        await question.getByRole('button', { name: 'Use my hub' }).click();
        expect(await saved(page, 'feed-rss')).toMatchObject({ hub: HUB });
        await page.evaluate(() => window.RED.actions.invoke('core:undo'));
        expect(await all(page)).toEqual(before);

        // Every id of this one is taken.
        await (await startImport(page, 'Clean up with approval')).getByRole('button', { name: 'Use my hub' }).click();
        expect((await ofType(page, 'torrent-list')).map(({ downloader }) => downloader)).toEqual([
          DOWNLOADER,
          DOWNLOADER,
        ]);
        expect([(await ofType(page, 'hub')).length, (await ofType(page, 'downloader')).length]).toEqual([1, 1]);

        await (await startImport(page, FEED)).getByRole('button', { name: 'Add a second hub' }).click();
        const [[, hub], [, downloader]] = [await ofType(page, 'hub'), await ofType(page, 'downloader')];
        expect([hub.name, downloader.name, downloader.hub]).toEqual(['home-2', 'nas-2', hub.id]);
        expect(await ofType(page, 'quota-guard')).toMatchObject([{ downloader: downloader.id }]);
        expect(await all(page)).toEqual(expect.arrayContaining(before));
        expect(page.errors).toEqual([]);
      });

      it('rewires to the chosen downloader, and the flow then runs on it', async () => {
        const { kind, url, username, password } = rig.daemon;
        const client = { type: 'steward-downloader', hub: 'mine', kind, url, credentials: { username, password } };
        await rig.red.deployAnew([
          { id: 'mine', type: 'steward-hub', name: 'home', protectLabels: 'keep' },
          { ...client, id: 'other', name: 'seedbox', url: `${url}/elsewhere` },
          { ...client, id: 'box', name: 'nas' },
        ]);
        const locale = runtime === 'node-red' ? 'zh-CN' : 'en-US';
        const page = await rig.open({ locale });
        for (const example of ['Stall to mail', 'Family assistant']) {
          const question = await startImport(page, example);
          await question.locator('select').nth(1).selectOption('box');
          await look(question, `import-${example.split(' ')[0]}-${locale}`);
          await question.locator('button.primary').click();
        }
        const nodes = await all(page);
        expect(new Set(nodes.flatMap(({ hub, downloader }) => hub ?? downloader ?? []))).toEqual(
          new Set(['mine', 'box']),
        );
        expect(nodes.map(({ id }) => id).filter((id) => id.startsWith('steward-example'))).toEqual([
          'steward-example-indexer',
        ]);
        const usersOf = (id) => window.RED.nodes.node(id).users.map(({ type }) => type);
        expect(await page.evaluate(usersOf, 'box')).toEqual(['steward-stall-watch', 'steward-family-request']);
        // The examples' other servers are not ours to call.
        await rig.red.deployAnew(
          nodes
            .filter(({ type }) => ['tab', 'steward-hub', 'steward-stall-watch'].includes(type))
            .concat({ ...client, id: 'box', name: 'nas' }),
        );
        const [watch] = await ofType(page, 'stall-watch');
        await until(() => rig.red.status(watch.id)?.fill === 'green');
        expect(page.errors).toEqual([]);
      });
    },
    { runtime },
  );
