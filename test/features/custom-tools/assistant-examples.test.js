import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readExample } from '../../../scripts/rig/examples.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { startNodeRed, until } from '../../support/node-red.js';
import { call, startScriptedModel } from '../../support/scripted-model.js';

const home = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-assistant-'));
const mails = [];
let red;
let model;
let search;
let system;

const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  onData: (stream, _session, done) => void simpleParser(stream).then((mail) => mails.push(mail) && done(), done),
});

/** Stands in for SearXNG. */
function answerSearch(request, response) {
  const query = new URL(request.url, 'http://search').searchParams;
  const result = (n) => ({ title: `${query.get('q')} ${n}`, content: 'text', url: `https://site.example/${n}` });
  response.writeHead(query.get('format') === 'json' && query.get('q') !== 'forbidden' ? 200 : 403);
  response.end(JSON.stringify({ results: [1, 2, 3, 4, 5, 6, 7].map(result) }));
}

beforeAll(async () => {
  // Stands in for macOS: it writes down its arguments.
  fs.writeFileSync(path.join(home, 'osascript'), '#!/bin/sh\nprintf "%s\\n" "$@" > "$HOME/argv"\n', { mode: 0o755 });
  const env = { HOME: home, PATH: `${home}:${process.env.PATH}` };
  [red, model, search] = await Promise.all([
    startNodeRed({ env }),
    startScriptedModel(),
    serveHttp(answerSearch),
    once(smtp.listen(0, '127.0.0.1'), 'listening'),
  ]);
});

afterAll(async () => {
  await red?.stop();
  await model?.close();
  smtp.close();
  await search?.close();
  fs.rmSync(home, { recursive: true, force: true });
});

async function run(name, prefix, mail) {
  system = prefix;
  const nodes = readExample(name, {
    'steward-model': { url: model.url, model: 'scripted' },
    'steward-hub': { mail },
    'http request': { url: `${search.url}/search?format=json` },
  });
  const server = { host: '127.0.0.1', port: smtp.server.address().port, from: 'steward@home.example' };
  await red.deployAnew([
    ...nodes.filter(({ type }) => type !== 'debug'),
    { id: 'smtp', type: 'steward-mail', ...server },
  ]);
}

const say = (payload) => red.send(`${system}-chat`, { senderId: '1', payload });
const hear = (test) => red.next(`${system}-out`, test);

/** Has the model call a tool that needs no approval, and resolves with what it saw. */
async function look(tool, args) {
  model.script(call(tool, args), 'Here you are.');
  red.send(`${system}-ask`);
  await hear(({ payload }) => payload.endsWith('Here you are.'));
  return model.requests.at(-1).result;
}

/** Has the model propose, and resolves with the prompt. */
function propose(tool, args) {
  model.script(call(tool, args));
  model.always('That is settled.');
  say('Please do it.');
  return hear(({ prompt }) => prompt);
}

async function approve({ prompt }) {
  say(`/confirm ${prompt.code}`);
  const { result } = await hear(
    ({ result: { planId, status } = {}, payload }) =>
      planId === prompt.planId && status !== 'pending' && payload.endsWith('That is settled.'),
  );
  expect(result.status).toBe('done');
}

describe('the personal assistant on Linux', () => {
  beforeAll(() => run('Personal assistant on Linux', 'linux', 'smtp'));

  it.each([
    ['reminder', { title: 'Water the plants', when: '2027-01-31 09:00' }, '2027-01-31 09:00 Water the plants\n'],
    ['calendar', { title: '看牙医', when: '2027-02-01 14:30' }, '2027-02-01 14:30 看牙医\n'],
    ['note', { text: 'The spare key is blue' }, 'The spare key is blue\n'],
  ])('adds to the %s file only after approval', async (kind, args, line) => {
    expect((await look(`${kind}_list`)).data).toBe('Nothing yet.');
    const asked = await propose(`${kind}_add`, args);
    expect(fs.existsSync(path.join(home, 'steward-assistant', `${kind}.txt`))).toBe(false);
    await approve(asked);
    expect((await look(`${kind}_list`)).data).toBe(line);
  });

  it('tells the time, searches, and reports a search that failed', async () => {
    expect((await look('time_now')).data).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d \S+$/);
    const { data } = await look('web_search', { q: 'tea & 茶' });
    expect(data).toHaveLength(5);
    expect(data[0]).toEqual({ title: 'tea & 茶 1', text: 'text', url: 'https://site.example' });
    expect(await look('web_search', { q: 'forbidden' })).toMatchObject({ status: 'failed', code: 'tool_failed' });
  });

  it('sends a message only for a code, and not for a yes', async () => {
    const asked = await propose('message_send', { text: 'Dinner is ready' });
    say('yes');
    await hear(({ result }) => result?.code === 'code_needed');
    expect(red.unread('linux-out').map(({ payload }) => payload)).not.toContain('Dinner is ready');
    await approve(asked);
    await hear(({ payload }) => payload === 'Dinner is ready');
  });

  it('sends exactly the mail that the approver saw, to one address', async () => {
    const mail = { to: 'friend@example.test', subject: '周末', text: 'Saturday?\n<b>At noon.</b>' };
    expect(await look('mail_send', { ...mail, to: 'a@example.test, b@example.test' })).toMatchObject({
      code: 'bad_arguments',
    });
    const asked = await propose('mail_send', mail);
    expect(asked.payload).toContain(
      '│ to: friend@example.test\n│ subject: 周末\n│ text: Saturday?\n│   <b>At noon.</b>',
    );
    expect(mails).toEqual([]);
    await approve(asked);
    await until(() => mails.length > 0);
    expect(mails).toMatchObject([{ to: { text: mail.to }, subject: mail.subject, text: mail.text }]);
  });
});

describe('the personal assistant on macOS, with a stand-in for osascript', () => {
  beforeAll(() => run('Personal assistant on macOS', 'mac'));
  const argv = () => fs.readFileSync(path.join(home, 'argv'), 'utf8').trimEnd().split('\n');

  it('hands values to the script as arguments, never as part of it', async () => {
    const [title, when] = ['Say "hi" & beep', '2027-01-31 09:00'];
    const writes = {
      reminder_add: { title, when },
      calendar_add: { title, when },
      note_add: { text: title },
      message_send: { text: title },
    };
    for (const [tool, args] of Object.entries(writes)) {
      await approve(await propose(tool, args));
      expect(argv().slice(argv().indexOf('end run') + 1)).toEqual(Object.values(args));
    }
    for (const tool of ['reminder_list', 'calendar_list', 'note_list']) expect((await look(tool)).status).toBe('done');
  });

  it('refuses a mail while the hub has no mail server', async () => {
    const mail = { to: 'friend@example.test', subject: 'Hi', text: 'Hello' };
    expect(await look('mail_send', mail)).toMatchObject({ code: 'no_mail_server' });
  });
});
