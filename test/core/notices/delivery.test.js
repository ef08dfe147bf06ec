import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../nodes/lib/units.ts';
import { verbatim } from '../../../nodes/locales/text.ts';
import { makeCertificate } from '../../../scripts/rig/certificate.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { reservePort } from '../../../scripts/rig/ports.ts';
import { closing } from '../../support/closing.js';
import { startNodeRed, until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { withSimulation } from '../../support/simulation.js';
import { LOGIN, startMailServer } from './mail-server.js';

describeWith('openssl', 'notify', () => {
  let red, folder, certificate;
  beforeAll(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-mail-'));
    certificate = makeCertificate(folder, 'trusted');
    red = await startNodeRed({ env: { NODE_EXTRA_CA_CERTS: certificate.file } });
  });
  afterAll(async () => {
    await red?.stop();
    fs.rmSync(folder, { recursive: true, force: true });
  });

  const serve = (options) => closing(startMailServer({ certificate, ...options }));
  async function deploy(mail, { language = 'en', webhook = '' } = {}) {
    const people = [{ name: 'Owner', role: 'owner', email: 'owner@example.com', language }];
    const name = randomBytes(4).toString('hex');
    await red.deployAnew([
      ...(mail ? [{ id: 'smtp', type: 'steward-mail', host: '127.0.0.1', credentials: LOGIN, ...mail }] : []),
      { id: 'hub', type: 'steward-hub', name, people, mail: mail && 'smtp', credentials: { webhook } },
      { id: 'tell', type: 'steward-notify', hub: 'hub', wires: [] },
    ]);
    await until(() => red.status('tell')?.text === 'ready');
  }
  const tell = (payload) => red.send('tell', { payload });
  const failed = () => until(() => red.status('tell')?.fill === 'red');

  it.each([
    ['implicit TLS', true],
    ['STARTTLS', false],
  ])('logs in and mails over %s, and names stay text', async (_, secure) => {
    const server = await serve({ secure });
    await deploy({ port: server.port, secure }, { language: 'zh' });
    const name = '流浪地球 <img src=x onerror=alert(1)> =?utf-8?B?aGk=?=\r\nBcc: other@example.com\r\n.\r\nend';
    tell(`${name} http://127.0.0.1/dl?passkey=0123456789abcdef`);
    const mail = await until(
      () => server.mails[0],
      () => `a mail:\n${red.log.slice(-8).join('\n')}`,
    );
    expect(mail).toMatchObject({ encrypted: true, recipients: ['owner@example.com'] });
    expect(mail.from.text).toBe(LOGIN.username);
    expect(mail.subject).toMatch(/^种子管家：流浪地球 ‹img .*aGk.* Bcc: other/);
    expect(mail.headers.has('bcc')).toBe(false);
    expect(mail.html).not.toContain('<img');
    expect(mail.text.trim()).toBe(`${name.replaceAll('\r', '')} http://127.0.0.1`);
  });

  it('makes one digest of a burst', async () => {
    const server = await serve();
    await deploy({ port: server.port });
    const texts = Array.from({ length: 30 }, (_, n) => `Notice ${n}.`);
    texts.forEach(tell);
    await until(() => server.mails.length > 0 && red.status('tell').text === 'all sent');
    expect(server.mails.map(({ subject, text }) => [subject, text.trim()])).toEqual([
      ['Torrent Steward: 30 notices', texts.join('\n')],
    ]);
  });

  it('delivers what was raised while the server was down, even across a kill', async () => {
    const port = await reservePort();
    await deploy({ port });
    tell('The disk is nearly full.');
    await failed();
    await red.kill();
    const server = await serve({ port });
    await red.start();
    await until(() => server.mails.length > 0 && red.status('tell').text === 'all sent');
    expect(server.mails.map(({ text }) => text.trim())).toEqual(['The disk is nearly full.']);
  });

  it('names a wrong password without showing it, and gives none to a server that it cannot trust', async () => {
    const server = await serve();
    await deploy({ port: server.port, credentials: { ...LOGIN, password: 'not-the-right-one' } });
    tell('Hello.');
    await until(() => red.log.join().includes('authorisation code as the password'));
    expect(JSON.stringify([red.log, red.statuses])).not.toContain('not-the-right-one');

    const impostor = await serve({ certificate: makeCertificate(folder, 'impostor') });
    await deploy({ port: impostor.port });
    tell('Hello.');
    await until(() => red.log.join().includes('certificate'));
    expect([impostor.logins, impostor.mails, server.mails]).toEqual([[], [], []]);
  });

  it('posts JSON to the webhook, again after a failure, and never logs its address', async () => {
    const bodies = [];
    const server = await closing(
      serveHttp((request, response) => {
        void json(request).then((body) => response.writeHead(bodies.push(body) === 1 ? 500 : 204).end());
      }),
    );
    await deploy(undefined, { webhook: `${server.url}/hook/secret-hook-id` });
    red.send('tell', { result: { summary: 'Stalled "quoted".', event: 'stalled' } });
    await until(() => bodies.length === 2 && red.status('tell').text === 'all sent');
    const notice = { text: 'Stalled "quoted".', event: 'stalled', time: expect.any(String) };
    expect(bodies).toEqual([bodies[1], { text: notice.text, notices: [notice] }]);
    expect(JSON.stringify([red.log, red.statuses])).not.toContain('secret-hook-id');
  });
});

it('the outbox gives up after three days, and says on what', () => {
  const settings = { people: [{ name: 'Owner', role: 'owner', identities: ['nowhere:1'] }] };
  return withSimulation({ settings, downloaders: {} }, async (sim) => {
    sim.hub.notifier.tell('owner', { text: verbatim('The disk is full.') });
    await sim.crash(2 * DAY);
    await sim.clock.advance(23 * HOUR);
    expect(sim.hub.notifier.outbox.waiting).toBe(1);
    await sim.clock.advance(2 * HOUR);
    expect(sim.hub.notifier.outbox.waiting).toBe(0);
    expect(sim.log.at(-1)).toMatch(/^Gave up on 1 notice to Owner by chat .*The disk is full/);
  });
});
