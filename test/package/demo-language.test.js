import { expect, it } from 'vitest';
import { carefulTabs, localTabs } from '../../scripts/demo/flows.ts';
import { chooseLanguage, inLanguage } from '../../scripts/demo/language.ts';
import { readExample } from '../../scripts/rig/examples.ts';

it("the demo follows the system's language, unless it is asked for another", () => {
  expect(chooseLanguage(undefined, { LANG: 'zh_CN.UTF-8' })).toBe('zh');
  expect(chooseLanguage(undefined, { LC_ALL: 'C', LANG: 'zh_CN.UTF-8' })).toBe('en');
  expect(chooseLanguage('zh', { LANG: 'en_GB.UTF-8' })).toBe('zh');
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
