import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { stalls as stallsFeature } from '../../../nodes/features/stalls/index.ts';
import { Conditions } from '../../../nodes/core/features/rules.ts';
import { CONDITIONS } from '../../../nodes/features/torrents/conditions.ts';
import { HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { withSimulation } from '../../support/simulation.js';

const conditions = new Conditions([CONDITIONS]);

const UNFINISHED = { state: 'downloading', complete: false, progress: 0.5, remainingBytes: 5e8 };

/** Runs a test with the hub's news, and what each watcher hears, as lines like `stalled a b`. */
function watching({ watchers = [], pollEveryMs = MINUTE, settings }, test) {
  const heard = { news: [], ...Object.fromEntries(watchers.map(({ id }) => [id, []])) };
  const onStart = (hub) => {
    hub.news.listen(({ event, torrents = [] }) => {
      if (/stalled|recovered|outage/.test(event)) heard.news.push([event, ...torrents.map((t) => t.name)].join(' '));
    });
    const leave = watchers.map((watcher) =>
      hub.features.use(stallsFeature).stalls.watch('nas', {
        ...watcher,
        onEvent: ({ event, torrents }) =>
          heard[watcher.id].push([event, ...torrents.map((t) => t.entry.name)].join(' ')),
      }),
    );
    return () => leave.forEach((each) => each());
  };
  return withSimulation({ settings, downloaders: { nas: { pollEveryMs } }, onStart }, (sim) => {
    const { client, clock } = sim;
    const put = (name, fields) => client.put({ name, ...UNFINISHED, ...fields });
    const feed = (id) => client.change(id, { remainingBytes: client.torrents.get(id).remainingBytes - 1000 });
    /** Lets minutes pass, in which the given torrents get bytes. */
    const pass = async (minutes, ...moving) => {
      for (let minute = 0; minute < minutes; minute += 1) {
        moving.forEach(feed);
        await clock.advance(MINUTE);
      }
    };
    return test({ sim, client, heard, put, pass });
  });
}

describe('a stall', () => {
  it('is news after 30 minutes with no node at all, once, and so is its end', () =>
    watching({}, async ({ sim, heard, put, pass }) => {
      const id = put('lone');
      await pass(29);
      expect(heard.news).toEqual([]);
      await pass(120);
      expect(heard.news).toEqual(['stalled lone']);
      expect((await sim.call('stall_list', {})).data).toMatchObject([{ id }]);
      await pass(3, id);
      expect(heard.news).toEqual(['stalled lone', 'recovered lone']);
      expect(sim.use(stallsFeature).stalls.stalled()).toEqual([]);
    }));

  it('reaches each watcher after its own threshold and within its own filter, and is news once', () => {
    const watchers = [
      { id: 'quick', afterMs: 5 * MINUTE, match: conditions.compileFilter({ label: 'films' }) },
      { id: 'slow', afterMs: HOUR },
    ];
    return watching({ watchers }, async ({ heard, put, pass }) => {
      const [busy, film] = [put('busy'), put('film', { labels: ['films'] }), put('other')];
      await pass(10, busy);
      expect(heard).toEqual({ quick: ['stalled film'], slow: [], news: ['stalled film'] });
      await pass(60, busy);
      await pass(1, busy, film);
      expect(heard).toEqual({
        quick: ['stalled film', 'recovered film'],
        slow: ['stalled film other', 'recovered film'],
        news: ['stalled film', 'stalled other', 'recovered film'],
      });
    });
  });

  it('that ends in completion is reported as over before the torrent is reported as complete', () =>
    watching({}, async ({ sim, client, put, pass }) => {
      const id = put('lone');
      await pass(35);
      const events = [];
      sim.hub.news.listen(({ event }) => events.push(event));
      client.change(id, { state: 'seeding', complete: true, progress: 1, remainingBytes: 0 });
      await pass(1);
      expect(events).toEqual(['recovered', 'completed']);
    }));

  it('includes a magnet that gets no metadata', () =>
    watching({}, async ({ client, heard, put, pass }) => {
      const id = put('magnet', { state: 'metadata', sizeBytes: null, remainingBytes: null });
      await pass(35);
      client.change(id, { state: 'downloading', sizeBytes: 5, remainingBytes: 5 });
      await pass(1);
      expect(heard.news).toEqual(['stalled magnet', 'recovered magnet']);
    }));

  it('is shown to a family member only for their own torrents', () => {
    const settings = { people: [{ name: 'Mum', role: 'reader', identities: ['chat:2'] }] };
    settings.roles = [{ name: 'reader', tools: ['family', 'stall_list'] }];
    return watching({ settings }, async ({ sim, put, pass }) => {
      put('private');
      await pass(35);
      const answer = await sim.call('stall_list', {}, { channel: 'chat', id: '2', kind: 'person' });
      expect(answer).toMatchObject({ status: 'done', data: [], summary: 'No torrent is stalled.' });
    });
  });

  it('is not reported while the speed limit is full', () =>
    watching({}, async ({ client, heard, put, pass }) => {
      client.transfer = { downloadLimit: 1e6, online: true };
      const [hog] = [put('hog', { downloadRate: 0.98e6 }), put('waiting')];
      await pass(90, hog);
      expect(heard.news).toEqual([]);
      client.change(hog, { downloadRate: 1e5 });
      await pass(32, hog);
      expect(heard.news).toEqual(['stalled waiting']);
    }));

  it('never counts paused, queued, checking, moving or idle seeding', () =>
    watching({}, async ({ client, heard, put, pass }) => {
      const [paused] = ['paused', 'queued', 'checking', 'moving', 'error'].map((state) => put(state, { state }));
      client.put({ name: 'seed' });
      await pass(120);
      client.change(paused, { state: 'downloading' });
      await pass(25);
      expect(heard.news).toEqual([]);
    }));

  it('starts from nothing after any progress', () =>
    watching({}, async ({ heard, put, pass }) => {
      const id = put('trickle');
      for (let round = 0; round < 4; round += 1) {
        await pass(25);
        await pass(1, id);
      }
      expect(heard.news).toEqual([]);
    }));

  it.each([10_000, 5 * MINUTE])('takes the same time when polled every %i ms', (pollEveryMs) =>
    watching({ pollEveryMs }, async ({ heard, put, pass }) => {
      put('rare');
      await pass(29);
      expect(heard.news).toEqual([]);
      await pass(8);
      expect(heard.news).toEqual(['stalled rare']);
    }),
  );

  it('keeps its observed time through deploys and kills, and is not told again', () =>
    watching({}, async ({ sim, heard, put, pass }) => {
      const id = put('stuck');
      await pass(12);
      await sim.deploy();
      await pass(12);
      await sim.crash(5 * HOUR);
      expect(heard.news).toEqual([]);
      await pass(15);
      expect(heard.news).toEqual(['stalled stuck']);
      await sim.crash();
      await pass(40);
      await sim.crash();
      await pass(2, id);
      expect(heard.news).toEqual(['stalled stuck', 'recovered stuck']);
    }));

  it('is re-announced once before the alert, if asked', () =>
    watching({ watchers: [{ id: 'w', afterMs: 10 * MINUTE, reannounce: true }] }, async (world) => {
      const id = world.put('stuck');
      await world.pass(8);
      expect(world.heard.w).toEqual([]);
      await world.sim.crash();
      await world.pass(30);
      expect(world.client.writes).toEqual([{ method: 'reannounce', ids: [id] }]);
      expect(world.heard.w).toEqual(['stalled stuck']);
    }));

  it('writes nothing while downloads move, nor once a stall has been told', () =>
    watching({}, async ({ sim, put, pass }) => {
      const [busy] = [put('busy'), put('dead')];
      await pass(45, busy);
      const size = () => fs.statSync(path.join(sim.folder, 'journal.jsonl')).size;
      const before = size();
      await pass(300, busy);
      expect(size()).toBe(before);
    }));
});

describe('an outage', () => {
  it('is one alert when everything stops together, and reports no torrent as stalled', () =>
    watching({}, async ({ sim, heard, put, pass }) => {
      const ids = ['a', 'b', 'c'].map((name) => put(name));
      await pass(5, ...ids);
      await pass(45);
      put('replacement');
      await sim.crash();
      await pass(120);
      expect(heard.news).toEqual(['outage']);
      expect((await sim.call('stall_list', {})).summary).toContain('nas has an outage');
      await pass(20, ids[0], ids[1]);
      expect(heard.news).toEqual(['outage', 'recovered']);
      await pass(15, ids[0], ids[1]);
      expect(heard.news).toEqual(['outage', 'recovered', 'stalled c replacement']);
    }));

  it('stops the clock while the client says that it is offline', () =>
    watching({}, async ({ client, heard, put, pass }) => {
      put('lone');
      client.transfer = { downloadLimit: null, online: false };
      await pass(90);
      client.transfer = { downloadLimit: null, online: true };
      await pass(20);
      expect(heard.news).toEqual(['outage', 'recovered']);
    }));

  it('does not come and go with the uploads when two torrents are simply dead', () =>
    watching({}, async ({ client, heard, put, pass }) => {
      const [seed] = [client.put({ name: 'seed' }), put('a'), put('b')];
      for (let round = 0; round < 3; round += 1) {
        await pass(40);
        client.change(seed, { uploadRate: 1000 });
        await pass(2);
        client.change(seed, { uploadRate: 0 });
      }
      expect(heard.news).toEqual(['outage', 'recovered', 'stalled a b']);
    }));

  it.each([
    ['a new answer from a tracker', 'answered', false, ['stalled a b']],
    ['a connected peer', 'silent', true, ['stalled a b']],
    ["only a tracker's old answer", 'silent', false, ['outage']],
    ['an announce that hangs', 'waiting', false, ['outage']],
  ])('is told from two dead downloads, given %s', (_what, afterAnnounce, hasPeers, news) =>
    watching({}, async ({ sim, client, heard, put, pass }) => {
      client.contact = () => ({ hasPeers, trackers: client.writes.length > 0 ? afterAnnounce : 'answered' });
      await sim.crash();
      ['a', 'b'].forEach((name) => put(name));
      await pass(40);
      expect([heard.news, client.writes.length]).toEqual([news, hasPeers ? 0 : 1]);
    }),
  );

  it('takes no old answer from a client that would not announce again', () =>
    watching({}, async ({ sim, client, heard, put, pass }) => {
      const announcedAtMs = sim.clock.now();
      client.contact = () => ({ hasPeers: false, trackers: 'answered', announcedAtMs });
      await sim.crash();
      ['a', 'b'].forEach((name) => put(name));
      await pass(40);
      expect(heard.news).toEqual(['outage']);
    }));

  it('ends when a tracker answers again, and then hides no stall', () =>
    watching({}, async ({ sim, client, heard, put, pass }) => {
      client.contact = () => ({ hasPeers: false, trackers: 'silent' });
      await sim.crash();
      ['a', 'b'].forEach((name) => put(name));
      await pass(60);
      client.contact = () => ({ hasPeers: false, trackers: 'answered' });
      await pass(50);
      expect(heard.news).toEqual(['outage', 'recovered', 'stalled a b']);
    }));

  it('is one alert for an unreachable downloader, across restarts, and none for a blip', () =>
    watching({}, async ({ sim, client, heard, pass }) => {
      for (const minutes of [3, 40]) {
        client.down = true;
        await pass(minutes);
        await sim.crash();
        await pass(minutes);
        client.down = false;
        await pass(2);
      }
      expect(heard.news).toEqual(['outage', 'recovered']);
    }));

  it('adds no stall time, whatever the order of outages, deploys, kills and clock jumps', async () => {
    const kinds = ['watch', 'watch', 'unreachable', 'offline', 'pause', 'deploy', 'kill', 'jump', 'bytes'];
    const steps = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 25 })), {
      minLength: 4,
      maxLength: 12,
    });
    const property = fc.asyncProperty(steps, (script) =>
      watching({ watchers: [{ id: 'w', afterMs: 20 * MINUTE }] }, async ({ sim, client, heard, put, pass }) => {
        const id = put('film');
        const stalls = () => heard.w.filter((line) => line === 'stalled film').length;
        let [observed, before] = [0, 0];
        for (const [kind, minutes] of script) {
          client.down = kind === 'unreachable';
          client.transfer = { downloadLimit: null, online: kind !== 'offline' };
          client.change(id, { state: kind === 'pause' ? 'paused' : 'downloading' });
          if (kind === 'deploy') await sim.deploy();
          else if (kind === 'kill') await sim.crash(minutes * HOUR);
          else if (kind === 'jump') sim.clock.jump((minutes - 12) * HOUR);
          else await pass(minutes, ...(kind === 'bytes' ? [id] : []));
          if (kind === 'bytes') [observed, before] = [0, stalls()];
          // That a client is offline is learnt one poll late.
          observed += kind === 'watch' ? minutes : kind === 'offline' ? Math.min(minutes, 2) : 0;
          expect(stalls() - before).toBeLessThanOrEqual(observed >= 19 ? 1 : 0);
        }
        Object.assign(client, { down: false, transfer: { downloadLimit: null, online: true } });
        client.change(id, { state: 'downloading' });
        await pass(25);
        expect(stalls() - before).toBe(1);
        const outages = heard.w.filter((line) => !line.includes('film')).join(' ');
        expect(outages).toMatch(/^(outage recovered ?)*$/);
      }),
    );
    await fc.assert(property, { seed: 10, numRuns: Number(process.env.STEWARD_RUNS ?? 40) });
  });
});
