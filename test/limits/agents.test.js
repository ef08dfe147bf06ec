import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { MINUTE } from '../../nodes/lib/units.ts';
import { withAgent } from '../features/agent/simulated-agent.js';
import { node } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { closing } from '../support/closing.js';
import { until } from '../support/node-red.js';
import { call, startScriptedModel } from '../support/scripted-model.js';
import { OWNER, person, refused, times } from './support/house.js';
import { area } from './support/manual.js';
import { post } from './support/post.js';
import { resultAfter, stopSteadyClock } from './support/timers.js';

const words = (length) => 'word '.repeat(length / 5 + 1).slice(0, length - 1) + 'x';
const READ = call('plan_list');
const tokenOf = (id) => `token-of-the-terminal-${id}`;

/** An agent node and a model node, with their usual settings unless others are given. */
async function loadAgent(modelSettings) {
  const model = await closing(startScriptedModel());
  const flow = await loadHome([
    { ...model.node, ...modelSettings },
    node('agent', 'agent-call', ['answer'], { model: 'llm' }),
  ]);
  const ask = async (payload, ...steps) => {
    model.script(...steps);
    return (await flow.through('agent', { payload, sender: OWNER }, 'answer')).result;
  };
  const resultOfSilence = async (ms) => {
    model.script({ hang: true });
    const start = () => flow.send('agent', { payload: 'Hello', sender: OWNER });
    const waiting = { start, isWaiting: () => model.requests.length > 0, result: () => flow.unread('answer')[0] };
    return (await resultAfter(ms, waiting)).result;
  };
  return { model, ask, resultOfSilence };
}

/** The terminals `one` and `two`, of two people. `tell` sends the first a notice. */
async function loadTerminals() {
  const model = await closing(startScriptedModel());
  const ids = ['one', 'two'];
  const flow = await loadHome(
    [
      model.node,
      ...ids.map((id) =>
        node(id, 'agent-call', [], { model: 'llm', terminalId: id, credentials: { token: tokenOf(id) } }),
      ),
      node('tell', 'notify', [], { to: 'one' }),
    ],
    { people: ids.map((id) => ({ name: id, role: 'owner', identities: [`terminal:${id}`] })) },
  );
  const url = `${flow.url}/steward/chat`;
  async function listen(id) {
    const stop = new AbortController();
    onTestFinished(() => stop.abort());
    const { body } = await fetch(url, { headers: { authorization: `Bearer ${tokenOf(id)}` }, signal: stop.signal });
    const listener = {
      text: '',
      hasEnded: false,
      messages: () => listener.text.match(/(?<="message","text":")[^"]*/g) ?? [],
    };
    const sink = new WritableStream({
      write: (text) => void (listener.text += text),
      close: () => void (listener.hasEnded = true),
    });
    body
      .pipeThrough(new TextDecoderStream())
      .pipeTo(sink)
      .catch(() => {});
    return listener;
  }
  return {
    listen,
    say: (text) => post(url, tokenOf('one'), { text }),
    tell: (payload) => flow.send('tell', { payload }),
  };
}

