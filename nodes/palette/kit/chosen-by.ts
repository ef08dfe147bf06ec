// A list marks each of its torrents with the conditions that chose it, since a join keeps only one message's properties.
import type { ListChoice } from '../../core/gate/tool.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import type { FlowMessage } from './define.ts';

/** The filters that torrent-list chose the payload by. */
export const chosenBy = (msg: FlowMessage): unknown[] => (Array.isArray(msg.chosenBy) ? msg.chosenBy : []);

/** As a torrent carries it, in `chosen`. */
interface Chosen {
  by: unknown[];
  /** The length of its list. */
  among?: number | undefined;
  untilFree?: string | undefined;
}

const membersOf = (payload: unknown): unknown[] => (Array.isArray(payload) ? payload : [payload]);

function chosenOf(member: unknown): Chosen | undefined {
  const { by, among, untilFree } = recordOf(recordOf(member).chosen);
  if (!Array.isArray(by)) return undefined;
  return { by, among: typeof among === 'number' ? among : undefined, untilFree: textSetting(untilFree) };
}

function setChosenBy(msg: FlowMessage, filters: unknown[], among: number | undefined): void {
  msg.chosenBy = filters;
  msg._chosen = { by: structuredClone(filters), among };
}

/** Marks a message whose payload is a new list, and each of its torrents. */
export function markChosen(msg: FlowMessage, filters: readonly unknown[], untilFree?: string): void {
  const torrents = membersOf(msg.payload).filter(isRecord);
  const chosen = { by: structuredClone([...filters]), among: torrents.length, ...(untilFree && { untilFree }) };
  for (const torrent of torrents) torrent.chosen = chosen;
  setChosenBy(msg, structuredClone(chosen.by), torrents.length);
}

/**
 * What a deletion checks again. A torrent goes by its own mark, and a bare id by the message's. A `msg.chosenBy` that
 * the flow has set itself holds for all of them instead.
 */
export function conditionsOf(msg: FlowMessage): { within: unknown[]; choices: ListChoice[] } {
  const listed = chosenOf({ chosen: msg._chosen });
  const isOwn = msg.chosenBy !== undefined && JSON.stringify(msg.chosenBy) !== JSON.stringify(listed?.by);
  if (isOwn) return { within: chosenBy(msg), choices: [] };
  const choices = new Map<string, ListChoice>();
  for (const member of membersOf(msg.payload)) {
    const chosen = chosenOf(member) ?? (msg.chosenBy === undefined ? undefined : listed);
    if (!chosen) continue;
    const key = JSON.stringify(chosen);
    const choice = choices.get(key) ?? {
      ids: [],
      filters: chosen.by,
      listed: chosen.among,
      untilFree: chosen.untilFree,
    };
    choices.set(key, choice);
    choice.ids.push(String(isRecord(member) ? member.id : member));
  }
  return { within: [], choices: [...choices.values()] };
}

/** `where` without these keys, each counted as having been met. `undefined` if nothing is left of it. */
function without(where: unknown, keys: readonly string[], isNegated = false): unknown {
  if (!isRecord(where)) return where;
  const kept = Object.entries(where).map(([key, value]): [string, unknown] => {
    if (key === 'not') return [key, without(value, keys, !isNegated)];
    if (key !== 'anyOf' || !Array.isArray(value)) return [key, keys.includes(key) ? undefined : value];
    const branches = value.map((branch) => without(branch, keys, isNegated));
    const left = branches.filter((branch) => branch !== undefined);
    return [key, left.length === 0 || (!isNegated && left.length < branches.length) ? undefined : left];
  });
  const left = kept.filter(([, value]) => value !== undefined);
  // Under `not`, one part that fails makes the whole group fail.
  return left.length === 0 || (isNegated && left.length < kept.length) ? undefined : Object.fromEntries(left);
}

/**
 * For a node that has acted on the torrents of `before` and put them into the message anew: carries their marks over,
 * without the conditions whose answer it has changed.
 */
export function carryChosen(msg: FlowMessage, before: unknown, changed: readonly string[] = []): void {
  const drop = (filters: unknown[]): unknown[] =>
    filters.flatMap((where) =>
      isRecord(where) && Object.keys(where).length === 0 ? where : (without(where, changed) ?? []),
    );
  const marks = new Map(membersOf(before).map((member) => [recordOf(member).id, chosenOf(member)]));
  const torrents = membersOf(msg.payload).filter(isRecord);
  // Those that this node has skipped were nobody's choice.
  const less = (among?: number): number | undefined => among && among - (marks.size - torrents.length);
  for (const torrent of torrents) {
    const chosen = marks.get(torrent.id);
    if (chosen) torrent.chosen = { ...chosen, by: drop(chosen.by), among: less(chosen.among) };
  }
  const listed = chosenOf({ chosen: msg._chosen });
  if (listed) msg._chosen = { by: drop(listed.by), among: less(listed.among) };
  if (Array.isArray(msg.chosenBy)) msg.chosenBy = drop(msg.chosenBy);
}
