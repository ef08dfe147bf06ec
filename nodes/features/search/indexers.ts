import type { Release } from '../../connectors/release.ts';
import type { Indexer, Query } from '../../connectors/torznab/indexer.ts';
import type { SiteLogin } from '../../connectors/web/site-login.ts';
import { sleep, type Cancel, type Clock } from '../../lib/clock.ts';
import { causeOf, codeOf, Fault } from '../../lib/fault.ts';
import { RecentMap } from '../../lib/recent.ts';
import { Registry } from '../../lib/registry.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';

export interface SearchResults {
  /** Most seeders first. */
  releases: Release[];
  /** Of the indexers that failed or were not waited for. */
  faults: Fault[];
}

/** One request makes several searches, so an indexer that was just too slow gets a shorter grace period in the next. */
const LAGGING = { forMs: 30 * SECOND, graceMs: 250 };

const MOST_LINKS_WITH_LOGIN = 5000;

const tooSlow = (): Fault => new Fault('timeout', t('search.tooSlow'));

function faultOf({ name }: Indexer, error: unknown): Fault {
  return new Fault(codeOf(error) ?? 'internal', t('common.labelled', { label: name, text: causeOf(error) }));
}

function merged(releases: Release[]): Release[] {
  const hashes = new Set<string>();
  return releases
    .sort((a, b) => (b.seeders ?? 0.5) - (a.seeders ?? 0.5))
    .filter(({ infohash }) => infohash === null || (!hashes.has(infohash) && hashes.add(infohash)));
}

/** A hub's indexers, by name. */
export class Indexers {
  readonly #indexers = new Registry<Indexer>('indexer', t('search.indexer'));
  readonly #laggingUntil = new WeakMap<Indexer, number>();
  readonly #logins = new RecentMap<string, SiteLogin>(MOST_LINKS_WITH_LOGIN);
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  add(indexer: Indexer): Cancel {
    return this.#indexers.add(indexer.name, indexer);
  }

  /** Only for a link that an indexer has listed: nobody may make up an address and have its login sent there. */
  loginFor(link: string): SiteLogin | undefined {
    return this.#logins.get(link);
  }

  /** Asks the one that is named, or all at once. Throws when none of them answers. */
  async search(name: string | undefined, query: Query): Promise<SearchResults> {
    const chosen = this.#indexers.select(name);
    let markAnswered = (): void => {};
    const firstAnswer = new Promise<void>((resolve) => (markAnswered = resolve));
    const results = await Promise.all(
      chosen.map(async (indexer) => {
        const result = await this.#ask(indexer, query, firstAnswer);
        if (!result.fault) markAnswered();
        return result;
      }),
    );
    const releases = merged(results.flatMap(({ found }) => found));
    const faults = results.flatMap(({ fault }) => fault ?? []);
    const [first] = faults;
    if (first && faults.length === chosen.length && releases.length === 0) throw first;
    return { releases, faults };
  }

  async #ask(indexer: Indexer, query: Query, firstAnswer: Promise<void>): Promise<{ found: Release[]; fault?: Fault }> {
    const found: Release[] = [];
    const stop = new AbortController();
    const lagging = this.#clock.steady() < (this.#laggingUntil.get(indexer) ?? -Infinity);
    const graceMs = Math.min(indexer.patience.graceMs, lagging ? LAGGING.graceMs : Infinity);
    void firstAnswer.then(() => sleep(this.#clock, graceMs, stop.signal)).then(() => stop.abort());
    try {
      await indexer.search(query, found, stop.signal);
      return { found };
    } catch (error) {
      const late = stop.signal.aborted;
      if (late && !lagging) this.#laggingUntil.set(indexer, this.#clock.steady() + LAGGING.forMs);
      return { found, fault: faultOf(indexer, late ? tooSlow() : error) };
    } finally {
      stop.abort();
      const { login } = indexer;
      if (login) for (const { link } of found) if (link !== null) this.#logins.set(link, login);
    }
  }
}
