import { BLIND_SPOTS } from './blind-spots.js';
import { findDuties } from './duties.js';
import { describeStep } from './history.js';
import { findLosses } from './losses.js';
import { PACK_STEPS } from './pack-steps.js';
import { Scene } from './scene.js';
import { USER_STEPS } from './user-steps.js';

/**
 * Plays a history, and stops at the first loss. Gives a `log` of its steps, its `faults` as `{kind, text}`, and
 * `counted`, the duties that were done and the blind spots that were met.
 */
export async function play(history, site, call) {
  const scene = new Scene(site, history);
  const outcome = { log: [], faults: [], counted: [] };
  const fail = (kind, text) => outcome.faults.push({ kind, text: `step ${outcome.log.length}: ${text}` });
  const note = (text) => (outcome.log[outcome.log.length - 1] += `\n      ${text}`);
  const states = () =>
    [...scene.now.torrents.values()]
      .map(({ number, state, realTop }) => `#${number} ${state} at ${scene.shorten(realTop)}`)
      .join(', ');

  /** Each tells whether the history goes on. */
  async function asUser(step) {
    const isReached = await USER_STEPS[step.do](scene, step);
    if (!isReached) return (note('left out'), true);
    if (await scene.settle(isReached)) return true;
    return (fail('stuck', `the clients did not come to rest: ${states()}`), false);
  }

  async function asPack(step) {
    const before = scene.now;
    const targets = (step.torrents ?? [])
      .flatMap((number) => before.torrents.get(number) ?? [])
      .filter(({ state }) => step.do !== 'resume' || state === 'paused');
    if (step.torrents && targets.length === 0) return (note('left out'), true);
    const endings = [];
    const { result, isReached } = await PACK_STEPS[step.do]({
      scene,
      call,
      step,
      targets,
      onEnd: (end) => endings.push(end),
    });
    const isSettled = await scene.settle(isReached).finally(() => endings.forEach((end) => end()));
    note(`${[result.status, result.code].filter(Boolean).join(', ')}: ${result.summary} [${states()}]`);

    const hasStrayed = !isSettled && scene.followStrays(before);
    if (hasStrayed) outcome.counted.push('ended early: Deluge 2.0 lost track of a move');
    const kind = step.kind ?? targets[0].kind;
    const numbers = step.torrent ? [step.torrent] : targets.map(({ number }) => number);
    const turn = { scene, step, kind, numbers, targets, before, after: scene.now };
    const losses = findLosses(turn);
    for (const loss of losses) {
      const blindSpot = BLIND_SPOTS.find((each) => each.covers(loss, turn));
      const how = loss.how === 'taken' ? 'taken from another torrent' : loss.how;
      if (blindSpot) outcome.counted.push(`blind spot: ${blindSpot.name}`);
      else fail(`loss: ${how} by ${step.do}`, `${scene.shorten(loss.entry)} was ${how}`);
    }
    if (losses.length > 0 || hasStrayed) return false;
    if (!isSettled) return (fail('stuck', 'what the result promised did not come'), false);
    for (const [duty, wasDone] of findDuties(turn)) {
      if (wasDone) outcome.counted.push(duty);
      else fail(`not done: ${duty}`, `a harmless ${duty} did not happen`);
    }
    return true;
  }

  try {
    for (const step of history.steps) {
      outcome.log.push(describeStep(step));
      if (!(await (step.do in USER_STEPS ? asUser(step) : asPack(step)))) break;
    }
  } catch (error) {
    fail('error', error.message.slice(0, 200));
  }
  await scene.clear().catch((error) => fail('client down', error.message));
  return outcome;
}
