// A real hub, gate and journal, on a fake clock and fake downloaders: for property tests, clock jumps and faults.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as Type from '@sinclair/typebox';
import { Value } from '@sinclair/typebox/value';
import { OUTBOX_TABLES } from '../../nodes/core/notices/outbox.ts';
import { planTables } from '../../nodes/core/plans/tables.ts';
import { FEATURES } from '../../nodes/features/index.ts';
import { torrents } from '../../nodes/features/torrents/index.ts';
import { converse } from '../../nodes/doors/chat/conversation.ts';
import { Downloader } from '../../nodes/connectors/downloaders/downloader.ts';
import { openHub } from '../../nodes/hub.ts';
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
    /** `more` overrides parts of the message, such as its sender. */
    async say(id, text, more) {
      const message = { door: 'chat', node: 'chat', sender: { channel: 'chat', id, kind: 'person' }, text, ...more };
      const reply = await sim.finish(converse(sim.hub, message));
      return reply && sim.hub.gate.answer(message.sender, reply);
    },
    /** What a feature's `start` returned. */
    use: (feature) => sim.hub.features.use(feature),
    /** Any table of the journal. */
    table: (name) => sim.hub.journal.table(name, Type.Unknown()),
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
      hub.features.use(torrents).downloaders.add(downloader);
      mine.closers.push(() => downloader.close());
    }
    mine.closers.push(
      hub.channels.add('chat', {
        name: 'chat',
        private: true,
        send: (to, message) => hear(sim.said)({ to, ...message }),
      }),
      hub.plans.listen('node', (plan) => hear(sim.outcomes)(hub.gate.answer(plan.caller, plan.outcome))),
    );
    const closer = await onStart(hub);
    if (typeof closer === 'function') mine.closers.push(closer);
    hub.flows.markStarted();
    await clock.advance(500);
  }

  function stop() {
    sim.hub.flows.markStopping();
    return sim.finish(Promise.all([...life.closers.toReversed().map(async (close) => close()), sim.hub.close()]));
  }

  await start();
  return sim;
}

const TABLES = Object.assign({}, ...FEATURES.map(({ tables }) => tables), planTables([]), OUTBOX_TABLES);

/** A row that its schema rejects would be set aside at the next start. */
function assertRowsFit(sim) {
  for (const [name, { schema, isSplit }] of Object.entries(TABLES)) {
    for (const table of isSplit
      ? [...Object.keys(sim.clients), 'feed', 'news'].map((part) => `${name}/${part}`)
      : [name])
      for (const row of sim.table(table).rows.values()) Value.Assert(schema, JSON.parse(JSON.stringify(row)));
  }
}

/** Runs a test on a simulation, and always closes it. */
export async function withSimulation(options, test) {
  const sim = await simulate(options);
  try {
    const result = await test(sim);
    assertRowsFit(sim);
    return result;
  } finally {
    await sim.close();
  }
}
