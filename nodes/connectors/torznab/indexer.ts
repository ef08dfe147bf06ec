import { setMaxListeners } from 'node:events';
import { linkedAbort } from '../../lib/abort.ts';
import type { Clock } from '../../lib/clock.ts';
import { badSetting } from '../../lib/settings.ts';
import { HOUR, MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { fetchFeed } from '../feeds/fetch.ts';
import { BusyFault, getFollowing } from '../web/fetch.ts';
import type { Release } from '../release.ts';
import { parametersFor, readCaps, DEFAULT_CAPS, type Caps, type Category } from './caps.ts';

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
  readonly graceMs: number;
  readonly #endpoint: URL;
  readonly #timeoutMs: number;
  readonly #clock: Clock;
  readonly #closing = new AbortController();
  #caps: { value: Caps; until: number } | undefined;
  #paused: { fault: BusyFault; until: number } | undefined;

  constructor(settings: IndexerSettings, clock: Clock) {
    this.name = settings.name;
    this.graceMs = settings.graceMs;
    this.#timeoutMs = settings.timeoutMs;
    this.#clock = clock;
    // Each running search listens to it.
    setMaxListeners(0, this.#closing.signal);
    this.#endpoint = endpointOf(settings.url);
    if (settings.apiKey) this.#endpoint.searchParams.set('apikey', settings.apiKey.trim());
  }

  /** The key in use, whether it was set on its own or pasted as part of the address. */
  get apiKey(): string | undefined {
    return this.#endpoint.searchParams.get('apikey') ?? undefined;
  }

  /** Adds to `found` page by page, so that what came before a fault or an abort is kept. Rejects with a `Fault`. */
  async search(query: Query, found: Release[], cancel: AbortSignal): Promise<void> {
    if (this.#paused && this.#clock.steady() < this.#paused.until) throw this.#paused.fault;
    const { signal, unlink } = linkedAbort(cancel, this.#closing.signal);
    try {
      await this.#readPages(query, found, signal);
    } catch (error) {
      if (error instanceof BusyFault && error.code === 'rate_limited') {
        const pauseMs = Math.min(error.retryAfterMs ?? RATE_LIMIT_PAUSE.defaultMs, RATE_LIMIT_PAUSE.maxMs);
        this.#paused = { fault: error, until: this.#clock.steady() + pauseMs };
      }
      throw error;
    } finally {
      unlink();
    }
  }

  close(): void {
    this.#closing.abort();
  }

  async #readPages({ text, categories, most }: Query, found: Release[], signal: AbortSignal): Promise<void> {
    const caps = await this.#capabilities(signal);
    const parameters = parametersFor(caps, categories);
    if (!parameters) return;
    const seen = new Set<string>();
    for (let page = 0; page < MAX_PAGES && found.length < most; page += 1) {
      const paging = { limit: String(caps.pageSize), offset: String(page * caps.pageSize) };
      const reply = await fetchFeed({
        url: this.#urlFor({ ...parameters, q: text, extended: '1', ...paging }),
        source: this.name,
        signal,
        now: this.#clock.now(),
        timeoutMs: this.#timeoutMs,
      });
      const items = reply.unchanged ? [] : reply.items;
      // Many indexers cannot page, and give the first page again.
      const fresh = items.filter(({ key }) => !seen.has(key)).slice(0, most - found.length);
      for (const { key, release } of fresh) {
        seen.add(key);
        found.push(release);
      }
      if (fresh.length === 0 || items.length < caps.pageSize) return;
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
