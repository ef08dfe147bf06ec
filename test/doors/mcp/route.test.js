import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { OWNER } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';
import { connect, connectOver, mcpServer, REVISIONS, tokenOf } from './client.js';

const FORWARDER = fileURLToPath(new URL('../../../bin/steward-mcp.js', import.meta.url));
const LIST = { jsonrpc: '2.0', id: 1, method: 'tools/list' };
const hub = (name) => ({ id: 'hub', type: 'steward-hub', name, people: [OWNER] });
const bearer = (id) => ({ authorization: `Bearer ${tokenOf(id)}` });

const post = (red, headers, route = 'steward/mcp', body = JSON.stringify(LIST)) =>
  fetch(`${red.url}/${route}`, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      connection: 'close',
      ...headers,
    },
    body,
  }).then(async (reply) => ({ status: reply.status, headers: reply.headers, text: await reply.text() }));

const overStdio = (url, env, revision) =>
  connectOver(
    new StdioClientTransport({ command: process.execPath, args: [FORWARDER, url], env, stderr: 'ignore' }),
    revision,
  );

describe('the MCP route', () => {
  let red;
  const statusOf = async (...request) => (await post(red, ...request)).status;
  beforeAll(async () => void (red = await startNodeRed()));
  afterAll(() => red?.stop());

  it.each(REVISIONS)('shows each client on a shared path only its own tools, in %s', async (revision) => {
    await red.deployAnew([
      hub('roles'),
      mcpServer('reader'),
      mcpServer('writer', { role: 'operator' }),
      mcpServer('deleter', { role: 'operator', extraTools: 'torrent_delete' }),
    ]);
    const [reader, writer, deleter] = await Promise.all(
      ['reader', 'writer', 'deleter'].map((id) => connect(red, id, revision)),
    );
    expect(reader.names).toEqual(expect.arrayContaining(['torrent_list', 'plan_draft', 'plan_status']));
    expect(reader.tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
    expect(writer.names).toContain('torrent_pause');
    expect(deleter.tools.filter(({ annotations }) => annotations.destructiveHint)).toMatchObject([
      { name: 'torrent_delete' },
    ]);
    expect(writer.names).toEqual(deleter.names.filter((name) => name !== 'torrent_delete'));
    const refusal = await reader.client.callTool({ name: 'torrent_pause', arguments: { ids: [] } });
    expect(refusal).toMatchObject({ isError: true, structuredContent: { code: 'not_allowed' } });
    expect(red.audit('roles').at(-1)).toMatchObject({ who: 'mcp:reader-client', kind: 'agent', door: 'mcp' });
  });

  it('takes the token as a bearer, in a header, and in the URL only where that is switched on', async () => {
    await red.deployAnew([hub('places'), mcpServer('a'), mcpServer('b', { tokenInUrl: true })]);
    expect(await statusOf(bearer('a'))).toBe(200);
    expect(await statusOf({ 'x-steward-token': tokenOf('a') }, 'steward/mcp/')).toBe(200);
    expect(await statusOf({}, `steward/mcp?token=${tokenOf('b')}`)).toBe(200);
    expect(await statusOf({}, `steward/mcp?token=${tokenOf('a')}`)).toBe(401);
    expect(await statusOf({})).toBe(401);
    expect(await statusOf({ authorization: `Bearer ${tokenOf('a').slice(0, -1)}` })).toBe(401);
    expect(red.audit('places').map(({ code }) => code)).toEqual(['bad_token', 'bad_token', 'bad_token']);
    expect(JSON.stringify([red.audit('places'), red.log, red.statuses])).not.toContain('token-of');
  });

  it("answers in JSON-RPC for a body that the editor's parser refuses, and leaves other paths alone", async () => {
    await red.deployAnew([hub('bodies'), mcpServer('a')]);
    for (const body of ['{"json', JSON.stringify({ ...LIST, pad: 'x'.repeat(5 * 2 ** 20) })]) {
      const { status, text } = await post(red, bearer('a'), 'steward/mcp', body);
      expect([status, JSON.parse(text)]).toMatchObject([400, { jsonrpc: '2.0', error: { code: -32700 }, id: null }]);
      expect((await post(red, bearer('a'), 'other', body)).headers.get('content-type')).toContain('html');
    }
    expect(await statusOf(bearer('a'))).toBe(200);
  });

  it('refuses a foreign origin, even with the token', async () => {
    await red.deployAnew([hub('origins'), mcpServer('a', { origins: 'https://app.example' })]);
    const from = (origin) => statusOf({ ...bearer('a'), origin });
    const origins = ['https://app.example', 'http://localhost:6274', 'http://localhost.evil.example', 'null'];
    expect(await Promise.all(origins.map(from))).toEqual([200, 200, 403, 403]);
  });

  it.each([
    ['no token', { credentials: {} }, 'token must be'],
    ['a blank token', { credentials: { token: ' '.repeat(20) } }, 'token must be'],
    ['a short token', { credentials: { token: 'short' } }, 'token must be'],
    ['an unknown role', { role: 'admin' }, 'role is not'],
    ['a pattern for a path', { path: '/*' }, 'path must be'],
  ])('opens nothing with %s', async (_, settings, problem) => {
    await red.deployAnew([hub('shut'), mcpServer('bad', settings)]);
    await until(() => red.status('bad')?.text?.includes(problem));
    for (const headers of [{}, { authorization: 'Bearer short' }, { 'x-steward-token': '' }, bearer('bad')])
      expect(await statusOf(headers)).toBe(404);
  });

  it("refuses a second node with the first one's token or name", async () => {
    const twin = mcpServer('twin', { role: 'operator', credentials: { token: tokenOf('a') } });
    await red.deployAnew([hub('twins'), mcpServer('a'), twin, mcpServer('namesake', { name: 'a-client' })]);
    await until(() => red.status('twin')?.fill === 'red' && red.status('namesake')?.fill === 'red');
    expect((await connect(red, 'a')).names).not.toContain('torrent_pause');
  });

  it('follows a deploy that moves or removes a node, and leaves other routes alone', async () => {
    const neighbour = [
      { id: 'in', type: 'http in', url: '/steward/mcp/other', method: 'post', wires: [['out']] },
      { id: 'out', type: 'http response', statusCode: '201', wires: [] },
    ];
    await red.deployAnew([hub('moves'), mcpServer('a'), mcpServer('b'), ...neighbour]);
    await red.deploy([hub('moves'), mcpServer('a', { path: 'moved/' }), mcpServer('b'), ...neighbour], 'nodes');
    expect([await statusOf(bearer('a'), 'moved'), await statusOf(bearer('a')), await statusOf(bearer('b'))]).toEqual([
      200, 401, 200,
    ]);
    await red.deploy([hub('moves'), mcpServer('b'), ...neighbour], 'nodes');
    expect([await statusOf(bearer('a'), 'moved'), await statusOf(bearer('b'))]).toEqual([404, 200]);
    expect(await statusOf({}, 'steward/mcp/other')).toBe(201);
    await red.deploy([]);
    expect(await statusOf(bearer('b'))).toBe(404);
  });

  it.each(REVISIONS)('is reached through the stdio command, in %s', async (revision) => {
    await red.deployAnew([hub('stdio'), mcpServer('a')]);
    const agent = await overStdio(`${red.url}/steward/mcp`, { STEWARD_TOKEN: tokenOf('a') }, revision);
    expect(await agent.call('audit_list')).toMatchObject({ status: 'done' });
    await red.deploy([]);
    await expect(agent.call('audit_list')).rejects.toThrow('no mcp-server node is running');
  });

  it('has the stdio command pass over a bad line, and answer what was asked before its input ended', async () => {
    await red.deployAnew([hub('stdio'), mcpServer('a')]);
    const run = promisify(execFile)(process.execPath, [FORWARDER, `${red.url}/steward/mcp`], {
      env: { STEWARD_TOKEN: tokenOf('a') },
    });
    run.child.stdin.end(`not json\n${JSON.stringify(LIST)}\n`);
    expect(JSON.parse((await run).stdout)).toMatchObject({ id: 1, result: { tools: expect.any(Array) } });
  });

  it('has the stdio command explain a missing or wrong token', async () => {
    await red.deployAnew([hub('stdio'), mcpServer('a')]);
    const url = `${red.url}/steward/mcp`;
    const bare = spawnSync(process.execPath, [FORWARDER, url], { env: {}, encoding: 'utf8' });
    expect(bare).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining('STEWARD_TOKEN') });
    await expect(overStdio(url, { STEWARD_TOKEN: 'wrong' }, REVISIONS[0])).rejects.toThrow('was refused');
  });

  it('limits failed attempts and busy clients, without locking out a good token', async () => {
    await red.deployAnew([hub('limits'), mcpServer('a'), mcpServer('busy', { rateLimit: 2 })]);
    const guesses = await Promise.all(Array.from({ length: 40 }, (_, n) => post(red, bearer(`guess${n}`))));
    const limited = guesses.filter(({ status }) => status === 429);
    expect(limited.length).toBeGreaterThan(20);
    expect(limited[0].headers.get('retry-after')).toBe('6');
    expect(red.audit('limits')).toHaveLength(40 - limited.length);
    const busy = await Promise.all([1, 2, 3, 4].map(() => statusOf(bearer('busy'))));
    expect(busy.sort((a, b) => a - b)).toEqual([200, 200, 429, 429]);
    expect(await statusOf(bearer('a'))).toBe(200);
  });
});

