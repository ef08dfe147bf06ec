import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { makeCertificate } from '../../../scripts/rig/certificate.ts';
import { startDaemon } from '../../../scripts/rig/daemon.ts';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { LOGIN, startMailServer } from '../../core/notices/mail-server.js';
import { startMailCatcher } from '../../../scripts/demo/services.ts';
import { closing } from '../../support/closing.js';
import { settingsFor } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';
import { describeWith } from '../../support/programs.js';
import { startProxy } from '../../support/proxy.js';

describeWith(['openssl', 'mosquitto', 'qbittorrent-nox'], 'Test connection', () => {
  let red, folder, certificate;
  beforeAll(async () => {
    folder = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-checks-'));
    certificate = makeCertificate(folder, 'trusted');
    red = await startNodeRed({ env: { NODE_EXTRA_CA_CERTS: certificate.file } });
  });
  afterAll(async () => {
    await red?.stop();
    fs.rmSync(folder, { recursive: true, force: true });
  });

  async function check(form, config, credentials, more) {
    const { ok, summary } = (await red.request(`steward/trials/${form}`, { body: { config, credentials, ...more } }))
      .json;
    return `${ok ? 'good' : 'bad'}: ${summary.en}`;
  }
  const mailAt = ({ port }, more) => ({ host: '127.0.0.1', port, from: 'steward@example.com', ...more });

  it('sends a wrong password to qBittorrent once, and a node keeps its result when it connects', async () => {
    const daemon = await startDaemon({ kind: 'qbittorrent' });
    onTestFinished(() => daemon.stop());
    const proxy = await closing(startProxy(daemon));
    const test = (password, url = proxy.url) =>
      check('downloader', { kind: 'qbittorrent', url }, { username: daemon.username, password });
    const answers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => test('wrong-password')));
    answers.push(await test('wrong-password', `${proxy.url}/`));
    expect(answers).toEqual(Array(7).fill(expect.stringMatching(/^bad: .*password/)));
    expect(proxy.requests.filter((each) => each.path.includes('auth/login'))).toHaveLength(1);
    expect(await test(daemon.password)).toMatch(/^good: Connected/);

    await red.deployAnew([
      { id: 'hub', type: 'steward-hub' },
      { id: 'dl', type: 'steward-downloader', hub: 'hub', ...settingsFor(daemon, { pollEvery: '200ms' }) },
      { id: 'list', type: 'steward-torrent-list', downloader: 'dl', wires: [['listed']] },
      { id: 'idle', type: 'steward-torrent-list', downloader: 'dl', wires: [['listed']] },
    ]);
    const { summary } = (await red.through('list', {}, 'listed')).result;
    await daemon.restart(() => until(() => red.status('list').fill === 'red'));
    await until(() => red.status('idle').text === 'connected' && red.status('list').fill !== 'red');
    expect(red.status('list').text).toBe(summary);
  });

  it.each([
    ['STARTTLS', false],
    ['implicit TLS, as on port 465', true],
  ])('says that a mail server with %s needs a login, and sends a test mail with one', async (_, secure) => {
    const server = await closing(startMailServer({ certificate, secure }));
    const config = mailAt(server, { secure });
    const asked = { testMailTo: 'ann@example.com', language: 'zh' };
    for (const more of [{}, asked])
      expect(await check('mail', config, {}, more)).toMatch(/^bad: 127.0.0.1 takes no mail without a login/);
    expect(await check('mail', config, LOGIN)).toMatch(/^good: .*no mail was sent/);
    expect(await check('mail', config, LOGIN, { testMailTo: '' })).toMatch(/^bad: Enter one mail address/);
    expect(server.mails).toEqual([]);
    expect(await check('mail', config, LOGIN, asked)).toMatch(/^good: .* took a test mail for ann@example.com/);
    expect(server.mails).toMatchObject([
      { encrypted: true, recipients: ['ann@example.com'], subject: '种子管家：测试邮件' },
    ]);
  });

  it('sends nothing to a mail server that needs no login, and explains TLS on a plain port', async () => {
    const mails = [];
    const open = await startMailCatcher((text) => mails.push(text));
    onTestFinished(() => open.stop());
    expect(await check('mail', mailAt(open), {})).toMatch(/^good: /);
    expect(await check('mail', mailAt(open), {}, { testMailTo: 'ann@example.com' })).toMatch(/^good: /);
    expect(mails).toEqual(['Mail from Torrent Steward reaches you.']);
    const plain = await closing(startMailServer({ certificate }));
    for (const credentials of [{}, LOGIN])
      expect(await check('mail', mailAt(plain, { secure: true }), credentials)).toMatch(/does not start with TLS/);
  });

  it('explains a mail port that starts with TLS while TLS is off', async () => {
    const server = await closing(startMailServer({ certificate, secure: true }));
    expect(await check('mail', mailAt(server), LOGIN)).toMatch(/^bad: .*said nothing.*tick "TLS from the start"/);
  });

  it("tries a bridge's broker", async () => {
    const broker = await startMosquitto({ users: { steward: 'broker-password' } });
    onTestFinished(() => broker.stop());
    const test = (password) => check('mqtt-bridge', { url: broker.url }, { username: 'steward', password });
    expect(await test('broker-password')).toMatch(/^good: Connected to the broker/);
    expect(await test('wrong-password')).toMatch(/^bad: The broker refused the login/);
    await broker.restart(async () => expect(await test('broker-password')).toMatch(/^bad: The broker is unreachable/));
  });
});
