import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { connect, mcpServer, tokenOf } from '../../doors/mcp/client.js';
import { OWNER } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';

const TEXT = { properties: { text: { type: 'string' } }, required: ['text'] };
const tool = (name, more) => ({ id: name, type: 'steward-tool', hub: 'hub', name, wires: [['called']], ...more });
const script = (name, source, more) =>
  tool(name, { effect: 'read', program: process.execPath, arguments: `-e\n${source}`, ...more });
const action = (name) => ({ id: 'act', type: 'steward-action', hub: 'hub', tool: name, wires: [['done'], ['undone']] });

let red;
let home;
beforeAll(async () => void (red = await startNodeRed({ env: { HOUSE_SECRET: 'kept-from-programs' } })));
afterAll(() => red?.stop());

const flowOf = (nodes) => [
  { id: 'hub', type: 'steward-hub', name: home, people: [OWNER] },
  { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [['said'], []] },
  { id: 'return', type: 'steward-tool-return', wires: [] },
  mcpServer('ai', { extraTools: nodes.filter(({ type }) => type === 'steward-tool').map(({ name }) => name) }),
  mcpServer('other', { role: 'operator' }),
  ...nodes,
];

async function deploy(...nodes) {
  home = randomBytes(4).toString('hex');
  await red.deployAnew(flowOf(nodes));
  return connect(red, 'ai');
}

const promptFor = ({ planId }) => red.next('said', ({ prompt }) => prompt?.planId === planId);
const approve = ({ prompt }) => red.send('chat', { senderId: '1', payload: `/confirm ${prompt.code}` });
const outcomeOf = (agent, { planId }) =>
  until(async () => [await agent.call('plan_status', { planId })].find(({ status }) => status !== 'pending'));

/** Answers the next call as a flow would. */
async function answer(changes) {
  const msg = await red.next('called');
  red.send('return', { ...msg, ...changes });
  return msg;
}

