import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { listSetting } from '../../../nodes/lib/settings.ts';
import { readHubSettings } from '../../../nodes/core/hub/settings.ts';
import { hasProtectLabel } from '../../../nodes/features/torrents/protect-labels.ts';
import { withSimulation } from '../../support/simulation.js';

const protects = (protectLabels, label) => hasProtectLabel(readHubSettings({ protectLabels }).protectLabels, [label]);

it.each([
  ['keep', 'keep/films'],
  ['keep', 'Keep/films/old'],
  ['keep/films', 'keep/films/old'],
  ['keep', 'keep／films'],
  ['keep', 'keep\\films'],
  ['/keep/', 'keep'],
  ['keep / films', 'keep//films/'],
  ['keep/*', 'keep/films'],
  ['ｋｅｅｐ', 'keep'],
  ['keep', 'ＫＥＥＰ'],
  ['keep; archive', 'keep'],
  ['keep; archive', 'archive/2020'],
  ['keep；archive', 'archive'],
  ['keep､archive', 'archive'],
  ['keep\tarchive', 'archive'],
  ['keep | archive', 'archive'],
  [['keep; archive'], 'archive'],
  ['archive', 'keep，archive'],
  ['keep; archive', 'keep; archive'],
  [['a, b'], 'a, b/c'],
  ['\u200bke\u00adep\u2060', 'keep'],
  ['keep', '\u202akeep\ufe0f'],
  ['"keep"', 'keep'],
  ["['keep', 'archive']", 'archive'],
  ['“保留”、「存档」', '存档'],
  ['„behalten“, »Archiv«', 'behalten'],
  ['„behalten“, »Archiv«', 'archiv'],
  ['do not  delete', 'Do\u3000not\u00a0delete'],
  ['caf\u00e9', 'cafe\u0301'],
  ['STRASSE', 'straße'],
  ['ΟΔΟΣ', 'οδοσ'],
  ['İZLE', 'izle'],
  ['/', '/'],
])('the setting %j protects the label %j', (setting, label) => {
  expect(protects(setting, label)).toBe(true);
});

it.each([
  ['keep', 'keeper'],
  ['keep', 'keep-not'],
  ['keep', 'keep not'],
  ['keep', 'films/keep'],
  ['keep/films', 'keep'],
  ['keep/films', 'keep/filmstrips'],
  ['do not delete', 'delete'],
  ['keep;', 'films;'],
  ['/', '/films'],
  ['""', 'films'],
  ['', 'films'],
])('the setting %j does not protect the label %j', (setting, label) => {
  expect(protects(setting, label)).toBe(false);
});

it('protects every label that is written out in the setting, whatever it holds', async () => {
  const unit = fc.oneof(
    fc.constantFrom(...';/\\"*| \u200bİΣßａ'.split('')),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  let checked = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(fc.string({ unit, maxLength: 6 }), { maxLength: 3 }), async (labels) => {
      for (const setting of [labels, labels.join(',')])
        for (const label of listSetting(setting)) {
          expect(protects(setting, label)).toBe(true);
          expect(protects(setting, 'some other label')).toBe(false);
          checked += 1;
        }
    }),
    { seed: 11, numRuns: 1000 },
  );
  expect(checked).toBeGreaterThan(1000);
});

it('leaves a torrent in a protected subcategory out of a deletion', () =>
  withSimulation({ settings: { protectLabels: 'ｋｅｅｐ; archive' } }, async (sim) => {
    const ids = ['keep/films', 'archive', 'keeper'].map((label) => sim.client.put({ name: label, labels: [label] }));
    const { data, skipped } = await sim.call('torrent_delete', { ids });
    expect(data.map(({ name }) => name)).toEqual(['keeper']);
    expect(skipped.map(({ code }) => code)).toEqual(['protected', 'protected']);
  }));
