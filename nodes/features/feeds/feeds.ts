import pLimit from 'p-limit';
import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import { lendAccess, secretsOf, type FeedAccess } from './access.ts';
import { AddTracker } from './add-tracker.ts';
import { FeedDownloads } from './downloads.ts';
import { openFeed, type Feed, type FeedSettings, type SingleFeedParts } from './feed.ts';
import { FeedHistory } from './history.ts';
import { fairShare, HUB_LIMITS } from './hub-limits.ts';
import { ItemNotices } from './notices.ts';
import type { FeedParts } from './parts.ts';
import { TakenParts } from './series/taken.ts';

/** A hub's open feeds. */
export class Feeds {
  readonly taken: TakenParts;
  readonly #parts: Omit<SingleFeedParts, 'history'>;
  readonly #open = new Set<Feed>();
  /** A history outlives its feed, so that the result of an add that is under way during a deploy is still recorded. */
  readonly #histories = new Map<string, FeedHistory>();

  constructor(parts: FeedParts) {
    this.taken = new TakenParts(parts);
    const shared = { ...parts, taken: this.taken, notices: new ItemNotices(parts) };
    const addTracker = new AddTracker({ ...shared, downloads: new FeedDownloads(shared) });
    const oneAtATime = pLimit(1);
    const inTurn: SingleFeedParts['inTurn'] = (feed, work) =>
      oneAtATime(() => {
        const running = this.all().flatMap(({ stopped, settings }) => (stopped ? [] : settings.id));
        if (feed.settings.rules?.following) this.taken.freeAbandoned(new Set(running));
        return work().finally(() => this.#cutListings());
      });
    this.#parts = { ...shared, addTracker, inTurn, amongFew: pLimit(HUB_LIMITS.downloadsAtOnce) };
    const { started, identified, passed, ended } = parts.addEvents;
    started.listen((add) => {
      addTracker.started(add.link);
      lendAccess(this.#listedBy(add.link), add);
    });
    identified.listen((add) => addTracker.isRepeat(add.link, add.ids) && add.refuseAsRepeat());
    passed.listen(({ link }) => addTracker.passed(link));
    ended.listen(({ link, outcome }) => addTracker.ended(link, outcome));
    parts.closing.addEventListener('abort', () => this.all().forEach((feed) => this.close(feed)));
  }

  /** `settings.url` must be an http(s) address. */
  open(settings: FeedSettings): Feed {
    this.#parts.redaction.learn(...secretsOf(settings));
    const all = (): FeedHistory[] => [...this.#histories.values()];
    const history = this.#histories.get(settings.id) ?? new FeedHistory(this.#parts, settings.id, settings, all);
    history.name = settings.name;
    history.kept.useAccess(settings, settings.previousAccess);
    this.#histories.set(settings.id, history);
    const feed = openFeed({ ...this.#parts, history }, settings);
    this.#open.add(feed);
    return feed;
  }

  close(feed: Feed): void {
    feed.close();
    this.#open.delete(feed);
  }

  all(): Feed[] {
    return [...this.#open];
  }

  /** The feeds with this id or name, or all if none is given. Throws for an unknown one. */
  select(given: string | undefined): Feed[] {
    if (given === undefined) return this.all();
    const byId = this.all().filter(({ settings }) => settings.id === given);
    const byName = this.all().filter(({ settings }) => settings.name.toLowerCase() === given.trim().toLowerCase());
    if (byId.length + byName.length > 0) return byId.length > 0 ? byId : byName;
    throw new Refusal('unknown_feed', t('feeds.unknownFeed', { name: plain(given, 60) }));
  }

  #cutListings(): void {
    const listings = this.all().map(({ listing }) => listing);
    const mostBytes = fairShare(
      listings.map(({ bytes }) => bytes),
      HUB_LIMITS.listingBytes,
    );
    for (const listing of listings) listing.cutTo(mostBytes);
  }

  /** The feeds that have listed a link. Nobody may make up an address and have a feed's cookie sent there. */
  #listedBy(link: string): FeedAccess[] {
    const listing = this.all().filter((feed) => feed.listing.items.some(({ release }) => release.link === link));
    const sent = this.#parts.addTracker.find(link);
    return [...listing.map(({ settings }) => settings), ...(sent ? [sent.access] : [])];
  }
}
