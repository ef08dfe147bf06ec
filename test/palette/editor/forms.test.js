import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { findLanguage, LANGUAGE_PACKS, LANGUAGES } from '../../../nodes/locales/languages.ts';
import { render } from '../../../nodes/locales/text.ts';
import { PROJECT } from '../../../scripts/rig/node-red.ts';
import { describeEditor, edit, saved } from './fixture.js';
import { look } from './look.js';

const palette = path.join(PROJECT, 'nodes/palette');
const names = fs.readdirSync(palette).filter((name) => fs.existsSync(path.join(palette, name, 'runtime.ts')));
const forms = await Promise.all(names.map(async (name) => (await import(path.join(palette, name, 'form.ts'))).form));

const TYPED = {
  text: '文字 <b>',
  pattern: '/a/',
  list: 'a, b',
  area: 'one\ntwo',
  size: '1,5 GB',
  duration: '7天',
  count: '3',
};

describeEditor('the forms', (rig) => {
  it.each(LANGUAGES.map((language) => [LANGUAGE_PACKS[language].locale, language === 'zh' ? 'dark' : 'light']))(
    'open, fill in, save and reopen, in %s',
    { timeout: 600_000 },
    async (locale, colorScheme) => {
      await rig.red.deployAnew(
        forms.map((form) => ({
          id: `n-${form.name}`,
          type: `steward-${form.name}`,
          ...(form.ports && { wires: form.ports.outputs.map(() => []) }),
        })),
      );
      const page = await rig.open({ locale, colorScheme });
      for (const form of forms) {
        const id = `n-${form.name}`;
        const input = ({ key }) => `#node-${form.ports ? '' : 'config-'}input-${key}`;
        const typable = form.fields.filter(({ kind }) => kind in TYPED);
        await edit(page, id, async (tray) => {
          const text = await tray.innerText();
          for (const { label } of form.fields) expect(text, form.name).toContain(render(label, findLanguage(locale)));
          for (const adder of await tray.locator('.red-ui-editableList-addButton').all()) await adder.click();
          await look(tray, `${form.name}-${locale}`);
          for (const field of typable) {
            expect(await page.inputValue(input(field)), `${form.name}.${field.key}`).toBe(field.default ?? '');
            await page.fill(input(field), TYPED[field.kind]);
          }
        });
        const node = await saved(page, id);
        for (const { key, kind, default: usual } of form.fields.filter(
          (field) => field.kind in TYPED || field.default !== undefined,
        )) {
          expect(node[key], `${form.name}.${key}`).toBe(TYPED[kind] ?? usual);
        }
        await edit(page, id, async () => {
          for (const field of typable) expect(await page.inputValue(input(field))).toBe(TYPED[field.kind]);
        });
        const help = fs.readFileSync(
          path.join(palette, '../locales', findLanguage(locale), 'help', `${form.name}.md`),
          'utf8',
        );
        const [firstWords] = /^[\p{L} -]+/u.exec(help);
        expect(await page.evaluate((type) => window.RED.nodes.getNodeHelp(type), node.type)).toContain(
          `<p>${firstWords}`,
        );
      }
      expect(page.errors).toEqual([]);
    },
  );

  it('previews conditions as they are edited, and marks a bad one', async () => {
    const where = { state: ['seeding', 'error'], minRatio: 0 };
    await rig.deploy('Clean up with approval', { 'clean-list': { where } });
    await Promise.all(
      [
        ['Film', 'films'],
        ['Song', 'music'],
      ].map(([name, label]) => rig.client.put({ name, labels: [label], finished: true })),
    );
    await rig.client.put({ name: 'Unfinished' });
    const page = await rig.open();
    await edit(page, 'clean-list', async (tray) => {
      await tray.getByText('2 of 3 match, 80 kB').waitFor();
      await tray.locator('.red-ui-editableList-addButton').click();
      const row = tray.locator('.steward-condition').last();
      await row.locator('select').selectOption('minAge');
      await row.locator('input').fill('7');
      await tray.locator('.steward-bad', { hasText: 'is not a duration' }).waitFor();
      expect(await row.locator('input').getAttribute('aria-invalid')).toBe('true');
      await row.locator('select').selectOption('label');
      expect(await row.locator('input').evaluate(({ list }) => [...list.options].map(({ value }) => value))).toEqual([
        'films',
        'music',
      ]);
      await row.locator('input').fill('films');
      await tray.getByText('1 of 3 match, 40 kB').waitFor();
      await look(tray, 'where');
    });
    expect((await saved(page, 'clean-list')).where).toEqual({ ...where, label: 'films' });
  });

  it('says what is wrong with a duration or a size as it is typed', async () => {
    await rig.deploy('Commands and tools', { 'steward-hub': { quotas: [{ name: 'family' }] } });
    const page = await rig.open();
    await edit(page, 'steward-example-hub', async (tray) => {
      const problems = () => tray.locator('.steward-problem:visible').allInnerTexts();
      await tray.getByLabel('Largest item').fill('big');
      await tray.getByLabel('Approval lasts').fill('soon');
      expect(await problems()).toEqual([
        expect.stringContaining('not a clear size'),
        expect.stringContaining('not a duration'),
      ]);
      await look(tray, 'problems');
      await tray.getByLabel('Largest item').fill('2 GB');
      await tray.getByLabel('Approval lasts').fill('10m');
      expect(await problems()).toEqual([]);
    });
  });

  it('keeps the focus in a table while rows are added and removed by keyboard', async () => {
    await rig.deploy('Commands and tools');
    const page = await rig.open();
    await edit(page, 'steward-example-hub', async (tray) => {
      const roles = tray.locator('#steward-hub-roles');
      await roles.getByRole('button', { name: 'add' }).press('Enter');
      await roles.getByLabel('Name').and(page.locator(':focus')).waitFor();
      for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
      await roles.locator('.red-ui-editableList-addButton:focus').waitFor();
    });
    expect((await saved(page, 'steward-example-hub')).roles).toEqual([]);
  });

  it('adds an unlisted sender to the people with a click', async () => {
    await rig.deploy('Commands and tools');
    rig.red.send('tools-chat', { senderId: '<i>77', payload: 'hello' });
    await expect.poll(() => rig.red.status('tools-chat')?.text, { timeout: 45_000 }).toContain('not listed');
    const page = await rig.open();
    await edit(page, 'steward-example-hub', async (tray) => {
      await look(tray, 'people');
      await tray.getByRole('button', { name: '+ chat:<i>77' }).click();
      await page.keyboard.type('妈妈');
      await tray.getByText('Role: choose one.').waitFor();
      await tray.locator('[data-column=role]').last().selectOption('family');
      await tray.getByRole('button', { name: 'Check settings' }).click();
      await tray.getByText('The settings are sound, with 1 owner').waitFor();
    });
    expect((await saved(page, 'steward-example-hub')).people).toMatchObject([
      { name: 'Owner', identities: ['chat:1'] },
      { name: '妈妈', role: 'family', identities: ['chat:<i>77'] },
    ]);
  });
});
