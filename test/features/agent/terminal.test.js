import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import { fileURLToPath } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { startNodeRed, until } from '../../support/node-red.js';
import { call, startScriptedModel } from '../../support/scripted-model.js';

const COMMAND = fileURLToPath(new URL('../../../bin/steward-chat.js', import.meta.url));
const TOKENS = { owner: 'token-of-the-owner-0123', helper: 'token-of-the-helper-0123', nobody: 'token-of-nobody-0123' };
const LOGIN = 'house:gate-password';
const BASIC = { authorization: `Basic ${Buffer.from(LOGIN).toString('base64')}` };

let red, model, flow;
const children = [];

beforeAll(async () => {
  const [user, password] = LOGIN.split(':');
  // Node-RED still takes an MD5 here, which spares each request a bcrypt.
  const httpNodeAuth = { user, pass: createHash('md5').update(password).digest('hex') };
  [red, model] = await Promise.all([startNodeRed({ settings: { httpNodeAuth } }), startScriptedModel()]);
  const people = [
    { name: 'Owner', role: 'owner', identities: ['terminal:owner'] },
    { name: 'Helper', role: 'operator', identities: ['terminal:helper'] },
  ];
  const agents = Object.entries(TOKENS).map(([terminalId, token]) => ({
    id: `agent-${terminalId}`,
    type: 'steward-agent-call',
    name: 'house',
    hub: 'hub',
    model: 'llm',
    mode: 'operator',
    terminalId,
    credentials: { token },
    wires: [['answer']],
  }));
  flow = [{ id: 'hub', type: 'steward-hub', name: 'home', people }, model.node, ...agents];
  await red.deploy(flow);
});
afterEach(() => children.splice(0).forEach((child) => child.kill()));
afterAll(() => Promise.all([red?.stop(), model?.close()]));

function terminal(token) {
  const env = { STEWARD_TOKEN: token, STEWARD_HTTP_AUTH: LOGIN };
  const child = spawn(process.execPath, [COMMAND, `${red.url}/steward/chat`], { env });
  children.push(child);
  const chat = {
    screen: '',
    type: (line) => child.stdin.write(`${line}\n`),
    shows: (pattern) =>
      until(
        () => pattern.exec(chat.screen),
        () => `${pattern} in:\n${chat.screen}`,
      ),
    closed: once(child, 'close').then(([code]) => code),
    end: () => (child.stdin.end(), chat.closed),
  };
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (chat.screen += text));
  return chat;
}

it('shows an answer while it is being written, once, with no secret or escape in it', async () => {
  const { promise: pause, resolve: goOn } = Promise.withResolvers();
  const filler = 'and so on '.repeat(20);
  model.script({ text: `First \x1b[2J${TOKENS.owner} ${filler}${filler}last.`, pause, pieceSize: 3 });
  const chat = terminal(TOKENS.owner);
  chat.type('What is downloading?');
  await chat.shows(/First/);
  expect(chat.screen).not.toContain('last.');
  goOn();
  expect(await chat.end()).toBe(0);
  expect(chat.screen).toBe(`First [2J[hidden] ${filler}${filler}last.\n`);
});

it('takes /confirm over a deploy, and gives each person their own code', async () => {
  const [owner, helper] = [terminal(TOKENS.owner), terminal(TOKENS.helper)];
  owner.type('/help');
  await owner.shows(/this list/);
  model.script(call('memory_save', { text: 'Prefers 1080p' }), 'Noted for next time.');
  helper.type('Keep in mind that I prefer 1080p');
  const asked = /│ Prefers 1080p[^]*\/confirm (\w{8})/;
  const [[, ownersCode], [, code]] = await Promise.all([owner.shows(asked), helper.shows(asked)]);
  await helper.shows(/Waiting for approval: Save a note/);
  expect(helper.screen).not.toContain(ownersCode);

  await red.deploy(flow);
  helper.type(`/confirm ${code}`);
  await helper.shows(/Saved to memory: Prefers 1080p\nNoted for next time\./);
  expect(fs.readFileSync(red.stateFile('home', 'agents/house/people/Helper/memory.md'), 'utf8')).toBe(
    '- Prefers 1080p\n',
  );
  expect(red.audit('home').at(-1)).toMatchObject({ tool: 'memory_save', kind: 'agent', by: 'terminal:helper' });
  expect(JSON.stringify(model.requests)).not.toContain(code);
  expect(red.unread('answer')).toEqual([]);
});

it('prints the prompt before it leaves, when lines are piped in', async () => {
  model.script(call('memory_save', { text: 'Likes jazz' }));
  const chat = terminal(TOKENS.owner);
  chat.type('Keep in mind that I like jazz');
  await chat.end();
  expect(chat.screen).toMatch(/^… memory_save\nWaiting for approval[^]*│ Likes jazz[^]*\/confirm \w{8}/);
});

it('turns away a wrong token, an unlisted id, a web page and a bad body', async () => {
  model.script();
  const [wrong, unlisted] = [terminal('not-the-token-0123456'), terminal(TOKENS.nobody)];
  expect(await Promise.all([wrong.closed, unlisted.closed])).toEqual([1, 1]);
  expect(wrong.screen).toContain('was refused');
  expect(unlisted.screen).toContain('nobody on the hub');

  const post = async (token, body, headers) => {
    const options = {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { ...BASIC, 'x-steward-token': token, ...headers },
    };
    const reply = await fetch(`${red.url}/steward/chat`, options);
    return { status: reply.status, text: await reply.text() };
  };
  expect((await post(TOKENS.nobody, { text: 'Hello' })).text).toContain('unknown_sender');
  expect((await post(TOKENS.owner, { text: 'Hello' }, { origin: 'https://page.invalid' })).status).toBe(403);
  expect((await post(TOKENS.owner, { text: 7 })).status).toBe(400);
  await until(async () => (await post('a-guess', { text: 'Hello' })).status === 429);
  expect((await post(TOKENS.owner, { text: '/help' })).text).toContain('/confirm');
  expect(model.requests).toEqual([]);
  expect(JSON.stringify([red.audit('home'), red.log, red.statuses])).not.toContain('token-of');

  await red.deploy(
    flow
      .filter(({ id }) => id !== 'agent-owner')
      .map((node) => ({ ...node, ...(node.wires && { credentials: { token: '' } }) })),
  );
  expect((await post(TOKENS.owner, { text: 'Hello' })).status).toBe(404);
});
