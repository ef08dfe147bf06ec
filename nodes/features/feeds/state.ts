import * as Type from '@sinclair/typebox';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import { digestsOf } from './address.ts';
import type { FeedHistory } from './history.ts';

export const FeedState = Type.Object({
  /** The hashes that `digestsOf` gives for the URL whose first poll has been made. */
  address: Type.Optional(Type.String()),
  place: Type.Optional(Type.String()),
  host: Type.Optional(Type.String()),
  /** The server has refused that URL's login, and has not accepted it since. */
  isLockedOut: Type.Optional(Type.Boolean()),
  mostListed: Type.Optional(Type.Number()),
  stopped: Type.Optional(Type.Boolean()),
  /** Failed polls in a row, counted only until the owner is told. */
  failures: Type.Optional(Type.Number()),
  /** The server's `Retry-After`. */
  pause: Type.Optional(Type.Object({ address: Type.String(), until: Type.Number() })),
});
export type FeedState = Type.Static<typeof FeedState>;

/**
 * The items under the keys of their records, and whether this is the feed's first poll. A URL that differs only in its
 * login or passkey is the same feed, and so is any on the same host after a login was refused.
 */
export function recognize(
  state: FeedState,
  url: string,
  history: FeedHistory,
  listed: readonly FeedItem[],
): { items: FeedItem[]; isFirstPoll: boolean } {
  const { address, place, host } = digestsOf(url);
  if (state.address === address) return { items: history.identify(listed), isFirstPoll: false };
  const isSame = state.place === place || (state.isLockedOut === true && state.host === host);
  const items = history.identify(listed, isSame);
  // Records of release 0.1.0 have no titles. If no key is known either, old items cannot be told from new ones.
  const records = [...history.records.values()];
  const isComparable =
    records.length === 0 ||
    records.some(({ name }) => name !== undefined) ||
    items.some(({ key }) => history.records.has(key));
  return { items, isFirstPoll: !isSame || !isComparable };
}
