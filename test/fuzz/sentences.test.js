import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { converse } from '../../nodes/doors/chat/conversation.ts';
import { FEATURES } from '../../nodes/features/index.ts';
import { LANGUAGE_PACKS } from '../../nodes/locales/languages.ts';
import { simulate } from '../support/simulation.js';
import { slow } from './properties.js';
import { sentencesOf } from './sentences-of.js';

const { holds, shareOf } = slow;

const INTENTS = FEATURES.flatMap(({ intents = [] }) => intents);
const OWNER = { channel: 'chat', id: '1', kind: 'person' };
const TITLES = {
  'Heat.1995.1080p': 'heat',
  'Spirited.Away.2001.1080p': 'spirited away',
  '流浪地球.2019.1080p': '流浪地球',
};

let sim, writes;
beforeAll(async () => {
  sim = await simulate({ settings: { people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }] } });
  for (const name of Object.keys(TITLES))
    sim.client.put({ name, state: 'downloading', complete: false, progress: 0.5 });
  const { gate, catalogue } = sim.hub;
  const run = gate.run.bind(gate);
  // Writes are recorded and not made, so that each sentence finds the same house.
  gate.run = async (tool, call) => {
    if (
      catalogue.find(tool.name).effect === 'read' ||
      (tool.name === 'speed_limit' && Object.keys(call.args).length === 0)
    )
      return run(tool, call);
    await catalogue.validate(catalogue.find(tool.name), call.args);
    writes.push({ tool: tool.name, ...call.args });
    return { status: 'done', summary: '', data: [] };
  };
});
afterAll(() => sim.close());

/** Says a sentence with nothing before it. Resolves with the reply, and the writes that it made without asking. */
async function hear(text) {
  const say = (words) => converse(sim.hub, { door: 'chat', node: 'chat', sender: OWNER, text: words });
  await say('/pending');
  writes = [];
  const reply = await say(text);
  return { reply: reply && sim.hub.gate.answer(OWNER, reply), writes };
}

/** Han is written without spaces, so each character counts as a word. */
const wordsOf = (sentence) => sentence.match(/\p{sc=Han}|[^\p{sc=Han} ]+/gu) ?? [];
const joined = (words) => words.join(' ').replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '');

describe.each(Object.entries(LANGUAGE_PACKS).filter(([, pack]) => pack.sentences))('in %s', (_language, pack) => {
  const { sentences: grammar, replies, script } = pack;
  const titles = Object.values(TITLES).filter((title) => script?.test(title) ?? /^[a-z ]+$/.test(title));
  const sentences = (intents) => sentencesOf(grammar, intents, titles.length > 0 ? titles : ['heat']);

  test('a garbled sentence is answered or passed on, and never fails', async () => {
    const any = sentences(INTENTS);
    const noise = fc.oneof(
      any.map(wordsOf).map((words) => words.slice(0, 3)),
      fc.array(fc.string({ unit: 'binary', maxLength: 3 }), { maxLength: 2 }),
      fc.constantFrom([], ['0'], ['9'.repeat(30)], ['0.0001'], ['constructor'], ['?'], [',']),
    );
    const edit = fc.tuple(fc.nat(20), fc.nat(2), noise, fc.constantFrom(1, 1, 1, 2, 40));
    const answered = [];
    await holds(any, fc.array(edit, { maxLength: 2 }), async (sentence, edits) => {
      const words = edits.reduce(
        (before, [at, cut, put, times]) =>
          before.toSpliced(at % (before.length + 1), cut, ...Array(times).fill(put).flat()),
        wordsOf(sentence),
      );
      const text = joined(words).slice(0, 200);
      const { reply } = await hear(text);
      if (reply) answered.push(reply);
      expect(`${reply?.code ?? ''} ${reply?.summary ?? ''}`, text).not.toMatch(
        /^internal|^bad_arguments|NaN|undefined|Infinity|\[object/,
      );
    });
    expect(shareOf(answered)).toBeGreaterThan(0.1);
  });

  /** Puts one of the words into an order that acts. */
  async function expectNoAction(inserted) {
    const acted = [];
    const orders = sentences(INTENTS.filter(({ isOrder }) => isOrder));
    await holds(orders, fc.constantFrom(...inserted), fc.nat(999), async (order, word, at) => {
      if ((await hear(order)).writes.length === 0) return;
      acted.push(order);
      const words = wordsOf(order);
      const text = joined(words.toSpliced(at % (words.length + 1), 0, word));
      expect((await hear(text)).writes, text).toEqual([]);
    });
    expect(shareOf(acted)).toBeGreaterThan(0.1);
  }

  test('an order with a negation in it does nothing', async () => {
    const { negation } = replies.hints;
    const words = new RegExp(`^(?:${negation.source.replaceAll('\\b', '')})$`, 'u');
    await expectNoAction([...new Set(await fc.sample(fc.stringMatching(words), { seed: 1, numRuns: 30 }))]);
  });

  test('an order with an unknown word in it does nothing', () =>
    expectNoAction(script?.test('犇') ? ['犇鱻', 'zorblax'] : ['zorblax', 'quv']));
});
