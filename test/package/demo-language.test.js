import { expect, it } from 'vitest';
import { LANGUAGES } from '../../nodes/locales/languages.ts';
import { carefulTabs, localTabs } from '../../scripts/demo/flows.ts';
import { chooseLanguage, inLanguage, translate } from '../../scripts/demo/language.ts';
import { readExample } from '../../scripts/rig/examples.ts';

it("the demo follows the system's language, unless it is asked for another", () => {
  expect(chooseLanguage(undefined, { LANG: 'zh_CN.UTF-8' })).toBe('zh');
  expect(chooseLanguage(undefined, { LC_ALL: 'C', LANG: 'zh_CN.UTF-8' })).toBe('en');
  expect(chooseLanguage('zh', { LANG: 'en_GB.UTF-8' })).toBe('zh');
  expect(chooseLanguage(undefined, { LANG: 'de_AT.UTF-8' })).toBe('de');
  expect(() => chooseLanguage('xx', {})).toThrow('no language "xx"');
});

it('the Chinese demo has a Chinese hub, and no English label or comment', () => {
  const nodes = inLanguage([...carefulTabs(), ...localTabs(), ...readExample('Family assistant')], 'zh');
  expect(nodes.find(({ type }) => type === 'steward-hub').language).toBe('zh');
  const texts = nodes
    .filter(({ type, z }) => type === 'tab' || z)
    .flatMap(({ name, label, info }) => [name || undefined, label, info])
    .filter((text) => typeof text === 'string');
  expect(texts.filter((text) => !/^\P{sc=Han}{0,12}\p{sc=Han}/u.test(text))).toEqual([
    '/help',
    '/torrents',
    '/help',
    '/torrents',
    'Home Assistant',
  ]);
});

it.each(LANGUAGES.filter((language) => language !== 'en'))(
  "the demo's own labels, comments and lines are in %s",
  async (language) => {
    const aboutCleaning = (nodes) => inLanguage(nodes, language).find(({ id }) => id === 'clean-about').info;
    expect(aboutCleaning(carefulTabs())).toContain('90');
    expect(aboutCleaning(localTabs())).not.toMatch(/90|Click/);
    expect(inLanguage(localTabs(), language).map(({ name }) => name)).not.toContain('idle and unfinished');
    expect(translate('Node-RED is at {address}', language, { address: 'here' })).toMatch(/^(?!Node-RED is at).*here/);
    const linesIn = async (code) => Object.keys((await import(`../../nodes/locales/${code}/demo.ts`)).lines);
    expect(await linesIn(language)).toEqual(await linesIn('zh'));
  },
);
