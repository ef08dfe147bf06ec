import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import mqtt from 'mqtt';
import { afterEach, expect, it } from 'vitest';
import { startDaemon } from '../../scripts/rig/daemon.ts';
import { endProcess, PROJECT } from '../../scripts/rig/node-red.ts';
import { reservePort } from '../../scripts/rig/ports.ts';
import { clientOf } from '../support/household.js';
import { until } from '../support/node-red.js';
import { describeWith } from '../support/programs.js';
import { startProxy } from '../support/proxy.js';

describeWith(['qbittorrent-nox', 'transmission-daemon'], 'npm start', () => {
  let demo;
  afterEach(async () => {
    await endProcess(demo.child, 'SIGTERM');
    if (demo.folder) fs.rmSync(demo.folder, { recursive: true, force: true });
  });

  /** Without the launcher, which would rebuild dist/ under the other suites. */
  async function start(args, env) {
    const port = await reservePort();
    const child = spawn(process.execPath, ['scripts/start.ts', '--no-open', '--port', port, ...args], {
      cwd: PROJECT,
      env: { ...process.env, LC_ALL: 'C', ...env },
    });
    const request = async (route, body) => {
      const reply = await fetch(`http://127.0.0.1:${port}/${route}`, {
        method: body ? 'POST' : 'GET',
        headers: { 'content-type': 'application/json', connection: 'close' },
        body: JSON.stringify(body),
      });
      return reply.json().catch(() => undefined);
    };
    const list = async (where) =>
      (await request('steward/hubs/steward-example-hub/tools/torrent_list', { args: { where } })).data;
    const visit = async (languages) => {
      const headers = { accept: 'text/html', 'accept-language': languages, connection: 'close' };
      await (await fetch(`http://127.0.0.1:${port}/`, { headers })).text();
      return (await request('flows')).find(({ type }) => type === 'steward-hub').language;
    };
    demo = { child, output: '', request, list, visit, click: (id) => request(`inject/${id}`, {}) };
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (demo.output += chunk));
    const [, folder] = await until(
      () => /flows are in (\S+)\. Ctrl-C/.exec(demo.output),
      () => demo.output,
      120_000,
    );
    demo.folder = path.join(PROJECT, folder);
    expect(demo.output).toContain(`http://127.0.0.1:${port}/`);
  }

  it('shows approval, undo, a feed with a stall and the family assistant on a local daemon, and stops it all', async () => {
    await start([]);
    await Promise.all(['feed-go', 'family-say'].map(demo.click));
    await until(async () => (await demo.list({ name: 'Finished', complete: true })).length === 2);
    await demo.click('clean-go');
    const plan = await until(async () => (await demo.request('steward/plans'))[0]);
    expect((await demo.request(`steward/plans/${plan.id}`, { approve: true })).summary).toMatch(
      /^Deleted 2 torrents \(5 MB\) and their files\. It can be undone until /,
    );
    expect(await demo.list({ name: 'Finished' })).toEqual([]);
    await demo.click('clean-undo');
    await until(async () => (await demo.list({ name: 'Finished', state: 'seeding' })).length === 2);
    expect(fs.globSync('*/data/Finished.*', { cwd: demo.folder })).toHaveLength(2);
    await until(
      () => /Mail to the owner:\n.*S01E02/.test(demo.output),
      () => demo.output,
      120_000,
    );
    expect((await demo.list({ label: 'feed' })).map(({ name }) => name).join()).not.toContain('Remux');
    await demo.click('family-yes');
    await until(() => fs.globSync('*/data/library/流浪地球*/*2019.1080p*', { cwd: demo.folder }).length > 0);

    const { url } = JSON.parse(fs.readFileSync(path.join(demo.folder, 'flows.json'), 'utf8')).find(
      ({ type }) => type === 'steward-downloader',
    );
    demo.child.kill('SIGINT');
    expect(await once(demo.child, 'exit')).toEqual([0, null]);
    for (const gone of [fetch(url), demo.request('flows')]) await expect(gone).rejects.toThrow('fetch failed');
    expect(demo.output.match(/\[(error|warn)\].*/g)).toEqual([expect.stringMatching(/^\[warn\].*Remux.*too big/)]);
  });

  it("uses the user's own downloader, changes nothing on it, and keeps the password off the disk", async () => {
    const daemon = await startDaemon({ kind: 'transmission' });
    const [client, proxy] = [clientOf(daemon), await startProxy(daemon)];
    try {
      await client.put({ name: 'Mine', finished: true });
      await start(['--url', proxy.url.replace('http://', ''), '--username', daemon.username], {
        STEWARD_PASSWORD: daemon.password,
      });
      expect(await demo.list({})).toMatchObject([{ name: 'Mine' }]);
      // The first browser chooses the language, and the login outlasts that deploy.
      expect([await demo.visit('zh-CN,zh;q=0.9,en;q=0.8'), await demo.visit('en-GB')]).toEqual(['zh', 'zh']);
      await until(() => demo.output.includes('点击“清理”'));
      await until(async () => (await demo.list({}))?.[0]?.name === 'Mine');
      const listener = await mqtt.connectAsync(/mqtt:\S+/.exec(demo.output)[0], { reconnectPeriod: 0 });
      const totals = [];
      await listener
        .on('message', (_topic, payload) => totals.push(String(payload)))
        .subscribeAsync('steward/downloader/nas');
      await until(
        () => totals.some((each) => each.includes('"total":1')),
        () => totals.join(),
      );
      await listener.endAsync();
      expect(proxy.requests.filter(({ body }) => /"torrent-(?!get)/.test(body))).toEqual([]);
      const written = ['flows.json', 'flows_cred.json'].map((file) =>
        fs.readFileSync(path.join(demo.folder, file), 'utf8'),
      );
      expect(written.join() + demo.output).not.toContain(daemon.password);
    } finally {
      client.adapter.close();
      await Promise.all([proxy.close(), daemon.stop()]);
    }
  });

  it('keeps the language that was asked for, whatever the browser', async () => {
    await start(['--url', `127.0.0.1:${await reservePort()}`, '--kind', 'aria2', '--language', 'en']);
    expect(await demo.visit('zh-CN')).toBe('en');
  });

  it('leaves flows that were edited before the first browser came', async () => {
    await start(['--url', `127.0.0.1:${await reservePort()}`, '--kind', 'aria2']);
    const edited = [...(await demo.request('flows')), { id: 'mine', type: 'tab', label: 'Mine' }];
    await demo.request('flows', edited);
    await demo.visit('zh-CN');
    expect(await demo.request('flows')).toEqual(edited);
  });
});
