import type { Release } from '../../connectors/release.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, render, sentences, t, verbatim, type Text } from '../../locales/text.ts';
import type { FeedHistory } from './history.ts';
import type { FeedParts } from './parts.ts';
import { isOwed } from './record.ts';

/** Between two polls of a feed. The items beyond that are named together at the next poll. */
const MOST_ALERTS = 5;
const MOST_NAMED = 20;

export function titleOf({ title }: Pick<Release, 'title'>): Text {
  const shown = plain(title);
  return shown === '' ? t('feeds.untitledItem') : verbatim(shown);
}

/** Tells the owner and the audit of items that were taken and have not come. */
export class ItemNotices {
  readonly #parts: FeedParts;
  readonly #alerts = new WeakMap<FeedHistory, number>();

  constructor(parts: FeedParts) {
    this.#parts = parts;
  }

  /** The audit of an add has no title when the link could not be read, and never names the feed. */
  audit({ status, code, summary }: Outcome): void {
    const { audit, settings } = this.#parts;
    const by = { who: 'flow', kind: 'flow', door: 'feed', tool: 'rss_trigger' };
    audit.record({ ...by, outcome: status, code, summary: render(summary, settings.language) });
  }

  /** Tells of the first item that waits for room. Those that queue behind it are no news. */
  waitsForRoom(history: FeedHistory, release: Release, why: Text): void {
    for (const record of history.records.values()) if (record.isAnnounced && isOwed(record)) return;
    const waits = t('feedItems.waitsForRoom', { title: titleOf(release), feed: plain(history.name, 60) });
    this.#parts.alerts.send({ event: 'feed', summary: sentences(waits, why) });
  }

  /** False if it is left for `tellRest`, and then the item's record must say so. */
  tell(history: FeedHistory, summary: Text): boolean {
    const count = this.#alerts.get(history) ?? 0;
    if (count >= MOST_ALERTS) return false;
    this.#alerts.set(history, count + 1);
    this.#parts.alerts.send({ event: 'feed', summary });
    return true;
  }

  tellRest(history: FeedHistory): void {
    this.#alerts.delete(history);
    const untold = [...history.records].filter(([, { isUntold }]) => isUntold);
    this.tellOfMany(
      history,
      untold.map(([key]) => history.kept.rows.get(key)?.title ?? ''),
    );
    history.markTold(untold.map(([key]) => key));
  }

  tellOfMany(history: FeedHistory, titles: readonly string[]): void {
    if (titles.length === 0) return;
    const names = commaList(titles.slice(0, MOST_NAMED).map((title) => titleOf({ title })));
    const more = Math.max(0, titles.length - MOST_NAMED);
    const summary = t('feedItems.manyNotAdded', { feed: plain(history.name, 60), n: titles.length, names, more });
    this.#parts.alerts.send({ event: 'feed', summary });
  }
}

export const notAdded = (history: FeedHistory, release: Pick<Release, 'title'>, why: Text): Text =>
  sentences(t('feedItems.notAdded', { title: titleOf(release), feed: plain(history.name, 60) }), why);
