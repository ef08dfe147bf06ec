import { setTimeout as sleep } from 'node:timers/promises';
import { DAY, HOUR, MINUTE } from '../../nodes/lib/units.ts';
import { until } from '../support/node-red.js';
import { deletionIn } from './judge.js';

const KILLS = ['at any moment', 'at a write to a daemon', 'at a write to the state', 'in a deploy'];
export const DEPLOYS = ['full', 'flows', 'nodes'];
const WRITE = /torrents\/(add|delete)|"torrent-(add|remove)"|"core\.(add|remove)_torrent/;
/** Any two are less than the 30 days apart for which a settled plan is kept. */
const CLOCK_OFFSETS_MS = [0, 9 * DAY, -3 * HOUR, 2 * MINUTE, -9 * DAY, 3 * HOUR, -2 * MINUTE];
/** So many requests see a new login through. Before that a deletion could be turned away, and rightly sent again. */
const LOGIN_REQUESTS = 6;

/** Does the damage. Kills and deploys come one after another; the rest lasts a while, alongside them. */
export class Faults {
  #house;
  #judge;
  #dice;
  /** The trouble that is under way, by what it affects. */
  #spells = new Map();
  #onWrite;
  #turns = new Map();

  constructor({ house, judge, dice }) {
    [this.#house, this.#judge, this.#dice] = [house, judge, dice];
    for (const client of house.clients) client.proxy.mode = (request) => this.#route(client, request);
  }

  /** Steps in a random order. Each kind of trouble comes `rounds` times. */
  schedule({ kills, deploys, rounds }) {
    const times = (n, step) => Array.from({ length: n }, (_, index) => () => step(index));
    const troubles = [
      ...this.#house.clients.flatMap((client) => [() => this.#restartDaemon(client), () => this.#spoil(client)]),
      ...this.#house.clients.map((client) => () => this.#spoil(client)),
      () => this.#restartBroker(),
      () => this.#breakDisk('fill', 'full state folders'),
      () => this.#jumpClock(),
      () => this.#jumpClock(),
    ];
    return this.#dice.shuffled([
      ...times(kills, (n) => this.#kill(KILLS[n % KILLS.length], n % 7 === 2)),
      ...times(deploys, (n) => this.deploy(DEPLOYS[n % DEPLOYS.length])),
      ...troubles.flatMap((trouble) => times(rounds, trouble)),
    ]);
  }

  /** Changes one node, so that a partial deploy has something to restart. */
  async deploy(type, candidates = this.#house.flow) {
    const changed = this.#dice.pick(candidates);
    changed.revision = (changed.revision ?? 0) + 1;
    await sleep(this.#dice.between(0, 700));
    await this.#house.red.deploy(this.#house.flow, type);
    this.#judge.count(`deploys: ${type}`);
  }

  /** Waits until all trouble is over. */
  async calm() {
    await Promise.all(this.#spells.values());
    this.#house.inject({ clockOffsetMs: 0 });
  }

  #route(client, request) {
    client.proxy.requests.length = 0;
    const deletion = deletionIn(request);
    const isWrite = WRITE.test(request.path + request.body.slice(0, 200));
    if (deletion) this.#judge.deletionSeen(deletion);
    if (isWrite) this.#onWrite?.();
    client.requestsSinceStart += 1;
    if (deletion && client.requestsSinceStart <= LOGIN_REQUESTS) return 'refuse';
    if (!client.spoiling || !(isWrite || client.spoiling.readsToo)) return 'pass';
    this.#judge.count(`requests spoiled: ${client.spoiling.mode}`);
    return client.spoiling.mode;
  }

  async #kill(when, thenReadOnly) {
    const { red, flow } = this.#house;
    const [waitMs, dieAtWrite, torn] = [this.#dice.between(0, 2000), this.#dice.between(1, 12), this.#dice.chance(0.5)];
    await sleep(waitMs);
    if (!red.running) throw new Error('Node-RED ended by itself.');
    if (when === 'at a write to a daemon') {
      await Promise.race([new Promise((resolve) => (this.#onWrite = resolve)), sleep(2000)]);
    } else if (when === 'at a write to the state') {
      this.#house.send('faults', { dieAtWrite, torn });
      await until(() => !red.running, 'a write', 2000).catch(() => {});
    } else if (when === 'in a deploy') {
      red.deploy(flow).catch(() => {});
      await sleep(waitMs / 10);
    }
    this.#house.isUp = false;
    await red.kill();
    this.#judge.count(`kills ${when}`);
    let started;
    const start = new Promise((resolve) => (started = resolve));
    if (thenReadOnly) await this.#breakDisk('freeze', 'read-only state folders', start);
    await red.start().finally(started);
    this.#house.isUp = true;
    this.#house.inject({});
  }

  /** Resolves once the trouble has begun, which is after the last one of its subject has ended. */
  async #spell(subject, name, trouble) {
    const lastsMs = this.#dice.between(500, 3000);
    await this.#spells.get(subject);
    this.#judge.count(name);
    const spell = trouble(() => sleep(lastsMs)).catch((error) => this.#judge.fail('rig', error.stack));
    this.#spells.set(subject, spell);
  }

  #inTurn(subject, choices) {
    const turn = this.#turns.get(subject) ?? this.#dice.between(0, choices.length);
    this.#turns.set(subject, turn + 1);
    return choices[turn % choices.length];
  }

  #restartDaemon(client) {
    return this.#spell(client.daemon, 'daemon restarts', async (lasting) => {
      const held = client.listed.map(({ id }) => id);
      await client.daemon.restart(async () => {
        await lasting();
        client.requestsSinceStart = -Infinity;
      });
      client.requestsSinceStart = 0;
      // A Deluge that is stopped again before it has loaded its torrents forgets them.
      await until(async () => {
        const listed = await client.adapter.list({ whole: true }).catch(() => undefined);
        const isBack = (id) => listed.some((each) => each.id === id) || this.#judge.torrents.get(id).wasDeleted;
        return listed && held.every(isBack);
      }, `${client.name} to load its torrents`);
    });
  }

  #restartBroker() {
    return this.#spell('broker', 'broker restarts', (lasting) => this.#house.broker.restart(lasting));
  }

  #spoil(client) {
    const mode = this.#inTurn('replies', ['cut', 'hang-reply', 'hang', 'refuse']);
    const readsToo = this.#dice.chance(0.5);
    return this.#spell(client.proxy, 'spells of bad replies', async (lasting) => {
      client.spoiling = { mode, readsToo };
      await lasting();
      client.spoiling = undefined;
    });
  }

  #breakDisk(how, name, after) {
    return this.#spell('disk', name, async (lasting) => {
      this.#judge.diskChanged();
      const mend = this.#house.disk[how]();
      await after;
      await lasting();
      mend();
      this.#judge.diskChanged();
    });
  }

  #jumpClock() {
    this.#house.inject({ clockOffsetMs: this.#inTurn('clock', CLOCK_OFFSETS_MS) });
    this.#judge.count('clock jumps');
  }
}
