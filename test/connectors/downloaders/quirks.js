import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startDaemon } from '../../../scripts/rig/daemon.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { bencode, makeTorrent, orderFor, writeContents } from '../../../scripts/rig/torrents.ts';
import { closing } from '../../support/closing.js';
import { asAnotherClient, connect, connectByProxy, eventually, filePaths, listed } from './builds.js';

const files = ['a.bin', 'b.bin'].map((name) => ({ path: [name], size: 40_000 }));
const UNSUPPORTED = { code: 'unsupported' };

/** The part of the contract suite that is Deluge's alone. `daemon` gives the suite's daemon. */
export function delugeQuirks(daemon, seed) {
  const at = (...path) => join(daemon().dataDir, ...path);
  const ask = (method, ...params) => asAnotherClient(daemon(), method, params);

  it('makes a label that is new, once for many adds, and refuses what a label cannot be', async () => {
    const adapter = connect(daemon());
    const [refused, ...torrents] = ['no', 'one', 'two'].map((name) => makeTorrent({ name: `label ${name}` }));
    await Promise.all(torrents.map((torrent) => adapter.add(orderFor(torrent, { labels: ['Kids_TV'] }))));
    for (const torrent of torrents) await listed(adapter, torrent, { labels: ['kids_tv'] });
    for (const labels of [['one', 'two'], ['孩子'], ['two words']])
      await expect(adapter.add(orderFor(refused, { labels }))).rejects.toMatchObject(UNSUPPORTED);

    await ask('core.disable_plugin', 'Label');
    onTestFinished(() => ask('core.enable_plugin', 'Label'));
    await expect(adapter.add(orderFor(refused, { labels: ['tv'] }))).rejects.toThrow(/Label plugin/);
    expect((await adapter.list()).map(({ id }) => id)).not.toContain(refused.id);
  });

  it('covers the folder that a download will move to, unless it was given a folder to stay in', async () => {
    const adapter = connect(daemon());
    await adapter.list();
    await ask('core.set_config', { move_completed: true, move_completed_path: at('done') });
    onTestFinished(() => ask('core.set_config', { move_completed: false }));
    const [moves, stays] = ['moves', 'stays'].map((name) => makeTorrent({ name: `It ${name}`, files }));
    await adapter.add(orderFor(moves));
    await adapter.add(orderFor(stays, { folder: at('quota') }));
    await listed(adapter, moves, { roots: [at('It moves'), at('done/It moves')] });
    await listed(adapter, stays, { roots: [at('quota/It stays')] });
    expect(await filePaths(adapter, moves.id)).toContain(at('done/It moves/b.bin'));
  });

  it("finds a file that was renamed out of the torrent's folder", async () => {
    const adapter = connect(daemon());
    const { id } = await seed(adapter, { name: 'Scattered', files });
    await ask('core.rename_files', id, [[1, 'Elsewhere/b.bin']]);
    const rootsNow = async () => (await adapter.list({ whole: true })).find((entry) => entry.id === id).roots;
    await eventually(rootsNow).toEqual([at('Scattered'), at('Elsewhere')]);
  });

  it('counts the time of an idle seed, and keeps an unchanged entry', async () => {
    const adapter = connect(daemon());
    const resting = makeTorrent({ name: 'resting.bin' });
    await adapter.add(orderFor(resting, { paused: true }));
    const idle = await seed(adapter, { name: 'idle.bin' });
    const entry = await listed(adapter, resting, { state: 'paused' });
    await listed(adapter, idle, { seededSeconds: expect.toSatisfy((seconds) => seconds >= 4) });
    expect(await adapter.list()).toContain(entry);
  });
}

/** A tracker that names one peer on loopback, or with no port, never answers. */
async function startTracker(peerPort) {
  const tracker = await closing(
    serveHttp((_, response) => {
      const port = peerPort();
      if (port) response.end(bencode({ interval: 2, peers: Buffer.from([127, 0, 0, 1, port >> 8, port & 255]) }));
    }),
  );
  return `${tracker.url}/announce`;
}

