import * as Type from '@sinclair/typebox';
import { readAccount, type Account, type Site } from '../../connectors/sites/account.ts';
import type { Basics } from '../../core/features/feature.ts';
import type { Table } from '../../core/journal/table.ts';
import { dayOf, sleep, type Cancel } from '../../lib/clock.ts';
import { codeOf } from '../../lib/fault.ts';
import { Registry } from '../../lib/registry.ts';
import { Nullable } from '../../lib/schema.ts';
import { DAY, HOUR, MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';

export const StoredAccount = Type.Object({
  uploadedBytes: Type.Number(),
  downloadedBytes: Type.Number(),
  ratio: Nullable(Type.Number()),
  bonus: Nullable(Type.Number()),
});

export interface Sample extends Account {
  /** In UTC, as 2026-01-31. */
  day: string;
}

interface RegisteredSite {
  site: Site;
  removed: AbortController;
  last?: { at: number; reading: Promise<Account> };
}

export const TREND_DAYS = 30;
/** Sites ban accounts that ask too often, and an agent may ask in a loop. A failure is reused for just as long. */
const REUSE_MS = MINUTE;

/** A hub's site accounts, and one sample a day of each. */
export class Sites {
  readonly #sites = new Registry<RegisteredSite>('site', t('sites.site'));
  /** Keyed by `<day>/<site name>`. */
  readonly #samples: Table<Account>;
  readonly #parts: Basics;

  constructor(parts: Basics & { tables: { siteSamples: Table<Account> } }) {
    this.#parts = parts;
    this.#samples = parts.tables.siteSamples;
    parts.closing.addEventListener('abort', () => this.#sites.all().forEach(({ removed }) => removed.abort()));
  }

  add(site: Site): Cancel {
    const registered = { site, removed: new AbortController() };
    const unregister = this.#sites.add(site.name.toLowerCase(), registered);
    this.#sampleDaily(registered).catch(this.#parts.report);
    return () => {
      registered.removed.abort();
      unregister();
    };
  }

  /** Each site, with a way to read its account. */
  all(): { site: Site; read: () => Promise<Account> }[] {
    return this.#sites.all().map((registered) => ({ site: registered.site, read: () => this.#read(registered) }));
  }

  /** Oldest first. */
  samplesOf({ name }: Site): Sample[] {
    const now = this.#parts.clock.now();
    return [...this.#samples.rows]
      .filter(([key]) => key.slice(11) === name)
      .map(([key, account]) => ({ day: key.slice(0, 10), ...account }))
      .filter(({ day }) => day >= dayOf(now - TREND_DAYS * DAY) && day <= dayOf(now))
      .sort((a, b) => a.day.localeCompare(b.day));
  }

  #todaysKey({ name }: Site): string {
    return `${dayOf(this.#parts.clock.now())}/${name}`;
  }

  #read(registered: RegisteredSite): Promise<Account> {
    const at = this.#parts.clock.steady();
    if (!registered.last || at - registered.last.at >= REUSE_MS)
      registered.last = { at, reading: this.#readAndSample(registered) };
    return registered.last.reading;
  }

  async #readAndSample({ site, removed }: RegisteredSite): Promise<Account> {
    const account = await readAccount(site, removed.signal);
    const key = this.#todaysKey(site);
    if (removed.signal.aborted || this.#samples.rows.has(key)) return account;
    // By count and not by age, so that a clock which is wrong for a day does not erase the history.
    const own = [...this.#samples.rows.keys()].filter((each) => each.slice(11) === site.name);
    const dropped = own.slice(0, -TREND_DAYS).map((each) => this.#samples.drop(each));
    this.#parts.journal.commitOrDefer(this.#samples.put(key, account), ...dropped);
    return account;
  }

  /** Starts after a minute, so that a run of deploys sends the site nothing. */
  async #sampleDaily(registered: RegisteredSite): Promise<void> {
    const { clock, report } = this.#parts;
    const { signal } = registered.removed;
    let cause: string | undefined;
    await sleep(clock, MINUTE, signal);
    while (!signal.aborted) {
      try {
        if (!this.#samples.rows.has(this.#todaysKey(registered.site))) await this.#read(registered);
        cause = undefined;
      } catch (error) {
        if (codeOf(error) !== cause) report(error);
        cause = codeOf(error);
      }
      // Only an outage passes by itself. Repeating a refused request counts against the account.
      const soon = cause === undefined || cause === 'unreachable' || cause === 'timeout';
      await sleep(clock, soon ? HOUR : DAY, signal);
    }
  }
}