area('Agents', {
  'A question': () =>
    withAgent({}, async (sim, bench) => {
      expect((await bench.ask(OWNER, words(10_001))).answer).toMatchObject(refused('too_long'));
      expect(bench.requests).toEqual([]);
      const { promise, resolve } = Promise.withResolvers();
      bench.steps = [() => promise];
      const asked = times(6, () => bench.start(OWNER, words(10_000)));
      await sim.finish(bench.start(person('2'), 'Mine'));
      expect(bench.requests.map(({ messages }) => messages.map(({ text }) => text))).toEqual([
        [words(10_000)],
        ['Mine'],
      ]);
      resolve('First.');
      const answers = await sim.finish(Promise.all(asked));
      expect(answers.map(({ answer }) => answer.code)).toEqual([...Array(5).fill(undefined), 'busy']);
      expect(bench.requests.at(-1).messages).toHaveLength(9);
    }),

  'A turn': {
    async steps() {
      const { model, ask } = await loadAgent();
      expect((await ask('Hello', ...times(9, () => READ), 'Done.')).summary).toBe('Done.');
      expect(await ask('Hello', ...times(10, () => READ), 'Done.')).toMatchObject({
        status: 'failed',
        code: 'step_limit',
      });
      expect(model.requests).toHaveLength(10);
    },
    async time() {
      const { resultOfSilence } = await loadAgent({ timeout: '1h' });
      expect(await resultOfSilence(5 * MINUTE)).toMatchObject({ status: 'failed', code: 'time_limit' });
    },
  },

  'Tool calls in a step': () =>
    withAgent({}, async (_sim, bench) => {
      await bench.ask(OWNER, 'Hello', { calls: times(9, () => READ.calls[0]) });
      const results = bench.requests[1].messages.slice(2).map(({ text }) => JSON.parse(text));
      expect(results).toMatchObject([...times(8, () => ({ status: 'done' })), refused('too_many_calls')]);
      expect(bench.progress.filter(({ type }) => type === 'tool')).toHaveLength(8);
    }),

  "A model's reply": {
    async time() {
      const { resultOfSilence } = await loadAgent();
      expect(await resultOfSilence(2 * MINUTE)).toMatchObject({ status: 'failed', code: 'model_timeout' });
    },
    async size() {
      const { model, ask } = await loadAgent();
      const text = (length) => ({ text: words(length), pieceSize: 10_000 });
      const calls = (n) => ({ calls: times(n, () => READ.calls[0]) });
      // Once parsed, these would take 20 times their size.
      const empties = `{"a":[${'{},'.repeat(9e6)}{}]}`;
      const padded = [empties, `data: ${empties}\n\n`].map((body) => ({ status: 200, body }));
      for (const step of [text(300_001), calls(101), ...padded]) {
        expect(await ask('Hello', step)).toMatchObject({ status: 'failed', code: 'model_too_large' });
        expect(model.requests).toHaveLength(1);
      }
      expect((await ask('Hello', text(300_000))).code).toBe('cut_short');
      expect((await ask('Hello', calls(100), 'Done.')).summary).toBe('Done.');
    },
  },

  'An answer': () =>
    withAgent({}, async (_sim, bench) => {
      const answerOf = async (length) => (await bench.ask(OWNER, 'Hello', words(length))).answer;
      expect(await answerOf(16_000)).toEqual({ status: 'done', summary: words(16_000) });
      const { summary, ...rest } = await answerOf(16_001);
      expect([rest, summary.split('\n')[0]]).toEqual([
        { status: 'partial', code: 'cut_short' },
        words(16_001).slice(0, -1),
      ]);
    }),

  async History() {
    const { model, ask } = await loadAgent();
    const turnsSent = () =>
      model.requests[0].body.messages.flatMap(({ content }) => /^\d+/.exec(content)?.map(Number) ?? []);
    let n = 0;
    for (; n === 0 || turnsSent()[0] === 0; n += 1) await ask(`${n} ${words(2000)}`, 'Fine.');
    expect(turnsSent()).toEqual(times(n - 1, (at) => at + 1));
    // A token counts as 2.5 bytes.
    expect(Buffer.byteLength(model.requests[0].raw) / 2.5 / 32_000).toBeCloseTo(1, 1);
  },

  Memory: () =>
    withAgent({}, async (sim, bench) => {
      const file = path.join(sim.folder, 'agents/helper/people/Owner/memory.md');
      const save = (text) => bench.ask(OWNER, 'Remember', call('memory_save', { text }));
      const lastCode = () => JSON.parse(bench.requests.at(-1).messages.at(-1).text).code;
      await save(words(501));
      expect(lastCode()).toBe('bad_arguments');
      // A note is stored as a line of a list, which adds 3 characters.
      fs.writeFileSync(file, `${words(8000 - 503)}\n`);
      await save(words(500));
      expect([lastCode(), sim.said]).toEqual(['memory_full', []]);
      fs.writeFileSync(file, `${words(8000 - 504)}\n`);
      await bench.confirm(await save(words(500)));
      expect(fs.readFileSync(file, 'utf8')).toHaveLength(8000);
    }),

  'A skill': () =>
    withAgent({ agent: { skills: ['cooking'] } }, async (sim, bench) => {
      fs.mkdirSync(path.join(sim.folder, 'skills'), { recursive: true });
      const askWith = async (length) => {
        fs.writeFileSync(path.join(sim.folder, 'skills/cooking.md'), words(length));
        return (await bench.ask(OWNER, 'Hello')).answer;
      };
      expect([(await askWith(20_001)).code, bench.requests]).toEqual(['bad_setting', []]);
      await askWith(20_000);
      expect(bench.requests[0].system).toContain(words(20_000));
    }),

  'Terminal chat': {
    async requests() {
      const pass = stopSteadyClock();
      const { say } = await loadTerminals();
      const statuses = [];
      for (let n = 0; n < 123; n += 1) {
        if (n === 121) pass(501);
        statuses.push((await say('/help')).status);
      }
      expect(statuses).toEqual([...times(120, () => 200), 429, 200, 429]);
    },
    async listeners() {
      const { listen, tell } = await loadTerminals();
      const listeners = [];
      for (let n = 0; n < 9; n += 1) listeners.push(await listen('one'));
      tell('Hello');
      await until(() => listeners.every(({ hasEnded, messages }) => hasEnded || messages().length > 0));
      expect(listeners.map(({ messages }) => messages())).toEqual([[], ...times(8, () => ['Hello'])]);
    },
    async 'held messages'() {
      const { listen, tell } = await loadTerminals();
      const texts = times(51, (n) => `Notice ${n}`);
      // While no terminal at all listens, notices wait in the outbox instead.
      await listen('two');
      texts.forEach(tell);
      const { messages } = await listen('one');
      await until(() => messages().includes(texts.at(-1)));
      expect(messages()).toEqual(texts.slice(1));
    },
  },
});
