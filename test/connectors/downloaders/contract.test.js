import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { startDaemon } from '../../../scripts/rig/daemon.ts';
import { serveHttp } from '../../../scripts/rig/http.ts';
import { seedTo } from '../../../scripts/rig/peer.ts';
import { bencode, makeTorrent, orderFor, writeContents } from '../../../scripts/rig/torrents.ts';
import { startTracker } from '../../../scripts/rig/tracker.ts';
import { startWebSeed } from '../../../scripts/rig/web-seed.ts';
import { closing } from '../../support/closing.js';
import {
  among,
  asAnotherClient,
  connect,
  connectByProxy,
  describeBuilds,
  eventually,
  faultOf,
  filePaths,
  listed,
  unlisted,
} from './builds.js';
import { controlContract, trackerContract } from './controls.js';
import { aria2Quirks, delugeQuirks } from './quirks.js';
import { rtorrentQuirks } from './rtorrent.js';

const PASSKEY = 'c0ffee5ecre7passkey0123456789abc';
const file = (...path) => ({ path, size: 40_000 });

describeBuilds('the adapter contract', (build) => {
  const { kind } = build;
  const [isQbittorrent, isDeluge, isAria2, isRtorrent] = ['qbittorrent', 'deluge', 'aria2', 'rtorrent'].map(
    (each) => kind === each,
  );
  /** Declares a test, unless the client is one of these. */
  const unless = (...kinds) => (kinds.includes(kind) ? () => {} : it);
  const notPrivate = isAria2 ? null : false;
  let daemon, webSeed;
  beforeAll(async () => {
    [daemon, webSeed] = await Promise.all([startDaemon(build), startWebSeed()]);
  });
  afterAll(() => Promise.all([daemon?.stop(), webSeed?.close()]));

  const at = (...path) => join(daemon.dataDir, ...path);
  const prefer = (settings) => asAnotherClient(daemon, 'app/setPreferences', { json: JSON.stringify(settings) });

  /** rTorrent knows no web seeds, so it gets a peer. */
  function offer(torrent) {
    if (isRtorrent) onTestFinished(seedTo(daemon.peerPort, torrent));
    else webSeed.serve(torrent);
  }

  async function seed(adapter, options, order) {
    const torrent = makeTorrent(options);
    writeContents(torrent, daemon.dataDir);
    await adapter.add(orderFor(torrent, order));
    await listed(adapter, torrent, { state: 'seeding', complete: true });
    return torrent;
  }

  it('tells its version, default folder and an empty list', async () => {
    const adapter = connect(daemon);
    expect(await adapter.version()).toMatch(/^\d+\.\d+\S*$/);
    expect(await adapter.defaultFolder()).toBe(daemon.dataDir);
    expect([await adapter.list(), await adapter.list()]).toEqual([[], []]);
  });

  unless(
    'qbittorrent',
    'deluge',
    'aria2',
    'rtorrent',
  )('speaks JSON-RPC 2.0 from 4.1.0 on, and the old protocol before', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    const version = await adapter.version();
    const isOld = /^(3\.|4\.0\.|4\.1\.0-beta)/.test(version);
    expect(JSON.parse(proxy.requests.at(-1).body).method).toBe(isOld ? 'session-get' : 'session_get');
  });

  unless('aria2')('shows whether a tracker answers a new announce', async () => {
    const [adapter, tracker] = [connect(daemon), await closing(startTracker())];
    const torrent = makeTorrent({ name: 'Contact', announce: tracker.announce });
    await adapter.add(orderFor(torrent));
    const contact = async () => (await adapter.contacts([torrent.id])).get(torrent.id);
    await eventually(contact).toMatchObject({ hasPeers: false, trackers: 'answered' });
    await tracker.close();
    await adapter.reannounce([torrent.id]);
    // Before 4.1.0 Transmission ignores that for two minutes after its first announce.
    if (kind === 'transmission') {
      await adapter.pause([torrent.id]);
      await listed(adapter, torrent, { state: 'paused' });
      await adapter.resume([torrent.id]);
    }
    await eventually(contact).toMatchObject({ trackers: 'silent' });
    await adapter.remove([torrent.id], false);
    await unlisted(adapter, [torrent.id]);
  });

  it('follows a download through a stall to its end, in the folder that was asked for', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'Film 电影.bin', size: 262_144, webSeed: webSeed.url });
    const folder = at('a+b & 孩子 100%');
    webSeed.serve(torrent, { stopAfter: 0 });
    await adapter.add(orderFor(torrent, { folder, stopAtMetadata: true }));
    await listed(adapter, torrent, {
      state: 'downloading',
      complete: false,
      remainingBytes: 262_144,
      etaSeconds: null,
    });
    offer(torrent);
    const entry = await listed(adapter, torrent, { state: 'seeding', complete: true });
    const path = join(folder, torrent.name);
    expect(entry).toMatchObject({ name: torrent.name, progress: 1, sizeBytes: 262_144, remainingBytes: 0, path });
    expect(entry).toMatchObject({ roots: [path], site: null, error: null, private: notPrivate, otherId: null });
    if (isAria2) expect(entry).toMatchObject({ addedAt: null, completedAt: null, seededSeconds: null });
    else expect(Math.abs(Date.parse(entry.addedAt) - Date.now())).toBeLessThan(120_000);
    await eventually(() => existsSync(path) && readFileSync(path).equals(torrent.contents.get(torrent.name))).toBe(
      true,
    );
  });

  it.each(['v1', 'hybrid', 'v2'])('downloads a %s torrent of several files, or refuses it plainly', async (format) => {
    const adapter = connect(daemon);
    const files = [file('a.bin'), { path: ['deep', 'b.bin'], size: 150_000 }];
    const torrent = makeTorrent({ name: `Format ${format}`, files, format, webSeed: webSeed.url });
    const takesV2 = isQbittorrent || isDeluge;
    const misreadsHybrids = ['aria2 1.36.0', 'transmission 3.00'].includes(`${kind} ${await adapter.version()}`);
    if (format === 'v2' ? !takesV2 : format === 'hybrid' && misreadsHybrids) {
      const before = (await adapter.list()).length;
      const fault = await faultOf(adapter.add(orderFor(torrent)));
      expect(fault).toMatchObject({ code: 'unsupported', message: expect.stringMatching(/pick a v1/i) });
      return expect(await adapter.list()).toHaveLength(before);
    }
    // Clients that read only a hybrid's v1 half take its padding for files, and ask for them.
    const pads = files.map(({ size }) => 32_768 - (size % 32_768));
    const padding = pads.map((size) => [`${torrent.name}/.pad/${size}`, Buffer.alloc(size)]);
    if (!isRtorrent) webSeed.serve({ contents: new Map([...torrent.contents, ...padding]) });
    else
      offer({
        ...torrent,
        contents: new Map([...torrent.contents].flatMap((each, n) => (format === 'v1' ? [each] : [each, padding[n]]))),
      });
    await adapter.add(orderFor(torrent));
    const path = at(torrent.name);
    const { id, sizeBytes } = await listed(adapter, torrent, { state: 'seeding', complete: true, path, roots: [path] });
    expect(sizeBytes).toBe(format === 'hybrid' && !takesV2 ? 190_000 + pads[0] + pads[1] : 190_000);
    const paths = [...torrent.contents.keys()].map((each) => at(each));
    expect(await filePaths(adapter, id)).toEqual(expect.arrayContaining(paths));
    const whole = ([each, data]) => existsSync(at(each)) && readFileSync(at(each)).equals(data);
    await eventually(() => [...torrent.contents].every(whole)).toBe(true);

    await adapter.add(orderFor(torrent));
    expect(await among(adapter, torrent.ids)).toHaveLength(1);
    await adapter.remove([id], false);
    await unlisted(adapter, torrent.ids);
  });

  it('lists a hybrid magnet under one of its hashes, and takes a v2 magnet or refuses it plainly', async () => {
    const adapter = connect(daemon);
    const [hybrid, v2] = ['hybrid', 'v2'].map((format) => makeTorrent({ name: `magnet ${format}`, format }));
    const add = (torrent) => adapter.add(orderFor(torrent, { source: { magnet: torrent.magnet } }));
    await add(hybrid);
    await listed(adapter, hybrid, { state: 'metadata' });
    if (isQbittorrent) await add(v2).then(() => listed(adapter, v2, { state: 'metadata' }));
    else await expect(add(v2)).rejects.toMatchObject({ code: 'unsupported' });
  });

  unless('aria2', 'rtorrent')('moves the files of one torrent into a new folder, and goes on seeding', async () => {
    const adapter = connect(daemon);
    const moved = await seed(adapter, { name: 'Moved', files: [file('a.bin'), file('deep', 'b.bin')] });
    const stays = await seed(adapter, { name: 'stays.bin' });
    const folder = at('片库 & more', 'Moved (2020)');
    await adapter.move([], folder);
    for (const bad of ['', 'relative'])
      await expect(adapter.move([moved.id], bad)).rejects.toMatchObject({ code: 'rejected' });
    await expect(adapter.move(['all'], folder)).rejects.toMatchObject({ code: 'bad_id' });
    await adapter.move([moved.id], folder);
    await listed(adapter, moved, { state: 'seeding', complete: true, path: join(folder, 'Moved') });
    for (const [path, data] of moved.contents) {
      expect([readFileSync(join(folder, path)).equals(data), existsSync(at(path))]).toEqual([true, false]);
    }
    await listed(adapter, stays, { path: at('stays.bin') });
  });

  unless('aria2')('sees what lies at a path, except on qBittorrent 4', async () => {
    const adapter = connect(daemon);
    await seed(adapter, { name: '片库 & Seen', files: [file('a.bin'), file('b.bin')] });
    const tells = !isQbittorrent || parseInt(await adapter.version()) >= 5;
    const look = adapter.pathChecker();
    const paths = [[], ['a.bin'], ['c.bin'], ['none', 'a.bin']].map((path) => at('片库 & Seen', ...path));
    expect(await Promise.all(paths.map(look))).toEqual(
      tells ? ['folder', 'file', 'absent', 'absent'] : Array(4).fill('unknown'),
    );
  });

  it('adds paused, resumes and pauses, as the first calls of a new adapter', async () => {
    const torrent = makeTorrent({ name: 'paused.bin' });
    const adapter = connect(daemon);
    await connect(daemon).add(orderFor(torrent, { paused: true }));
    await listed(adapter, torrent, { state: 'paused', completedAt: null });
    await connect(daemon).resume([torrent.id]);
    await listed(adapter, torrent, { state: 'downloading' });
    await connect(daemon).reannounce([torrent.id]);
    await connect(daemon).pause([torrent.id.toUpperCase()]);
    await listed(adapter, torrent, { state: 'paused' });
  });

  it('knows nothing of a magnet but its name, and does not call it complete', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'magnet.bin' });
    await adapter.add(orderFor(torrent, { source: { magnet: torrent.magnet }, stopAtMetadata: true }));
    const unknown = { sizeBytes: null, remainingBytes: null, ratio: null, etaSeconds: null, private: null, path: null };
    await listed(adapter, torrent, { state: 'metadata', complete: false, progress: 0, lastActiveAt: null, ...unknown });
    expect(await filePaths(adapter, torrent.id)).toBeNull();
  });

  unless('deluge', 'aria2')('keeps labels as text, and leaves a duplicate as it is', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'labelled.bin' });
    const labels = ['007', 'null', 'true', 'two words', '孩子 🎬'];
    await adapter.add(orderFor(torrent, { labels, paused: true }));
    await adapter.add(orderFor(torrent, { labels: ['other'], folder: at('other') }));
    const entry = await listed(adapter, torrent, { state: 'paused', path: at(torrent.name) });
    expect(entry.labels.toSorted()).toEqual(labels);
  });

  it('leaves a duplicate where it is, and paused', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'twice.bin' });
    await adapter.add(orderFor(torrent, { paused: true }));
    await listed(adapter, torrent, { state: 'paused', sizeBytes: 262_144, complete: false });
    await adapter.add(orderFor(torrent, { folder: at('other') }));
    expect(await among(adapter, [torrent.id])).toMatchObject([{ state: 'paused', path: at(torrent.name) }]);
  });

  it('rejects a bad file, magnet or label, and adds nothing', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'never.bin' });
    for (const bad of [
      { source: { file: Buffer.from('not a torrent') } },
      { source: { magnet: 'magnet:?dn=nothing' } },
      { source: { magnet: at('a.torrent') } },
      { source: { magnet: `${torrent.magnet}\n${webSeed.url}` } },
      ...(isAria2 ? [] : [{ labels: ['a,b'] }]),
    ]) {
      await expect(adapter.add(orderFor(torrent, bad))).rejects.toMatchObject({ code: 'rejected' });
    }
    expect(await among(adapter, [torrent.id])).toEqual([]);
  });

  it('sends nothing for an empty or malformed selection', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    const id = 'a'.repeat(40);
    for (const method of ['pause', 'resume', 'reannounce', 'remove']) {
      await adapter[method]([], true);
      for (const ids of [undefined, null, 'all', id, {}, [''], ['all'], [id, undefined], [`${id}\n`], [1], Array(1)]) {
        await expect(adapter[method](ids, true)).rejects.toMatchObject({ code: 'bad_id' });
      }
    }
    await expect(adapter.files([''])).rejects.toMatchObject({ code: 'bad_id' });
    expect(proxy.requests).toEqual([]);
  });

  it('reads and writes 500 ids in one request, and touches only those', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    const [chosen, spared] = await Promise.all(['chosen', 'spared'].map((name) => seed(connect(daemon), { name })));
    const ids = [...Array.from({ length: 499 }, () => randomBytes(20).toString('hex')), chosen.id];
    await adapter.pause(ids);
    const isWrite = ({ body }) =>
      isAria2 || isDeluge ? /(aria2|core)\.pause/.test(body) : body.includes(ids[0]) || body.includes(chosen.id);
    expect(proxy.requests.filter(isWrite)).toHaveLength(1);
    await eventually(() => among(adapter, ids)).toMatchObject([{ id: chosen.id, state: 'paused', complete: true }]);
    expect(await among(adapter, [spared.id])).toMatchObject([{ state: 'seeding' }]);
    expect(await filePaths(adapter, ids[0])).toBeNull();
  });

  it("shows a tracker's host and complaint, never its passkey", async () => {
    const tracker = await closing(
      serveHttp((_, response) => {
        const reply = bencode({ 'failure reason': `Unregistered torrent at ${announce} for ${PASSKEY}` });
        // After an instant answer, qBittorrent 5.1 sometimes shows the tracker as updating until the next announce.
        setTimeout(() => response.end(reply), 500);
      }),
    );
    const announce = `${tracker.url}/announce/${PASSKEY}?passkey=${PASSKEY}`;
    const adapter = connect(daemon);
    const labels = isDeluge || isAria2 ? [] : [announce];
    const torrent = await seed(adapter, { name: 'private.bin', announce, private: true }, { labels });
    // aria2 tells neither.
    const [error, flag] = isAria2 ? [null, null] : [expect.stringContaining('Unregistered torrent'), true];
    const entry = await listed(adapter, torrent, { state: 'seeding', site: '127.0.0.1', private: flag, error });
    const seen = [entry, await among(connect(daemon), [torrent.id]), await filePaths(adapter, torrent.id)];
    expect(seen).toMatchObject([{ complete: true }, [{ private: flag, site: '127.0.0.1' }], [at('private.bin')]]);
    expect(JSON.stringify(seen)).not.toContain(PASSKEY);
  });

  it('reports a folder that cannot be written as an error, never as complete', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'blocked.bin', webSeed: webSeed.url });
    writeFileSync(at('a file'), '');
    webSeed.serve(torrent);
    await adapter.add(orderFor(torrent, { folder: at('a file', 'below') }));
    // Deluge 2.2 can stop it without a word.
    const stopped = isDeluge
      ? { state: expect.stringMatching(/error|paused/) }
      : { state: 'error', error: expect.any(String) };
    const entry = await listed(adapter, torrent, { ...stopped, complete: false });
    expect(String(entry.error)).not.toContain(daemon.dataDir);
    await adapter.remove([torrent.id], false);
    await unlisted(adapter, [torrent.id]);
  });

  unless('aria2', 'rtorrent')(
    'deletes files only when asked, and spares the files of another torrent in the same top folder',
    async () => {
      const adapter = connect(daemon);
      const [doomed, neighbour, kept] = await Promise.all([
        seed(connect(daemon), { name: 'Season 1', files: [file('a.bin'), file('extras', 'a.bin')] }),
        seed(connect(daemon), { name: 'Season 1', files: [file('b.bin'), file('extras', 'b.bin')] }),
        seed(connect(daemon), { name: 'kept.bin' }),
      ]);
      const pathsOf = (torrent) => [...torrent.contents.keys()].map((path) => at(path));
      expect(await filePaths(adapter, doomed.id)).toEqual(pathsOf(doomed));
      await adapter.remove([kept.id], false);
      await adapter.remove([doomed.id], true);
      await unlisted(adapter, [doomed.id, kept.id]);
      await eventually(() => pathsOf(doomed).filter(existsSync)).toEqual([]);
      await listed(adapter, neighbour, { complete: true });
      expect([...pathsOf(neighbour), ...pathsOf(kept)].filter((path) => !existsSync(path))).toEqual([]);
    },
  );

  unless('aria2', 'rtorrent')(
    'spares a folder of the same name when the deleted torrent has nothing on disk',
    async () => {
      const adapter = connect(daemon);
      const neighbour = await seed(adapter, { name: 'Season 2', files: [file('a.bin'), file('b.bin')] });
      const empty = makeTorrent({ name: 'Season 2', files: [file('c.bin'), file('d.bin')] });
      const magnet = makeTorrent({ name: 'Season 2' });
      await adapter.add(orderFor(empty));
      await adapter.add(orderFor(magnet, { source: { magnet: magnet.magnet } }));
      await listed(adapter, empty, { state: 'downloading' });
      await listed(adapter, magnet, { state: 'metadata', roots: expect.arrayContaining([at('Season 2')]) });
      await adapter.remove([empty.id, magnet.id], true);
      await unlisted(adapter, [empty.id, magnet.id]);
      expect([...neighbour.contents.keys()].map((path) => existsSync(at(path)))).toEqual([true, true]);
    },
  );

  // aria2 runs only one of two torrents that share a file.
  unless('aria2')('gives cross-seed twins the same roots and files, also for a folder of one file', async () => {
    const adapter = connect(daemon);
    const content = { name: 'Twin', files: [file('deep', 'only.bin')], data: randomBytes(40_000) };
    for (const source of ['one', 'two']) {
      const twin = await seed(adapter, { ...content, source });
      await listed(adapter, twin, { path: at('Twin'), roots: [at('Twin')] });
      expect(await filePaths(adapter, twin.id)).toEqual([at('Twin/deep/only.bin')]);
    }
  });

  it('has a root above each file, whatever characters the name holds', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'What: a "name"? ', files: [file('a.bin'), file('b.bin')] });
    await adapter.add(orderFor(torrent, { paused: true }));
    const { roots } = await listed(adapter, torrent, { state: 'paused' });
    const files = await filePaths(adapter, torrent.id);
    expect(files.filter((path) => !roots.some((root) => path.startsWith(`${root}/`)))).toEqual([]);
  });

  unless('aria2', 'rtorrent')('follows a rename', async () => {
    const adapter = connect(daemon);
    const { id } = await seed(adapter, { name: 'before.bin' });
    await (isQbittorrent
      ? asAnotherClient(daemon, 'torrents/renameFile', { hash: id, oldPath: 'before.bin', newPath: 'after.bin' })
      : isDeluge
        ? asAnotherClient(daemon, 'core.rename_files', [id, [[0, 'after.bin']]])
        : asAnotherClient(daemon, 'torrent-rename-path', { ids: [id], path: 'before.bin', name: 'after.bin' }));
    await listed(adapter, { id }, { path: at('after.bin'), roots: [at('after.bin')] });
    expect(await filePaths(adapter, id)).toEqual([at('after.bin')]);
  });

  unless(
    'deluge',
    'aria2',
    'rtorrent',
  )('covers the incomplete folder as well as the final one', async () => {
    const useTemporary = (on) =>
      isQbittorrent
        ? prefer({ temp_path_enabled: on, temp_path: at('temp') })
        : asAnotherClient(daemon, 'session-set', { 'incomplete-dir-enabled': on, 'incomplete-dir': at('temp') });
    await useTemporary(true);
    onTestFinished(() => useTemporary(false));
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'Unfinished', files: [file('a.bin'), file('b.bin')] });
    await adapter.add(orderFor(torrent, { folder: at('final') }));
    const roots = expect.arrayContaining([at('temp/Unfinished'), at('final/Unfinished')]);
    await listed(adapter, torrent, { state: 'downloading', roots });
    const files = await filePaths(adapter, torrent.id);
    expect(files).toEqual(expect.arrayContaining([at('temp/Unfinished/a.bin'), at('final/Unfinished/b.bin')]));
  });

  it('puts a relative folder under the default one', async () => {
    const adapter = connect(daemon);
    const torrent = makeTorrent({ name: 'relative.bin' });
    await adapter.add(orderFor(torrent, { folder: '2024', paused: true }));
    await listed(adapter, torrent, { path: at('2024/relative.bin') });
  });

  if (isQbittorrent) {
    it('covers a layout without a subfolder, and lists the category before the tags', async () => {
      const adapter = connect(daemon);
      const torrent = makeTorrent({ name: 'Flat', files: [file('a.bin'), file('b.bin')] });
      const form = new FormData();
      form.set('torrents', new Blob([torrent.file]), 'flat.torrent');
      const settings = { contentLayout: 'NoSubfolder', savepath: at('flat'), category: 'tv', tags: 'new' };
      for (const [name, value] of Object.entries(settings)) form.set(name, value);
      await asAnotherClient(daemon, 'torrents/add', form);
      await listed(adapter, torrent, { roots: [at('flat')], labels: ['tv', 'new'] });
      expect(await filePaths(adapter, torrent.id)).toContain(at('flat/b.bin'));
    });

    it('lands in the folder although automatic management is on and a label names a category', async () => {
      await prefer({ auto_tmm_enabled: true });
      onTestFinished(() => prefer({ auto_tmm_enabled: false }));
      await asAnotherClient(daemon, 'torrents/createCategory', { category: 'films', savePath: at('films') });
      const adapter = connect(daemon);
      const torrent = makeTorrent({ name: 'managed.bin' });
      await adapter.add(orderFor(torrent, { folder: at('mine'), labels: ['films'] }));
      await listed(adapter, torrent, { path: at('mine/managed.bin'), labels: ['films'] });
    });
  }

  describe('controls', () => controlContract(build, () => daemon, seed));
  describe('trackers', () => trackerContract(build, () => daemon, seed));
  if (isDeluge) delugeQuirks(() => daemon, seed);
  if (isAria2) aria2Quirks(() => daemon, seed);
  if (isRtorrent) rtorrentQuirks(() => daemon, seed);

  it('measures free space, or says that it cannot', async () => {
    const adapter = connect(daemon);
    if (isAria2 || isRtorrent) return expect(await adapter.freeSpace()).toBeNull();
    await eventually(() => adapter.freeSpace()).toBeGreaterThan(0);
    expect(await adapter.freeSpace(at('not/made/yet'))).toBeGreaterThan(0);
    const byPath = !isQbittorrent || Number.parseFloat(await adapter.version()) >= 5.3;
    expect(await adapter.freeSpace(`${daemon.dataDir}/..`)).toEqual(byPath ? expect.any(Number) : null);
  });

  it('tells the download limit in bytes a second', async () => {
    const limit = (on) =>
      asAnotherClient(
        daemon,
        ...{
          qbittorrent: ['transfer/setDownloadLimit', { limit: on ? 128_000 : 0 }],
          transmission: ['session-set', { 'speed-limit-down-enabled': on, 'speed-limit-down': 128 }],
          deluge: ['core.set_config', [{ max_download_speed: on ? 125 : -1 }]],
          aria2: ['changeGlobalOption', [{ 'max-overall-download-limit': on ? '128000' : '0' }]],
          rtorrent: ['throttle.global_down.max_rate.set_kb', ['', on ? '125' : '0']],
        }[kind],
      );
    const adapter = connect(daemon);
    await eventually(() => adapter.transfer()).toEqual({ downloadLimit: null, online: isQbittorrent ? true : null });
    await limit(true);
    onTestFinished(() => limit(false));
    await eventually(() => adapter.transfer()).toMatchObject({ downloadLimit: 128_000 });
  });

  unless(
    'deluge',
    'aria2',
    'rtorrent',
  )('polls by deltas, keeps unchanged entries, and counts the time of an idle seed', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    const resting = makeTorrent({ name: 'resting.bin' });
    await adapter.add(orderFor(resting, { paused: true }));
    const idle = await seed(adapter, { name: 'idle.bin' });
    const entry = await listed(adapter, resting, { state: 'paused' });
    proxy.requests.length = 0;
    await listed(adapter, idle, { seededSeconds: expect.toSatisfy((seconds) => seconds >= 4) });
    expect(await adapter.list()).toContain(entry);
    expect((await listed(adapter, idle, {})).seededSeconds).toBeGreaterThanOrEqual(4);
    const isFull = ({ path, body }) =>
      path.endsWith('rid=0') || (body.includes('hashString') && !body.includes('"ids"'));
    expect(proxy.requests.filter(isFull)).toEqual([]);
  });

  unless(
    'qbittorrent',
    'deluge',
    'aria2',
    'rtorrent',
  )('is exact about the few torrents that a list is about', async () => {
    // Its clock stands still, so that no list of everything falls due.
    const clock = { ...systemClock, now: () => 0, steady: () => 0 };
    const [{ adapter, proxy }, other] = [await connectByProxy(daemon, { clock }), connect(daemon)];
    const [labelled, going, coming] = ['labelled', 'going', 'coming'].map((name) =>
      makeTorrent({ name: `few ${name}` }),
    );
    for (const torrent of [labelled, going]) await other.add(orderFor(torrent, { paused: true }));
    await adapter.list();
    await other.label([labelled.id], { add: ['new'] });
    await other.remove([going.id], false);
    await unlisted(other, [going.id]);
    await other.add(orderFor(coming, { paused: true }));
    proxy.requests.length = 0;
    const about = ({ name }) => name.startsWith('few ');
    const few = (await adapter.list({ about })).filter(about).toSorted((a, b) => b.name.localeCompare(a.name));
    expect(few).toMatchObject([{ id: labelled.id, labels: ['new'] }, { id: coming.id }]);
    expect(proxy.requests.filter(({ body }) => !body.includes('"ids"'))).toEqual([]);
  });

  it.each(['cut', 'hang-reply', 'hang', 'refuse'])('misses no change after a reply is lost (%s)', async (mode) => {
    const { adapter, proxy } = await connectByProxy(daemon, { timeoutMs: 2000 });
    const direct = connect(daemon);
    const [going, coming] = ['going', 'coming'].map((name) => makeTorrent({ name: `${name} ${mode}` }));
    await direct.add(orderFor(going, { paused: true }));
    await listed(adapter, going, { state: 'paused' });
    await direct.remove([going.id], false);
    await unlisted(direct, [going.id]);
    await direct.add(orderFor(coming, { paused: true }));
    await listed(direct, coming, { state: 'paused' });

    proxy.mode = mode;
    const { code } = await faultOf(adapter.list());
    expect(code).toMatch(mode.startsWith('hang') ? /^timeout$/ : /^(bad_reply|unreachable)$/);
    proxy.mode = 'pass';
    const idsIn = async (source) => (await source.list()).map(({ id }) => id).toSorted();
    const ids = await idsIn(adapter);
    expect(ids).toEqual(await idsIn(connect(daemon)));
    expect([ids.includes(going.id), ids.includes(coming.id)]).toEqual([false, true]);
  });

  it('never repeats a write whose reply was cut', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    const { id } = await seed(connect(daemon), { name: 'cut.bin' });
    const isWrite = ({ body }) => body.includes(isAria2 ? 'aria2.remove' : id);
    proxy.mode = (request) => (isWrite(request) ? 'cut' : 'pass');
    await faultOf(adapter.remove([id], !isAria2 && !isRtorrent));
    expect(proxy.requests.filter(isWrite)).toHaveLength(1);
  });

  it('ends a hanging call when closed, and sends nothing afterwards', async () => {
    const { adapter, proxy } = await connectByProxy(daemon);
    proxy.mode = 'hang';
    const hanging = faultOf(adapter.list());
    await eventually(() => proxy.requests).toHaveLength(1);
    adapter.close();
    expect([await hanging, await faultOf(adapter.version())]).toMatchObject([{ code: 'closed' }, { code: 'closed' }]);
    expect(proxy.requests).toHaveLength(1);
  });
});
