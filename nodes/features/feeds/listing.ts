import type { Validators } from '../../connectors/feeds/fetch.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import { withoutDescription } from './kept.ts';

const MOST_UNLISTED = 500;
/** What an item takes besides its three long texts. */
const ITEM_BYTES = 700;

const bytesOf = ({ release: { title, link, description } }: FeedItem): number =>
  ITEM_BYTES + 2 * (title.length + (link?.length ?? 0) + (description?.length ?? 0));

/** What a feed listed last and lately, as far as it is kept in memory. */
export class Listing {
  /** In the feed's order. */
  items: readonly FeedItem[] = [];
  /** Recent items that the feed no longer lists, newest first. */
  unlisted: readonly FeedItem[] = [];
  /** How many the feed listed, which is more than `items` holds after a cut. */
  count = 0;
  /** An estimate of its memory. */
  bytes = 0;
  /** Not stored, and dropped by a cut, since a 304 is of no use without the items. */
  validators: Validators | undefined;

  get isWhole(): boolean {
    return this.items.length === this.count;
  }

  replace(items: readonly FeedItem[], validators: Validators): void {
    const keys = new Set(items.map(({ key }) => key));
    this.unlisted = [...this.items, ...this.unlisted]
      .filter(({ key }) => !keys.has(key))
      .slice(0, MOST_UNLISTED)
      .map(withoutDescription);
    this.items = items;
    this.count = items.length;
    this.validators = validators;
    this.bytes = [...items, ...this.unlisted].reduce((sum, item) => sum + bytesOf(item), 0);
  }

  /** Gives up the descriptions first, then the unlisted items, and then those at the end of the list. */
  cutTo(mostBytes: number): void {
    if (this.bytes <= mostBytes) return;
    this.validators = undefined;
    this.bytes = 0;
    const kept: FeedItem[] = [];
    for (const item of [...this.items.map(withoutDescription), ...this.unlisted]) {
      if (this.bytes + bytesOf(item) > mostBytes) break;
      this.bytes += bytesOf(item);
      kept.push(item);
    }
    this.unlisted = kept.splice(this.items.length);
    this.items = kept;
  }
}
