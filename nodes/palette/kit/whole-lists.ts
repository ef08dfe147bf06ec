import type { NodeAPI } from 'node-red';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { selectsEverything } from '../../core/features/condition.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { isRecord } from '../../lib/json.ts';
import { RecentMap } from '../../lib/recent.ts';
import type { Message, Running } from './define.ts';
import { chosenBy } from './messages.ts';

// A list with no condition can reach a deletion in pieces, each of which looks harmless. Split, join and function nodes
// drop or replace any mark on a message, so such a list is followed through Node-RED's `onSend` hook instead.

/** One time that a node listed every torrent. */
interface Run {
  ids: Set<string>;
  /** The `_msgid` of messages that came of it. These cross links and subflows, which are not wires. */
  messages: RecentMap<string, true>;
  /** What has been sent to each node in pieces. */
  pieces: Map<string, { count: number; ids: Set<string> }>;
  /** Some node was sent most of the torrents in pieces. */
  isSplit: boolean;
}

interface Trail {
  /** The nodes that the list has reached. Whatever they send may have come of it. */
  nodes: Set<string>;
  /** The latest run and the one before, whose pieces may still be on their way. */
  runs: [Run, ...Run[]];
}

/** By the id of the node that listed. They outlast a deploy, as do the pieces that wait in a delay node. */
const trails = new Map<string, Trail>();

const hasCondition = (msg: Message): boolean => !selectsEverything(chosenBy(msg));

const isOn = ({ runs }: Trail, { _msgid = '' }: Message): boolean => runs.some(({ messages }) => messages.has(_msgid));

function countPiece(run: Run, node: string, payload: unknown): void {
  const items = ([payload].flat() as unknown[]).map((item) => (isRecord(item) ? item.id : item));
  const ids = items.filter((id): id is string => typeof id === 'string' && run.ids.has(id));
  if (ids.length === 0 || ids.length === run.ids.size) return;
  const pieces = run.pieces.get(node) ?? { count: 0, ids: new Set() };
  run.pieces.set(node, pieces);
  pieces.count += 1;
  for (const id of ids) pieces.ids.add(id);
  if (pieces.count > 1 && pieces.ids.size * 2 > run.ids.size) run.isSplit = true;
}

function followSends(RED: NodeAPI): void {
  RED.hooks.add('onSend', (events) => {
    for (const { source, destination, msg: sent } of events) {
      const msg = sent as Message;
      for (const trail of trails.values()) {
        if (!(trail.nodes.has(source.id) || isOn(trail, msg)) || hasCondition(msg)) continue;
        trail.nodes.add(destination.id);
        trail.runs[0].messages.set(msg._msgid ?? '', true);
        countPiece(trail.runs[0], destination.id, msg.payload);
      }
    }
  });
}

/** For a node that lists torrents. Returns the function to call with each answer, before its message is sent. */
export function followWholeLists({ RED, node }: Running): (msg: Message, answer: Answer, filters: unknown[]) => void {
  // A deploy may have mended the flow, so the old trail holds only for the messages that are already on it.
  const old = trails.get(node.id);
  if (old) trails.set(`${node.id}/old`, { ...old, nodes: new Set() });
  trails.delete(node.id);
  return ({ _msgid = '' }, { data, total = 0 }, filters) => {
    if (!Array.isArray(data) || total < 2 || data.length < total || !selectsEverything(filters)) return;
    // The hook costs every flow a little, so it is added only once there is something to follow.
    if (trails.size === 0) followSends(RED);
    const run: Run = {
      ids: new Set((data as Torrent[]).map(({ id }) => id)),
      messages: new RecentMap<string, true>(4 * total + 1000).set(_msgid, true),
      pieces: new Map(),
      isSplit: false,
    };
    const earlier = trails.get(node.id);
    trails.set(node.id, { nodes: earlier?.nodes ?? new Set(), runs: earlier ? [run, earlier.runs[0]] : [run] });
  };
}

/**
 * How much of a list with no condition is being split up, if this message came of one: `all` when this very node has
 * been sent every torrent, and `most` when it cannot be told how many more are to come.
 */
export function splitShare({ node }: Running, msg: Message): 'all' | 'most' | undefined {
  if (hasCondition(msg)) return undefined;
  const runs = [...trails.values()].filter((trail) => isOn(trail, msg)).flatMap((trail) => trail.runs);
  if (runs.some(({ ids, pieces }) => pieces.get(node.id)?.ids.size === ids.size)) return 'all';
  return runs.some(({ isSplit }) => isSplit) ? 'most' : undefined;
}
