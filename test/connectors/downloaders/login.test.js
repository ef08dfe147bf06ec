import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { CLIENTS, startDaemon } from '../../../scripts/rig/daemon.ts';
import { makeTorrent, orderFor } from '../../../scripts/rig/torrents.ts';
import {
  asAnotherClient,
  connect,
  connectByProxy,
  describeBuilds,
  faultOf,
  listed,
  skippingClock,
  unlisted,
} from './builds.js';
import { proxyLoginContract } from './proxy-login.js';
import { makeCertificates, startHttps } from './tls.js';

const API_KEY = 'qbt_TestKeyTestKeyTestKeyTestKey';
const WRONG = 'wrong-Otter-9182';
const many = (call) => Promise.all(Array.from({ length: 20 }, call));

describeBuilds('logging in', (build) => {
  const isQbittorrent = build.kind === 'qbittorrent';
  const hasUsername = isQbittorrent || build.kind === 'transmission';
  let daemon;
  beforeAll(async () => {
    daemon = await startDaemon({ ...build, apiKey: API_KEY });
  });
  afterAll(() => daemon?.stop());

  // The handshakes with Transmission and aria2 are the only calls here that ask for nothing but the version.
  const logins = ({ requests }) =>
    requests.filter(({ path, body }) => /auth[/.]login|\["version"\]|aria2.getVersion|system.cwd/.test(path + body));

  it('logs in once for many calls at once', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    expect(new Set(await many(() => adapter.defaultFolder()))).toEqual(new Set([daemon.dataDir]));
    expect(logins(proxy)).toHaveLength(1);
  });

  it('tries a wrong password once, however many calls come, then or later', async () => {
    const clock = skippingClock();
    const { adapter, proxy } = await connectByProxy(daemon, { password: WRONG, clock });
    const faults = await many(() => faultOf(adapter.transfer()));
    const sent = proxy.requests.length;
    clock.skip(30 * 86_400_000);
    faults.push(await faultOf(adapter.list()));
    expect(new Set(faults.map(({ code }) => code))).toEqual(new Set(['wrong_password']));
    expect(JSON.parse(JSON.stringify(faults[0].text))).toEqual({
      en: expect.stringContaining('password'),
      de: expect.stringContaining('Passwort'),
      zh: expect.stringContaining('密码'),
    });
    expect(JSON.stringify(faults)).not.toContain(WRONG);
    expect([logins(proxy).length, proxy.requests.length]).toEqual([1, sent]);
    expect(await connect(daemon).defaultFolder()).toBe(daemon.dataDir);
  });

  it('asks for a password when none is set', async () => {
    const adapter = connect(daemon, { username: undefined, password: undefined });
    await expect(adapter.list()).rejects.toMatchObject({
      code: 'wrong_password',
      message: expect.stringMatching(/needs a (username and )?password/),
    });
  });

  it('names an outage, then logs in again once and lists what changed', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    const [old, young] = ['old', 'young'].map((name) => makeTorrent({ name }));
    await adapter.add(orderFor(old, { paused: true }));
    await listed(adapter, old, { state: 'paused' });
    await daemon.restart(() =>
      expect(connect(daemon).list()).rejects.toMatchObject({
        code: 'unreachable',
        message: expect.stringMatching(/unreachable/),
      }),
    );
    const other = connect(daemon);
    await listed(other, old, { state: 'paused' });
    await other.remove([old.id], false);
    await unlisted(other, [old.id]);
    await other.add(orderFor(young, { paused: true }));
    await listed(other, young, { state: 'paused' });

    proxy.requests.length = 0;
    const [entries] = await Promise.all([adapter.list(), many(() => adapter.transfer())]);
    expect(entries.map(({ id }) => id)).toEqual([young.id]);
    expect(logins(proxy).length).toBeLessThanOrEqual(1);
  });

  it('takes a URL as people paste it', async () => {
    const bare = daemon.url.replace('http://', '');
    const tails = {
      qbittorrent: ['/', '/#/', '/index.html', '/api/v2/', '/?x=1#/torrents'],
      transmission: ['/', '/transmission', '/transmission/web/', '/transmission/web/#/files', '/transmission/rpc'],
      deluge: ['/', '/#', '/json'],
      aria2: ['/', '/jsonrpc', '/jsonrpc/', '/rpc'],
      rtorrent: ['/', '/RPC2', '/rutorrent', '/rutorrent/index.html#', '/rutorrent/plugins/httprpc/action.php'],
    }[build.kind];
    if (build.kind === 'aria2')
      expect(await connect(daemon, { url: `ws://${bare}/jsonrpc` }).defaultFolder()).toBe(daemon.dataDir);
    for (const url of [` ${bare} `, `HTTP://${bare}`, ...tails.map((tail) => daemon.url + tail)]) {
      expect(await connect(daemon, { url }).defaultFolder(), url).toBe(daemon.dataDir);
    }
    const inUrl = { url: `${daemon.username}:${daemon.password}@${bare}`, username: '', password: '' };
    expect(await connect(daemon, inUrl).defaultFolder()).toBe(daemon.dataDir);
    expect(await connect(daemon, { url: `http://x:${WRONG}@${bare}` }).defaultFolder()).toBe(daemon.dataDir);
  });

  it('works under a sub-path, and never names a path in a fault', async () => {
    const { adapter, proxy } = await connectByProxy(daemon, {}, { prefix: '/box/s3cr3t' });
    expect(await adapter.defaultFolder()).toBe(daemon.dataDir);
    const fault = await faultOf(connect(daemon, { url: `${proxy.url}-typo` }).list());
    expect(fault.code).toBe('wrong_url');
    expect(JSON.stringify([fault, fault.stack])).not.toContain('s3cr3t');
  });

  proxyLoginContract(build, () => daemon);

  it('does not blame the password when the kind is wrong', async () => {
    for (const kind of Object.keys(CLIENTS).filter((each) => each !== build.kind))
      await expect(connect({ ...daemon, kind }).list(), kind).rejects.toMatchObject({ code: 'wrong_url' });
  });

  it('uses HTTPS with a private certificate only once that is trusted, and only for its own host', async () => {
    const [ours, another] = [makeCertificates(), makeCertificates('DNS:another.test')];
    const [front, misnamed] = await Promise.all([startHttps(daemon, ours), startHttps(daemon, another)]);
    for (const settings of [
      { url: front.url },
      { url: front.url, ca: another.ca },
      { url: misnamed.url, ca: another.ca },
    ])
      await expect(connect(daemon, settings).list()).rejects.toMatchObject({ code: 'certificate' });
    expect([...front.requests, ...misnamed.requests]).toEqual([]);

    for (const ca of [ours.ca, ours.ca.replaceAll('\n', ' '), another.ca + ours.ca, ours.caFile])
      expect(await connect(daemon, { url: front.url, ca }).defaultFolder()).toBe(daemon.dataDir);
    const adapter = connect(daemon, { url: front.url.replace('https://', ''), ca: ours.ca });
    const torrent = makeTorrent({ name: 'over https' });
    await adapter.add(orderFor(torrent, { paused: true }));
    await listed(adapter, torrent, { state: 'paused' });
  });

  if (!isQbittorrent) {
    it('works through a remapped port', async () => {
      const { adapter } = await connectByProxy(daemon, {}, { keepHost: true });
      expect(await adapter.defaultFolder()).toBe(daemon.dataDir);
    });
  }

  if (build.kind === 'aria2') {
    it('works without a secret', async () => {
      const open = await startDaemon({ ...build, password: '' });
      onTestFinished(() => open.stop());
      expect(await connect(open).list()).toEqual([]);
    });
  }

  if (build.kind === 'deluge') {
    it('does not guess among several daemons', async () => {
      await connect(daemon).list();
      const [, id] = await asAnotherClient(daemon, 'web.add_host', [
        '127.0.0.1',
        Number(new URL(daemon.url).port),
        'x',
        'x',
      ]);
      onTestFinished(() => asAnotherClient(daemon, 'web.remove_host', [id]));
      await asAnotherClient(daemon, 'web.disconnect', []);
      await expect(connect(daemon).list()).rejects.toMatchObject({
        code: 'unreachable',
        message: expect.stringContaining('Connection Manager'),
      });
    });
  }

  if (!hasUsername) return;

  it('works with authentication off, by deltas, and across a restart', async () => {
    const open = await startDaemon({ ...build, password: '' });
    onTestFinished(() => open.stop());
    const { adapter, proxy } = await connectByProxy(open);
    const torrent = makeTorrent({ name: 'open' });
    await adapter.list();
    await open.restart();
    await adapter.add(orderFor(torrent, { paused: true }));
    await listed(adapter, torrent, { state: 'paused' });
    await adapter.list();
    proxy.requests.length = 0;
    await adapter.list();
    expect(JSON.stringify(proxy.requests)).toMatch(/rid=([2-9]|\d\d)|recently[-_]active/);
  });

  if (isQbittorrent) {
    it('explains a remapped port, and spends no login attempt on it', async () => {
      const { adapter, proxy } = await connectByProxy(daemon, {}, { keepHost: true });
      await expect(adapter.list()).rejects.toMatchObject({
        code: 'wrong_url',
        message: expect.stringMatching(/remapped/),
      });
      expect(logins(proxy)).toEqual([]);
    });

    it('uses an API key from 5.2 on, and tries a refused one once', async () => {
      const takesKeys = Number.parseFloat(await connect(daemon).version()) >= 5.2;
      const right = connect(daemon, { apiKey: API_KEY, password: undefined });
      const outcome = await right.list().then(Array.isArray, ({ code }) => code);
      expect(outcome).toBe(takesKeys ? true : 'wrong_password');
      const { adapter, proxy } = await connectByProxy(daemon, { apiKey: API_KEY.replace('Test', 'Rust') });
      await many(() => faultOf(adapter.transfer()));
      await expect(adapter.list()).rejects.toMatchObject({
        code: 'wrong_password',
        message: expect.stringMatching(/API key/),
      });
      expect(proxy.requests).toHaveLength(1);
    });
  }

  it('tells a ban from a wrong password, and asks again only rarely', async ({ skip }) => {
    skip(!isQbittorrent && !(await connect(daemon).version()).startsWith('3'), 'Only 3.00 bans by default.');
    for (let tries = 0; tries < (isQbittorrent ? 5 : 100); tries += 1) {
      await faultOf(connect(daemon, { password: WRONG }).list());
    }
    const clock = skippingClock();
    const { adapter, proxy } = await connectByProxy(daemon, { clock });
    await expect(adapter.list()).rejects.toMatchObject({ code: 'banned', message: expect.stringMatching(/banned/) });
    await daemon.restart();
    await many(() => expect(adapter.transfer()).rejects.toMatchObject({ code: 'banned' }));
    expect(logins(proxy)).toHaveLength(1);
    clock.skip(6 * 60_000);
    expect(await adapter.defaultFolder()).toBe(daemon.dataDir);
  });
});
