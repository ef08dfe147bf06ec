import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { Refusal } from '../../lib/fault.ts';
import { Nullable, OneOf, StoredText } from '../../lib/schema.ts';
import { t } from '../../locales/text.ts';

/** Marks a binned torrent in the client, for people. The hub goes by its own table. */
export const BIN_LABEL = 'steward-bin';

/** Throws a refusal if somebody asks to give or take off the bin's label, however it is typed. */
export function refuseBinLabel(labels: readonly (string | undefined)[]): void {
  if (labels.some((label) => label?.normalize('NFKC').trim().toLowerCase() === BIN_LABEL))
    throw new Refusal('bad_arguments', t('controls.binLabel', { label: BIN_LABEL }));
}

/** A deleted torrent that is still in its client, paused. */
export const BinnedTorrent = Type.Object({
  downloader: Type.String(),
  id: Type.String(),
  name: Type.String(),
  addedAt: Nullable(Type.String()),
  path: Nullable(Type.String()),
  sizeBytes: Nullable(Type.Number()),
  /** `pausing` and `restoring` are written before the client is asked, so that a kill leaves a trace. */
  stage: OneOf('pausing', 'binned', 'restoring'),
  withFiles: Type.Boolean(),
  /** Tells whether its files have changed since the deletion was planned. */
  stamp: Type.Optional(Type.String()),
  freedBytes: Type.Number(),
  sharesFiles: Type.Boolean(),
  wasRunning: Type.Boolean(),
  binnedAt: Type.Number(),
  dueAt: Type.Number(),
  planId: Type.String(),
  approvedBy: Nullable(Type.String()),
  reason: Type.Optional(StoredText),
  /** What a paused torrent no longer shows. */
  seededSeconds: Nullable(Type.Number()),
  unregistered: Type.Boolean(),
  site: Nullable(Type.String()),
  /** The approver was warned that it never finished. */
  isUnfinished: Type.Boolean(),
});
export type BinnedTorrent = Type.Static<typeof BinnedTorrent>;

type Key = Pick<BinnedTorrent, 'downloader' | 'id'>;

const keyOf = ({ downloader, id }: Key): string => `${downloader}/${id}`;

/** Which torrents are in the bin. Lists, quotas and events leave them out. A row that cannot be read bins nothing. */
export class BinnedTorrents {
  readonly changed: Broadcast;
  readonly #journal: JournalWriter;
  readonly #table: Table<BinnedTorrent>;

  constructor(parts: { journal: JournalWriter; tables: { bin: Table<BinnedTorrent> }; report: Report }) {
    this.#journal = parts.journal;
    this.#table = parts.tables.bin;
    this.changed = new Broadcast(parts.report);
  }

  /** At every stage. */
  rows(): BinnedTorrent[] {
    return [...this.#table.rows.values()];
  }

  find(key: Key): BinnedTorrent | undefined {
    return this.#table.rows.get(keyOf(key));
  }

  /** The row that keeps this torrent in the bin. One that was added anew is another torrent. */
  rowOf(downloader: string, { id, addedAt }: Entry): BinnedTorrent | undefined {
    const row = this.#table.rows.size === 0 ? undefined : this.find({ downloader, id });
    return row?.addedAt === addedAt && row.stage !== 'restoring' ? row : undefined;
  }

  has({ downloader, entry }: ListedTorrent): boolean {
    return this.rowOf(downloader.name, entry) !== undefined;
  }

  /** Throws unless the rows are on disk when this returns. */
  put(rows: readonly BinnedTorrent[]): void {
    if (rows.length === 0) return;
    this.#journal.commit(...rows.map((row) => this.#table.put(keyOf(row), row)));
    this.changed.send();
  }

  /** Records what has already happened, and so never throws. */
  record({ put = [], drop = [] }: { put?: readonly BinnedTorrent[]; drop?: readonly Key[] }): void {
    if (put.length + drop.length === 0) return;
    const table = this.#table;
    this.#journal.commitOrDefer(
      ...drop.map((row) => table.drop(keyOf(row))),
      ...put.map((row) => table.put(keyOf(row), row)),
    );
    this.changed.send();
  }
}
