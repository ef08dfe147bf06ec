import { setImmediate } from 'node:timers/promises';
import type { Filter } from '../../connectors/feeds/filter.ts';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import type { Release } from '../../connectors/release.ts';
import { chunksOf } from '../../lib/slices.ts';
import { t } from '../../locales/text.ts';
import { completeRelease } from '../../media/release-fields.ts';
import { quotaRefusal } from '../quotas/admission.ts';
import type { SentItem } from './add-tracker.ts';
import { decide, type Decision, type DecisionContext } from './decide.ts';
import type { FeedSettings, SingleFeedParts } from './feed.ts';
import type { Sending } from './history.ts';
import { notAdded } from './notices.ts';
import { isOwed, isSpare, isTooBig } from './record.ts';
import { readPart } from './series/part.ts';

/** Up to this many items are recorded and sent one by one, so that a kill loses none that were not yet sent. */
const MOST_SINGLY = 200;
/** More are recorded in batches of this size, since a synced write for each would take seconds. */
const BATCH_SIZE = 200;

/** Sends one feed's items into its flow: those that are new, and those that are owed. */
export class ItemSender {
  readonly #parts: SingleFeedParts;
  readonly #settings: FeedSettings;
  #hasPolled = false;

  constructor(parts: SingleFeedParts, settings: FeedSettings) {
    this.#parts = parts;
    this.#settings = settings;
  }

  /** The items that may still be sent, listed or not and oldest first, and then the rest of those listed. */
  withOwed(listed: readonly FeedItem[]): Map<string, FeedItem> {
    const { history, addTracker } = this.#parts;
    const items = new Map<string, FeedItem>();
    let sent: Map<string, SentItem> | undefined;
    const owed = [...history.records].filter(([, record]) => isOwed(record) || isTooBig(record));
    for (const [key] of owed.sort(([, a], [, b]) => (a.since ?? 0) - (b.since ?? 0))) {
      const item = history.kept.item(key) ?? (sent ??= addTracker.sentBy(history)).get(key)?.item;
      if (item) items.set(key, item);
    }
    for (const item of listed) items.set(item.key, item);
    return items;
  }

  contextFor(filter: Filter, isManual = false): DecisionContext {
    const { history, addTracker, taken, quotas, clock } = this.#parts;
    const { rules = {}, everyMs } = this.#settings;
    const sent = addTracker.sentBy(history);
    const now = clock.now();
    return {
      filter,
      rules,
      history,
      now,
      everyMs,
      isManual,
      isFirst: !this.#hasPolled,
      taken,
      isBeingAdded: ({ key }) => addTracker.isBeingAdded(sent.get(key)),
      fits: ({ quota, bytes }) => !quotaRefusal(this.#parts, quotas.find(quota), bytes),
    };
  }

  /** So that an item which waits for room can be told whether it fits. */
  async measureAwaitedQuotas(): Promise<void> {
    const { history, quotas } = this.#parts;
    const awaited = new Set(Array.from(history.records.values(), ({ needs }) => needs?.quota));
    await Promise.all(quotas.all.filter(({ name }) => awaited.has(name)).map((quota) => quotas.measure(quota)));
  }

  /** Resolves with what it sent. It ends early once `mayGoOn` is false. */
  async sendDue(listed: readonly FeedItem[], filter: Filter, isManual: boolean, mayGoOn: () => boolean) {
    const { history, addTracker } = this.#parts;
    if (!mayGoOn()) return [];
    const items = this.withOwed(listed);
    this.#settleLost(items);
    const decisions = [...(await decide(items.values(), this.contextFor(filter, isManual))).values()];
    if (!mayGoOn()) return [];
    this.#hasPolled = true;
    await this.#hold(decisions.filter(({ action }) => action === 'hold'));
    this.#settleEnded(decisions.filter((each) => ['drop', 'skip'].includes(each.action) && this.#isCurrent(each)));
    const due = decisions.filter(({ action }) => action === 'send');
    const sent: Release[] = [];
    for (const batch of chunksOf(due, due.length > MOST_SINGLY ? BATCH_SIZE : 1)) {
      if (!mayGoOn()) break;
      sent.push(...this.#send(batch.filter((each) => this.#isCurrent(each) && addTracker.mayTry(history, each.item))));
      await setImmediate();
    }
    return sent;
  }

  /** Sends an item now, whatever the rules say and whatever became of it. */
  take(item: FeedItem): void {
    const once = this.#settings.rules?.following?.once;
    this.#send([{ item, isAskedFor: true, part: once && readPart(item.release, this.#parts.clock.now(), once) }]);
  }

  /** False if an add has ended, or the item was asked for, since the decision. */
  #isCurrent({ item, record }: Decision): boolean {
    return this.#parts.history.records.get(item.key) === record;
  }

  #send(due: readonly (Sending & Pick<Decision, 'part'>)[]): Release[] {
    const { history, addTracker, taken, clock } = this.#parts;
    const settings = this.#settings;
    const { everyMs, rules = {} } = settings;
    const leadsToAdd = settings.leadsToAdd?.() ?? false;
    const codes = new Map(due.map(({ item }) => [item.key, history.records.get(item.key)?.code]));
    const all = due.map((each) => ({
      ...each,
      changes: taken.take(history.idOf(each.item.key), each.item.release, each.part),
    }));
    return history.commitSending(all, leadsToAdd ? 'adding' : 'sent', clock.now()).map(({ item, isFree = false }) => {
      const lastCode = codes.get(item.key);
      addTracker.track({ item, history, everyMs, access: settings, rules, leadsToAdd, lastCode, isEarly: isFree });
      settings.emit(completeRelease(item.release), history.records.get(item.key)?.tries ?? 1);
      return item.release;
    });
  }

