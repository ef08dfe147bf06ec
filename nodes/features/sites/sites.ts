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

interface Member {
  site: Site;
  leaving: AbortController;
  last?: { at: number; reading: Promise<Account> };
}

export const TREND_DAYS = 30;
/** Sites ban accounts that ask too often, and an agent may ask in a loop. A failure is remembered as long. */
const REUSE_MS = MINUTE;

/** A hub's site accounts, and one sample a day of each. */
export class Sites {
  readonly #members = new Registry<Member>('site', t('sites.site'));
  /** Under `day/site name`. */
  readonly #samples: Table<Account>;
  readonly #parts: Basics;

  constructor(parts: Basics & { tables: { siteSamples: Table<Account> } }) {
    this.#parts = parts;
    this.#samples = parts.tables.siteSamples;
    parts.closing.addEventListener('abort', () => this.#members.all().forEach(({ leaving }) => leaving.abort()));
  }

  add(site: Site): Cancel {
    const member = { site, leaving: new AbortController() };
    const leave = this.#members.add(site.name.toLowerCase(), member);
    this.#sampleDaily(member).catch(this.#parts.report);
    return () => {
      member.leaving.abort();
      leave();
    };
  }

  /** Each site, with a way to read its account. */
  all(): { site: Site; read: () => Promise<Account> }[] {
    return this.#members.all().map((member) => ({ site: member.site, read: () => this.#read(member) }));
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

  #read(member: Member): Promise<Account> {
    const at = this.#parts.clock.steady();
    if (!member.last || at - member.last.at >= REUSE_MS) member.last = { at, reading: this.#readAndSample(member) };
    return member.last.reading;
  }

  async #readAndSample({ site, leaving }: Member): Promise<Account> {
    const account = await readAccount(site, leaving.signal);
    const key = this.#todaysKey(site);
    if (leaving.signal.aborted || this.#samples.rows.has(key)) return account;
    // By count and not by age, so that a clock which is wrong for a day does not erase the history.
    const own = [...this.#samples.rows.keys()].filter((each) => each.slice(11) === site.name);
    const dropped = own.slice(0, -TREND_DAYS).map((each) => this.#samples.drop(each));
    this.#parts.journal.note(this.#samples.put(key, account), ...dropped);
    return account;
  }

  /** Starts after a minute, so that a run of deploys sends the site nothing. */
  async #sampleDaily(member: Member): Promise<void> {
    const { clock, report } = this.#parts;
    const { signal } = member.leaving;
    let cause: string | undefined;
    await sleep(clock, MINUTE, signal);
    while (!signal.aborted) {
      try {
        if (!this.#samples.rows.has(this.#todaysKey(member.site))) await this.#read(member);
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
