import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { LOGIN, startMailServer } from '../../core/notices/mail-server.js';
import { closing } from '../../support/closing.js';
import { OWNER } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { action, node } from '../flows/flow-nodes.js';
import { loadHome, sender } from './home.js';

const READER = { name: 'Reader', role: 'assistant', identities: ['chat:2'], language: 'zh' };
const confirm = node('ask', 'confirm', ['yes', 'no', 'pending'], { question: 'Restart {{payload.host}}' });
const notify = (more) => node('tell', 'notify', [], more);

describe('the hub node', () => {
  it('shows waiting plans to the editor, takes its approval, and keeps state in its own folder', async () => {
    const flow = await loadHome([confirm]);
    const { planId } = (await flow.through('ask', { payload: { host: 'nas' } }, 'pending')).result;
    expect(await (await fetch(`${flow.url}/steward/plans`)).json()).toMatchObject([{ id: planId, hub: 'home' }]);
    await fetch(`${flow.url}/steward/plans/${planId}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{"approve": true}',
    });
    expect((await flow.next('yes')).result).toMatchObject({ status: 'done', planId });
    expect(fs.readFileSync(path.join(flow.userDir, 'steward/home/journal.jsonl'), 'utf8')).toContain(planId);
  });

  it('gives a mistake in its settings to the nodes that use it', async () => {
    const flow = await loadHome([], { approvalTtl: 'soon' });
    const { error } = await flow.through('chat', { senderId: '1', payload: '/help' }, 'caught');
    expect(error.message).toContain('"soon" is not a duration');
    expect(flow.status('chat').fill).toBe('red');
  });
});

describe('the chat node', () => {
  it("answers a command in the sender's language, passes free text on, and refuses a stranger", async () => {
    const flow = await loadHome([], { people: [OWNER, READER] });
    expect(flow.status('chat')).toMatchObject({ fill: 'green', text: 'listening' });
    expect((await flow.say('1', '/help')).payload).toContain('/confirm <code>: approve');
    expect((await flow.say('2', '/help')).payload).toContain('/help：显示此列表');
    expect(await flow.through('chat', { senderId: '1', payload: 'good morning' }, 'free')).toMatchObject({
      payload: 'good morning',
      sender: sender('1'),
    });
    expect((await flow.say('9', 'good morning')).result.code).toBe('unknown_sender');
    expect(flow.status('chat')).toMatchObject({ fill: 'yellow', text: 'not listed: chat:9' });
    expect(flow.unread('free')).toEqual([]);
  });
});

describe('the confirm node', () => {
  it.each([
    ['/confirm', 'yes', 'done', 'green'],
    ['/abort', 'no', 'denied', 'grey'],
  ])('holds a message until the owner sends %s, and then sends it to "%s"', async (command, output, status, fill) => {
    const flow = await loadHome([confirm]);
    const msg = { payload: { host: 'nas' }, topic: 'restart' };
    await flow.through('ask', { ...msg }, 'pending');
    expect([flow.status('ask').fill, flow.unread(output)]).toEqual(['blue', []]);
    expect((await flow.decide(command)).payload).toContain('Restart nas');
    expect(await flow.next(output)).toMatchObject({ ...msg, result: { status } });
    expect(flow.status('ask').fill).toBe(fill);
  });
});

describe('the action node', () => {
  it('calls its tool with the arguments of a message, and sends a refusal to its second output', async () => {
    const flow = await loadHome([action('call', 'plan_status'), confirm]);
    const { planId } = (await flow.through('ask', {}, 'pending')).result;
    await flow.decide('/confirm');
    await flow.next('yes');
    expect((await flow.through('call', { args: { planId } }, 'done')).result).toMatchObject({ status: 'done', planId });
    expect((await flow.through('call', { args: { plan: 1 } }, 'undone')).result.code).toBe('bad_arguments');
    expect(flow.status('call').fill).toBe('yellow');
  });

  it("puts the tool's data in the payload, and says so when no tool is chosen", async () => {
    const flow = await loadHome([action('audit', 'audit_list'), action('blank', '')]);
    await flow.say('9', '/help');
    expect((await flow.through('audit', {}, 'done')).payload).toMatchObject([{ who: 'chat:9', outcome: 'refused' }]);
    expect((await flow.through('blank', {}, 'caught')).error.message).toContain('tool is not chosen');
  });
});

describe('the notify node', () => {
  it('tells the owner, answers a sender, and gives an error for a message with no text', async () => {
    const flow = await loadHome([notify(), notify({ id: 'reply', to: 'sender' })], { people: [OWNER, READER] });
    expect(await flow.through('tell', { payload: 'Hello' }, 'said')).toMatchObject({ senderId: '1', payload: 'Hello' });
    expect(await flow.shows('tell', 'all sent')).toBe('green');
    expect((await flow.through('reply', { payload: 'Hello', sender: sender('2') }, 'said')).senderId).toBe('2');
    expect((await flow.through('tell', { payload: {} }, 'caught')).error.message).toContain('nothing to send');
  });

  const result = { summary: 'Stock.' };
  const films = [
    { name: 'A & B', sizeBytes: 2e9 },
    { name: '/confirm <b>', sizeBytes: 1e6 },
  ].map((film) => ({ ...film, id: 'a'.repeat(40) }));
  it.each([
    ['', 'From a template', 'Stock.'],
    ['{{payload}}', 'From <a>\ntemplate', 'From <a>\ntemplate'],
    ['{{name}} is done ({{size}})', films, 'A & B is done (2 GB)\n∕confirm ‹b› is done (1 MB)'],
    ['{{payload}}', films, 'A & B, ∕confirm ‹b›'],
    ['{{payload.name}}', films.slice(0, 1), 'A & B'],
    ['{{result.summary}} {{payload.1.name}}', films, 'Stock. ∕confirm ‹b›'],
    ['{{#payload}}{{size}};{{/payload}}', films, '2 GB;1 MB;'],
    ['{{name}} is stuck', [], 'Stock.'],
  ])('words a notice by the text "%s"', async (text, payload, said) => {
    const flow = await loadHome([notify({ text })]);
    expect((await flow.through('tell', { payload, result }, 'said')).payload).toBe(said);
  });

  it('gives an error for a broken text, and for a missing field when there is no summary', async () => {
    const flow = await loadHome([notify({ text: '{{nmae}}' }), notify({ id: 'broken', text: '{{#a}}' })]);
    expect((await flow.through('tell', { payload: films }, 'caught')).error.message).toContain('nmae');
    expect([flow.status('broken').fill, flow.status('tell').fill]).toEqual(['red', 'red']);
  });
});

describe('the mail node', () => {
  async function loadWithMail(credentials, more, serverOptions) {
    const smtp = await closing(startMailServer(serverOptions));
    const mail = {
      id: 'smtp',
      type: 'steward-mail',
      host: '127.0.0.1',
      port: smtp.port,
      secure: false,
      credentials,
      ...more,
    };
    const people = [{ ...OWNER, email: 'owner@example.com' }];
    const flow = await loadHome([mail, notify({ by: 'mail' })], { mail: 'smtp', people });
    flow.send('tell', { payload: 'The disk is nearly full.' });
    return { smtp, flow };
  }

  it("logs in and delivers the hub's notices", async () => {
    const { smtp } = await loadWithMail(LOGIN);
    const mail = await until(() => smtp.mails[0]);
    expect(mail).toMatchObject({ recipients: ['owner@example.com'], from: { text: LOGIN.username } });
    expect(mail.text).toContain('The disk is nearly full.');
  });

  it.each([
    [undefined, /^[a-z\d-]+(\.[a-z\d-]+)+$/],
    ['nas.example.org', /^nas\.example\.org$/],
  ])('greets with a real name, given %s', async (clientName, greeting) => {
    const { smtp } = await loadWithMail(LOGIN, { clientName });
    expect((await until(() => smtp.mails[0])).clientName).toMatch(greeting);
  });

  it('names the setting when a relay refuses its name', async () => {
    const onRcptTo = (_to, _session, done) => done(new Error('Helo command rejected: Host not found'));
    const { flow } = await loadWithMail(LOGIN, {}, { onRcptTo });
    await until(() => JSON.stringify(flow.logged()).includes('Client name'));
    expect(flow.status('tell').fill).toBe('red');
  });

  it('shows a wrong password without repeating it', async () => {
    const { smtp, flow } = await loadWithMail({ ...LOGIN, password: 'not-the-password-1' });
    await until(() => flow.status('tell').fill === 'red');
    expect(JSON.stringify([flow.status('tell'), flow.logged()])).not.toContain('not-the-password-1');
    expect([smtp.logins, smtp.mails]).toEqual([[LOGIN.username], []]);
  });
});
