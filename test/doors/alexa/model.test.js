// Amazon's console cannot run here, so these are the rules by which it is known to refuse a model.
import fs from 'node:fs';
import { expect, it } from 'vitest';
import { readRequest } from '../../../nodes/doors/alexa/envelope.ts';
import { bodyOf, intent } from './amazon.js';

const file = new URL('../../../docs/alexa-model.json', import.meta.url);
const { invocationName, intents, types } = JSON.parse(fs.readFileSync(file, 'utf8')).interactionModel.languageModel;
const custom = intents.filter(({ name }) => !name.startsWith('AMAZON.'));
const values = types.flatMap((type) => type.values.map(({ name }) => name.value));
/** Numbers are written as words, and there is no punctuation. */
const SPOKEN = /^[a-z']+( [a-z']+)*$/;

it('has a name of two or more words, none of which wakes Alexa or starts a skill', () => {
  expect(invocationName).toMatch(/^[a-z]+( [a-z]+)+$/);
  expect(invocationName).not.toMatch(/\b(alexa|amazon|echo|computer|skill|app|ask|tell|open|launch|start|load|to)\b/);
});

it('has the built-in intents that Amazon requires, and no other, which would take words from a sentence', () => {
  const builtIn = intents.filter((each) => !custom.includes(each)).map(({ name }) => name);
  expect(builtIn.sort()).toEqual(['Cancel', 'Help', 'NavigateHome', 'Stop'].map((name) => `AMAZON.${name}Intent`));
});

it('puts the whole sentence in one slot of its own type, since AMAZON.SearchQuery needs words around it', () => {
  expect(custom).toHaveLength(1);
  const [{ name, slots, samples }] = custom;
  expect(slots).toHaveLength(1);
  expect(samples).toEqual([`{${slots[0].name}}`]);
  expect(types.map((type) => type.name)).toEqual([slots[0].type]);
  for (const each of [name, slots[0].name, slots[0].type]) expect(each).toMatch(/^[A-Za-z][A-Za-z_]*$/);
});

it('has values that are distinct, in spoken form and at most 140 characters long', () => {
  expect(new Set(values).size).toBe(values.length);
  expect(values.filter((value) => !SPOKEN.test(value) || value.length > 140)).toEqual([]);
});

it('has values of every length up to ten words and some longer, since Alexa fits what it hears to their lengths', () => {
  const lengths = values.map((value) => value.split(' ').length);
  expect(lengths).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));
  expect(Math.max(...lengths)).toBeGreaterThan(20);
});

it('names only intents and slots that the node reads', () => {
  const heard = intents.map(({ name, slots = [] }) => {
    const filled = Object.fromEntries(slots.map((slot) => [slot.name, { value: 'yes but keep the files' }]));
    return readRequest(bodyOf(intent(name, filled))).asked;
  });
  expect(heard).toContainEqual({ kind: 'sentence', text: 'yes but keep the files' });
  expect(heard).not.toContainEqual({ kind: 'unknown' });
});
