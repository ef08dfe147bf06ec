import type { FeedItem } from '../../connectors/feeds/read.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import type { FeedAccess } from './access.ts';
import type { FeedDownloads } from './downloads.ts';
import type { FeedHistory } from './history.ts';
import { withoutDescription } from './kept.ts';
import { notAdded, titleOf, type ItemNotices } from './notices.ts';
import type { FeedParts } from './parts.ts';
import { failuresOf, lacksRoom, type ItemRecord } from './record.ts';
import { MOST_TRIES, PROMPT_RETRIES, retryWaitMs } from './retry.ts';
import type { FeedRules } from './rules.ts';
import { readPart } from './series/part.ts';
import type { TakenParts } from './series/taken.ts';

/** An item that was sent into a flow by this run of the hub. */
export interface SentItem {
  item: FeedItem;
  history: FeedHistory;
  everyMs: number;
  access: FeedAccess;
  rules: FeedRules;
  /** Why its last add did not happen. */
  lastCode: string | undefined;
  /** This try was asked for before it was due, so it does not put off the next. */
  isEarly: boolean;
  /** The wires lead straight to an add, so the item is sent again if it reaches none. */
  leadsToAdd: boolean;
  /** How many checks and adds of it are under way. */
  underWay: number;
  /** A check or an add has begun, and has not yet got the torrent behind the link. */
  isUnread: boolean;
  /** When the feed's node or a quota check last sent it on, on the steady clock. */
  forwardedAt: number;
}

interface TrackerParts extends FeedParts {
  taken: TakenParts;
  notices: ItemNotices;
  downloads: FeedDownloads;
}

/** An add may first have to log in. An item that has reached no add after this long was dropped by a deploy. */
const FORWARDING_MS = 30 * SECOND;
const MOST_TRACKED = 20_000;
/** Refusals that another try would not change. */
const FINAL_CODES = new Set(['too_big', 'duplicate', 'bad_magnet', 'bad_source']);
/** Faults of the tracker as a whole, from which another release of the episode would suffer too. */
const PASSING_CODES = new Set(['timeout', 'unreachable', 'unavailable', 'rate_limited', 'http_error', 'closed']);

/** Records the results of quota checks and adds for the links that feeds send. */
export class AddTracker {
  readonly #parts: TrackerParts;
  /** By link. */
  readonly #sent = new RecentMap<string, SentItem>(MOST_TRACKED);

  constructor(parts: TrackerParts) {
    this.#parts = parts;
  }

  track(sent: Omit<SentItem, 'underWay' | 'isUnread' | 'forwardedAt'>): void {
    const item = withoutDescription(sent.item);
    const forwardedAt = this.#parts.clock.steady();
    this.#sent.set(item.release.link ?? '', { ...sent, item, underWay: 0, isUnread: false, forwardedAt });
  }

