import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Loading } from '../../connectors/downloaders/loading.ts';
import type { Snapshot } from '../../connectors/downloaders/snapshot.ts';
import { commitOrDeferAll } from '../../core/journal/bulk.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { Nullable } from '../../lib/schema.ts';

/** How long an unfinished torrent has gone without new bytes. */
export const IdleTime = Type.Object({
  addedAt: Nullable(Type.String()),
  remainingBytes: Nullable(Type.Number()),
  /** Observed time in which it should have been downloading, and got no bytes. */
  idleMs: Type.Number(),
  /** The last part of `idleMs`, in which nothing else on the downloader moved either. */
  quietMs: Type.Number(),
  /** The watchers that have reported it. */
  told: Type.Array(Type.String()),
  reannounced: Type.Optional(Type.Literal(true)),
  /** It stayed idle after an outage ended, so it is no evidence of a new outage. */
  outlasted: Type.Optional(Type.Literal(true)),
});
export type IdleTime = Type.Static<typeof IdleTime>;

export type IdleTorrent = [Entry, IdleTime];

interface Progress {
  /** Whether anything on the downloader got or sent bytes. */
  moved: boolean;
  /** The idle times of the torrents that should have got bytes and did not. */
  still: IdleTime[];
  /** Torrents whose reported stall is over. */
  ended: IdleTorrent[];
}

export const shouldDownload = (entry: Entry | undefined): boolean =>
  entry !== undefined && !entry.complete && (entry.state === 'downloading' || entry.state === 'metadata');

/** The idle times of one downloader's torrents. They are counted in memory, and saved at growing intervals. */
export class IdleTimes {
  readonly byTorrent = new Map<string, IdleTime>();
  readonly #journal: JournalWriter;
  readonly #table: Table<IdleTime>;
  #active: { among: Snapshot['entries']; entries: Entry[] } | undefined;

  constructor(journal: JournalWriter, table: Table<IdleTime>) {
    this.#journal = journal;
    this.#table = table;
    for (const [id, idleTime] of this.#table.rows) this.byTorrent.set(id, structuredClone(idleTime));
  }

  /**
   * Compares a list with what was known, and adds `ms` to each torrent that should have downloaded both in it and in
   * `before`.
   */
  advance(snapshot: Snapshot, before: Snapshot | undefined, ms: number, loading: Loading): Progress {
    const ended: IdleTorrent[] = [];
    const still: IdleTime[] = [];
    let moved = false;
    for (const entry of this.#activeIn(snapshot)) {
      moved ||= (entry.uploadRate ?? 0) > 0;
      const { id, addedAt, remainingBytes, state } = entry;
      const idleTime = this.byTorrent.get(id);
      // While files are checked or lost, the remaining bytes say nothing about what arrives.
      if ((entry.complete && !idleTime) || state === 'checking' || state === 'moving' || state === 'error') continue;
      const same = idleTime !== undefined && idleTime.addedAt === addedAt;
      if (same && !entry.complete && idleTime.remainingBytes === remainingBytes) {
        if (shouldDownload(entry) && shouldDownload(before?.entries.get(id))) still.push(idleTime);
        continue;
      }
      moved ||= same;
      if (same && idleTime.told.length > 0) ended.push([entry, idleTime]);
      if (entry.complete) this.byTorrent.delete(id);
      else this.byTorrent.set(id, { addedAt, remainingBytes, idleMs: 0, quietMs: 0, told: [] });
    }
    for (const idleTime of still) {
      idleTime.idleMs += ms;
      idleTime.quietMs += ms;
    }
    if (moved) for (const idleTime of this.byTorrent.values()) idleTime.quietMs = 0;
    for (const id of this.byTorrent.keys())
      if (!snapshot.entries.has(id) && !loading.mayStillList(id)) this.byTorrent.delete(id);
    return { moved, still, ended };
  }

  /**
   * Saves what was reported, what has ended, and each idle time that has gained a quarter (and `stepMs`) since it was
   * last saved. One past `enoughMs` is not worth another write. `others` go into the same transaction.
   */
  save({ stepMs, enoughMs }: { stepMs: number; enoughMs: number }, others: readonly Change[] = []): void {
    const changes = [...others];
    for (const [id, idleTime] of this.byTorrent) {
      const saved = this.#table.rows.get(id);
      const savedMs = saved?.idleMs ?? 0;
      const gained = idleTime.idleMs - savedMs > (stepMs && Math.max(stepMs, savedMs / 4)) && savedMs < enoughMs;
      const marked =
        idleTime.told.length !== (saved?.told.length ?? 0) ||
        idleTime.reannounced !== saved?.reannounced ||
        idleTime.outlasted !== saved?.outlasted;
      const outdated = saved && (idleTime.idleMs + 1 < savedMs || idleTime.remainingBytes !== saved.remainingBytes);
      if (!gained && !marked && !outdated) continue;
      const blank = idleTime.idleMs === 0 && idleTime.told.length === 0 && !idleTime.outlasted && !idleTime.reannounced;
      const row = {
        ...structuredClone(idleTime),
        idleMs: Math.ceil(idleTime.idleMs),
        quietMs: Math.ceil(idleTime.quietMs),
      };
      changes.push(blank ? this.#table.drop(id) : this.#table.put(id, row));
    }
    for (const id of this.#table.rows.keys()) if (!this.byTorrent.has(id)) changes.push(this.#table.drop(id));
    commitOrDeferAll(this.#journal, changes);
  }

  /** Leaves out the idle seeds, which are most of a large library. */
  #activeIn({ entries: among }: Snapshot): Entry[] {
    if (this.#active?.among !== among) {
      const isActive = ({ id, complete, uploadRate }: Entry) => !complete || !!uploadRate || this.byTorrent.has(id);
      this.#active = { among, entries: [...among.values()].filter(isActive) };
    }
    return this.#active.entries;
  }
}