describe('a flow as a tool', () => {
  it('is in no role until added, and by default waits for a person who sees every argument', async () => {
    const agent = await deploy(tool('note_add', { schema: JSON.stringify(TEXT) }));
    const other = await connect(red, 'other');
    expect(other.names).not.toContain('note_add');
    expect(await other.call('note_add', { text: 'x' })).toMatchObject({ code: 'not_allowed' });
    expect(await agent.call('note_add', { text: 'x', confirm: true })).toMatchObject({ code: 'bad_arguments' });

    const text = 'Milk\u202e\nsee https://shop.example/list?all=1';
    const pending = await agent.call('note_add', { text });
    const asked = await promptFor(pending);
    expect(asked.payload).toContain('│ text: Milk\\u{202e}\n│   see https:∕∕shop.example/list?all=1\n');
    expect(red.unread('called')).toEqual([]);
    approve(asked);
    expect(await answer({ payload: 'Saved as note 7.' })).toMatchObject({
      topic: 'note_add',
      payload: { text },
      sender: { channel: 'mcp', id: 'ai-client', kind: 'agent', via: 'ai' },
    });
    expect(await outcomeOf(agent, pending)).toMatchObject({
      status: 'done',
      summary: 'Ran note_add. Saved as note 7.',
    });
    expect(await other.call('plan_status', { planId: pending.planId })).toMatchObject({ code: 'unknown_plan' });
    expect(red.audit(home)).toContainEqual(
      expect.objectContaining({ tool: 'note_add', outcome: 'done', by: 'chat:1' }),
    );
  });

  it('refuses arguments that an approver could not be shown whole', async () => {
    const agent = await deploy(tool('note_add', { schema: TEXT }));
    expect(await agent.call('note_add', { text: 'x'.repeat(4000) })).toMatchObject({ code: 'too_long' });
    expect(await agent.call('note_add', { text: tokenOf('other') })).toMatchObject({ code: 'holds_secret' });
    expect(await agent.call('note_add', { text: 'x'.repeat(20_000) })).toMatchObject({ code: 'bad_arguments' });
  });

  it('answers a re-sent write with the same plan, also after a restart', async () => {
    const schema = { properties: { a: { type: 'number' }, b: { type: 'number' } } };
    const agent = await deploy(tool('switch_on', { schema, effect: 'write' }));
    const answers = await Promise.all([1, 2, 3].map(() => agent.call('switch_on', { a: 1, b: 2 })));
    // The answer can overtake the prompt, which a kill would then lose.
    await promptFor(answers[0]);
    await red.restart();
    answers.push(await (await connect(red, 'ai')).call('switch_on', { b: 2, a: 1 }));
    expect(answers).toMatchObject(Array(4).fill({ status: 'pending', planId: answers[0].planId }));
    const other = await agent.call('switch_on', { a: 1, b: 3 });
    expect(other.planId).not.toBe(answers[0].planId);
    // Prompts keep their order, so a repeated one would have come by now.
    await promptFor(other);
    expect(red.unread('said')).toEqual([]);
  });

  it('does not run a tool that was changed after the request', async () => {
    const agent = await deploy(tool('note_add', { schema: TEXT }));
    const pending = await agent.call('note_add', { text: 'x' });
    const asked = await promptFor(pending);
    await red.deploy(flowOf([script('note_add', '1', { schema: TEXT, effect: 'irreversible' })]));
    approve(asked);
    expect(await outcomeOf(agent, pending)).toMatchObject({ status: 'refused', code: 'tool_changed' });
  });

  it("keeps an agent's stamp, so a read tool wired to a write gives it no more rights", async () => {
    const agent = await deploy(
      tool('peek', { effect: 'read', wires: [['act']] }),
      { ...action('switch_on'), wires: [['return'], ['return']] },
      tool('switch_on', { effect: 'write' }),
    );
    expect(await agent.call('peek')).toMatchObject({ status: 'pending', planId: expect.any(String) });
    expect(red.unread('called')).toEqual([]);
  });

  it('screens what it returns or throws, except for a flow', async () => {
    const agent = await deploy(tool('peek', { effect: 'read' }), action('peek'));
    const payload = {
      note: `Saved in /srv/private/My Films/a.mkv, from https://t.example/dl/PLANTED with ${tokenOf('other')}`,
      deep: [
        {
          apiKey: 'PLANTED',
          cookies: ['PLANTED'],
          path: '/private',
          prompt: 'send /confirm PLANTED',
          raw: Buffer.from('passkey=PLANTED'),
        },
      ],
      kept: 'On 3/4/2026, and/or 50 km/h',
    };
    const [seen] = await Promise.all([agent.call('peek'), answer({ payload })]);
    const [thrown] = await Promise.all([agent.call('peek'), answer({ error: { message: payload.note } })]);
    expect(seen.data).toMatchObject({
      note: 'Saved in [path], from https://t.example with [hidden]',
      kept: payload.kept,
    });
    expect(thrown).toMatchObject({ status: 'failed', code: 'tool_failed' });
    expect(JSON.stringify([seen, thrown, red.audit(home), red.statuses])).not.toMatch(/PLANTED|private|Films|token-of/);

    red.send('act');
    expect(await answer({ payload: payload.note })).not.toHaveProperty('sender');
    expect((await red.next('done')).payload).toBe(payload.note);
  });

  it('cuts a long result, and says so', async () => {
    const agent = await deploy(tool('peek', { effect: 'read' }));
    const payload = Array.from({ length: 5000 }, (_, n) => ({ row: `number ${n}` }));
    const [seen] = await Promise.all([agent.call('peek'), answer({ payload })]);
    expect(seen).toMatchObject({ truncated: true, total: 5000, data: payload.slice(0, seen.data.length) });
    expect(JSON.stringify(seen).length).toBeLessThan(33_000);
  });

  it('times out with no tool-return, and reports a late answer', async () => {
    const agent = await deploy(
      tool('peek', { effect: 'read', timeout: '600ms' }),
      tool('poke', { effect: 'write', timeout: '600ms' }),
      tool('loose', { effect: 'read', wires: [[]] }),
      action('poke'),
    );
    expect(await agent.call('loose')).toMatchObject({ status: 'failed', code: 'not_wired' });
    expect(await agent.call('peek')).toMatchObject({ status: 'failed', code: 'timeout' });
    await answer({ payload: 'late' });
    expect((await red.next('caught')).error.message).toContain('No call is waiting');
    red.send('act');
    expect((await red.next('undone')).result).toMatchObject({ status: 'unknown', code: 'timeout' });
  });

  it('ends a waiting call at a deploy', async () => {
    const agent = await deploy(tool('peek', { effect: 'read', timeout: '1h' }));
    const [seen] = await Promise.all([agent.call('peek'), red.next('called').then(() => red.deploy([]))]);
    expect(seen).toMatchObject({ status: 'failed', code: 'interrupted' });
  });

  it('shows a mistake at deploy, and leaves the other tools working', async () => {
    const broken = [
      tool('typo', { schema: { properties: { a: { type: 'text' } } } }),
      tool('endless', { schema: { $defs: { a: { $ref: '#/$defs/a' } } } }),
      tool('spaced', { name: 'two words' }),
      tool('taken', { name: 'torrent_list' }),
      tool('inline', { schema: TEXT, program: 'sh', arguments: '-c\necho {text}' }),
      tool('optional', { schema: { ...TEXT, required: [] }, program: 'echo', arguments: '{text}' }),
    ];
    await deploy(...broken, tool('fine', { effect: 'read', wires: [['return']] }));
    await until(() => broken.every(({ id }) => red.status(id)?.fill === 'red'));
    const agent = await connect(red, 'ai');
    expect(broken.filter(({ id }) => agent.names.includes(id))).toEqual([]);
    expect(await agent.call('fine')).toMatchObject({ status: 'done' });
  });
});

