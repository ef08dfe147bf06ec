import { expect } from 'vitest';
import { connect, mcpServer, tokenOf } from '../doors/mcp/client.js';
import { node } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { until } from '../support/node-red.js';
import { startCappedNodeRed } from './support/capped-node-red.js';
import { times } from './support/house.js';
import { area } from './support/manual.js';
import { post } from './support/post.js';
import { stopSteadyClock } from './support/timers.js';

const PING = { jsonrpc: '2.0', id: 1, method: 'ping' };

const send = ({ url }, body = PING, client = 'a') => post(`${url}/steward/mcp`, tokenOf(client), body);

async function statusesOf(n, request) {
  const statuses = new Set();
  for (let at = 0; at < n; at += 1) statuses.add((await request()).status);
  return [...statuses];
}

/** A client that has these read tools, whose calls arrive at `called`. */
const loadTools = (...names) =>
  loadHome([
    mcpServer('a', { extraTools: names }),
    ...names.map((name) => node(name, 'tool', ['called'], { name, effect: 'read', timeout: '1h' })),
    node('return', 'tool-return', []),
  ]);

async function expectBodyLimit(settings) {
  const server = await startCappedNodeRed([{ id: 'hub', type: 'steward-hub', name: 'home' }, mcpServer('a')], settings);
  const ofSize = (bytes) => JSON.stringify(PING).padEnd(bytes);
  const { status, text } = await send(server, ofSize(5 * 2 ** 20 + 1));
  expect([status, JSON.parse(text)]).toMatchObject([400, { jsonrpc: '2.0', error: { code: -32700 } }]);
  expect((await send(server, ofSize(5 * 2 ** 20))).status).toBe(200);
  // Once parsed, this takes 20 times its size.
  const params = `{"name":"torrent_list","arguments":{"ids":[${'{},'.repeat(1_747_000)}{}]}}`;
  const dense = await send(server, `{"jsonrpc":"2.0","id":1,"method":"tools/call","params":${params}}`);
  expect(dense.text).toContain('bad_arguments');
}

area('MCP', {
  'A request': {
    'read by the pack': () => expectBodyLimit({ httpAdminRoot: '/admin/' }),
    "behind the editor's body parser": () => expectBodyLimit({ httpAdminRoot: '/' }),
  },

  'Rate for a client': {
    async 'a minute'() {
      const pass = stopSteadyClock();
      const flow = await loadHome([mcpServer('a'), mcpServer('b')]);
      expect(await statusesOf(300, () => send(flow))).toEqual([200]);
      expect((await send(flow)).status).toBe(429);
      expect((await send(flow, PING, 'b')).status).toBe(200);
      pass(201);
      expect([(await send(flow)).status, (await send(flow)).status]).toEqual([200, 429]);
    },
    async open() {
      const flow = await loadTools('one', 'two');
      const call = (name) => send(flow, { ...PING, method: 'tools/call', params: { name, arguments: {} } });
      const open = times(64, (n) => call(n % 2 === 0 ? 'one' : 'two'));
      await until(() => flow.unread('called').length === 64);
      expect((await call('one')).status).toBe(429);
      expect(flow.unread('called')).toHaveLength(64);
      for (const called of flow.unread('called')) flow.send('return', called);
      expect(new Set((await Promise.all(open)).map(({ status }) => status))).toEqual(new Set([200]));
    },
  },

  async 'Wrong tokens'() {
    const pass = stopSteadyClock();
    const flow = await loadHome([mcpServer('a')]);
    const guess = () => send(flow, PING, 'nobody');
    expect(await statusesOf(10, guess)).toEqual([401]);
    expect([(await guess()).status, (await send(flow)).status]).toEqual([429, 200]);
    pass(6001);
    expect([(await guess()).status, (await guess()).status]).toEqual([401, 429]);
  },

  async 'Data in a result'() {
    const flow = await loadTools('words');
    const client = await connect(flow, 'a');
    const resultOf = async (payload) => {
      const result = client.call('words');
      flow.send('return', { ...(await flow.next('called')), payload });
      return result;
    };
    const listOfJson = (length) => ['first', 'x '.repeat(length).slice(0, length - '["first",""]'.length)];
    const whole = await resultOf(listOfJson(32_000));
    expect([whole.data, whole.truncated]).toEqual([listOfJson(32_000), undefined]);
    expect(await resultOf(listOfJson(32_001))).toMatchObject({ data: ['first'], truncated: true, total: 2 });
  },
});
