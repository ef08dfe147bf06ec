import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { OWNER } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';
import { mcpServer, tokenOf } from '../mcp/client.js';

const hub = (name) => ({ id: 'hub', type: 'steward-hub', name, people: [OWNER] });
// Never asked.
const MODEL = { id: 'llm', type: 'steward-model', url: 'http://127.0.0.1:9', model: 'none' };
const agent = (id, more) => ({
  id,
  type: 'steward-agent-call',
  hub: 'hub',
  model: 'llm',
  terminalId: 'owner',
  credentials: { token: tokenOf(id) },
  wires: [],
  ...more,
});

describe('the router', () => {
  let red;
  beforeAll(async () => void (red = await startNodeRed()));
  afterAll(() => red?.stop());

  async function request(path, id, method = 'PUT') {
    const headers = { connection: 'close', ...(id && { authorization: `Bearer ${tokenOf(id)}` }) };
    const reply = await fetch(`${red.url}/${path}`, { method, headers });
    return { status: reply.status, headers: reply.headers, text: await reply.text() };
  }

  it('gives a path that a terminal and an MCP server share to the terminal', async () => {
    await red.deployAnew([hub('shared'), MODEL, mcpServer('mcp', { path: 'both' }), agent('agent', { path: 'both' })]);
    expect((await request('both', 'agent')).text).toContain('Use GET to listen');
    expect((await request('both', 'mcp')).status).toBe(401);
  });

  it("lets two agents share a terminal's id, but not its token", async () => {
    const copy = agent('copy', { credentials: { token: tokenOf('first') } });
    await red.deployAnew([hub('twins'), MODEL, agent('first'), agent('second'), copy]);
    expect((await request('steward/chat', 'second')).status).toBe(405);
    await until(() => red.status('copy')?.text === 'token is already used by another agent-call.');
  });

  it('limits failed tokens apart for terminals and MCP clients', async () => {
    await red.deployAnew([hub('limits'), MODEL, mcpServer('mcp'), agent('agent')]);
    for (let n = 0; n < 12; n += 1) await request('steward/mcp', 'wrong');
    expect((await request('steward/mcp', 'wrong')).status).toBe(429);
    expect((await request('steward/chat', 'wrong')).status).toBe(401);
  });

  it('matches an approval link as a route of Express does, and shows a dead one in every language', async () => {
    const get = (path) => request(path, undefined, 'GET');
    for (const path of ['steward/approve/dead', 'Steward/Approve/dead/?x=1']) {
      const { status, headers, text } = await get(path);
      expect([status, headers.get('cache-control')]).toEqual([404, 'no-store']);
      expect(text).toMatch(/<html lang="en">.*This link has been used.*<div lang="zh-CN">.*此链接已使用/s);
    }
    for (const path of ['steward/approve/', 'steward/approve/dead/more'])
      expect((await get(path)).text).toContain('Cannot GET');
    expect(await get('steward/approve/%zz')).toMatchObject({ status: 400 });
  });
});
