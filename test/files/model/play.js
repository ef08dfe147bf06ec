import { binnedFiles, findDisagreement, readBin } from './bin.js';
import { BIN_STEPS } from './bin-steps.js';
import { BLIND_SPOTS } from './blind-spots.js';
import { findDuties, isErasable } from './duties.js';
import { describeStep } from './history.js';
import { findLosses, findUnapproved } from './losses.js';
import { PACK_STEPS } from './pack-steps.js';
import { isWhole, Scene } from './scene.js';
import { USER_STEPS } from './user-steps.js';

const NOT_AS_PROMISED = 'what the result promised did not come';

/**
 * Plays a history, and stops at the first loss. Gives a `log` of its steps, its `faults` as `{kind, text}`, and
 * `counted`, the duties that were done and the blind spots that were met.
 */
export async function play(history, site, hub) {
  const { interruptions } = site;
  const scene = new Scene(site, hub, history);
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

  /** `unsettled` says what is amiss if the clients did not come to rest. A step that was killed has no duties. */
  function judge(turn, { unsettled, isKilled = false }) {
    const { step, before } = turn;
    const hasStrayed = unsettled && scene.followStrays(before);
    if (hasStrayed) outcome.counted.push('ended early: Deluge 2.0 lost track of a move');
    const [losses, unapproved] = [findLosses(turn), findUnapproved(turn)];
    for (const loss of losses) {
      const blindSpot = BLIND_SPOTS.find((each) => each.covers(loss, turn));
      const how = loss.how === 'taken' ? 'taken from another torrent' : loss.how;
      if (blindSpot) outcome.counted.push(`blind spot: ${blindSpot.name}`);
      else fail(`loss: ${how} by ${step.do}`, `${scene.shorten(loss.entry)} was ${how}`);
    }
    for (const text of unapproved) fail(`loss: unapproved, by ${step.do}`, text);
    if (losses.length + unapproved.length > 0 || hasStrayed) return false;
    if (unsettled) return (fail('stuck', unsettled), false);
    for (const [duty, wasDone] of isKilled ? [] : findDuties(turn)) {
      if (wasDone) outcome.counted.push(duty);
      else fail(`not done: ${duty}`, `a harmless ${duty} did not happen`);
    }
    return true;
  }

  const noteResult = ({ status, code, summary }) =>
    note(`${[status, code].filter(Boolean).join(', ')}: ${summary} [${states()}]`);

  async function asPack(step) {
    const before = scene.now;
    const targets = (step.torrents ?? [])
      .flatMap((number) => before.torrents.get(number) ?? [])
      .filter(({ number }) => !scene.bin.has(number))
      .filter(({ state }) => step.do !== 'resume' || state === 'paused');
    if (step.torrents && targets.length === 0) return (note('left out'), true);
    const endings = [];
    const { result, isReached } = await PACK_STEPS[step.do]({
      scene,
      step,
      targets,
      onEnd: (end) => endings.push(end),
    });
    const isSettled = await scene.settle(isReached).finally(() => endings.forEach((end) => end()));
    noteResult(result);
    const kind = step.kind ?? targets[0].kind;
    const numbers = step.torrent ? [step.torrent] : targets.map(({ number }) => number);
    const turn = { scene, step, kind, numbers, targets, before, after: scene.now };
    return judge(turn, { unsettled: !isSettled && NOT_AS_PROMISED });
  }

  /** Waits until the pack, the clients and the disk agree on what a step of the bin has done, and judges that. */
  async function judgeBinStep(step, { targets, isReached, ...allowed }, result, isKilled) {
    const before = scene.now;
    const stateOf = (number) => (scene.bin.get(number) ?? before.torrents.get(number))?.state;
    let [listed, disagreement] = [];
    const isSettled = await scene.settle(async (seen) => {
      listed = await readBin(scene);
      const turn = { ...allowed, scene, before, after: seen, listed };
      // A client erases after it has answered.
      const erased = targets.filter(({ kind, made }) => site.clients[kind].erasing.has(made.id));
      const isErased = ({ path, isRight }) => !isRight || seen.disk.follow(path).hash === undefined;
      if (!erased.every(({ number, files }) => !seen.torrents.has(number) && files.every(isErased))) return false;
      // The pack saw them go, so that a later list which still has them is only late.
      const isShown =
        isKilled ||
        result.status !== 'done' ||
        (allowed.removable ?? []).every(({ number }) => !seen.torrents.has(number));
      disagreement = await findDisagreement(scene, seen, listed, stateOf);
      if (disagreement) return false;
      return findUnapproved(turn).length > 0 || (isShown && (isReached?.(seen, listed) ?? true));
    });
    noteResult(result);
    const turn = { ...allowed, scene, step, targets, result, before, after: scene.now, listed };
    const goesOn = judge(turn, { unsettled: !isSettled && (disagreement ?? NOT_AS_PROMISED), isKilled });
    for (const number of scene.bin.keys()) if (!listed?.torrents.has(number)) scene.bin.delete(number);
    for (const torrent of (allowed.binnable ?? []).filter(({ number }) => listed?.torrents.has(number))) {
      const withFiles = step.deleteFiles && listed.torrents.get(torrent.number).withFiles;
      const facts = { state: torrent.state, wasWhole: isWhole(torrent), stoodAlone: isErasable(torrent, turn) };
      scene.bin.set(torrent.number, { ...facts, withFiles, needsApproval: withFiles && step.byRule === true });
    }
    scene.usesBin = scene.bin.size + binnedFiles(scene.now.disk).length > 0;
    return goesOn;
  }

  async function asBin(step) {
    const order = await interruptions.undisturbed(async () => BIN_STEPS[step.do](scene, step));
    if (!order) return (note('left out'), true);
    const { run, arm, ...rest } = order;
    const judged = (result, isKilled) => judgeBinStep(step, rest, result, isKilled);
    const isKilled = Boolean(step.kill && arm);
    if (isKilled) outcome.counted.push(`kill during ${step.do}`);
    scene.usesBin = hub.hasBin;
    // The pack takes up again by itself what is due.
    if (step.do === 'due') {
      await interruptions.letWeekPass(scene, isKilled ? arm : undefined);
      return interruptions.undisturbed(() => judged({ status: 'due', summary: 'The clock was put forward.' }));
    }
    if (!isKilled) return interruptions.undisturbed(async () => judged(await run()));
    const result = await interruptions.killDuring(run, arm);
    // Asking again has to finish the job.
    return (await interruptions.undisturbed(() => judged(result, true))) && asBin({ ...step, kill: undefined });
  }

  interruptions.scenes.add(scene);
  try {
    for (const step of history.steps) {
      outcome.log.push(describeStep(step));
      const asOther = () => (step.do in USER_STEPS ? asUser(step) : asPack(step));
      if (!(await (step.do in BIN_STEPS ? asBin(step) : interruptions.undisturbed(asOther)))) break;
    }
  } catch (error) {
    fail('error', error.message.slice(0, 300));
  }
  await interruptions
    .undisturbed(() => scene.clear(site.keptAt(history.seed)))
    .catch((error) => fail('client down', error.message));
  interruptions.scenes.delete(scene);
  return outcome;
}