  /** Whether a check or an add of the item is under way, or the item may still be on its way to one. */
  isBeingAdded(sent: SentItem | undefined): boolean {
    return sent !== undefined && (sent.underWay > 0 || this.#parts.clock.steady() < sent.forwardedAt + FORWARDING_MS);
  }

  find(link: string): SentItem | undefined {
    return this.#sent.get(link);
  }

  /** What a feed has sent, by the item's key, oldest first. */
  sentBy(history: FeedHistory): Map<string, SentItem> {
    const own = new Map<string, SentItem>();
    for (const sent of this.#sent.values()) if (sent.history === history) own.set(sent.item.key, sent);
    return own;
  }

  started(link: string): void {
    const sent = this.#unsettled(link);
    if (!sent) return;
    const { history, item } = sent;
    sent.isUnread = true;
    if ((sent.underWay += 1) === 1) history.update(item.key, { state: 'adding' }, ...history.kept.keep(item));
  }

  /** Claims the torrent's hashes for the item, and is true if another item has claimed them. */
  isRepeat(link: string, ids: readonly string[]): boolean {
    const sent = this.#unsettled(link);
    if (!sent) return false;
    const { history, item } = sent;
    sent.isUnread = false;
    return !history.claim(item.key, ids) && !history.records.get(item.key)?.isAskedFor;
  }

  /** A check has passed. Unless the wires lead to an add, the flow may end here, so a crash must not resend it. */
  passed(link: string): void {
    const sent = this.#unsettled(link);
    if (!sent) return;
    sent.underWay = Math.max(0, sent.underWay - 1);
    sent.forwardedAt = this.#parts.clock.steady();
    if (sent.underWay === 0 && !sent.leadsToAdd) sent.history.update(sent.item.key, { state: 'sent' });
  }

  ended(link: string, outcome: Outcome): void {
    const sent = this.#sent.get(link);
    if (!sent) return;
    sent.underWay = Math.max(0, sent.underWay - 1);
    if (succeeded(outcome.status)) return this.#added(sent, outcome);
    const record = this.#unsettled(link) && sent.history.records.get(sent.item.key);
    if (!record) return;
    const { history, item } = sent;
    const { code } = outcome;
    const { notices, downloads, journal } = this.#parts;
    // An add that a kill cut off may have arrived.
    const arrived = code === 'duplicate' && (record.tries ?? 0) > 1 && downloads.findClaimedBy(history.idOf(item.key));
    if (arrived) return this.#added(sent, { ...outcome, data: [arrived] });
    const summary = notAdded(history, item.release, outcome.summary);
    if (code !== sent.lastCode) notices.audit({ ...outcome, summary });
    sent.lastCode = code;
    // A refusal of its arguments comes before the add has started.
    journal.commitOrDefer(...history.kept.keep(item));
    if (FINAL_CODES.has(code ?? '')) this.#refused(sent, { ...outcome, summary });
    else this.#failed(sent, record, outcome);
  }

  /** False for an item whose add was interrupted too often, which is then given up on. */
  mayTry(history: FeedHistory, item: FeedItem): boolean {
    const record = history.records.get(item.key);
    if (!record || failuresOf(record) < MOST_TRIES) return true;
    this.#giveUp(history, item, 'interrupted', t('feeds.addNeverEnded'));
    return false;
  }

  /** What any feed has added counts as taken, also for a feed that follows its series only later. */
  #added({ history, item, rules }: SentItem, { data }: Outcome): void {
    const { taken, downloads, clock } = this.#parts;
    const id = history.idOf(item.key);
    const part = taken.rows.has(id) ? undefined : readPart(item.release, clock.now(), rules.following?.once);
    const isFollowed = part !== undefined || taken.rows.has(id);
    const changes = [
      ...taken.take(id, item.release, part),
      ...downloads.watch({ id, feed: history.name, release: item.release, rules, isFollowed }, data),
    ];
    history.update(item.key, { state: 'added' }, ...changes);
  }

  #refused({ history, item }: SentItem, outcome: Outcome): void {
    const { taken, notices } = this.#parts;
    const { code, summary } = outcome;
    const id = history.idOf(item.key);
    if (code === 'duplicate') return history.update(item.key, { state: 'refused', code });
    const isUntold = !notices.tell(history, sentences(summary, code === 'too_big' && t('feedItems.comesIfRaised')));
    history.update(item.key, { state: 'refused', code, needs: needsOf(outcome), isUntold }, ...taken.free(id));
  }

  #failed(sent: SentItem, record: ItemRecord, outcome: Outcome): void {
    const { history, item, everyMs } = sent;
    const { clock, taken, notices } = this.#parts;
    const { code, summary } = outcome;
    const next: ItemRecord = { ...record, state: 'retry', code, needs: needsOf(outcome) };
    if (lacksRoom(code)) {
      notices.waitsForRoom(history, item.release, summary);
      Object.assign(next, { freeTries: record.tries, isAnnounced: true });
    } else if (failuresOf(next) >= MOST_TRIES) return this.#giveUp(history, item, code, summary);
    if (!sent.isEarly || lacksRoom(code)) next.dueAt = clock.now() + retryWaitMs(next, everyMs);
    const isBadLink = sent.isUnread && (!PASSING_CODES.has(code ?? '') || failuresOf(next) >= PROMPT_RETRIES);
    history.update(item.key, next, ...(isBadLink ? taken.free(history.idOf(item.key)) : []));
  }

  #giveUp(history: FeedHistory, { key, release }: FeedItem, code: string | undefined, why: Text): void {
    const { taken, notices } = this.#parts;
    const gaveUp = t('feeds.gaveUp', { title: titleOf(release), tries: MOST_TRIES });
    const summary = sentences(
      gaveUp,
      why,
      t('feedItems.fromFeed', { feed: plain(history.name, 60) }),
      t('feedItems.howToTake'),
    );
    notices.audit({ status: 'failed', code, summary });
    const isUntold = !notices.tell(history, summary);
    history.update(key, { state: 'gave_up', code, isUntold }, ...taken.free(history.idOf(key)));
  }

  /** Leaves out settled items, so that a person who adds the same link later does not change their records. */
  #unsettled(link: string): SentItem | undefined {
    const sent = this.#sent.get(link);
    const state = sent?.history.records.get(sent.item.key)?.state;
    return state === 'sent' || state === 'adding' || state === 'retry' ? sent : undefined;
  }
}

/** What a quota's refusal says that the item needs. */
function needsOf({ data }: Outcome): ItemRecord['needs'] {
  const { quota, bytes } = recordOf(recordOf(data).needs);
  return typeof quota === 'string' && typeof bytes === 'number' ? { quota, bytes } : undefined;
}
