import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { isSecretParameter } from '../../lib/secret-names.ts';
import { t } from '../../locales/text.ts';
import { Feed, type FeedSettings } from './feed.ts';
import { AddTracker } from './add-tracker.ts';
import { FeedHistory } from './history.ts';
import type { FeedParts } from './parts.ts';

const looksLikeAKey = (part: string): boolean => /^[\w+=-]{16,}$/.test(part) && /\d/.test(part);

/** The parts of a feed's address and cookie that would be secrets by themselves. Ordinary words are left alone. */
function secretsOf({ url, cookie = '' }: FeedSettings): string[] {
  const { password, pathname, searchParams } = new URL(url);
  const cookies = cookie.split(';').map((pair) => [pair.split('=', 1).join(), pair.replace(/^[^=]*=/, '').trim()]);
  const values = [...searchParams, ...cookies].flatMap(([name = '', value = '']) =>
    isSecretParameter(name) || looksLikeAKey(value) ? [value] : [],
  );
  return [url, cookie, password, ...values, ...pathname.split(/[/.]/).filter(looksLikeAKey)];
}

/** A hub's open feeds. */
export class Feeds {
  readonly addTracker: AddTracker;
  readonly #parts: FeedParts;
  readonly #open = new Set<Feed>();
  /** A history outlives its feed, so that the result of an add that is under way during a deploy is still recorded. */
  readonly #histories = new Map<string, FeedHistory>();

  constructor(parts: FeedParts) {
    this.#parts = parts;
    this.addTracker = new AddTracker(parts);
    const { started, identified, passed, ended } = parts.addEvents;
    started.listen((add) => {
      this.addTracker.started(add.link);
      const cookie = this.#cookieFor(add.link);
      if (cookie !== undefined) add.useCookie(cookie);
    });
    identified.listen((add) => this.addTracker.isRepeat(add.link, add.ids) && add.refuseAsRepeat());
    passed.listen(({ link }) => this.addTracker.passed(link));
    ended.listen(({ link, outcome }) => this.addTracker.ended(link, outcome));
    parts.closing.addEventListener('abort', () => this.all().forEach((feed) => this.close(feed)));
  }

  /** `settings.url` must be an http(s) address. */
  open(settings: FeedSettings): Feed {
    this.#parts.redaction.learn(...secretsOf(settings));
    const history = this.#histories.get(settings.id) ?? new FeedHistory(this.#parts, settings.id);
    this.#histories.set(settings.id, history);
    const feed = new Feed({ ...this.#parts, history, addTracker: this.addTracker }, settings);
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

  /** Only for a link that a feed has listed: nobody may make up an address and have the cookie sent there. */
  #cookieFor(link: string): string | undefined {
    const lists = (feed: Feed): boolean => feed.items.some(({ release }) => release.link === link);
    const feed = this.all().find((each) => each.cookieFor(link) !== undefined && lists(each));
    return feed?.cookieFor(link) ?? this.addTracker.find(link)?.cookie;
  }
}
