import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { openAdapter } from '../../../nodes/connectors/downloaders/kinds.ts';
import { parentOf, tidyPath } from '../../../nodes/lib/paths.ts';
import { connect, faultOf, skippingClock } from './builds.js';
import { standInQbittorrent, standInTransmission } from './stand-ins.js';

const idOf = (n) => n.toString(16).padStart(40, '0');
const STAND_INS = { qbittorrent: () => standInQbittorrent(), transmission: standInTransmission };

async function started(starting) {
  const standIn = await starting;
  onTestFinished(() => standIn.close());
  return standIn;
}

describe('settings', () => {
  const open = (kind, url) => () => openAdapter(kind, { url, timeoutMs: 1000, clock: systemClock });
  const badSetting = expect.objectContaining({ code: 'bad_setting', message: expect.not.stringContaining('s3cr3t') });

  it.each(['deluge2', '', 'constructor'])('refuses the kind "%s"', (kind) => {
    expect(open(kind, '127.0.0.1')).toThrow(badSetting);
  });

  it.each([
    ['https://127.0.0.1', '/s3cr3t/missing.pem', /cannot be read/],
    ['https://127.0.0.1', import.meta.dirname, /PEM/],
    ['https://127.0.0.1', '-----BEGIN CERTIFICATE-----s3cr3t-----END CERTIFICATE-----', /damaged/],
    ['https://127.0.0.1', ['-----BEGIN', 'PRIVATE KEY-----s3cr3t'].join(' '), /private key/],
    ['http://127.0.0.1', '/s3cr3t.pem', /not encrypted/],
  ])('refuses a trusted certificate that cannot serve (%#)', (url, ca, reason) => {
    const opening = () => openAdapter('deluge', { url, ca, timeoutMs: 1000, clock: systemClock });
    expect(opening).toThrow(badSetting);
    expect(opening).toThrow(reason);
  });

  it.each([
    '',
    undefined,
    'ftp://127.0.0.1',
    '/s3cr3t',
    'http:/127.0.0.1',
    '127.0.0.1:99999',
    'me:12#s3cr3t@127.0.0.1',
  ])('refuses the URL "%s" without quoting it', (url) => {
    for (const kind of Object.keys(STAND_INS)) expect(open(kind, url)).toThrow(badSetting);
  });
});

describe("qBittorrent's dialects", () => {
  it.each(['4.6.7', '5.2.0'])('logs in to %s and sends back the cookie that was set', async (version) => {
    const standIn = await started(standInQbittorrent(version));
    expect(await connect(standIn).version()).toBe(version);
    expect(await faultOf(connect(standIn, { password: 'wrong' }).version())).toMatchObject({ code: 'wrong_password' });
  });

  it.each([true, false])('pauses after an upgrade (login lost: %s)', async (loginLost) => {
    const standIn = await started(standInQbittorrent('4.6.7'));
    const adapter = connect(standIn);
    await adapter.pause([idOf(1)]);
    standIn.version = '5.2.0';
    if (loginLost) standIn.restart();
    await adapter.pause([idOf(1)]);
    expect(standIn.requests.at(-1)).toBe('/api/v2/torrents/stop');
  });

  it('learns once which torrents are private, a few in each list', async () => {
    const standIn = await started(standInQbittorrent('4.6.7'));
    for (let n = 0; n < 60; n += 1) standIn.put(idOf(n));
    const adapter = connect(standIn);
    const unknown = [];
    for (let n = 0; n < 4; n += 1) unknown.push((await adapter.list()).filter((each) => each.private === null).length);
    expect(unknown).toEqual([35, 10, 0, 0]);
    expect(standIn.requests.filter((path) => path.includes('trackers'))).toHaveLength(60);
  });

  it("renews an idle seed's time at each step, and shows a change between two steps at once", async () => {
    const [standIn, clock] = [await started(standInQbittorrent()), skippingClock()];
    const seed = { state: 'stalledUP', seeding_time: 20_000, private: false };
    standIn.put(idOf(1), seed);
    const adapter = connect(standIn, { clock });
    const after = async (seconds) => (clock.skip(seconds * 1000), (await adapter.list())[0]);
    const first = await after(0);
    expect(await after(100)).toBe(first);
    standIn.put(idOf(1), { ...seed, label: 'keep' });
    expect(await after(1)).toMatchObject({ labels: ['keep'], seededSeconds: 20_000 });
    expect((await after(100)).seededSeconds).toBeGreaterThanOrEqual(20_201);
  });

  it('asks the trackers of a torrent that had none and then gets one', async () => {
    const standIn = await started(standInQbittorrent());
    const adapter = connect(standIn);
    const queries = [];
    for (const count of [0, 0, 1]) {
      standIn.put(idOf(1), { private: true, trackers_count: count });
      await adapter.list();
      queries.push(standIn.requests.filter((path) => path.includes('trackers')).length);
    }
    expect(queries).toEqual([0, 0, 1]);
  });

  it.each([
    ['a file', { content_path: 'Film.mkv' }, '/films/Film.mkv'],
    ['a file in a folder', { content_path: 'Film/a.mkv' }, '/films/Film'],
    ['loose files', { content_path: '' }, '/films'],
    ['a temporary folder', { content_path: 'Film.mkv', download_path: '/temp' }, '/temp/Film.mkv'],
    ['Windows', { content_path: 'Film.mkv', save_path: 'D:\\Media\\' }, 'D:/Media/Film.mkv'],
  ])('gives the full path before 4.5 has refreshed a new torrent: %s', async (_, fields, path) => {
    const standIn = await started(standInQbittorrent('4.5.2'));
    const unchecked = { state: 'checkingResumeData', total_size: 9, amount_left: 9, progress: 0 };
    standIn.put(idOf(1), { ...unchecked, save_path: '/films', ...fields });
    expect(await connect(standIn).list()).toMatchObject([{ path }]);
  });

  it('translates an unknown state, an infinite ratio, a hybrid and Windows paths', async () => {
    const standIn = await started(standInQbittorrent());
    const paths = { save_path: 'D:\\Media\\', content_path: 'D:\\Media\\Film\\a.mkv' };
    const hashes = { infohash_v1: idOf(2), infohash_v2: `${idOf(1)}${'f'.repeat(24)}` };
    standIn.put(idOf(1), { state: 'hibernating', ratio: -1, completion_on: 4_294_967_295, ...paths, ...hashes });
    expect(await connect(standIn).list()).toMatchObject([
      { state: 'checking', ratio: 9999, completedAt: null, roots: ['D:/Media/Film'], otherId: idOf(2) },
    ]);
  });
});

