import * as Type from '@sinclair/typebox';
import type { Entry, Transfer } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Poll } from '../../connectors/downloaders/poller.ts';
import type { Snapshot } from '../../connectors/downloaders/snapshot.ts';
import type { TorrentFilter } from '../../core/features/condition.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Fault } from '../../lib/fault.ts';
import { OneOf } from '../../lib/schema.ts';
import { formatDuration, MINUTE, SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { nameTorrents } from '../torrents/event-wording.ts';
import { toTorrent } from '../torrents/view.ts';
import type { WatchEvent } from '../torrents/watch-event.ts';
import { Idleness, shouldDownload, type Spell } from './idle-times.ts';
import type { StallParts } from './parts.ts';

export interface StallWatcher {
  /** What it has reported is kept under this id, across restarts. */
  id: string;
  afterMs: number;
  match?: TorrentFilter;
  reannounce?: boolean;
  hear(happening: WatchEvent): void;
}

export const Outage = Type.Object({
  /** The client does not answer, says that it has no network, or moves nothing. */
  cause: OneOf('unreachable', 'offline', 'standstill'),
  lastedMs: Type.Number(),
  told: Type.Array(Type.String()),
});
export type Outage = Type.Static<typeof Outage>;

const DEFAULT_AFTER_MS = 30 * MINUTE;
/** Stands in for a node, so that stalls are news on an empty canvas too. */
const HUB: StallWatcher = { id: 'hub', afterMs: DEFAULT_AFTER_MS, hear() {} };
/** A poll this much overdue means that the machine slept, and nobody was observing. */
const OVERDUE_MS = 30 * SECOND;
const FULL_SHARE_OF_LIMIT = 0.9;

function summaryOf(event: 'stalled' | 'recovered', downloader: string, entries: Entry[], afterMs: number): Text {
  const torrents = nameTorrents(entries);
  if (event === 'recovered') return t('stalls.recovered', { downloader, torrents });
  const lacksMetadata = entries.every(({ state }) => state === 'metadata');
  return t('stalls.stalled', { downloader, torrents, lacksMetadata, time: formatDuration(afterMs) });
}

/** Turns one downloader's polls into stalls, outages and their ends, each told once to each watcher and once as news. */
export class StallDetector {
  readonly subscribers = new Set<StallWatcher>();
  readonly idleness: Idleness;
  readonly #parts: StallParts;
  readonly #name: string;
  readonly #outages: Table<Outage>;
  #outage: Outage | undefined;
  #last: { downloader: Downloader; snapshot: Snapshot | undefined; at: number } | undefined;
  #transfer: Transfer | undefined;
  #askingTransfer = false;
  /** Told only after the journal has it, so that nothing is told twice. */
  #tellings: (() => void)[] = [];

  constructor(parts: StallParts, name: string) {
    this.#parts = parts;
    this.#name = name;
    this.idleness = new Idleness(parts.journal, parts.tables.stalls(name));
    this.#outages = parts.tables.outages;
    this.#outage = structuredClone(this.#outages.rows.get(name));
  }

  /** The watchers that know of an outage that is going on. */
  get outageToldTo(): readonly string[] {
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
    if (fault) this.#unreachable(fault, ms);
    else this.#judge(downloader, snapshot, last?.snapshot, ms);
    this.save();
    for (const tell of this.#tellings.splice(0)) tell();
  }

  /** With `exactly`, as when the hub closes, no observed time is left unsaved. */
  save({ exactly = false } = {}): void {
    const afters = this.#watchers().map(({ afterMs }) => afterMs);
    // The nodes have left by the time that the hub closes, so their patience is no longer known.
    const pace = exactly
      ? { stepMs: 0, enoughMs: Infinity }
      : { stepMs: Math.min(...afters) / 4, enoughMs: Math.max(...afters) };
    const [outage, saved] = [this.#outage, this.#outages.rows.get(this.#name)];
    const savedMs = saved?.lastedMs ?? 0;
    const due =
      outage &&
      (outage.told.length !== (saved?.told.length ?? 0) ||
        (outage.cause === 'standstill' && saved?.cause !== 'standstill') ||
        (savedMs < pace.enoughMs && outage.lastedMs - savedMs > (pace.stepMs && Math.max(pace.stepMs, savedMs / 4))));
    if (due) this.idleness.save(pace, [this.#outages.put(this.#name, structuredClone(outage))]);
    else this.idleness.save(pace, saved && !outage ? [this.#outages.drop(this.#name)] : []);
  }

  #watchers(): StallWatcher[] {
    return [...this.subscribers, HUB];
  }

  #unreachable(fault: Fault, ms: number): void {
    this.#outage ??= { cause: 'unreachable', lastedMs: 0, told: [] };
    this.#outage.lastedMs += ms;
    this.#tellOutage(this.#outage, () => sentences(t('stalls.unreachable', { downloader: this.#name }), fault.text));
  }

  #judge(downloader: Downloader, snapshot: Snapshot, before: Snapshot | undefined, ms: number): void {
    const offline = this.#transfer?.online === false;
    const blameless = this.#outage !== undefined || offline || this.#limitIsFull(snapshot);
    const { moved, still, ended } = this.idleness.advance(snapshot, before, blameless ? 0 : ms, downloader.loading);
    const waiting: [Entry, Spell][] = [];
    for (const [id, spell] of this.idleness.spells) {
      const entry = snapshot.entries.get(id);
      if (entry && shouldDownload(entry)) waiting.push([entry, spell]);
    }
    if (waiting.length > 0) this.#readTransfer(downloader);
    else this.#transfer = undefined;

    const { cause } = this.#outage ?? {};
    // With nothing listed or all being checked, a client that has just started is not yet back to work.
    const isBusy = (id: string): boolean =>
      snapshot.entries.get(id)?.state === 'checking' || downloader.loading.mayStillList(id);
    const awaited = waiting.length > 0 || [...this.idleness.spells.keys()].some(isBusy);
    const backOnline = cause === 'offline' && this.#transfer?.online !== undefined && !offline;
    if (cause && (cause === 'unreachable' || moved || backOnline || !awaited)) this.#endOutage(still);
    // The hub hears of every end, also of a stall that was reported by a node which is now gone.
    this.#tellEach(downloader, 'recovered', (watcher) =>
      ended.filter(([, { told }]) => watcher === HUB || told.includes(watcher.id)),
    );

    if (this.#outage) this.#outage.lastedMs += ms;
    else if (offline && !moved && waiting.length > 0) this.#outage = { cause: 'offline', lastedMs: 0, told: [] };
    else this.#outage = this.#standstill(downloader, waiting);
    if (this.#outage) {
      const entries = waiting.map(([entry]) => entry);
      if (entries.length > 0)
        this.#tellOutage(this.#outage, () =>
          t('stalls.standstill', { downloader: this.#name, torrents: nameTorrents(entries) }),
        );
      return;
    }
    this.#reannounce(downloader, waiting);
    this.#tellEach(downloader, 'stalled', (watcher) => this.#due(downloader, watcher, waiting, watcher.afterMs));
  }

  #due(downloader: Downloader, watcher: StallWatcher, waiting: [Entry, Spell][], ms: number): [Entry, Spell][] {
    const parts = this.#parts;
    return waiting.filter(
      ([entry, { idleMs, told }]) =>
        idleMs >= ms &&
        !told.includes(watcher.id) &&
        (watcher.match?.(toTorrent(parts, { downloader, entry }, false), parts.clock.now()) ?? true),
    );
  }

  /** An outage, if a torrent is about to be blamed though others stopped with it and nothing has moved since. */
  #standstill(downloader: Downloader, waiting: [Entry, Spell][]): Outage | undefined {
    const fresh = waiting.filter(([, { told, outlasted }]) => told.length === 0 && !outlasted);
    const watcher = this.#watchers().find(
      (each) =>
        fresh.filter(([, { quietMs }]) => quietMs >= each.afterMs / 2).length > 1 &&
        this.#due(downloader, each, fresh, each.afterMs).length > 0,
    );
    if (!watcher) return undefined;
    // It is only now known that the quiet time was an outage, so it is given back.
    for (const [, spell] of fresh) Object.assign(spell, { idleMs: spell.idleMs - spell.quietMs, quietMs: 0 });
    return { cause: 'standstill', lastedMs: watcher.afterMs, told: [] };
  }

  #tellOutage(outage: Outage, say: () => Text): void {
    const due = this.#watchers().filter(({ id, afterMs }) => outage.lastedMs >= afterMs && !outage.told.includes(id));
    if (due.length === 0) return;
    // It carries no torrents, so that a flow which removes stalled ones removes nothing for an outage.
    this.#tell(due, { event: 'outage', summary: say(), torrents: [] }, outage.told.length === 0);
    outage.told.push(...due.map(({ id }) => id));
  }

  #endOutage(still: readonly Spell[]): void {
    const { cause, told = [] } = this.#outage ?? {};
    this.#outage = undefined;
    if (cause === 'standstill') for (const spell of still) spell.outlasted = true;
    const watchers = this.#watchers().filter(({ id }) => told.includes(id));
    const summary = t('stalls.outageOver', { downloader: this.#name });
    this.#tell(watchers, { event: 'recovered', summary, torrents: [] }, told.length > 0);
  }

  #tellEach(
    downloader: Downloader,
    event: 'stalled' | 'recovered',
    concerning: (watcher: StallWatcher) => [Entry, Spell][],
  ): void {
    const happening = (entries: Entry[], afterMs: number): WatchEvent => ({
      event,
      summary: summaryOf(event, this.#name, entries, afterMs),
      torrents: entries.map((entry) => ({ downloader, entry })),
    });
    const news = new Set<Entry>();
    let leastMs = Infinity;
    for (const watcher of this.#watchers()) {
      const found = concerning(watcher);
      if (found.length === 0) continue;
      for (const [entry, { told }] of found) {
        if (event === 'recovered' || told.length === 0) news.add(entry);
        if (event === 'stalled') told.push(watcher.id);
      }
      leastMs = Math.min(leastMs, watcher.afterMs);
      const entries = found.map(([entry]) => entry);
      this.#tell([watcher], happening(entries, watcher.afterMs), false);
    }
    if (news.size > 0) this.#tell([], happening([...news], leastMs), true);
  }

  #tell(watchers: readonly StallWatcher[], happening: WatchEvent, isNews: boolean): void {
    const { news } = this.#parts;
    for (const watcher of watchers) this.#tellings.push(() => watcher.hear(happening));
    if (!isNews) return;
    const torrents = happening.torrents.map((seen) => toTorrent(this.#parts, seen, false));
    this.#tellings.push(() => news.send({ ...happening, downloader: this.#name, torrents }));
  }

  /** Half-way to the alert, so that new peers have time to make it needless. */
  #reannounce(downloader: Downloader, waiting: [Entry, Spell][]): void {
    const ids: string[] = [];
    for (const watcher of this.#watchers().filter(({ reannounce }) => reannounce)) {
      for (const [{ id }, spell] of this.#due(downloader, watcher, waiting, watcher.afterMs / 2)) {
        if (!spell.reannounced) ids.push(id);
        spell.reannounced = true;
      }
    }
    if (ids.length > 0) this.#tellings.push(() => void downloader.reannounce(ids).catch(this.#parts.report));
  }

  #limitIsFull({ entries }: Snapshot): boolean {
    const limit = this.#transfer?.downloadLimit ?? null;
    if (limit === null) return false;
    let rate = 0;
    for (const { downloadRate } of entries.values()) rate += downloadRate ?? 0;
    return rate >= FULL_SHARE_OF_LIMIT * limit;
  }

  /** The answer serves the next poll. */
  #readTransfer(downloader: Downloader): void {
    if (this.#askingTransfer) return;
    this.#askingTransfer = true;
    const take = (transfer?: Transfer): void => {
      this.#transfer = transfer;
      this.#askingTransfer = false;
    };
    downloader.probe.transfer().then(take, () => take());
  }
}
