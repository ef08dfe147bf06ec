// Adds to a history what the bin, orphans and kills bring. It has dice of its own.
import { makeDice } from '../../faults/dice.js';

/** No torrent has this content, so nothing can be mistaken for it. */
export const STRAY_CONTENT = 3;

/** Gives the steps with these among them. A step's `kill` says at which write to a client it is cut short. */
export function withBinSteps(seed, given, { hasBin, folders }) {
  const dice = makeDice(seed, 'bin');
  const steps = given.map((step) => ({ ...step }));
  const mayKill = (odds, writes) =>
    dice.chance(odds) && { kill: { nth: dice.between(1, writes), arrives: dice.chance(0.5) } };
  function putAfter(earlier, step) {
    steps.splice(dice.between(steps.indexOf(earlier) + 1, steps.length), 0, step);
    return step;
  }

  function followDeletion(step) {
    const { torrents } = step;
    if (!hasBin || dice.chance(0.08)) return Object.assign(step, hasBin && { now: true }, mayKill(0.05, 1));
    Object.assign(step, step.deleteFiles && dice.chance(0.35) && { byRule: true }, mayKill(0.15, 2));
    const next = dice.pick(['restore', 'restore', 'unpause', 'empty', 'empty', 'deny', 'wait', 'wait', 'wait']);
    if (next === 'wait') return undefined;
    if (next === 'deny') return putAfter(step, { do: 'empty', torrents, denied: true });
    if (next === 'empty')
      return putAfter(step, { do: 'empty', ...(dice.chance(0.7) && { torrents }), ...mayKill(0.2, 1) });
    const undo = putAfter(step, { do: next, torrents, ...(next === 'restore' && mayKill(0.25, 2)) });
    return dice.chance(0.3) && followDeletion(putAfter(undo, { do: 'delete', torrents, deleteFiles: true }));
  }
  for (const step of steps.filter((each) => each.do === 'delete')) followDeletion(step);

  if (dice.chance(hasBin ? 0.5 : 0.25)) {
    const name = `Stray-${seed}.mkv`;
    const release = { name, files: [{ path: name, content: STRAY_CONTENT, version: 0 }] };
    const place = { folder: dice.pick(folders), route: 'direct' };
    const save = putAfter(steps[1], { do: 'save', release, place, suffix: '' });
    const sweep = putAfter(save, { do: 'sweep', ...mayKill(0.25, 1) });
    const next = hasBin && dice.pick(['unsweep', 'unsweep', 'empty', undefined]);
    // Another file may take its place meanwhile.
    const files = [{ ...release.files[0], version: 1 }];
    const last = next && dice.chance(0.25) ? putAfter(sweep, { ...save, release: { name, files } }) : sweep;
    if (next) putAfter(last, { do: next, ...mayKill(0.25, 1) });
  }

  if (!hasBin) return steps;
  if (dice.chance(0.3)) return [...steps, { do: 'restore' }, { do: 'unsweep' }];
  return [...steps, { do: 'due', ...mayKill(0.15, 1) }, { do: 'answer', denied: dice.chance(0.25) }];
}
