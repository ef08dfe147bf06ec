import fs from 'node:fs';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readSentence } from '../../../nodes/core/dialogue/sentences.ts';
import { parseTemplate } from '../../../nodes/core/dialogue/template.ts';
import { FEATURES } from '../../../nodes/features/index.ts';
import { LANGUAGE_PACKS, LANGUAGES } from '../../../nodes/locales/languages.ts';
import { openScoring, readSet } from './scoring.js';

const INTENTS = FEATURES.flatMap(({ intents = [] }) => intents);
const SLOTS = ['torrents', 'except', 'title', 'number', 'duration', 'size', 'rate'];
/** The languages that have sets of their own. The first two sets are in English and Chinese. */
const WITH_OWN_SETS = LANGUAGES.filter((language) => fs.existsSync(new URL(`sentences/${language}`, import.meta.url)));
const nodesOf = (node) => [node, ...(node.parts ?? []).flatMap(nodesOf)];

describe.each(Object.entries(LANGUAGE_PACKS))('the sentences of %s', (_language, { sentences: grammar }) => {
  it('cover each intent that a feature declares, and no other', () => {
    expect(Object.keys(grammar.intents).sort()).toEqual(INTENTS.map(({ name }) => name).sort());
  });

  it('name only rules and lists that exist', () => {
    const { intents, rules, lists, amounts, replyLeads, agreements } = grammar;
    const templates = [
      ...Object.values(intents).flatMap((groups) => groups.flatMap(({ sentences }) => sentences)),
      ...Object.values(lists).flatMap(Object.keys),
      ...[rules, amounts, replyLeads, agreements].flatMap(Object.values),
    ];
    const known = [
      ...SLOTS,
      ...Object.keys(lists),
      ...FEATURES.flatMap(({ spokenLists = {} }) => Object.keys(spokenLists)),
    ];
    const unknown = templates
      .flatMap((template) => nodesOf(parseTemplate(template)))
      .filter(
        ({ kind, name, list }) => (kind === 'rule' && !(name in rules)) || (kind === 'slot' && !known.includes(list)),
      );
    expect(unknown).toEqual([]);
  });
});

it.each(['(a', 'a]', '(a|b;c)', "what's", 'Pause', '<a'])('refuses the template %s', (template) => {
  expect(() => parseTemplate(template)).toThrow('Malformed');
});

it('reads any mix of its own words without a fault', async () => {
  const words = ['tuning', ...WITH_OWN_SETS.map((language) => `${language}/tuning`)]
    .flatMap(readSet)
    .flatMap(({ said }) => said.match(/\p{sc=Han}{1,2}|[^\p{sc=Han} ]+/gu));
  const word = fc.oneof(fc.constantFrom(...new Set(words)), fc.string({ unit: 'binary', maxLength: 2 }));
  const property = fc.asyncProperty(fc.array(word, { maxLength: 12 }), async (some) => {
    for (const { heard } of readSentence(some.join(' '), INTENTS))
      expect(heard.torrents?.pieces().every(({ text }) => text !== '') ?? true).toBe(true);
  });
  await fc.assert(property, { seed: 15, numRuns: 300 });
});

it('gives up on a word that a recogniser has repeated', () => {
  expect(readSentence('的'.repeat(199), INTENTS).filter(({ language }) => language === 'zh')).toEqual([]);
});

describe('model-written sentences', () => {
  let scoring;
  beforeAll(async () => (scoring = await openScoring()));
  afterAll(() => scoring.close());

  it.each([
    ['tuning', 0.98],
    ['held-out', 0.9],
  ])(
    'of the %s set: a share of %f is understood, and none does a wrong thing',
    { timeout: 300_000 },
    async (set, share) => {
      const scored = [];
      for (const row of readSet(set)) scored.push(await scoring.score(row));
      expect(scored.filter(({ verdict }) => verdict === 'wrong')).toEqual([]);
      expect(scored.filter(({ language }) => WITH_OWN_SETS.includes(language))).toEqual([]);
      const requests = scored.filter(({ kind }) => kind !== 'nothing');
      const missed = requests.filter(({ verdict }) => verdict === 'missed').map(({ said }) => said);
      expect(1 - missed.length / requests.length, missed.join('\n')).toBeGreaterThanOrEqual(share);
    },
  );
});

describe.each(WITH_OWN_SETS)('model-written sentences in %s', (language) => {
  let scoring;
  beforeAll(async () => (scoring = await openScoring({ language })));
  afterAll(() => scoring.close());

  it.each(['tuning', 'held-out'])(
    'of the %s set are understood, and in that language',
    { timeout: 300_000 },
    async (set) => {
      const scored = [];
      for (const row of readSet(`${language}/${set}`)) scored.push(await scoring.score(row));
      expect(scored.filter(({ verdict }) => verdict !== 'right')).toEqual([]);
      expect(scored.filter((row) => row.kind !== 'nothing' && row.language !== language)).toEqual([]);
    },
  );
});