  async #hold(decisions: readonly Decision[]): Promise<void> {
    const { history, clock } = this.#parts;
    for (const batch of chunksOf(decisions, BATCH_SIZE)) {
      const held = batch.filter((each) => this.#isCurrent(each)).map(({ item, rule }) => ({ item, code: rule }));
      history.hold(held, clock.now());
      await setImmediate();
    }
  }

  /** An item that a filter drops has no record, so that it can be taken once it gains seeders or becomes freeleech. */
  #settleEnded(decisions: readonly Decision[]): void {
    const { history, notices, taken, journal } = this.#parts;
    const ended = decisions.filter(({ record }) => record);
    const untold = ended
      .filter(({ action, record }) => action === 'drop' && isOwed(record) && !isSpare(record))
      .filter(({ item, rule, why }) => {
        const summary = notAdded(history, item.release, t('feedItems.droppedWhileWaiting', { why }));
        notices.audit({ status: 'refused', code: rule, summary });
        return !notices.tell(history, summary);
      });
    notices.tellOfMany(
      history,
      untold.map(({ item }) => item.release.title),
    );
    const keys = ended.map(({ item }) => item.key);
    journal.commitOrDefer(...keys.flatMap((key) => taken.free(history.idOf(key))));
    history.forget(keys);
  }

  /** Gives up on what is owed and no longer listed, if its link was not kept or cannot be decrypted. */
  #settleLost(known: ReadonlyMap<string, FeedItem>): void {
    const { history, notices, taken } = this.#parts;
    const lost = [...history.records].filter(([key, record]) => isOwed(record) && !known.has(key));
    history.forget(lost.flatMap(([key, record]) => (isSpare(record) ? key : [])));
    for (const [key] of lost.filter(([, record]) => !isSpare(record))) {
      const summary = notAdded(history, history.kept.rows.get(key) ?? { title: '' }, t('feedItems.linkLost'));
      notices.audit({ status: 'failed', code: 'link_lost', summary });
      const isUntold = !notices.tell(history, summary);
      history.update(key, { state: 'gave_up', code: 'link_lost', isUntold }, ...taken.free(history.idOf(key)));
    }
  }
}
