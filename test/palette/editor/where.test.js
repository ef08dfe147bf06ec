import { expect, it } from 'vitest';
import { MOST_NESTED } from '../../../nodes/core/features/rules.ts';
import { list } from '../flows/flow-nodes.js';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

/** The rows of a group, or with the tray, of the whole. Its own add button is the last in it. */
const rowsOf = (group) => group.locator('ol').first().locator('> li > .steward-condition');
const add = async (group) => (
  await group.locator('.red-ui-editableList-addButton').last().click(),
  rowsOf(group).last()
);

async function set(row, label, value) {
  await row.locator('> select').first().selectOption({ label });
  if (value !== undefined) await row.locator('> input').fill(value);
  return row;
}

const isValid = (page, id) => page.evaluate((each) => window.RED.nodes.node(each).valid, id);

const WORDS = {
  'en-US': ['Any of these:', 'None of these:', 'ratio at least', 'seeded for at least', 'has label'],
  'zh-CN': ['满足以下任意一条：', '以下各条都不满足：', '分享率至少', '做种至少', '带有标签'],
};

describeEditor('the condition builder', (rig) => {
  const deploy = (where, more) => rig.deploy('Clean up with approval', { 'clean-list': { where } }, more);

  it.each(Object.keys(WORDS))('builds a seeding rule by clicks, in %s', async (locale) => {
    const [any, none, ratio, seeded, label] = WORDS[locale];
    await deploy({});
    await rig.client.put({ name: 'Film', finished: true });
    await rig.client.put({ name: 'Kept', labels: ['keep'], finished: true });
    const page = await rig.open({ locale });
    const matches = (n) => page.locator('.steward-good', { hasText: new RegExp(`\\b${n * 40} (kB|B)`) }).waitFor();
    await edit(page, 'clean-list', async (tray) => {
      const where = tray.locator('.steward-where');
      await add(where);
      const either = await set(rowsOf(where).nth(0), any);
      await set(rowsOf(either).first(), ratio, '0');
      await set(await add(either), seeded, '14d');
      await add(where);
      await matches(2);
      await set(rowsOf(await set(await add(where), none)).first(), label, 'keep');
      await matches(1);
      await set(rowsOf(where).nth(1), seeded, '72h');
      await rowsOf(either).first().locator('input').fill('2');
      await matches(0);
      await look(tray, `where-seeding-rule-${locale}`);
    });
    expect((await saved(page, 'clean-list')).where).toEqual({
      anyOf: [{ minRatio: 2 }, { minSeedTime: '14d' }],
      minSeedTime: '72h',
      not: { label: 'keep' },
    });
    expect(await isValid(page, 'clean-list')).toBe(true);
    expect(page.errors).toEqual([]);
  });

  it('saves whatever it opened, also when another row is edited', async () => {
    const tooDeep = Array.from({ length: MOST_NESTED + 2 }).reduce((not) => ({ not }), { private: true });
    const drawn = [
      { namePattern: '/S\\d{1,2}, x/', label: 'a, b', site: ['x,y', 'z'], name: 'two\nlines', minSize: 1000 },
      {
        anyOf: [
          { site: 'a.example', anyOf: [{ minRatio: 2 }, { not: { label: 'keep', stalled: false } }] },
          { maxAge: '1d' },
        ],
      },
      { colour: { of: ['sky'] }, complete: 'maybe', private: null, minRatio: '2', label: [], state: [1] },
      { anyOf: [{ private: true }, {}], not: 'keep' },
      tooDeep,
    ];
    const undrawn = ['{"minRatio": 2,', [{ private: true }], 5];
    const all = [...drawn, ...undrawn];
    const downloader = 'steward-example-downloader';
    await deploy(
      {},
      all.map((where, n) => list({ id: `list-${n}`, downloader, where, wires: [[]] })),
    );
    const page = await rig.open();
    for (const [n, where] of all.entries()) {
      const id = `list-${n}`;
      await edit(page, id, (tray) => look(tray, `where-saved-${n}`));
      expect((await saved(page, id)).where).toEqual(where);
      if (undrawn.includes(where)) continue;
      await edit(page, id, async (tray) => set(await add(tray.locator('.steward-where')), 'idle for at least', '1d'));
      expect((await saved(page, id)).where).toEqual({ ...where, minIdle: '1d' });
    }
    expect(page.errors).toEqual([]);
  });

  it('says what is wrong in a group as it is typed, and loses no row', async () => {
    await deploy({ not: { label: 'keep' }, anyOf: [{ minAge: '7d' }] });
    const page = await rig.open();
    await edit(page, 'clean-list', async (tray) => {
      const where = tray.locator('.steward-where');
      const [none, any] = [rowsOf(where).nth(0), rowsOf(where).nth(1)];
      const age = rowsOf(any).first().locator('input');
      await age.fill('7');
      expect(await age.getAttribute('aria-invalid')).toBe('true');
      await tray.locator('.steward-bad', { hasText: 'is not a duration' }).waitFor();
      await any.getByLabel('Remove this row').click();
      await any.getByText('Add a condition to this group').waitFor();
      await set(await add(any), 'name matches', '/a{1,2}/');

      await set(await add(none), 'has label', 'mine');
      await set(none, 'private');
      await set(none, 'Any of these:');
      await any.getByText('already used above').waitFor();
      await look(tray, 'where-twice');
    });
    expect(await isValid(page, 'clean-list')).toBe(false);
    await edit(page, 'clean-list', (tray) => set(rowsOf(tray.locator('.steward-where')).first(), 'None of these:'));
    expect((await saved(page, 'clean-list')).where).toEqual({
      not: { anyOf: [{ label: 'keep' }, { label: 'mine' }] },
      anyOf: [{ namePattern: '/a{1,2}/' }],
    });
    expect(await isValid(page, 'clean-list')).toBe(true);
  });

  it('offers no group past the limit', async () => {
    await deploy({});
    const page = await rig.open();
    await edit(page, 'clean-list', async (tray) => {
      let row = await add(tray.locator('.steward-where'));
      for (let level = 0; level < MOST_NESTED; level += 1) row = rowsOf(await set(row, 'Any of these:')).first();
      expect(await row.locator('option').allInnerTexts()).not.toContain('Any of these:');
      await set(row, 'added at least … ago', '7d');
      await look(tray, 'where-deep');
      const edges = await tray
        .getByLabel('Remove this row')
        .evaluateAll((buttons) => buttons.map((each) => each.getBoundingClientRect().right));
      expect(edges).toEqual(Array(MOST_NESTED + 1).fill(edges[0]));
    });
    expect(await isValid(page, 'clean-list')).toBe(true);
  });
});
