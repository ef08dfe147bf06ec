import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { makeTorrent, orderFor } from '../../../scripts/rig/torrents.ts';
import { startTracker, TRACKER_PASSKEY } from '../../../scripts/rig/tracker.ts';
import { closing } from '../../support/closing.js';
import { among, asAnotherClient, connect, connectByProxy, eventually, listed } from './builds.js';

const UNSUPPORTED = { code: 'unsupported' };
const GONE = { failure: 'Unregistered torrent' };

/** The part of the contract suite on labels, limits, the queue and checks. `daemon` gives the suite's daemon. */
export function controlContract({ kind }, daemon, seed) {
  const [isQbittorrent, isDeluge, isAria2, isRtorrent] = ['qbittorrent', 'deluge', 'aria2', 'rtorrent'].map(
    (each) => kind === each,
  );
  const at = (...path) => join(daemon().dataDir, ...path);

  it('sends nothing for an empty or malformed selection', async () => {
    const { adapter, proxy } = await connectByProxy(daemon());
    const { category, recheck } = adapter.controls;
    const calls = [
      (ids) => adapter.label(ids, { add: ['a'], remove: ['b'] }),
      (ids) => adapter.queue(ids, 'top'),
      (ids) => adapter.queuePlaces(ids),
      ...(recheck ? [(ids) => adapter.startCheck(ids)] : []),
      ...(category ? [(ids) => adapter.setCategory(ids, 'tv'), (ids) => adapter.categoryMoves(ids, 'tv')] : []),
      ...(adapter.unregistered ? [(ids) => adapter.unregistered(ids)] : []),
    ];
    for (const call of calls) {
      await call([]);
      for (const ids of [undefined, ['all'], ['']]) await expect(call(ids)).rejects.toMatchObject({ code: 'bad_id' });
    }
    expect(proxy.requests).toEqual([]);
  });

  it('adds and takes off labels, and loses no other', async () => {
    const adapter = connect(daemon());
    if (isAria2) return expect(adapter.label(['a'.repeat(40)], { add: ['a'] })).rejects.toMatchObject(UNSUPPORTED);
    const [one, two] = ['one', 'two'].map((name) => makeTorrent({ name: `relabel ${name}` }));
    await adapter.add(orderFor(one, { labels: ['old'], paused: true }));
    await adapter.add(orderFor(two, { labels: ['mine'], paused: true }));
    const shows = (torrent, labels) =>
      eventually(async () => (await among(adapter, [torrent.id]))[0]?.labels.toSorted()).toEqual(labels);
    await Promise.all([shows(one, ['old']), shows(two, ['mine'])]);
    await adapter.label([one.id, two.id], { remove: ['old'] });
    await adapter.label([two.id], { add: [], remove: [' '] });
    await Promise.all([shows(one, []), shows(two, ['mine'])]);
    await connect(daemon()).label([two.id], { add: ['late'] });
    await adapter.label([one.id, two.id], { add: ['new'] });
    await Promise.all([shows(one, ['new']), shows(two, isDeluge ? ['new'] : ['late', 'mine', 'new'])]);
  });

  it('sets, replaces and clears a category, or has none', async () => {
    const adapter = connect(daemon());
    const torrent = makeTorrent({ name: 'categorised.bin' });
    const add = () => adapter.add(orderFor(torrent, { category: 'first', paused: true }));
    expect(adapter.controls.category).toBe(isQbittorrent || isDeluge || isRtorrent);
    if (!adapter.controls.category) {
      await expect(add()).rejects.toMatchObject(UNSUPPORTED);
      return expect(adapter.setCategory([torrent.id], 'tv')).rejects.toMatchObject(UNSUPPORTED);
    }
    await add();
    await listed(adapter, torrent, { category: 'first', labels: ['first'], path: at(torrent.name) });
    expect(await adapter.categoryMoves([torrent.id], 'second')).toEqual(new Map());
    await adapter.setCategory([torrent.id], 'second');
    await listed(adapter, torrent, { category: 'second', labels: ['second'], path: at(torrent.name) });
    await adapter.setCategory([torrent.id], '');
    await listed(adapter, torrent, { category: null, labels: [] });
  });

  it('sets each speed limit by itself, and turtle mode where there is one', async () => {
    const adapter = connect(daemon());
    const { turtle: hasTurtle, speedStepBytes: step } = adapter.controls;
    const off = hasTurtle ? false : null;
    const after = (limits) => adapter.setLimits(limits).then(() => adapter.limits());
    expect(hasTurtle).toBe(!isDeluge && !isAria2 && !isRtorrent);
    const high = isRtorrent ? 100_000 * step : 1_953_125 * step;
    if (isRtorrent) await expect(adapter.setLimits({ down: 2 ** 33 })).rejects.toMatchObject({ code: 'rejected' });
    expect(await after({ down: high })).toEqual({ down: high, up: null, turtle: off });
    expect(await after({ down: null, up: 77 * step })).toEqual({ down: null, up: 77 * step, turtle: off });
    if (hasTurtle) {
      for (const _ of [1, 2])
        expect(await after({ turtle: true })).toEqual({ down: null, up: 77 * step, turtle: true });
      await after({ down: 300 * step });
      expect(await after({ turtle: false })).toEqual({ down: 300 * step, up: 77 * step, turtle: false });
    } else await expect(adapter.setLimits({ down: step, turtle: true })).rejects.toMatchObject(UNSUPPORTED);
    expect(await after({ down: null, up: null })).toEqual({ down: null, up: null, turtle: off });
  });

  it('orders the queue', async () => {
    const adapter = connect(daemon());
    const torrents = ['a', 'b', 'c'].map((name) => makeTorrent({ name: `queue ${name}` }));
    const [a, b, c] = torrents.map(({ id }) => id);
    if (isRtorrent) return expect(adapter.queue([a], 'top')).rejects.toMatchObject(UNSUPPORTED);
    if (isQbittorrent) {
      await expect(adapter.queue([a], 'top')).rejects.toMatchObject(UNSUPPORTED);
      const prefer = (settings) => asAnotherClient(daemon(), 'app/setPreferences', { json: JSON.stringify(settings) });
      await prefer({
        queueing_enabled: true,
        max_active_downloads: -1,
        max_active_uploads: -1,
        max_active_torrents: -1,
      });
      onTestFinished(() => prefer({ queueing_enabled: false }));
    }
    for (const torrent of torrents) {
      await adapter.add(orderFor(torrent, { paused: true }));
      await listed(adapter, torrent, { state: 'paused' });
    }
    const order = async () =>
      [...(await adapter.queuePlaces([a, b, c]))].sort(([, x], [, y]) => x - y).map(([id]) => id);
    await eventually(order).toEqual([a, b, c]);
    for (const [ids, to, expected] of [
      [[c], 'up', [a, c, b]],
      [[a], 'down', [c, a, b]],
      [[a, b], 'top', [a, b, c]],
      [[a], 'bottom', [b, c, a]],
    ]) {
      await adapter.queue(ids, to);
      await eventually(order).toEqual(expected);
    }
  });

  it('finds damage when it checks a paused torrent', async () => {
    const adapter = connect(daemon());
    if (isAria2) return expect(adapter.startCheck(['a'.repeat(40)])).rejects.toMatchObject(UNSUPPORTED);
    const torrent = await seed(adapter, { name: 'damaged.bin' });
    await adapter.pause([torrent.id]);
    await listed(adapter, torrent, { state: 'paused' });
    writeFileSync(at(torrent.name), Buffer.alloc(100), { flag: 'r+' });
    for (const limit of adapter.torrentLimit ? [1, null] : []) {
      await adapter.setTorrentLimit(torrent.id, limit);
      await eventually(() => adapter.torrentLimit(torrent.id)).toBe(limit);
    }
    await adapter.startCheck([torrent.id]);
    // Deluge goes by its last figures, which may be from before the pause, and then leaves it running.
    const state = isDeluge ? expect.stringMatching(/paused|downloading/) : 'paused';
    await listed(adapter, torrent, { state, complete: false, remainingBytes: 32_768 });
    expect(['', '.part'].some((suffix) => existsSync(at(torrent.name + suffix)))).toBe(true);
  });
}