describe('the MCP route on Node-RED 4, with httpNodeAuth and no body parser in front', () => {
  let red;
  const basic = { authorization: `Basic ${btoa('house:password')}` };
  const both = { ...basic, 'x-steward-token': tokenOf('a') };
  beforeAll(async () => {
    // Node-RED still takes an MD5 hash here; this one is of "password".
    const httpNodeAuth = { user: 'house', pass: '5f4dcc3b5aa765d61d8327deb882cf99' };
    red = await startNodeRed({ runtime: 'node-red-4', settings: { httpAdminRoot: '/admin', httpNodeAuth } });
    const request = red.request.bind(red);
    red.request = (route, options) => request(`admin/${route}`, options);
    await red.deploy([hub('auth'), mcpServer('a')]);
  });
  afterAll(() => red?.stop());

  it('needs both the login and the token', async () => {
    const replies = await Promise.all([both, basic, bearer('a')].map((headers) => post(red, headers)));
    expect(replies.map(({ status }) => status)).toEqual([200, 401, 401]);
    const env = { STEWARD_TOKEN: tokenOf('a'), STEWARD_HTTP_AUTH: 'house:password' };
    expect((await overStdio(`${red.url}/steward/mcp`, env, REVISIONS[1])).names).toContain('torrent_list');
  });

  it('refuses a broken, batched or oversized body, and goes on', async () => {
    for (const body of ['{"json', '', JSON.stringify([LIST]), JSON.stringify({ ...LIST, pad: 'x'.repeat(6e6) })])
      expect((await post(red, both, 'steward/mcp', body)).status).toBe(400);
    expect((await post(red, both)).text).toContain('torrent_list');
  });
});
