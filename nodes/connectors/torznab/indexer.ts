import { setMaxListeners } from 'node:events';
import { linkedAbort } from '../../lib/abort.ts';
import type { Clock } from '../../lib/clock.ts';
import { badSetting } from '../../lib/settings.ts';
import { HOUR, MINUTE, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { fetchFeed } from '../feeds/fetch.ts';
import { BusyFault, getFollowing } from '../web/fetch.ts';
import type { SiteLogin } from '../web/site-login.ts';
import type { Release } from '../release.ts';
import { parametersFor, readCaps, DEFAULT_CAPS, type Caps } from './caps.ts';
import type { Category } from './categories.ts';

export interface IndexerSettings {
  name: string;
  /** The Torznab address, with or without its last `/api`. */
  url: string;
  apiKey: string | undefined;
  /** For each request. */
  timeoutMs: number;
  /** How long it is waited for once another indexer has answered. */
  graceMs: number;
}

export interface Query {
  /** Empty asks for the latest releases. */
  text: string;
  categories: readonly Category[];
  /** Pages are read until there are this many. */
  most: number;
}

const MAX_PAGES = 5;
const MAX_CAPS_BYTES = 2e6;
const KEEP_CAPS_MS = 12 * HOUR;
const RATE_LIMIT_PAUSE = { defaultMs: MINUTE, maxMs: HOUR };
/**
 * Jackett's `all`, or a filter such as `!status:failing`, asks many trackers and waits up to 40 s for them. It ignores
 * `offset`, and cuts its results after sorting them by seeders times size, so one long page is read.
 */
const JACKETT_MANY = {
  path: /\/indexers\/(?:all|[^/]*(?::|%3a)[^/]*)\/results\//i,
  timeoutMs: 45 * SECOND,
  limit: 1000,
};
/** Prowlarr holds a request back until up to 5 s after the one before it to the same tracker. */
const PROWLARR = { path: /\/\d+\/(?:api|newznab)\/?$/, paceMs: 5 * SECOND };

function endpointOf(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw badSetting('url', t('services.badTorznabUrl'));
  // Jackett's button copies `…/results/torznab/`, and Prowlarr's older one `…/1/`. Both answer below it, at `api`.
  url.pathname = url.pathname.replace(/(\/results\/torznab|\/\d+|^)\/?$/, '$1/api');
  for (const key of ['t', 'q', 'cat', 'limit', 'offset']) url.searchParams.delete(key);
  return url;
}

/** One Torznab endpoint, such as an indexer of Prowlarr or Jackett. */
export class Indexer {
  readonly name: string;
  readonly #graceMs: number;
  readonly #endpoint: URL;
  readonly #asksMany: boolean;
  readonly #paceMs: number;
  readonly #timeoutMs: number;
  readonly #clock: Clock;
  readonly #closing = new AbortController();
  #searching = 0;
  #caps: { value: Caps; until: number } | undefined;
  #paused: { fault: BusyFault; until: number } | undefined;

  constructor(settings: IndexerSettings, clock: Clock) {
    this.name = settings.name;
    this.#graceMs = settings.graceMs;
    this.#clock = clock;
    // Each running search listens to it.
    setMaxListeners(0, this.#closing.signal);
    this.#endpoint = endpointOf(settings.url);
    if (settings.apiKey) this.#endpoint.searchParams.set('apikey', settings.apiKey.trim());
    this.#asksMany = JACKETT_MANY.path.test(this.#endpoint.pathname);
    this.#timeoutMs = Math.max(settings.timeoutMs, this.#asksMany ? JACKETT_MANY.timeoutMs : 0);
    this.#paceMs = PROWLARR.path.test(this.#endpoint.pathname) ? PROWLARR.paceMs : 0;
  }

  /** The grace and the timeout of a search that starts now. Neither counts the time for which it may be held back. */
  get patience(): { graceMs: number; timeoutMs: number } {
    const heldMs = this.#paceMs * (this.#searching + 1);
    return { graceMs: this.#graceMs + heldMs, timeoutMs: this.#timeoutMs + heldMs };
  }

  /** The key in use, whether it was set on its own or pasted as part of the address. */
  get apiKey(): string | undefined {
    return this.#endpoint.searchParams.get('apikey') ?? undefined;
  }

  /** The login inside its address, if there is one. Its links on that host need it too. */
  get login(): SiteLogin | undefined {
    const { username, password, href } = this.#endpoint;
    return username || password ? { url: href } : undefined;
  }

  /** Adds to `found` page by page, so that what came before a fault or an abort is kept. Rejects with a `Fault`. */
  async search(query: Query, found: Release[], cancel: AbortSignal): Promise<void> {
    if (this.#paused && this.#clock.steady() < this.#paused.until) throw this.#paused.fault;
    const { signal, unlink } = linkedAbort(cancel, this.#closing.signal);
    const { timeoutMs } = this.patience;
    this.#searching += 1;
    try {
      await this.#readPages(query, found, signal, timeoutMs);
    } catch (error) {
      if (error instanceof BusyFault && error.code === 'rate_limited') {
        const pauseMs = Math.min(error.retryAfterMs ?? RATE_LIMIT_PAUSE.defaultMs, RATE_LIMIT_PAUSE.maxMs);
        this.#paused = { fault: error, until: this.#clock.steady() + pauseMs };
      }
      throw error;
    } finally {
      this.#searching -= 1;
      unlink();
    }
  }

  close(): void {
    this.#closing.abort();
  }

  async #readPages(
    { text, categories, most }: Query,
    found: Release[],
    signal: AbortSignal,
    timeoutMs: number,
  ): Promise<void> {
    const caps = await this.#capabilities(signal);
    const parameters = parametersFor(caps, categories);
    if (!parameters) return;
    const seen = new Set<string>();
    const [pages, pageSize] = this.#asksMany ? [1, JACKETT_MANY.limit] : [MAX_PAGES, caps.pageSize];
    const wanted = this.#asksMany ? pageSize : most;
    for (let page = 0; page < pages && found.length < wanted; page += 1) {
      const paging = { limit: String(pageSize), offset: String(page * pageSize) };
      const reply = await fetchFeed({
        url: this.#urlFor({ ...parameters, q: text, extended: '1', ...paging }),
        source: this.name,
        signal,
        now: this.#clock.now(),
        timeoutMs,
      });
      const items = reply.unchanged ? [] : reply.items;
      // Many indexers cannot page, and give the first page again.
      const fresh = items.filter(({ key }) => !seen.has(key)).slice(0, wanted - found.length);
      for (const { key, release } of fresh) {
        seen.add(key);
        found.push(release);
      }
      if (fresh.length === 0 || items.length < pageSize) return;
    }
  }

  /** A reply that is not `caps` gives the defaults, and the search that follows reports the fault. */
  async #capabilities(signal: AbortSignal): Promise<Caps> {
    if (this.#caps && this.#clock.steady() < this.#caps.until) return this.#caps.value;
    const url = this.#urlFor({ t: 'caps' });
    const fetched = await getFollowing({ url, signal, timeoutMs: this.#timeoutMs, maxBytes: MAX_CAPS_BYTES });
    const caps = 'reply' in fetched ? readCaps(fetched.reply.body.toString()) : undefined;
    this.#caps = { value: caps ?? DEFAULT_CAPS, until: this.#clock.steady() + (caps ? KEEP_CAPS_MS : MINUTE) };
    return this.#caps.value;
  }

  #urlFor(parameters: Record<string, string>): string {
    const url = new URL(this.#endpoint);
    for (const [key, value] of Object.entries(parameters)) url.searchParams.set(key, value);
    return url.href;
  }
}
