// A real hub, gate and journal, on a fake clock and fake downloaders: for property tests, clock jumps and faults.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { converse } from '../../nodes/doors/chat/conversation.ts';
import { Downloader } from '../../nodes/connectors/downloaders/downloader.ts';
import { openHub } from '../../nodes/core/hub/hub.ts';
import { readHubSettings } from '../../nodes/core/hub/settings.ts';
import { fakeClient } from './fake-client.js';
import { fakeClock } from './fake-clock.js';

/**
 * `settings` are a hub's saved properties. `downloaders` maps names to `{pollEveryMs, minFreeBytes}`. `onStart(hub)` runs
 * for each new hub, as nodes would. Chat goes out to `said`, and outcomes of plans from the node `node` to `outcomes`.
 */
export async function simulate({ settings = {}, downloaders = { nas: {} }, onStart = () => {}, ...hubParts } = {}) {
  const root = fs.mkdtempSync(path.join(fs.existsSync('/dev/shm') ? '/dev/shm' : os.tmpdir(), 'steward-simulation-'));
  const clock = fakeClock();
  const clients = Object.fromEntries(Object.keys(downloaders).map((name) => [name, fakeClient(clock)]));
  let life;
  let lives = 0;

  const sim = {
    clock,
    clients,
    client: Object.values(clients)[0],
    settings,
    folder: path.join(root, '0'),
    hub: undefined,
    log: [],
    said: [],
    outcomes: [],

    /** Lets time pass until the promise has settled. */
    async finish(promise) {
      const result = { settled: false };
      const watched = Promise.resolve(promise).finally(() => (result.settled = true));
      watched.catch(() => {});
      for (let round = 0; !result.settled; round += 1) {
        // Real file reads and imports need real time, in which the fake clock should not race ahead.
        if (round % 4 === 3) await new Promise((resolve) => setTimeout(resolve, 1));
        await clock.advance(round % 8 === 7 ? 100 : 0);
      }
      return watched;
    },
    call: (tool, args, caller = 'flow', more = {}) =>
      sim.finish(sim.hub.gate.call({ door: 'flow', caller, tool, args, origin: { node: 'node' }, ...more })),
    say: (id, text) =>
      sim.finish(
        converse(sim.hub, { door: 'chat', node: 'chat', sender: { channel: 'chat', id, kind: 'person' }, text }),
      ),
    /** The latest code that went to this chat id for a plan. */
    codeFor: (planId, id = '1') =>
      sim.said.findLast(({ to, prompt }) => to === id && prompt?.planId === planId)?.prompt.code,

    /** An orderly close and a new start, with other settings if given. */
    async deploy(changed = sim.settings) {
      await stop();
      sim.settings = changed;
      await start();
    },
    /** The process dies now: the next hub starts from what is on disk, `downMs` later. */
    async crash(downMs = 0) {
      const folder = path.join(root, String(lives));
      // Moved out of the dead hub's reach. A copy would be taken for a restored backup.
      fs.renameSync(sim.folder, folder);
      life.dead = true;
      clock.timers.clear();
      sim.hub.journal.close();
      sim.folder = folder;
      await clock.advance(downMs);
      await start();
    },
    async close() {
      await stop();
      fs.rmSync(root, { recursive: true, force: true });
    },
  };

  async function start() {
    const mine = { dead: false, closers: [] };
    life = mine;
    lives += 1;
    const own = { ...clock, after: (ms, run) => (mine.dead ? () => {} : clock.after(ms, run)) };
    const hear = (list) => (item) => void (mine.dead || list.push(item));
    const hub = openHub({
      settings: readHubSettings(sim.settings),
      folder: sim.folder,
      clock: own,
      log: hear(sim.log),
      ...hubParts,
    });
    sim.hub = hub;
    for (const [name, options] of Object.entries(downloaders)) {
      const adapter = clients[name].connect(() => mine.dead);
      const downloader = new Downloader({
        name,
        adapter,
        pollEveryMs: 60_000,
        clock: own,
        report: hub.report,
        ...options,
      });
      hub.fleet.add(downloader);
      mine.closers.push(() => downloader.close());
    }
    mine.closers.push(
      hub.channels.add('chat', {
        name: 'chat',
        private: true,
        send: (to, message) => hear(sim.said)({ to, ...message }),
      }),
      hub.plans.listen('node', (plan) => hear(sim.outcomes)(hub.gate.outcomeOf(plan))),
    );
    const closer = await onStart(hub);
    if (typeof closer === 'function') mine.closers.push(closer);
    await clock.advance(500);
  }

  function stop() {
    return sim.finish(Promise.all([...life.closers.toReversed().map(async (close) => close()), sim.hub.close()]));
  }

  await start();
  return sim;
}

/** Runs a test on a simulation, and always closes it. */
export async function withSimulation(options, test) {
  const sim = await simulate(options);
  try {
    return await test(sim);
  } finally {
    await sim.close();
  }
}