/** The part of the contract suite that is aria2's alone. */
export function aria2Quirks(daemon, seed) {
  const ask = (method, ...params) => asAnotherClient(daemon(), method, params);
  const jobsOf = async ({ id }) =>
    (await Promise.all([ask('tellActive'), ask('tellWaiting', 0, 99), ask('tellStopped', 0, 99)]))
      .flat()
      .filter(({ infoHash }) => infoHash === id);

  it('refuses labels, moving and deleting files without a request, and removes a seed without trace', async () => {
    const torrent = await seed(connect(daemon()), { name: 'Kept', files });
    const { adapter, proxy } = await connectByProxy(daemon());
    await expect(adapter.add(orderFor(torrent, { labels: ['tv'] }))).rejects.toMatchObject(UNSUPPORTED);
    await expect(adapter.move([torrent.id], daemon().dataDir)).rejects.toMatchObject(UNSUPPORTED);
    await expect(adapter.remove([torrent.id], true)).rejects.toMatchObject(UNSUPPORTED);
    expect(proxy.requests).toEqual([]);
    await adapter.remove([torrent.id], false);
    expect(await jobsOf(torrent)).toEqual([]);
    expect(existsSync(join(daemon().dataDir, 'Kept/b.bin'))).toBe(true);
  });

  it('keeps one id while a magnet becomes a new download, which waits when asked to', async () => {
    const seeder = await startDaemon({ kind: 'aria2' });
    onTestFinished(() => seeder.stop());
    const port = Number((await asAnotherClient(seeder, 'getGlobalOption', []))['listen-port']);
    const torrent = makeTorrent({ name: 'From a peer', files, announce: await startTracker(() => port) });
    writeContents(torrent, seeder.dataDir);
    await connect(seeder).add(orderFor(torrent));
    await listed(connect(seeder), torrent, { state: 'seeding' });

    const adapter = connect(daemon());
    await adapter.add(orderFor(torrent, { source: { magnet: torrent.magnet }, stopAtMetadata: true }));
    await listed(adapter, torrent, { state: 'paused', sizeBytes: 80_000, remainingBytes: 80_000, complete: false });
    expect(await jobsOf(torrent)).toHaveLength(2);
    await adapter.resume([torrent.id]);
    await listed(adapter, torrent, { state: 'seeding', path: join(daemon().dataDir, torrent.name) });
    await adapter.remove([torrent.id], false);
    expect(await jobsOf(torrent)).toEqual([]);
  });

  it('pauses although a tracker never answers', async () => {
    const adapter = connect(daemon());
    const torrent = await seed(adapter, { name: 'silent.bin', announce: await startTracker(() => undefined) });
    await adapter.pause([torrent.id]);
    await listed(adapter, torrent, { state: 'paused', complete: true });
  });

  it('shows a seed that has reached its limit as paused, and leaves out duplicates and plain downloads', async () => {
    const adapter = connect(daemon());
    const before = (await adapter.list()).length;
    const [ended, doubled] = ['ended', 'doubled'].map((name) => makeTorrent({ name }));
    writeContents(ended, daemon().dataDir);
    await ask('addTorrent', ended.file.toString('base64'), [], { 'seed-time': '0', 'check-integrity': 'true' });
    for (const dir of ['one', 'two'])
      await ask('addTorrent', doubled.file.toString('base64'), [], { dir: join(daemon().dataDir, dir) });
    await ask('addUri', [`${daemon().url}/plain.bin`], { pause: 'true' });
    await eventually(() => jobsOf(doubled)).toMatchObject([{ status: 'active' }, { status: 'error' }]);
    await listed(adapter, ended, { name: 'ended', state: 'paused', complete: true });
    await listed(adapter, doubled, { state: 'downloading', error: null });
    expect(await adapter.list()).toHaveLength(before + 2);
  });
}