it("translates Transmission's unknown status, infinite ratio and failed last write", async () => {
  const standIn = await started(standInTransmission(systemClock));
  standIn.put(idOf(1), { status: 9, uploadRatio: -2 });
  standIn.put(idOf(2), { status: 0, error: 3, errorString: 'No space left (/data/x)', percentDone: 1 });
  expect(await connect(standIn).list()).toMatchObject([
    { state: 'checking', ratio: 9999 },
    { state: 'error', complete: false, remainingBytes: null, error: 'No space left ([path])' },
  ]);
});

it('spells paths one way, and stops climbing at the top of a drive or share', () => {
  expect(['/a//b/../c/', '/', '\\\\nas\\tv\\', '/a\\b'].map(tidyPath)).toEqual(['/a/c', '/', '//nas/tv', '/a\\b']);
  expect(['/a', 'D:/a', '/', 'D:/', '//nas/tv'].map(parentOf)).toEqual(['/', 'D:/', undefined, undefined, undefined]);
});

describe.each(Object.keys(STAND_INS))('a stand-in for %s', (kind) => {
  it('tries the old password once after it is changed', async () => {
    const standIn = await started(STAND_INS[kind](systemClock));
    const adapter = connect(standIn);
    await adapter.list();
    standIn.password = 'changed';
    standIn.restart();
    expect(await faultOf(adapter.list())).toMatchObject({ code: 'wrong_password' });
    standIn.requests.length = 0;
    expect(await faultOf(adapter.list())).toMatchObject({ code: 'wrong_password' });
    expect(standIn.requests).toEqual([]);
  });

  it('invariant 11: deltas, with any resets, equal the full list', async () => {
    const id = fc.integer({ min: 1, max: 3 }).map(idOf);
    const fields = fc.record({
      paused: fc.boolean(),
      label: fc.constantFrom('', 'keep', 'tv'),
      folder: fc.constantFrom('/data', '/other'),
      left: fc.constantFrom(0, 50),
    });
    const step = fc.oneof(
      { weight: 5, arbitrary: fc.tuple(fc.constant('put'), id, fields) },
      { weight: 4, arbitrary: fc.constant(['list']) },
      fc.tuple(fc.constant('remove'), id),
      fc.tuple(fc.constant('cut'), fc.integer({ min: 1, max: 3 })),
      fc.tuple(fc.constant('wait'), fc.constantFrom(20_000, 45_000, 61_000)),
      fc.constant(['restart']),
    );
    const sorted = async (adapter) => (await adapter.list()).toSorted((a, b) => a.id.localeCompare(b.id));

    const holds = async (steps) => {
      const clock = skippingClock();
      const standIn = await started(STAND_INS[kind](clock));
      const adapter = connect(standIn, { clock });
      const actions = {
        put: (...args) => standIn.put(...args),
        remove: (gone) => standIn.torrents.delete(gone),
        restart: () => standIn.restart(),
        wait: (ms) => clock.skip(ms),
        async cut(nth) {
          standIn.cutIn = nth;
          await Promise.allSettled([adapter.list()]);
          standIn.cutIn = 0;
        },
        async list() {
          const entries = await sorted(adapter);
          expect(entries).toEqual(await sorted(connect(standIn, { clock })));
          expect(entries).toHaveLength(standIn.torrents.size);
        },
      };
      for (const [action, ...args] of [...steps, ['list']]) await actions[action](...args);
      standIn.close();
    };
    await fc.assert(fc.asyncProperty(fc.array(step, { maxLength: 30, size: 'max' }), holds), { seed: 11, numRuns: 40 });
  });
});
