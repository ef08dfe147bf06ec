import { hostOf } from '../../lib/scrub.ts';
import { inSlices } from '../../lib/slices.ts';
import type { Release } from '../release.ts';
import { decodeFeed } from './decode.ts';
import { entriesIn } from './document.ts';
import { guidOf, releaseOf, type ItemContext } from './item.ts';
import { identitiesOf, KeyAssigner, type Identities } from './keys.ts';

export interface FeedItem {
  /** A short hash that identifies the item within its feed, from poll to poll. */
  key: string;
  release: Release;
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
  const found: { release: Release; identities: Identities }[] = [];
  await inSlices(entriesIn(text, hostOf(options.url ?? '')), (entry) => {
    if (!entry) return;
    const release = releaseOf(entry, options);
    const identities = identitiesOf(guidOf(entry), release);
    keys.add(identities);
    found.push({ release, identities });
  });
  const items: FeedItem[] = [];
  await inSlices(found, ({ release, identities }) => items.push({ key: keys.keyFor(identities), release }));
  return items;
}
