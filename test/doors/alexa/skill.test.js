import { afterEach, beforeEach, expect, it } from 'vitest';
import { readRequest, responseOf } from '../../../nodes/doors/alexa/envelope.ts';
import { Skill } from '../../../nodes/doors/alexa/skill.ts';
import { sleep } from '../../../nodes/lib/clock.ts';
import { simulate } from '../../support/simulation.js';
import { bodyOf, identityOfEcho, intent, sentence } from './amazon.js';

const people = [
  { name: 'Owner', role: 'owner', identities: ['chat:1'] },
  { name: 'Kitchen', role: 'owner', identities: [identityOfEcho('A'), identityOfEcho('B')] },
];
const ENDED = { type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' };

let sim;
let skill;
let hasFlow;
const start = (body) =>
  skill.answer(readRequest(body), sim.clock.steady()).then((speech) => responseOf(speech).response);
const ask = (request, options) => sim.finish(start(bodyOf(request, options)));
const say = (text, options) => ask(sentence(text), options);
const paused = () =>
  sim.client.writes
    .filter(({ method }) => method === 'pause')
    .flatMap(({ ids }) => ids.map((id) => sim.client.torrents.get(id).name));

/** What has been answered by the time that Alexa gives up. */
async function withinEightSeconds(text) {
  let response;
  void start(bodyOf(sentence(text))).then((answer) => (response = answer));
  await sim.clock.advance(7000);
  return response;
}

beforeEach(async () => {
  sim = await simulate({ settings: { people, language: 'zh' } });
  for (const name of ['Dune.1984.mkv', 'Dune.2021.mkv', 'Sintel.2010.mkv']) sim.client.put({ name });
  // Loads what matches titles, which takes real time, before a deadline runs on the fake clock.
  await sim.say('1', 'is dune ready');
  hasFlow = false;
  sim.hub.roles.grant('alexa', { role: 'assistant', extraTools: [], admits: () => false });
  skill = new Skill({ hub: sim.hub, node: 'alexa', signal: new AbortController().signal, passToFlow: () => hasFlow });
});
afterEach(() => sim.close());

it('listens after a question, repeats it, and takes the reply of that Echo alone', async () => {
  const question = await say('pause dune');
  expect(question.outputSpeech.text).toMatch(/Which one\?$/);
  expect(question).toMatchObject({ shouldEndSession: false, reprompt: { outputSpeech: question.outputSpeech } });
  await say('the first one', { echo: 'B' });
  expect(paused()).toEqual([]);
  expect(await say('the 2nd one')).toEqual({ outputSpeech: expect.anything(), shouldEndSession: true });
  expect(paused()).toEqual(['Dune.2021.mkv']);
});

it.each([
  [{ type: 'LaunchRequest' }, /^What would you like/, false],
  [intent('AMAZON.HelpIntent'), /^You can ask/, false],
  [intent('AMAZON.StopIntent'), /^Goodbye/, true],
  [intent('AMAZON.CancelIntent'), /^Goodbye/, true],
  [intent('AMAZON.FallbackIntent'), /^Sorry/, false],
  [sentence(undefined), /^Sorry/, false],
  [sentence('good morning to the cat'), /^Sorry/, false],
])('answers %j in English, in a Chinese household', async (request, text, ends) => {
  const { outputSpeech, reprompt, shouldEndSession } = await ask(request);
  expect(outputSpeech).toEqual({ type: 'PlainText', text: expect.stringMatching(text) });
  expect([shouldEndSession, reprompt === undefined]).toEqual([ends, ends]);
});

it('says nothing at the end of a session, and turns an unlisted Echo away', async () => {
  expect(await ask(ENDED)).toEqual({});
  for (const request of [{ type: 'LaunchRequest' }, sentence('pause sintel')])
    expect((await ask(request, { echo: 'C' })).outputSpeech.text).toContain('not on the list');
  expect(paused()).toEqual([]);
});

it.each([ENDED, intent('AMAZON.StopIntent'), { type: 'LaunchRequest' }])('forgets its question at %j', async (end) => {
  expect((await say('pause dune')).outputSpeech.text).toMatch(/Which one\?$/);
  await ask(end);
  await say('the first one');
  expect(paused()).toEqual([]);
});

it('carries out a request once, however often it comes', async () => {
  const body = bodyOf(sentence('pause sintel'));
  const first = await sim.finish(start(body));
  await say('resume sintel');
  expect(await sim.finish(start(body))).toEqual(first);
  expect(paused()).toEqual(['Sintel.2010.mkv']);
});

it('answers in time while a downloader hangs, and says that the order may still run', async () => {
  sim.client.before = (method) => method === 'pause' && sleep(sim.clock, 10_000);
  expect((await withinEightSeconds('pause sintel')).outputSpeech.text).toMatch(/too long.*may still happen/);
  await sim.clock.advance(10_000);
  expect(paused()).toEqual(['Sintel.2010.mkv']);
});

it('takes no reply to a question that came too late to be heard', async () => {
  await sim.clock.advance(60_000);
  sim.client.before = () => sleep(sim.clock, 9000);
  expect((await withinEightSeconds('pause dune')).outputSpeech.text).toMatch(/too long/);
  sim.client.before = () => {};
  await sim.clock.advance(20_000);
  await say('the first one');
  expect(paused()).toEqual([]);
});

it('answers in time when the wired flow does not', async () => {
  hasFlow = true;
  expect((await withinEightSeconds('good morning to the cat')).outputSpeech.text).toMatch(/too long/);
});