/** The part of the contract suite on what trackers say. */
export function trackerContract({ kind }, daemon, seed) {
  const verdict = async (adapter, { id }) => {
    const [entry] = await among(adapter, [id]);
    return adapter.unregistered ? (await adapter.unregistered([id])).get(id) : entry.unregistered;
  };
  /** Transmission lets nobody reannounce for two minutes. */
  async function announceAgain(adapter, torrent) {
    await adapter.pause([torrent.id]);
    await listed(adapter, torrent, { state: 'paused', unregistered: null });
    expect(await verdict(adapter, torrent)).toBeNull();
    await adapter.resume([torrent.id]);
  }

  it('follows a tracker that counts seeders, disowns the torrent and recovers', async () => {
    const adapter = connect(daemon());
    const tracker = await closing(startTracker({ seeders: 7 }));
    const [torrent, alone] = await Promise.all([
      seed(connect(daemon()), { name: 'tracked.bin', announce: tracker.announce, private: true }),
      seed(connect(daemon()), { name: 'trackerless.bin' }),
    ]);
    await listed(adapter, alone, { seeders: null, unregistered: false });
    if (kind === 'aria2') return listed(adapter, torrent, { seeders: null, unregistered: null });
    await eventually(() => verdict(adapter, torrent)).toBe(false);
    await listed(adapter, torrent, { seeders: 7, unregistered: false });

    tracker.set(torrent.id, { failure: `种子未注册 ${tracker.announce}` });
    if (kind === 'transmission') await announceAgain(adapter, torrent);
    else await adapter.reannounce([torrent.id]);
    await eventually(() => verdict(adapter, torrent)).toBe(true);
    expect(JSON.stringify(await listed(adapter, torrent, { unregistered: true }))).not.toContain(TRACKER_PASSKEY);

    tracker.set(torrent.id, { status: 503 });
    await announceAgain(adapter, torrent);
    const complaint = async () => (await verdict(adapter, torrent), (await among(adapter, [torrent.id]))[0].error);
    await eventually(complaint).toMatch(/503|unavailable|no tracker|could not parse/i);
    expect(await verdict(adapter, torrent)).toBeNull();

    tracker.set(torrent.id, { seeders: 0 });
    await announceAgain(adapter, torrent);
    await eventually(() => verdict(adapter, torrent)).toBe(false);
    await listed(adapter, torrent, { seeders: 0, unregistered: false });
  });

  if (kind === 'aria2') return;

  it('calls nothing unregistered while a tracker works, is unheard or has other trouble', async () => {
    const adapter = connect(daemon());
    const replies = {
      gone: GONE,
      alsoGone: GONE,
      passkey: { failure: 'Unregistered torrent: passkey is invalid' },
      broken: { status: 404 },
      failing: { ...GONE, status: 503 },
      hanging: { hangs: true },
      countless: { seeders: null },
    };
    const trackers = {};
    for (const [name, reply] of Object.entries(replies)) trackers[name] = await closing(startTracker(reply));
    let added = 0;
    const add = (...names) =>
      seed(connect(daemon()), {
        name: `${names.join(' ')} ${(added += 1)}`,
        private: true,
        tiers: names.map((name) => [trackers[name].announce]),
      });
    const [gone, twice, countless, mixed, ...unknown] = await Promise.all(
      [
        ['gone'],
        ['gone', 'alsoGone'],
        ['countless'],
        ['gone', 'countless'],
        ['passkey'],
        ['broken'],
        // rTorrent does not tell the HTTP status of an answer that it can read.
        [kind === 'rtorrent' ? 'broken' : 'failing'],
        ['gone', 'passkey'],
        ['gone', 'hanging'],
      ].map((names) => add(...names)),
    );
    await eventually(() => verdict(adapter, gone)).toBe(true);
    await eventually(() => verdict(adapter, countless)).toBe(false);
    await listed(adapter, countless, { seeders: null });
    for (const torrent of unknown.slice(0, 3)) await listed(adapter, torrent, { error: expect.any(String) });
    // Deluge shows one answer of several, and Transmission 4 is slow to try a private torrent's second tracker.
    const showsAll = kind === 'qbittorrent' || (await adapter.version()) === '3.00';
    if (showsAll)
      await eventually(() => Promise.all([twice, mixed].map((each) => verdict(adapter, each)))).toEqual([true, false]);
    else expect([await verdict(adapter, twice), await verdict(adapter, mixed)]).not.toContain(true);
    for (const torrent of unknown) expect(await verdict(adapter, torrent), torrent.name).toBeNull();
    await adapter.remove(
      [gone, twice, countless, mixed, ...unknown].map(({ id }) => id),
      false,
    );
  });
}
