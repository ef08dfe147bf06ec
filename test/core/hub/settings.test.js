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

const ANN = { name: 'Ann', role: 'owner', identities: ['chat:1'] };

it('takes a role or quota in other letter case, unless two differ only in case', () => {
  const { people, shutOutIdentities } = readHubSettings({
    roles: [{ name: 'Cleaner' }],
    quotas: [{ name: 'Films' }, { name: 'tv' }, { name: 'TV' }],
    people: [
      { name: 'Mum', role: 'FAMILY', quota: 'films' },
      { name: 'Dad', role: 'cleaner', quota: 'TV' },
      { name: 'Kid', role: 'family', quota: 'Tv', identities: ['chat:3'] },
    ],
  });
  expect(people.map(({ role, quota }) => [role, quota])).toEqual([
    ['family', 'Films'],
    ['Cleaner', 'TV'],
    ['', undefined],
  ]);
  expect(shutOutIdentities).toEqual(['chat:3']);
});

it.each([
  ['an unknown quota', [{ name: 'Bob', quota: 'attic', identities: ['chat:2'] }]],
  ['a bad identity', [{ name: 'Bob', role: 'owner', identities: ['bob', 'chat:2'] }]],
  ['no name', [{ role: 'owner', identities: ['chat:2'] }]],
  ['one name twice', [{ name: 'Bob', identities: ['chat:2'] }, { name: 'Bob' }]],
  ['one identity twice', ['Bob', 'Cat'].map((name) => ({ name, identities: ['chat:2'] }))],
])('a row with %s shuts out its sender, and nobody else', (_, rows) =>
  withSimulation({ settings: { people: [ANN, ...rows] } }, async (sim) => {
    expect((await sim.say('1', '/pending')).status).toBe('done');
    expect((await sim.say('2', '/pending')).code).toBe('unknown_sender');
    expect(sim.hub.roles.owners().map(({ name }) => name)).toEqual(['Ann']);
  }),
);
