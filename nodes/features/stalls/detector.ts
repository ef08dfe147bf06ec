import * as Type from '@sinclair/typebox';
import type { Entry, Transfer } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Poll } from '../../connectors/downloaders/poller.ts';
import type { Snapshot } from '../../connectors/downloaders/snapshot.ts';
import type { TorrentFilter } from '../../core/features/rules.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Fault } from '../../lib/fault.ts';
import { OneOf } from '../../lib/schema.ts';
import { formatDuration, MINUTE, SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { nameTorrents } from '../torrents/event-wording.ts';
import { toTorrent } from '../torrents/view.ts';
import { groupsOf, type WatchEvent } from '../torrents/watch-event.ts';
import { IdleTimes, shouldDownload, type IdleTime, type IdleTorrent } from './idle-times.ts';
import { NetworkCheck } from './network-check.ts';
import type { StallParts } from './parts.ts';

export interface StallWatcher {
  /** What the watcher has reported is stored under this id, across restarts. */
  id: string;
  afterMs: number;
  match?: TorrentFilter;
  reannounce?: boolean;
  perTorrent?: boolean;
  onEvent(event: WatchEvent): void;
}

export const Outage = Type.Object({
  /** The client does not answer, says that it has no network, or moves nothing and reaches nobody. */
  cause: OneOf('unreachable', 'offline', 'standstill'),
  lastedMs: Type.Number(),
  /** The watchers that have reported it. */
  told: Type.Array(Type.String()),
});
export type Outage = Type.Static<typeof Outage>;

interface SinceLastPoll {
  before: Snapshot | undefined;
  /** The time that counts as observed. */
  ms: number;
  /** The result of a network check, if one has ended. */
  hasNetwork: boolean | undefined;
}

const DEFAULT_AFTER_MS = 30 * MINUTE;
/** The hub's own watcher, so that stalls are published as news even when no flow has a stall-watch node. */
const HUB_WATCHER: StallWatcher = { id: 'hub', afterMs: DEFAULT_AFTER_MS, onEvent() {} };
/** A poll this much overdue means that the machine slept, and that time does not count as observed. */
const OVERDUE_MS = 30 * SECOND;
const FULL_SHARE_OF_LIMIT = 0.9;

function summaryOf(event: 'stalled' | 'recovered', downloader: string, entries: Entry[], afterMs: number): Text {
  const torrents = nameTorrents(entries);
  if (event === 'recovered') return t('stalls.recovered', { downloader, torrents });
  const lacksMetadata = entries.every(({ state }) => state === 'metadata');
  return t('stalls.stalled', { downloader, torrents, lacksMetadata, time: formatDuration(afterMs) });
}

const isFresh = ([, { told, outlasted }]: IdleTorrent): boolean => told.length === 0 && !outlasted;

/** The quiet time has turned out to be an outage, so it no longer counts as idle time. */
function beginStandstill({ afterMs }: StallWatcher, waiting: IdleTorrent[]): Outage {
  for (const [, idleTime] of waiting.filter(isFresh))
    Object.assign(idleTime, { idleMs: idleTime.idleMs - idleTime.quietMs, quietMs: 0 });
  return { cause: 'standstill', lastedMs: afterMs, told: [] };
}

/** Turns one downloader's polls into stalls, outages and their ends, reported once per watcher and once as news. */
export class StallDetector {
  readonly watchers = new Set<StallWatcher>();
  readonly idleTimes: IdleTimes;
  readonly #parts: StallParts;
  readonly #name: string;
  readonly #outages: Table<Outage>;
  readonly #network: NetworkCheck;
  #outage: Outage | undefined;
  #last: { downloader: Downloader; snapshot: Snapshot | undefined; at: number } | undefined;
  #transfer: Transfer | undefined;
  #isReadingTransfer = false;
  /** Reports and re-announces wait until the journal has recorded them, so that a restart repeats none. */
  #afterSave: (() => void)[] = [];

  constructor(parts: StallParts, name: string) {
    this.#parts = parts;
    this.#name = name;
    this.idleTimes = new IdleTimes(parts.journal, parts.tables.stalls(name));
    this.#network = new NetworkCheck(parts);
    this.#outages = parts.tables.outages;
    this.#outage = structuredClone(this.#outages.rows.get(name));
  }

  /** The watchers that know of an outage that is going on. */
  get outageReportedTo(): readonly string[] {
    return this.#outage?.told ?? [];
  }

  observe(downloader: Downloader, { snapshot, fault }: Poll): void {
    const { flows } = this.#parts;
    // Reports are held during a deploy, so that restarted nodes do not miss them.
    if (!flows.areStarted) {
      if (fault) this.#last = undefined;
      return void flows.whenStarted(() => downloader.pollWithin(0));
    }
    const at = this.#parts.clock.steady();
    const last = this.#last?.downloader === downloader ? this.#last : undefined;
    this.#last = { downloader, snapshot, at };
    const ms = last && !last.snapshot === !snapshot ? Math.min(at - last.at, downloader.pollEveryMs + OVERDUE_MS) : 0;
    const hasNetwork = this.#network.take(downloader);
    if (fault) this.#observeFault(fault, ms);
    else this.#observeSnapshot(downloader, snapshot, { before: last?.snapshot, ms, hasNetwork });
    this.save();
    for (const action of this.#afterSave.splice(0)) action();
  }

  /** With `exactly`, as when the hub closes, no observed time is left unsaved. */
  save({ exactly = false } = {}): void {
    const thresholdsMs = this.#allWatchers().map(({ afterMs }) => afterMs);
    // The nodes remove their watchers before the hub closes, so their thresholds are no longer known then.
    const pace = exactly
      ? { stepMs: 0, enoughMs: Infinity }
      : { stepMs: Math.min(...thresholdsMs) / 4, enoughMs: Math.max(...thresholdsMs) };
    const [outage, saved] = [this.#outage, this.#outages.rows.get(this.#name)];
    const savedMs = saved?.lastedMs ?? 0;
    const due =
      outage &&
      (outage.told.length !== (saved?.told.length ?? 0) ||
        (outage.cause === 'standstill' && saved?.cause !== 'standstill') ||
        (savedMs < pace.enoughMs && outage.lastedMs - savedMs > (pace.stepMs && Math.max(pace.stepMs, savedMs / 4))));
    if (due) this.idleTimes.save(pace, [this.#outages.put(this.#name, structuredClone(outage))]);
    else this.idleTimes.save(pace, saved && !outage ? [this.#outages.drop(this.#name)] : []);
  }

  #allWatchers(): StallWatcher[] {
    return [...this.watchers, HUB_WATCHER];
  }

  #observeFault(fault: Fault, ms: number): void {
    this.#outage ??= { cause: 'unreachable', lastedMs: 0, told: [] };
    this.#outage.lastedMs += ms;
    this.#reportOutage(this.#outage, () => sentences(t('stalls.unreachable', { downloader: this.#name }), fault.text));
  }

  #observeSnapshot(downloader: Downloader, snapshot: Snapshot, { before, ms, hasNetwork }: SinceLastPoll): void {
    const offline = this.#transfer?.online === false;
    const isExcused = this.#outage !== undefined || offline || this.#limitIsFull(snapshot);
    const { moved, still, ended } = this.idleTimes.advance(snapshot, before, isExcused ? 0 : ms, downloader.loading);
    const waiting: IdleTorrent[] = [];
    for (const [id, idleTime] of this.idleTimes.byTorrent) {
      const entry = snapshot.entries.get(id);
      if (entry && shouldDownload(entry)) waiting.push([entry, idleTime]);
    }
    if (waiting.length > 0) this.#readTransfer(downloader);
    else this.#transfer = undefined;

    const { cause } = this.#outage ?? {};
    // With nothing listed or all being checked, a client that has just started is not yet back to work.
    const isBusy = (id: string): boolean =>
      snapshot.entries.get(id)?.state === 'checking' || downloader.loading.mayStillList(id);
    const awaited = waiting.length > 0 || [...this.idleTimes.byTorrent.keys()].some(isBusy);
    const backOnline = cause === 'offline' ? this.#transfer?.online !== undefined && !offline : hasNetwork;
    if (cause && (cause === 'unreachable' || moved || backOnline || !awaited)) this.#endOutage(still);
    // The hub's watcher reports every recovery, even when the node that reported the stall has been removed.
    this.#reportTorrents(downloader, 'recovered', (watcher) =>
      ended.filter(([, { told }]) => watcher === HUB_WATCHER || told.includes(watcher.id)),
    );

    if (this.#outage) this.#outage.lastedMs += ms;
    else if (offline && !moved && waiting.length > 0) this.#outage = { cause: 'offline', lastedMs: 0, told: [] };
    else if (!hasNetwork) {
      const watcher = this.#watcherOfStandstill(downloader, waiting);
      if (watcher && hasNetwork === undefined) return this.#network.start(downloader);
      if (watcher) this.#outage = beginStandstill(watcher, waiting);
    }
    if (this.#outage) {
      const gapMs = Math.min(...this.#allWatchers().map(({ afterMs }) => afterMs)) / 2;
      if (this.#outage.cause === 'standstill') this.#network.start(downloader, gapMs);
      const entries = waiting.map(([entry]) => entry);
      if (entries.length > 0)
        this.#reportOutage(this.#outage, () =>
          t('stalls.standstill', { downloader: this.#name, torrents: nameTorrents(entries) }),
        );
      return;
    }
    this.#reannounce(downloader, waiting);
    this.#reportTorrents(downloader, 'stalled', (watcher) => this.#due(downloader, watcher, waiting, watcher.afterMs));
  }

  #due(downloader: Downloader, watcher: StallWatcher, waiting: IdleTorrent[], ms: number): IdleTorrent[] {
    const parts = this.#parts;
    return waiting.filter(
      ([entry, { idleMs, told }]) =>
        idleMs >= ms &&
        !told.includes(watcher.id) &&
        (watcher.match?.(toTorrent(parts, { downloader, entry }, false), parts.clock.now()) ?? true),
    );
  }

  /** A watcher for which a torrent is about to count as stalled, though others stopped with it and nothing has moved. */
  #watcherOfStandstill(downloader: Downloader, waiting: IdleTorrent[]): StallWatcher | undefined {
    const fresh = waiting.filter(isFresh);
    return this.#allWatchers().find(
      (each) =>
        fresh.filter(([, { quietMs }]) => quietMs >= each.afterMs / 2).length > 1 &&
        this.#due(downloader, each, fresh, each.afterMs).length > 0,
    );
  }

  #reportOutage(outage: Outage, summarize: () => Text): void {
    const due = this.#allWatchers().filter(
      ({ id, afterMs }) => outage.lastedMs >= afterMs && !outage.told.includes(id),
    );
    if (due.length === 0) return;
    // It carries no torrents, so that a flow which removes stalled ones removes nothing for an outage.
    this.#report(due, { event: 'outage', summary: summarize(), torrents: [] }, outage.told.length === 0);
    outage.told.push(...due.map(({ id }) => id));
  }

  #endOutage(still: readonly IdleTime[]): void {
    const { cause, told = [] } = this.#outage ?? {};
    this.#outage = undefined;
    if (cause === 'standstill') for (const idleTime of still) idleTime.outlasted = true;
    const watchers = this.#allWatchers().filter(({ id }) => told.includes(id));
    const summary = t('stalls.outageOver', { downloader: this.#name });
    this.#report(watchers, { event: 'recovered', summary, torrents: [] }, told.length > 0);
  }

  #reportTorrents(
    downloader: Downloader,
    event: 'stalled' | 'recovered',
    torrentsFor: (watcher: StallWatcher) => IdleTorrent[],
  ): void {
    const eventOf = (entries: Entry[], afterMs: number): WatchEvent => ({
      event,
      summary: summaryOf(event, this.#name, entries, afterMs),
      torrents: entries.map((entry) => ({ downloader, entry })),
    });
    const news = new Set<Entry>();
    let leastMs = Infinity;
    for (const watcher of this.#allWatchers()) {
      const found = torrentsFor(watcher);
      if (found.length === 0) continue;
      for (const [entry, { told }] of found) {
        if (event === 'recovered' || told.length === 0) news.add(entry);
        if (event === 'stalled') told.push(watcher.id);
      }
      leastMs = Math.min(leastMs, watcher.afterMs);
      const entries = found.map(([entry]) => entry);
      for (const group of groupsOf(entries, watcher)) this.#report([watcher], eventOf(group, watcher.afterMs), false);
    }
    if (news.size > 0) this.#report([], eventOf([...news], leastMs), true);
  }

  #report(watchers: readonly StallWatcher[], event: WatchEvent, isNews: boolean): void {
    const { news } = this.#parts;
    for (const watcher of watchers) this.#afterSave.push(() => watcher.onEvent(event));
    if (!isNews) return;
    const torrents = event.torrents.map((listed) => toTorrent(this.#parts, listed, false));
    this.#afterSave.push(() => news.send({ ...event, downloader: this.#name, torrents }));
  }

  /** Re-announces half-way to the alert, so that new peers have time to end the stall. */
  #reannounce(downloader: Downloader, waiting: IdleTorrent[]): void {
    const ids: string[] = [];
    for (const watcher of this.#allWatchers().filter(({ reannounce }) => reannounce)) {
      for (const [{ id }, idleTime] of this.#due(downloader, watcher, waiting, watcher.afterMs / 2)) {
        if (!idleTime.reannounced) ids.push(id);
        idleTime.reannounced = true;
      }
    }
    if (ids.length > 0) this.#afterSave.push(() => void downloader.reannounce(ids).catch(this.#parts.report));
  }

  #limitIsFull({ entries }: Snapshot): boolean {
    const limit = this.#transfer?.downloadLimit ?? null;
    if (limit === null) return false;
    let rate = 0;
    for (const { downloadRate } of entries.values()) rate += downloadRate ?? 0;
    return rate >= FULL_SHARE_OF_LIMIT * limit;
  }

  /** Does not wait: the next poll uses the result. */
  #readTransfer(downloader: Downloader): void {
    if (this.#isReadingTransfer) return;
    this.#isReadingTransfer = true;
    const take = (transfer?: Transfer): void => {
      this.#transfer = transfer;
      this.#isReadingTransfer = false;
    };
    downloader.probe.transfer().then(take, () => take());
  }
}
