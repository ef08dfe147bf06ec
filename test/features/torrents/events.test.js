import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { torrents as torrentsFeature } from '../../../nodes/features/torrents/index.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../../nodes/lib/units.ts';
import { render } from '../../../nodes/locales/text.ts';
import { idFor } from '../../support/fake-client.js';
import { withSimulation } from '../../support/simulation.js';

const UNFINISHED = { state: 'downloading', complete: false, progress: 0.5, remainingBytes: 5e8 };
const FINISHED = { state: 'seeding', complete: true, progress: 1, remainingBytes: 0 };
const LONG_AGO = { addedAt: '2020-01-01T00:00:00.000Z', completedAt: '2020-01-02T00:00:00.000Z' };

/** Starts a hub on a client that already holds `library` old torrents. */
function withLibrary(library, test) {
  const news = [];
  const onStart = (hub) => void hub.news.listen((each) => news.push(each));
  const settings = { people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }] };
  return withSimulation({ settings, downloaders: { nas: { pollEveryMs: 10 * SECOND } }, onStart }, async (sim) => {
    const ids = Array.from({ length: library }, (_, n) => sim.client.put({ name: `old ${n}`, ...LONG_AGO }));
    const pass = (ms = MINUTE) => sim.clock.advance(ms);
    await pass(20 * SECOND);
    const told = () =>
      news.map(
        ({ event, torrents }) =>
          `${event} ${torrents.length > 3 ? torrents.length : torrents.map((t) => t.name).join()}`,
      );
    return test({ sim, client: sim.client, ids, news, told, pass });
  });
}

describe('torrent events', () => {
  it('are none for what is older than the first start, though the first list was empty', () =>
    withLibrary(30, async ({ told }) => expect(told()).toEqual([])));

  it('reach a watcher one torrent at a time, if it asks for that', () =>
    withLibrary(1, async ({ sim, client, pass }) => {
      const heard = [];
      const onEvent = ({ summary, torrents }) => heard.push([render(summary, 'en'), torrents.length]);
      sim
        .use(torrentsFeature)
        .torrentEvents.watch('nas', { events: ['added'], match: () => true, perTorrent: true, onEvent });
      for (const name of ['one', 'two']) client.put({ name, ...UNFINISHED });
      await pass();
      expect(heard).toEqual([
        [expect.stringMatching(/: one\.$/), 1],
        [expect.stringMatching(/: two\.$/), 1],
      ]);
    }));

  it('fire once each, by hash and by completion', () =>
    withLibrary(2, async ({ client, told, pass }) => {
      const id = client.put({ name: 'hash', ...UNFINISHED, state: 'metadata', sizeBytes: null, remainingBytes: null });
      for (const change of [
        {},
        { ...UNFINISHED, name: 'film', sizeBytes: 1e9 },
        { ...FINISHED, state: 'paused' },
        FINISHED,
        { state: 'checking', complete: false },
        FINISHED,
        { state: 'error', error: 'No data found' },
      ]) {
        client.change(id, change);
        await pass();
      }
      client.torrents.delete(id);
      await pass(10 * MINUTE);
      expect(told()).toEqual(['added hash', 'completed film', 'errored film', 'removed film']);
    }));

  it('follow a hybrid magnet that changes its hash', () =>
    withLibrary(0, async ({ client, told, pass }) => {
      const first = client.put({ name: 'hybrid', ...UNFINISHED });
      await pass();
      client.torrents.delete(first);
      client.put({ name: 'hybrid', id: idFor('v2'), otherId: first, ...UNFINISHED });
      await pass(5 * MINUTE);
      expect(told()).toEqual(['added hybrid']);
    }));

  it('cover what happened while the hub was down', () =>
    withLibrary(3, async ({ sim, client, ids, news, told, pass }) => {
      const film = client.put({ name: 'film', ...UNFINISHED });
      await pass();
      client.change(film, FINISHED);
      client.put({ name: 'new', ...UNFINISHED });
      client.torrents.delete(ids[0]);
      client.change(ids[1], { state: 'error' });
      await sim.crash(DAY);
      await pass();
      await sim.crash();
      await pass();
      expect(told()).toEqual(['added film', 'added new', 'completed film', 'errored old 1', 'removed old 0']);
      expect(news.at(-1).torrents).toMatchObject([{ id: ids[0], downloader: 'nas', complete: true }]);
      expect(JSON.stringify(news)).not.toContain('/data');
    }));

  it.each([3, 500])('are none when a client with %i torrents lists nothing while it starts', (library) =>
    withLibrary(library, async ({ client, told, pass }) => {
      const all = [...client.torrents];
      client.down = true;
      await pass();
      client.torrents.clear();
      client.down = false;
      for (const [n, [id, torrent]] of all.entries()) {
        if (n % Math.ceil(library / 3) === 0) await pass(90 * SECOND);
        client.torrents.set(id, torrent);
      }
      await pass(10 * MINUTE);
      expect(told()).toEqual([]);
    }),
  );

  it('tell in one message of many that were really removed', () =>
    withLibrary(40, async ({ client, told, pass }) => {
      client.torrents.clear();
      await pass(5 * MINUTE);
      expect(told()).toEqual(['removed 40']);
    }));

  it.each([
    ['a tracker outage', { error: 'Unregistered torrent' }],
    ['a lost disk', { state: 'error', complete: false, error: 'No data found' }],
  ])('%s is one alert, and nothing is deleted', (_, failure) =>
    withLibrary(60, async ({ sim, client, ids, told, pass }) => {
      for (const [n, id] of ids.entries()) {
        client.change(id, failure);
        if (n % 15 === 0) await pass(10 * SECOND);
      }
      await pass();
      for (const id of ids) client.change(id, { ...FINISHED, error: null });
      await sim.crash();
      await pass(10 * MINUTE);
      expect(told()).toEqual(['errored 60']);
      expect(sim.said.map(({ text }) => text)).toEqual([expect.stringContaining('failed together')]);
      expect(client.writes).toEqual([]);
    }),
  );

  it('tell once of a tracker that complains on and off', () =>
    withLibrary(1, async ({ client, ids, told, pass }) => {
      for (const error of ['Timed out', null, 'Timed out', null]) {
        client.change(ids[0], { error });
        await pass(HOUR / 4);
      }
      expect(told()).toEqual(['errored old 0']);
    }));

  it('keep under 100 bytes a torrent for 50,000, and then write nothing', () =>
    withLibrary(50_000, async ({ sim, client, ids, told, pass }) => {
      const size = () => fs.statSync(path.join(sim.folder, 'journal.jsonl')).size;
      const before = size();
      for (const id of ids.slice(0, 1000)) client.change(id, { ratio: 2, uploadRate: 5 });
      await pass(30 * SECOND);
      expect([size(), told()]).toEqual([before, []]);
      expect(before).toBeLessThan(50_000 * 100);
    }));
});