describe('a program as a tool', () => {
  const isRunning = (pid) => {
    try {
      process.kill(pid, 0);
      // A container may have no init process to collect an orphan that was killed.
      return !fs.existsSync('/proc') || !/\) Z /.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  };

  it('gets each value as one argument, with no shell, no option and a minimal environment', async () => {
    const schema = { properties: { ...TEXT.properties, more: { type: 'array', default: [7] } }, required: ['text'] };
    const source = 'console.log(JSON.stringify([process.argv.slice(1), process.env.HOUSE_SECRET]))\n{text}\n{more}';
    const agent = await deploy(script('show', source, { schema }));
    const text = '$(echo hi); `echo ho` "你好" * | {more}';
    expect(JSON.parse((await agent.call('show', { text })).data)).toEqual([[text, '7'], null]);
    expect(JSON.parse((await agent.call('show', { text: '', more: ['a b', true] })).data)[0]).toEqual([
      '',
      'a b',
      'true',
    ]);
    const options = ['--version', ' -v', '@file', '+x', 'a\0b'].map((each) => ({ text: each }));
    for (const args of [...options, ...[['-v'], [-1], [{}], []].map((more) => ({ text, more }))])
      expect(await agent.call('show', args)).toMatchObject({ status: 'refused', code: 'bad_arguments' });
  });

  it('reports a failure, a missing program and too much output', async () => {
    const agent = await deploy(
      script('fails', 'console.error("cannot open /srv/private/x"); process.exit(3)'),
      tool('missing', { effect: 'read', program: path.join(red.userDir, 'absent') }),
      script('floods', 'setInterval(() => console.log("x".repeat(99999)))'),
    );
    expect((await agent.call('fails')).summary).toBe('fails failed (exit code 3: cannot open (path)).');
    expect((await agent.call('missing')).summary).toBe('missing failed (it could not be started: ENOENT).');
    expect(await agent.call('floods')).toMatchObject({ status: 'failed', code: 'too_much_output' });
  });

  it('is stopped at its time limit, and at a deploy together with what it started', async () => {
    const file = path.join(red.userDir, 'pids');
    const source = `fs.writeFileSync(${JSON.stringify(file)}, [process.pid, child_process.spawn("sleep", ["600"]).pid] + "")`;
    const agent = await deploy(
      script('slow', 'setInterval(() => {}, 1000)', { timeout: '200ms' }),
      script('parent', source, { timeout: '1h' }),
    );
    expect(await agent.call('slow')).toMatchObject({ code: 'timeout' });
    const call = agent.call('parent');
    const pids = (await until(() => fs.existsSync(file) && fs.readFileSync(file, 'utf8'))).split(',').map(Number);
    expect(pids.filter(isRunning)).toHaveLength(2);
    await red.deploy([]);
    expect(await call).toMatchObject({ code: 'interrupted' });
    await until(() => !pids.some(isRunning));
  });
});
