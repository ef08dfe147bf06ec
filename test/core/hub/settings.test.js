import { expect, it } from 'vitest';
import { readHubSettings } from '../../../nodes/core/hub/settings.ts';
import { LANGUAGES } from '../../../nodes/locales/languages.ts';
import { withSimulation } from '../../support/simulation.js';

it.each(['klingon', 'xx-XX', 'enochian', 7])(
  'the hub language %j stops the hub, and the languages are listed',
  (tag) => {
    expect(() => readHubSettings({ language: tag })).toThrow(
      expect.objectContaining({
        code: 'bad_setting',
        message: `Hub settings: the pack has no language "${tag}"; choose one of ${LANGUAGES.join(', ')}.`,
      }),
    );
  },
);

it.each([
  ['en-GB', 'en'],
  ['zh_CN', 'zh'],
  [' ZH-cn ', 'zh'],
  ['', 'en'],
  ['  ', 'en'],
  [null, 'en'],
  [undefined, 'en'],
])('the hub language %j is %s, also for a person who names none', (tag, language) => {
  expect(readHubSettings({ language: tag, people: [{ name: 'Mum', language: '' }] })).toMatchObject({
    language,
    people: [{ language }],
    warnings: [],
  });
});

it("a person's unknown language is a warning, and they are answered in English", () => {
  const people = [{ name: 'Owner', role: 'owner', identities: ['chat:1'], language: 'klingon' }];
  return withSimulation({ settings: { people } }, async (sim) => {
    expect(sim.log).toEqual([expect.stringContaining('no language "klingon"')]);
    expect(await sim.say('1', '/abort')).toMatchObject({ summary: 'Nothing is waiting for you to answer.' });
  });
});
