import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Loading } from '../../connectors/downloaders/loading.ts';
import type { Snapshot } from '../../connectors/downloaders/snapshot.ts';
import { noteAll } from '../../core/journal/bulk.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { Nullable } from '../../lib/schema.ts';

/** An unfinished torrent since it last got new bytes. */
export const Spell = Type.Object({
  addedAt: Nullable(Type.String()),
  remainingBytes: Nullable(Type.Number()),
  /** Observed time in which it should have got some. */
  idleMs: Type.Number(),
  /** The last part of `idleMs`, in which nothing else on the downloader moved either. */
  quietMs: Type.Number(),
  /** The watchers that have reported it. */
  told: Type.Array(Type.String()),
  reannounced: Type.Optional(Type.Literal(true)),
  /** It stayed still when an outage ended, so it is no sign of another. */
  outlasted: Type.Optional(Type.Literal(true)),
});
export type Spell = Type.Static<typeof Spell>;

interface Step {
  /** Whether anything on the downloader got or sent bytes. */
  moved: boolean;
  /** Those that should have got bytes and did not. */
  still: Spell[];
  /** Reported spells that are over. */
  ended: [Entry, Spell][];
}

export const shouldDownload = (entry: Entry | undefined): boolean =>
  entry !== undefined && !entry.complete && (entry.state === 'downloading' || entry.state === 'metadata');

/** One downloader's stall clocks. They run in memory, and reach the journal only at ever wider steps. */
export class Idleness {
  readonly spells = new Map<string, Spell>();
  readonly #journal: JournalWriter;
  readonly #table: Table<Spell>;

  constructor(journal: JournalWriter, table: Table<Spell>) {
    this.#journal = journal;
    this.#table = table;
    for (const [id, spell] of this.#table.rows) this.spells.set(id, structuredClone(spell));
  }

  /**
   * Compares a list with what was known, and adds `ms` to each torrent that should have downloaded both in it and in
   * `before`.
   */
  advance(snapshot: Snapshot, before: Snapshot | undefined, ms: number, loading: Loading): Step {
    const ended: [Entry, Spell][] = [];
    const still: Spell[] = [];
    let moved = false;
    for (const entry of snapshot.entries.values()) {
      moved ||= (entry.uploadRate ?? 0) > 0;
      const { id, addedAt, remainingBytes, state } = entry;
      const spell = this.spells.get(id);
      // While files are checked or lost, the remaining bytes say nothing about what arrives.
      if ((entry.complete && !spell) || state === 'checking' || state === 'moving' || state === 'error') continue;
      const same = spell !== undefined && spell.addedAt === addedAt;
      if (same && !entry.complete && spell.remainingBytes === remainingBytes) {
        if (shouldDownload(entry) && shouldDownload(before?.entries.get(id))) still.push(spell);
        continue;
      }
      moved ||= same;
      if (same && spell.told.length > 0) ended.push([entry, spell]);
      if (entry.complete) this.spells.delete(id);
      else this.spells.set(id, { addedAt, remainingBytes, idleMs: 0, quietMs: 0, told: [] });
    }
    for (const spell of still) {
      spell.idleMs += ms;
      spell.quietMs += ms;
    }
    if (moved) for (const spell of this.spells.values()) spell.quietMs = 0;
    for (const id of this.spells.keys())
      if (!snapshot.entries.has(id) && !loading.mayStillList(id)) this.spells.delete(id);
    return { moved, still, ended };
  }

  /**
   * Saves what was reported, what has ended, and each clock that has gained a quarter (and `stepMs`) since it was last
   * saved. A clock past `enoughMs` is not worth another write. `others` go into the same transaction.
   */
  save({ stepMs, enoughMs }: { stepMs: number; enoughMs: number }, others: readonly Change[] = []): void {
    const changes = [...others];
    for (const [id, spell] of this.spells) {
      const saved = this.#table.rows.get(id);
      const savedMs = saved?.idleMs ?? 0;
      const gained = spell.idleMs - savedMs > (stepMs && Math.max(stepMs, savedMs / 4)) && savedMs < enoughMs;
      const marked =
        spell.told.length !== (saved?.told.length ?? 0) ||
        spell.reannounced !== saved?.reannounced ||
        spell.outlasted !== saved?.outlasted;
      const outdated = saved && (spell.idleMs + 1 < savedMs || spell.remainingBytes !== saved.remainingBytes);
      if (!gained && !marked && !outdated) continue;
      const blank = spell.idleMs === 0 && spell.told.length === 0 && !spell.outlasted && !spell.reannounced;
      const row = { ...structuredClone(spell), idleMs: Math.ceil(spell.idleMs), quietMs: Math.ceil(spell.quietMs) };
      changes.push(blank ? this.#table.drop(id) : this.#table.put(id, row));
    }
    for (const id of this.#table.rows.keys()) if (!this.spells.has(id)) changes.push(this.#table.drop(id));
    noteAll(this.#journal, changes);
  }
}
