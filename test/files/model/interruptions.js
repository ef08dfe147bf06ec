// Kills and clock jumps hit every hub of a Node-RED, so they wait until the other histories are between two steps.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DAY } from '../../../nodes/lib/units.ts';
import { until } from '../../support/node-red.js';
import { PATIENCE_MS } from './hub.js';

const PRELOAD = fileURLToPath(new URL('../../faults/preload.cjs', import.meta.url));
/** Longer than the bin keeps anything. */
const JUMP_MS = 8 * DAY;

/**
 * A kill point is `{isHeld, reached, disarm}`. One that is held, as a request is at the proxy, can wait for the
 * others of its round. One that is not ends the round.
 */
export class Interruptions {
  /** For Node-RED. It is read at each start. */
  env = { NODE_OPTIONS: `--require ${JSON.stringify(PRELOAD)}` };
  kills = 0;
  /** The scenes that are being played. */
  scenes = new Set();
  red;
  #clockOffsetMs = 0;
  #stepsUnderWay = 0;
  #pause;
  #nextKill;
  #nextJump;

  constructor() {
    this.#setClock(0);
  }

  /** Runs work that nothing interrupts. */
  async undisturbed(work) {
    while (this.#pause) await this.#pause;
    this.#stepsUnderWay += 1;
    return work().finally(() => (this.#stepsUnderWay -= 1));
  }

  /** Starts some work, kills Node-RED at the point that `arm` gives or else after the work, and starts it again. */
  killDuring(work, arm) {
    if (!this.#nextKill) {
      const jobs = [];
      this.#nextKill = { jobs, ended: this.#alone(() => ((this.#nextKill = undefined), this.#kill(jobs))) };
    }
    const job = { work, arm };
    this.#nextKill.jobs.push(job);
    return this.#nextKill.ended.then(() => job.result);
  }

  /** Lets a week pass, once no other scene has anything in its bin. With `arm`, a kill follows at that point. */
  letWeekPass(scene, arm) {
    if (!this.#nextJump) {
      const waiting = new Map();
      this.#nextJump = { waiting, ended: this.#jumpWhenAllWait(waiting) };
    }
    this.#nextJump.waiting.set(scene, arm);
    return this.#nextJump.ended;
  }

  async #jumpWhenAllWait(waiting) {
    const mayJump = () => waiting.size > 0 && [...this.scenes].every((each) => waiting.has(each) || !each.usesBin);
    const jump = async () => {
      if (!mayJump()) return false;
      this.#nextJump = undefined;
      const points = [...waiting.values()].flatMap((arm) => arm?.() ?? []);
      this.#setClock(this.#clockOffsetMs + JUMP_MS);
      if (points.length > 0) await this.#restartAt(Promise.all(points.map(({ reached }) => reached)), points);
      return true;
    };
    do await until(mayJump, 'the other histories', Infinity);
    while (!(await this.#alone(jump)));
  }

  async #kill(jobs) {
    const start = (job) => {
      job.result = job.work();
      // `killDuring` passes a failure on.
      return Promise.race([job.point.reached, job.result.catch(() => {})]);
    };
    for (const job of jobs) job.point = job.arm();
    await Promise.all(jobs.filter(({ point }) => point.isHeld).map(start));
    const passing = jobs.filter(({ point }) => !point.isHeld).map(start);
    await this.#restartAt(
      passing.length > 0 ? Promise.race(passing) : undefined,
      jobs.map(({ point }) => point),
    );
  }

  async #restartAt(moment, points) {
    await Promise.race([moment, sleep(PATIENCE_MS, undefined, { ref: false })]);
    this.kills += 1;
    await this.red.kill();
    for (const point of points) point.disarm();
    await this.red.start();
  }

  #setClock(clockOffsetMs) {
    this.#clockOffsetMs = clockOffsetMs;
    this.env.STEWARD_FAULTS = JSON.stringify({ clockOffsetMs, folder: '\0' });
    this.red?.send('faults', { clockOffsetMs });
  }

  #alone(work) {
    const result = Promise.resolve(this.#pause)
      .then(() => until(() => this.#stepsUnderWay === 0, 'the steps under way', Infinity))
      .then(work);
    const end = () => void (this.#pause === pause && (this.#pause = undefined));
    const pause = result.then(end, end);
    this.#pause = pause;
    return result;
  }
}
