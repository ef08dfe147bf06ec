// The nodes through which models and other programs use the hub.
import { describe, expect, it, onTestFinished } from 'vitest';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { connect, mcpServer } from '../../doors/mcp/client.js';
import { joinBroker } from '../../doors/mqtt/peer.js';
import { checkForm as checkModel } from '../../../nodes/palette/model/form-check.ts';
import { closing } from '../../support/closing.js';
import { describeWith } from '../../support/programs.js';
import { call, startScriptedModel } from '../../support/scripted-model.js';
import { serveJson } from '../../support/site-stand-ins.js';
import { action, node } from '../flows/flow-nodes.js';
import { loadHome, sender } from './home.js';

const agent = (more) => node('agent', 'agent-call', ['answer'], { model: 'llm', ...more });
const SCHEMA = { type: 'object', properties: { room: { type: 'string' } }, required: ['room'] };
const tool = (more) =>
  node('tool', 'tool', ['called'], { name: 'temperature', effect: 'read', schema: SCHEMA, ...more });
const toolFlow = (more) => [tool(more), node('return', 'tool-return', []), action('call', 'temperature')];

describe('the model node', () => {
  it('names its model and sends its key, which no error repeats', async () => {
    const apiKey = 'planted-model-key';
    const model = await closing(startScriptedModel('Hello.', { status: 401, body: `Bad key ${apiKey}` }));
    const flow = await loadHome([{ ...model.node, credentials: { apiKey } }, agent()]);
    expect((await flow.through('agent', { payload: 'Hi' }, 'answer')).payload).toBe('Hello.');
    expect(model.requests).toMatchObject([
      { path: '/v1/chat/completions', headers: { authorization: `Bearer ${apiKey}` }, body: { model: 'scripted' } },
    ]);
    const { error, result } = await flow.through('agent', { payload: 'Again' }, 'caught');
    expect([result.status, flow.status('agent').fill]).toEqual(['failed', 'red']);
    expect(JSON.stringify([error, result, flow.logged()])).not.toContain(apiKey);
  });

  it.each([true, false])(
    'sends its request fields, and what a server wants back within a turn (stream %s)',
    async (stream) => {
      const signed = { extra_content: { google: { thought_signature: 'c2ln' } } };
      const first = {
        reasoning: 'Look first.',
        reasoningField: 'reasoning',
        calls: [{ name: 'audit_list', ...signed }],
      };
      const model = await closing(startScriptedModel(first, 'Done.', 'Again.'));
      const flow = await loadHome([{ ...model.node, stream, requestFields: '{"reasoning_effort": "none"}' }, agent()]);
      for (const payload of ['Hi', 'More']) await flow.through('agent', { payload, sender: sender('1') }, 'answer');
      const [, within, later] = model.requests;
      expect(within.body.reasoning_effort).toBe('none');
      expect(within.body.messages.at(-2)).toMatchObject({ reasoning: 'Look first.', tool_calls: [signed] });
      expect(later.raw).toContain('tool_calls');
      expect(later.raw).not.toMatch(/thought_signature|reasoning_content/);
    },
  );

  it("fails its connection test on a refusal of tools, and on Ollama's smaller context", async () => {
    const test = async (answer, more) => {
      const server = await closing(serveJson(answer));
      const config = { url: `${server.url}/v1`, model: 'qwen3', ...more };
      const checking = checkModel({ config, credentials: {}, signal: new AbortController().signal });
      return checking.then(
        () => 'passed',
        ({ message }) => message,
      );
    };
    const ready = { choices: [{ message: { content: 'Yes' } }] };
    const refusal = [{ error: { message: 'Function tools with reasoning_effort are not supported' } }];
    expect(await test(({ body }) => (body.tools ? [400, refusal] : [200, ready]))).toMatch(
      /not supported.*request fields/,
    );
    const loaded = { models: [{ name: 'qwen3:latest', context_length: 4096 }] };
    const ollama = ({ url }) => [
      200,
      url.pathname === '/api/ps' ? loaded : { ...ready, system_fingerprint: 'fp_ollama' },
    ];
    expect(await test(ollama)).toContain('OLLAMA_CONTEXT_LENGTH=32000');
    expect(await test(ollama, { contextTokens: 4096 })).toBe('passed');
    await expect(test(ollama, { requestFields: { tools: [] } })).resolves.toContain('cannot set tools');
  });

  it('gives a mistake in its settings to the agent', async () => {
    const flow = await loadHome([{ id: 'llm', type: 'steward-model', url: 'nowhere', model: 'x' }, agent()]);
    expect((await flow.through('agent', { payload: 'Hi' }, 'caught')).error.message).toContain('must start with http');
  });
});

