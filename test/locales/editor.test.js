import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { LANGUAGE_PACKS, LANGUAGES } from '../../nodes/locales/languages.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';

const at = (...steps) => path.join(PROJECT, ...steps);
const read = (...steps) => fs.readFileSync(at(...steps), 'utf8');
const nodes = fs
  .readdirSync(at('nodes/palette'))
  .filter((name) => fs.existsSync(at('nodes/palette', name, 'runtime.ts')));
const built = (language, file) => read('dist/locales', LANGUAGE_PACKS[language].locale, file);
const catalogOf = (language) => JSON.parse(built(language, 'steward.json'));
const keysOf = (tree) =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === 'string' ? key : keysOf(value).map((rest) => `${key}.${rest}`),
  );

/** How a help page's first line reads. */
const FIRST_SENTENCE = { en: /^[A-Z].*\./, zh: /^.*\p{Script=Han}.*。/u };

it.each(LANGUAGES)('every node has its strings and its help in %s', (language) => {
  const catalog = catalogOf(language);
  expect(nodes).toContain('delete-with-confirm');
  expect(Object.keys(catalog)).toEqual(['language', ...nodes]);
  expect(catalog.language).toBe(language);
  expect(keysOf(catalog)).toEqual(keysOf(catalogOf('en')));
  expect(new Set(fs.readdirSync(at('nodes/locales', language, 'help')))).toEqual(
    new Set(nodes.map((name) => `${name}.md`)),
  );
  for (const name of nodes) {
    const page = read('nodes/locales', language, 'help', `${name}.md`);
    expect(page, name).toMatch(FIRST_SENTENCE[language] ?? /^\S/);
    if (language !== 'en') expect(page, name).not.toBe(read('nodes/locales/en/help', `${name}.md`));
    expect(built(language, 'steward.html')).toContain(`data-help-name="steward-${name}">\n${page}`);
  }
});

it('every node in the palette has its icon', () => {
  for (const name of nodes) {
    expect(fs.existsSync(at('dist/icons', `steward-${name}.svg`)), name).toBe(
      read('nodes/palette', name, 'form.ts').includes('ports:'),
    );
  }
});

it("the editor's script carries the messages that it uses, and not the runtime's", () => {
  const html = read('dist/steward.html');
  for (const language of LANGUAGES) expect(html).toContain(LANGUAGE_PACKS[language].messages.editor.testConnection);
  expect(html).not.toContain(LANGUAGE_PACKS.en.messages.common.question);
});
