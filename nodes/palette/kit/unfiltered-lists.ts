import type { NodeAPI } from 'node-red';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { selectsEverything } from '../../core/features/rules.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { isRecord } from '../../lib/json.ts';
import { RecentMap } from '../../lib/recent.ts';
import { chosenBy } from './chosen-by.ts';
import type { FlowMessage, RunningNode } from './define.ts';

// A list with no condition can reach a deletion in pieces, each of which looks harmless. Split, join and function nodes
// drop or replace any mark on a message, so such a list is followed through Node-RED's `onSend` hook instead.

/** One time that a node listed every torrent. */
interface Listing {
  ids: Set<string>;
  /** The `_msgid` of messages that derive from it. These cross links and subflows, which are not wires. */
  messages: RecentMap<string, true>;
  /** What has been sent to each node in pieces. */
  pieces: Map<string, { count: number; ids: Set<string> }>;
  /** Some node was sent most of the torrents in pieces. */
  isSplit: boolean;
}

interface TrackedList {
  /** The nodes that the list has reached. Whatever they send may derive from it. */
  nodes: Set<string>;
  /** The latest listing and the one before, whose pieces may still be on their way. */
  listings: [Listing, ...Listing[]];
}

/** By the id of the node that listed. They outlast a deploy, as do the pieces that wait in a delay node. */
const trackedLists = new Map<string, TrackedList>();

const hasCondition = (msg: FlowMessage): boolean => !selectsEverything(chosenBy(msg));

const cameFrom = ({ listings }: TrackedList, { _msgid = '' }: FlowMessage): boolean =>
  listings.some(({ messages }) => messages.has(_msgid));

function countPiece(listing: Listing, node: string, payload: unknown): void {
  const items = ([payload].flat() as unknown[]).map((item) => (isRecord(item) ? item.id : item));
  const ids = items.filter((id): id is string => typeof id === 'string' && listing.ids.has(id));
  if (ids.length === 0 || ids.length === listing.ids.size) return;
  const pieces = listing.pieces.get(node) ?? { count: 0, ids: new Set() };
  listing.pieces.set(node, pieces);
  pieces.count += 1;
  for (const id of ids) pieces.ids.add(id);
  if (pieces.count > 1 && pieces.ids.size * 2 > listing.ids.size) listing.isSplit = true;
}

function trackSends(RED: NodeAPI): void {
  RED.hooks.add('onSend', (events) => {
    for (const { source, destination, msg: sent } of events) {
      const msg = sent as FlowMessage;
      for (const list of trackedLists.values()) {
        if (!(list.nodes.has(source.id) || cameFrom(list, msg)) || hasCondition(msg)) continue;
        list.nodes.add(destination.id);
        list.listings[0].messages.set(msg._msgid ?? '', true);
        countPiece(list.listings[0], destination.id, msg.payload);
      }
    }
  });
}

/** For a node that lists torrents. Returns the function to call with each answer, before its message is sent. */
export function trackUnfilteredLists({
  RED,
  node,
}: RunningNode): (msg: FlowMessage, answer: Answer, filters: unknown[]) => void {
  // A deploy may have mended the flow, so the old list applies only to the messages that already derive from it.
  const old = trackedLists.get(node.id);
  if (old) trackedLists.set(`${node.id}/old`, { ...old, nodes: new Set() });
  trackedLists.delete(node.id);
  return ({ _msgid = '' }, { data, total = 0 }, filters) => {
    if (!Array.isArray(data) || total < 2 || data.length < total || !selectsEverything(filters)) return;
    // The hook costs every flow a little, so it is added only once there is something to follow.
    if (trackedLists.size === 0) trackSends(RED);
    const listing: Listing = {
      ids: new Set((data as Torrent[]).map(({ id }) => id)),
      messages: new RecentMap<string, true>(4 * total + 1000).set(_msgid, true),
      pieces: new Map(),
      isSplit: false,
    };
    const earlier = trackedLists.get(node.id);
    trackedLists.set(node.id, {
      nodes: earlier?.nodes ?? new Set(),
      listings: earlier ? [listing, earlier.listings[0]] : [listing],
    });
  };
}

/**
 * How much of a list with no condition is being split up, if this message derives from one: `all` when this very node
 * has been sent every torrent, and `most` when it cannot be told how many more are to come.
 */
export function splitShare({ node }: RunningNode, msg: FlowMessage): 'all' | 'most' | undefined {
  if (hasCondition(msg)) return undefined;
  const listings = [...trackedLists.values()].filter((list) => cameFrom(list, msg)).flatMap((list) => list.listings);
  if (listings.some(({ ids, pieces }) => pieces.get(node.id)?.ids.size === ids.size)) return 'all';
  return listings.some(({ isSplit }) => isSplit) ? 'most' : undefined;
}
