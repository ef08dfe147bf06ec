import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { openProvider } from '../../../nodes/connectors/models/provider.ts';
import { CompletionReader, requestBody } from '../../../nodes/connectors/models/chat-completions.ts';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { until } from '../../support/node-red.js';
import { startScriptedModel } from '../../support/scripted-model.js';

const SILENCE_MS = 77_000;

let model;
beforeAll(async () => void (model = await startScriptedModel()));
afterAll(() => model.close());

/** Pauses between tries pass at once and are recorded. The silence timer runs only by `timeOut`. */
function ask({
  messages = [{ role: 'user', text: 'Hello' }],
  signal = new AbortController().signal,
  ...settings
} = {}) {
  const [waits, progress, silences] = [[], [], new Set()];
  const after = (ms, run) => {
    if (ms === SILENCE_MS) return silences.add(run) && (() => silences.delete(run));
    waits.push(ms);
    return systemClock.after(0, run);
  };
  const provider = openProvider(
    { url: model.url, model: 'm', timeoutMs: SILENCE_MS, ...settings },
    { ...systemClock, after },
  );
  const asked = provider(
    { system: 'Rules', messages, tools: [] },
    { signal, onProgress: (event) => progress.push(event) },
  );
  return { result: asked.catch((error) => error), waits, progress, silences };
}

describe.each([true, false])('the provider, with stream %s', (stream) => {
  it('reads text, reasoning and calls', async () => {
    const calls = [
      { id: 'a', name: 'one', args: '{"name":"流浪地球"}' },
      { id: 'b', name: 'two', args: '{broken' },
    ];
    model.script({ text: '好的，我来看看 👀', reasoning: 'Let me think about it.', calls });
    const { result, progress, silences } = ask({ stream });
    expect(await result).toEqual({
      reply: { role: 'assistant', text: '好的，我来看看 👀', reasoning: 'Let me think about it.', calls },
      cutShort: false,
    });
    expect(progress.map(({ text = '' }) => text).join('')).toBe('好的，我来看看 👀');
    expect(model.requests[0].body).not.toHaveProperty('tools');
    expect(model.requests[0].headers).not.toHaveProperty('authorization');
    expect(silences.size).toBe(0);
  });

  it('tries again after a 429, for as long as asked, and after a cut', async () => {
    model.script(
      { status: 429, headers: { 'retry-after': '7' } },
      { text: 'Half of a longer answer', cut: true },
      'Whole',
    );
    const { result, waits } = ask({ stream });
    expect((await result).reply.text).toBe('Whole');
    expect(waits).toEqual([7000, 3000]);
  });

  it('times out when the server goes silent half-way', async () => {
    model.script({ text: 'The start of an answer that never ends', pause: new Promise(() => {}) });
    const { result, silences, progress } = ask({ stream });
    await until(() => (stream ? progress.length > 1 : model.requests.length > 0));
    for (const run of silences) run();
    expect((await result).code).toBe('model_timeout');
    expect(model.requests).toHaveLength(1);
  });
});

it.each([
  [{ status: 503 }, 'model_failed', 3],
  [{ status: 429, headers: { 'retry-after': '3600' } }, 'model_busy', 1],
  [{ status: 401, body: { error: { message: 'Wrong key sk-ab**cd' } } }, 'model_login', 1],
  [{ status: 402, body: { error: { message: 'Insufficient Balance' } } }, 'model_refused', 1],
  [{ status: 307, headers: { location: '/elsewhere' } }, 'model_not_found', 1],
  [{ status: 200, body: '<html>\nWelcome\n</html>' }, 'model_bad_reply', 1],
  [{ status: 200, body: { models: [] } }, 'model_bad_reply', 1],
  [{ status: 200, body: 'data: {"choices":[{"delta":{"content":"Hal"}}]}\n\n' }, 'model_cut_off', 3],
  [{ status: 200, body: 'data: {"error":{"message":"out of memory"}}\n\n' }, 'model_failed', 3],
])('names fault %#', async (step, code, tries) => {
  model.script();
  model.always(step);
  const fault = await ask({ stream: true }).result;
  expect(fault.code).toBe(code);
  expect(fault.message).not.toContain('sk-ab');
  expect(model.requests).toHaveLength(tries);
});

it('stops waiting when it is aborted', async () => {
  const stop = new AbortController();
  model.script(() => (stop.abort(), { hang: true }));
  const { result, silences } = ask({ stream: true, signal: stop.signal });
  expect(await result).toBeInstanceOf(Error);
  expect(silences.size).toBe(0);
});

it('sends reasoning back with every reply of a thinking model, and never broken arguments', async () => {
  const round = (id, args, more) => [
    { role: 'assistant', text: '', calls: [{ id, name: 't', args }], ...more },
    { role: 'tool', callId: id, text: '{}' },
  ];
  const sent = async (more) => {
    model.script('Done');
    const messages = [{ role: 'user', text: 'Go' }, ...round('a', '{"x":1}', more), ...round('b', '{"x":')];
    await ask({ messages, url: `${model.url}/chat/completions/` }).result;
    expect(model.requests[0].path).toBe('/v1/chat/completions');
    const replies = model.requests[0].body.messages.filter(({ role }) => role === 'assistant');
    return replies.map((reply) => [reply.reasoning_content, reply.tool_calls[0].function.arguments]);
  };
  expect(await sent({ reasoning: 'Hm.' })).toEqual([
    ['Hm.', '{"x":1}'],
    ['', '{}'],
  ]);
  expect(await sent({})).toEqual([
    [undefined, '{"x":1}'],
    [undefined, '{}'],
  ]);
});

it('reads a stream cut into any pieces, with comments, CRLF and whole calls under one index', () => {
  const whole = (id, args) => ({ delta: { tool_calls: [{ index: 0, id, function: { name: 't', arguments: args } }] } });
  const choices = [{ delta: { content: '你好' } }, whole('a', { n: 1 }), whole('b', '{}'), { finish_reason: 'length' }];
  const body = `: keep-alive\r\n\r\n${choices.map((choice) => `data:${JSON.stringify({ choices: [choice] })}\r\n\r\n`).join('')}data: {"choices":[],"usage":{}}`;
  return fc.assert(
    fc.property(fc.array(fc.nat(body.length)), (cuts) => {
      const reader = new CompletionReader(() => {});
      [0, ...cuts.sort((a, b) => a - b)].forEach((cut, n) => reader.push(body.slice(cut, cuts[n])));
      expect(reader.end()).toMatchObject({
        reply: {
          text: '你好',
          calls: [
            { id: 'a', args: '{"n":1}' },
            { id: 'b', args: '{}' },
          ],
        },
        cutShort: true,
      });
    }),
    { seed: 5 },
  );
});

it('leaves out the large bounds that llama.cpp cannot make a grammar of', () => {
  const properties = {
    maxItems: { type: 'array', maxItems: 5000, items: { maxLength: 40 } },
    b: { maxLength: 64_000 },
  };
  const tools = [{ name: 't', description: '', schema: { properties } }];
  const [tool] = JSON.parse(requestBody({ system: '', messages: [], tools }, 'm', true)).tools;
  expect(tool.function.parameters.properties).toEqual({ maxItems: { type: 'array', items: { maxLength: 40 } }, b: {} });
});
