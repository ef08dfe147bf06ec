import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { sentences, t, verbatim, type Text } from '../../locales/text.ts';
import type { Ledger } from './ledger.ts';
import type { FeedParts } from './parts.ts';

/** An item that was sent into a flow by this run of the hub. */
export interface Sent {
  item: FeedItem;
  ledger: Ledger;
  everyMs: number;
  cookie: string | undefined;
  /** How many checks and adds of it are under way. */
  underWay: number;
  /** The wires lead straight to an add, so it is owed one. */
  leadsToAdd: boolean;
  /** When it last left a node, on the steady clock. */
  handedAt: number;
}

const MOST_TRIES = 10;
/** So many retries come with the very next poll. Later ones wait twice as many polls each time. */
const PROMPT_RETRIES = 3;
const USUAL_EVERY_MS = 15 * MINUTE;
/** An add may first have to log in. What has reached none after this long was dropped by a deploy. */
const HANDOVER_MS = 30 * SECOND;
const MOST_FOLLOWED = 50_000;
/** Trying again would change nothing about these. */
const FINAL = new Set(['too_big', 'duplicate', 'bad_magnet', 'bad_source']);

export function titleOf({ title }: Release): Text {
  const shown = plain(title);
  return shown === '' ? t('feeds.untitledItem') : verbatim(shown);
}

/** Follows what the quota and the downloader make of the links that feeds send, and decides what is tried again. */
export class FollowUp {
  readonly #parts: Pick<FeedParts, 'clock' | 'alerts'>;
  /** By link. Links are kept in memory only. */
  readonly #sent = new RecentMap<string, Sent>(MOST_FOLLOWED);

  constructor(parts: Pick<FeedParts, 'clock' | 'alerts'>) {
    this.#parts = parts;
  }

  follow(sent: Omit<Sent, 'underWay' | 'handedAt'>): void {
    this.#sent.set(sent.item.release.link ?? '', { ...sent, underWay: 0, handedAt: this.#parts.clock.steady() });
  }

  /** Whether a check or an add has it now, or may be about to. */
  isInHand(sent: Sent | undefined): boolean {
    return sent !== undefined && (sent.underWay > 0 || this.#parts.clock.steady() < sent.handedAt + HANDOVER_MS);
  }

  find(link: string): Sent | undefined {
    return this.#sent.get(link);
  }

  /** What a feed has sent, oldest first. */
  sentBy(ledger: Ledger): Sent[] {
    return [...this.#sent.values()].filter((sent) => sent.ledger === ledger);
  }

  taken(link: string): void {
    const sent = this.#open(link);
    if (sent && (sent.underWay += 1) === 1) sent.ledger.record(sent.item.key, { state: 'adding' });
  }

  repeats(link: string, ids: readonly string[]): boolean {
    const sent = this.#open(link);
    return sent !== undefined && !sent.ledger.claim(sent.item.key, ids);
  }

  /** Unless it is owed an add, the flow may well end here, and then a crash is no reason to send it again. */
  passed(link: string): void {
    const sent = this.#open(link);
    if (!sent) return;
    sent.underWay = Math.max(0, sent.underWay - 1);
    sent.handedAt = this.#parts.clock.steady();
    if (sent.underWay === 0 && !sent.leadsToAdd) sent.ledger.record(sent.item.key, { state: 'sent' });
  }

  ended(link: string, { status, code, summary }: Outcome): void {
    const sent = this.#sent.get(link);
    if (!sent) return;
    const { ledger, item, everyMs } = sent;
    const { clock } = this.#parts;
    sent.underWay = Math.max(0, sent.underWay - 1);
    if (succeeded(status)) return ledger.record(item.key, { state: 'added' });
    if (!this.#open(link)) return;
    if (FINAL.has(code ?? '')) return ledger.record(item.key, { state: 'refused', code });
    const tries = ledger.fates.get(item.key)?.tries ?? 0;
    if (tries < MOST_TRIES) {
      const waitMs = backOffMs(tries - PROMPT_RETRIES, { firstMs: everyMs || USUAL_EVERY_MS });
      const dueAt = tries > PROMPT_RETRIES ? clock.now() + waitMs : 0;
      return ledger.record(item.key, { state: 'retry', code, dueAt });
    }
    this.#giveUp(ledger, item, code, summary);
  }

  /** False for an item that was cut off too often, which is then given up on. */
  mayTry(ledger: Ledger, item: FeedItem): boolean {
    if ((ledger.fates.get(item.key)?.tries ?? 0) < MOST_TRIES) return true;
    this.#giveUp(ledger, item, 'interrupted', t('feeds.addNeverEnded'));
    return false;
  }

  #giveUp(ledger: Ledger, item: FeedItem, code: string | undefined, why: Text): void {
    ledger.record(item.key, { state: 'gave_up', code });
    const gaveUp = t('feeds.gaveUp', { title: titleOf(item.release), tries: MOST_TRIES });
    this.#parts.alerts.send({ event: 'feed', summary: sentences(gaveUp, why) });
  }

  /** Once an item is settled, a person who adds its link again is none of the feed's business. */
  #open(link: string): Sent | undefined {
    const sent = this.#sent.get(link);
    const state = sent?.ledger.fates.get(sent.item.key)?.state;
    return state === 'sent' || state === 'adding' || state === 'retry' ? sent : undefined;
  }
}
