import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { sentences, t, verbatim, type Text } from '../../locales/text.ts';
import type { FeedHistory } from './history.ts';
import type { FeedParts } from './parts.ts';

/** An item that was sent into a flow by this run of the hub. */
export interface SentItem {
  item: FeedItem;
  history: FeedHistory;
  everyMs: number;
  cookie: string | undefined;
  /** How many checks and adds of it are under way. */
  underWay: number;
  /** The wires lead straight to an add, so the item is sent again if it reaches none. */
  leadsToAdd: boolean;
  /** When the feed's node or a quota check last sent it on, on the steady clock. */
  forwardedAt: number;
}

const MOST_TRIES = 10;
/** This many retries are made at the next poll. Each later one waits twice as long as the one before. */
const PROMPT_RETRIES = 3;
const USUAL_EVERY_MS = 15 * MINUTE;
/** An add may first have to log in. An item that has reached no add after this long was dropped by a deploy. */
const FORWARDING_MS = 30 * SECOND;
const MOST_TRACKED = 50_000;
/** Refusals that another try would not change. */
const FINAL_CODES = new Set(['too_big', 'duplicate', 'bad_magnet', 'bad_source']);

export function titleOf({ title }: Release): Text {
  const shown = plain(title);
  return shown === '' ? t('feeds.untitledItem') : verbatim(shown);
}

/** Records the results of quota checks and adds for the links that feeds send, and decides which are tried again. */
export class AddTracker {
  readonly #parts: Pick<FeedParts, 'clock' | 'alerts'>;
  /** By link. Links are kept in memory only. */
  readonly #sent = new RecentMap<string, SentItem>(MOST_TRACKED);

  constructor(parts: Pick<FeedParts, 'clock' | 'alerts'>) {
    this.#parts = parts;
  }

  track(sent: Omit<SentItem, 'underWay' | 'forwardedAt'>): void {
    this.#sent.set(sent.item.release.link ?? '', { ...sent, underWay: 0, forwardedAt: this.#parts.clock.steady() });
  }

  /** Whether a check or an add of the item is under way, or the item may still be on its way to one. */
  isBeingAdded(sent: SentItem | undefined): boolean {
    return sent !== undefined && (sent.underWay > 0 || this.#parts.clock.steady() < sent.forwardedAt + FORWARDING_MS);
  }

  find(link: string): SentItem | undefined {
    return this.#sent.get(link);
  }

  /** What a feed has sent, oldest first. */
  sentBy(history: FeedHistory): SentItem[] {
    return [...this.#sent.values()].filter((sent) => sent.history === history);
  }

  started(link: string): void {
    const sent = this.#unsettled(link);
    if (sent && (sent.underWay += 1) === 1) sent.history.update(sent.item.key, { state: 'adding' });
  }

  /** Claims the torrent's hashes for the item, and is true if another item has claimed them. */
  isRepeat(link: string, ids: readonly string[]): boolean {
    const sent = this.#unsettled(link);
    return sent !== undefined && !sent.history.claim(sent.item.key, ids);
  }

  /** A check has passed. Unless the wires lead to an add, the flow may end here, so a crash must not resend it. */
  passed(link: string): void {
    const sent = this.#unsettled(link);
    if (!sent) return;
    sent.underWay = Math.max(0, sent.underWay - 1);
    sent.forwardedAt = this.#parts.clock.steady();
    if (sent.underWay === 0 && !sent.leadsToAdd) sent.history.update(sent.item.key, { state: 'sent' });
  }

  ended(link: string, { status, code, summary }: Outcome): void {
    const sent = this.#sent.get(link);
    if (!sent) return;
    const { history, item, everyMs } = sent;
    const { clock } = this.#parts;
    sent.underWay = Math.max(0, sent.underWay - 1);
    if (succeeded(status)) return history.update(item.key, { state: 'added' });
    if (!this.#unsettled(link)) return;
    if (FINAL_CODES.has(code ?? '')) return history.update(item.key, { state: 'refused', code });
    const tries = history.records.get(item.key)?.tries ?? 0;
    if (tries < MOST_TRIES) {
      const waitMs = backOffMs(tries - PROMPT_RETRIES, { firstMs: everyMs || USUAL_EVERY_MS });
      const dueAt = tries > PROMPT_RETRIES ? clock.now() + waitMs : 0;
      return history.update(item.key, { state: 'retry', code, dueAt });
    }
    this.#giveUp(history, item, code, summary);
  }

  /** False for an item whose add was interrupted too often, which is then given up on. */
  mayTry(history: FeedHistory, item: FeedItem): boolean {
    if ((history.records.get(item.key)?.tries ?? 0) < MOST_TRIES) return true;
    this.#giveUp(history, item, 'interrupted', t('feeds.addNeverEnded'));
    return false;
  }

  #giveUp(history: FeedHistory, item: FeedItem, code: string | undefined, why: Text): void {
    history.update(item.key, { state: 'gave_up', code });
    const gaveUp = t('feeds.gaveUp', { title: titleOf(item.release), tries: MOST_TRIES });
    this.#parts.alerts.send({ event: 'feed', summary: sentences(gaveUp, why) });
  }

  /** Leaves out settled items, so that a person who adds the same link later does not change their records. */
  #unsettled(link: string): SentItem | undefined {
    const sent = this.#sent.get(link);
    const state = sent?.history.records.get(sent.item.key)?.state;
    return state === 'sent' || state === 'adding' || state === 'retry' ? sent : undefined;
  }
}