describe('the agent-call node', () => {
  it('runs the tools that the model calls, answers as an agent, and refuses a stranger', async () => {
    const model = await closing(startScriptedModel(call('audit_list'), ({ result }) => `It is ${result.status}.`));
    const flow = await loadHome([model.node, agent()]);
    expect(await flow.through('agent', { payload: 'What happened?', sender: sender('1') }, 'answer')).toMatchObject({
      payload: 'It is done.',
      sender: sender('1', 'agent'),
    });
    expect(flow.status('agent')).toMatchObject({ fill: 'green', text: 'answered' });
    expect(model.requests[0].tools).not.toContain('torrent_pause');
    const { result } = await flow.through('agent', { payload: 'And me?', sender: sender('9') }, 'caught');
    expect([result.code, model.requests.length]).toEqual(['unknown_sender', 2]);
  });
});

describe('the tool node', () => {
  it('sends a call that fits its schema into the flow, and fails one that nothing answers', async () => {
    const flow = await loadHome(toolFlow({ timeout: '600ms' }));
    expect((await flow.through('call', { args: { room: 5 } }, 'undone')).result.code).toBe('bad_arguments');
    expect(await flow.through('call', { args: { room: 'hall' }, sender: sender('1') }, 'called')).toMatchObject({
      topic: 'temperature',
      payload: { room: 'hall' },
      sender: sender('1'),
    });
    expect((await flow.next('undone')).result.status).toBe('failed');
    expect([flow.status('tool').fill, flow.unread('called')]).toEqual(['yellow', []]);
  });
});

describe('the tool-return node', () => {
  it('answers the waiting call with its payload, once', async () => {
    const flow = await loadHome(toolFlow());
    const called = await flow.through('call', { args: { room: 'hall' } }, 'called');
    const { payload } = await flow.through('return', { ...called, payload: { celsius: 21 } }, 'done');
    expect(payload).toEqual({ celsius: 21 });
    expect(flow.status('return')).toMatchObject({ fill: 'green', text: 'answered' });
    expect((await flow.through('return', called, 'caught')).error.message).toContain('No call is waiting');
  });
});

describe('the mcp-server node', () => {
  it("serves its role's tools to a client with the token, and to nobody else", async () => {
    const flow = await loadHome([mcpServer('mcp')]);
    expect(flow.status('mcp')).toMatchObject({ fill: 'green', text: 'assistant at steward/mcp' });
    const client = await connect(flow, 'mcp');
    expect(client.names).toContain('torrent_list');
    expect(client.names).not.toContain('torrent_pause');
    expect((await client.call('audit_list')).status).toBe('done');
    expect((await fetch(`${flow.url}/steward/mcp`, { method: 'POST' })).status).toBe(401);
    expect(await flow.shows('mcp', 'A request had no token, or a wrong one.')).toBe('yellow');
  });
});

describeWith('mosquitto', 'the mqtt-bridge node', () => {
  it('answers requests within its role, and says when it is online and offline', async () => {
    const broker = await startMosquitto();
    onTestFinished(() => broker.stop());
    const peer = await joinBroker(broker);
    onTestFinished(() => peer.leave());
    const flow = await loadHome([node('bridge', 'mqtt-bridge', ['sentence'], { url: broker.url })]);
    expect(await flow.shows('bridge', 'connected')).toBe('green');
    await peer.last('steward/status', (text) => text === 'online');
    expect((await peer.ask('panel', 'audit_list', {})).status).toBe('done');
    expect((await peer.ask('panel', 'torrent_pause', { ids: ['a'.repeat(40)] })).code).toBe('not_allowed');
    expect(flow.status('bridge')).toMatchObject({ fill: 'yellow', text: 'mqtt:panel: not_allowed' });
    await flow.stop();
    await peer.last('steward/status', (text) => text === 'offline');
  });
});
