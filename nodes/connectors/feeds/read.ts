import { hostOf } from '../../lib/scrub.ts';
import { inSlices } from '../../lib/slices.ts';
import type { Release } from '../release.ts';
import { decodeFeed } from './decode.ts';
import { entriesIn } from './document.ts';
import { infohashInGuid } from './guid-infohash.ts';
import { guidOf, releaseOf, type ItemContext } from './item.ts';
import { identitiesOf, KeyAssigner, type Identities } from './keys.ts';

export interface FeedItem {
  /** A short hash that identifies the item within its feed, from poll to poll. */
  key: string;
  release: Release;
  /** Release 0.1.0 read no infohash there, and stored a hash of the item's link instead. */
  isHashFromGuid?: boolean;
}

export interface ReadOptions extends ItemContext {
  contentType?: string | undefined;
}

/**
 * Reads RSS 1 and 2, Atom and Torznab, in the feed's order. An empty list means a whole feed with no items: anything
 * else rejects with a `Fault` that names the cause.
 */
export async function readFeed(bytes: Buffer, options: ReadOptions = {}): Promise<FeedItem[]> {
  const text = await decodeFeed(bytes, options.contentType);
  const keys = new KeyAssigner();
  const found: { release: Release; identities: Identities; guidHash: string | null }[] = [];
  await inSlices(entriesIn(text, hostOf(options.url ?? '')), (entry) => {
    if (!entry) return;
    const release = releaseOf(entry, options);
    const guid = guidOf(entry);
    const identities = identitiesOf(guid, release);
    keys.add(identities);
    const guidHash = release.infohash === null ? infohashInGuid(entry, guid, release.link ?? '', options.url) : null;
    found.push({ release, identities, guidHash });
  });
  const items: FeedItem[] = [];
  await inSlices(found, ({ release, identities, guidHash }) => {
    // This comes after the identities, so that items keep the keys under which release 0.1.0 stored them.
    const isHashFromGuid = guidHash !== null && !keys.sharesId(identities);
    if (isHashFromGuid) release.infohash = guidHash;
    items.push({ key: keys.keyFor(identities), release, ...(isHashFromGuid && { isHashFromGuid }) });
  });
  return items;
}
