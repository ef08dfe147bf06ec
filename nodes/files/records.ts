import * as Type from '@sinclair/typebox';
import type { Destination } from '../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../connectors/downloaders/downloader.ts';
import type { DownloaderRegistry } from '../connectors/downloaders/registry.ts';
import type { JournalWriter } from '../core/journal/journal.ts';
import type { Table } from '../core/journal/table.ts';
import type { Clock } from '../lib/clock.ts';
import { DAY, MINUTE } from '../lib/units.ts';

const Fact = Type.Union([
  /** The files that it found when it was added are its own, for as long as they keep this stamp. */
  Type.Object({ kind: Type.Literal('verified'), stamp: Type.String() }),
  /** It was paused for a move into a folder that could not be checked, and is not yet known to be complete there. */
  Type.Object({ kind: Type.Literal('moving'), folder: Type.String(), resume: Type.Boolean() }),
  /** It was moved onto other files in this folder. */
  Type.Object({ kind: Type.Literal('misplaced'), folder: Type.String() }),
  /** A magnet that waits in `folder` for its file list. With `start`, it is then to run. `isHeld` is its layout's `holdsMagnets`. */
  Type.Object({
    kind: Type.Literal('magnet'),
    folder: Type.String(),
    destination: Type.Unsafe<Destination>(
      Type.Object({
        folder: Type.Optional(Type.String()),
        labels: Type.Array(Type.String()),
        category: Type.Optional(Type.String()),
      }),
    ),
    isHeld: Type.Boolean(),
    start: Type.Boolean(),
    awaitsQuota: Type.Boolean(),
  }),
  /** A copy that was added only to check files. */
  Type.Object({ kind: Type.Literal('check') }),
]);
export type Fact = Type.Static<typeof Fact>;

const Subject = Type.Object({
  downloader: Type.String(),
  ids: Type.Unsafe<readonly string[]>(Type.Array(Type.String())),
  /** When the record was written, or when the torrent was first missed. */
  at: Type.Number(),
  isMissing: Type.Optional(Type.Literal(true)),
});

export const FileRecord = Type.Intersect([Fact, Subject]);
export type FileRecord<Kind extends Fact['kind'] = Fact['kind']> = Extract<Fact, { kind: Kind }> &
  Type.Static<typeof Subject>;

/** A client that has lost a disk lists less than it has. */
const REMEMBER_MISSING_MS = 7 * DAY;
/** The client may still be working through an add that it did not answer. */
const REMEMBER_CHECK_MS = 10 * MINUTE;

const keyOf = ({ downloader, ids }: Pick<FileRecord, 'downloader' | 'ids'>): string => `${downloader}/${ids[0]}`;

/** What the clients cannot tell about a torrent's files, at most one fact for each torrent. It is kept in the journal. */
export class FileRecords {
  readonly #journal: JournalWriter;
  readonly #table: Table<FileRecord>;
  readonly #downloaders: DownloaderRegistry;
  readonly #clock: Clock;

  constructor(parts: {
    journal: JournalWriter;
    tables: { files: Table<FileRecord> };
    downloaders: DownloaderRegistry;
    clock: Clock;
  }) {
    this.#journal = parts.journal;
    this.#table = parts.tables.files;
    this.#downloaders = parts.downloaders;
    this.#clock = parts.clock;
  }

  on<Kind extends Fact['kind']>({ name }: Downloader, kind: Kind): FileRecord<Kind>[] {
    const rows = [...this.#table.rows.values()];
    return rows.filter((row) => row.downloader === name && row.kind === kind) as FileRecord<Kind>[];
  }

  of({ downloader, entry: { id, otherId } }: ListedTorrent): FileRecord | undefined {
    for (const row of this.#table.rows.values())
      if (row.downloader === downloader.name && (row.ids.includes(id) || row.ids.includes(otherId ?? id))) return row;
    return undefined;
  }

  /** It has a record that cannot be read, and which may say anything. */
  isUnreadable({ downloader: { name }, entry: { id, otherId } }: ListedTorrent): boolean {
    return [id, otherId ?? id].some((each) => this.#table.isUnreadable(keyOf({ downloader: name, ids: [each] })));
  }

  /** Throws unless the record is on disk when this returns. */
  put({ name }: Downloader, ids: readonly string[], fact: Fact): void {
    const record = { ...fact, downloader: name, ids, at: this.#clock.now() };
    this.#journal.commit(this.#table.put(keyOf(record), record));
  }

  /** Records what has already happened, and so never throws: a write that fails is deferred. */
  update(record: FileRecord, fact: Fact): void {
    const { downloader, ids, at } = record;
    this.#journal.commitOrDefer(this.#table.put(keyOf(record), { ...fact, downloader, ids, at }));
  }

  drop({ name }: Downloader, ids: readonly string[]): void {
    const key = keyOf({ downloader: name, ids });
    if (this.#table.rows.has(key) || this.#table.isUnreadable(key)) this.#journal.commitOrDefer(this.#table.drop(key));
  }

  /** After a poll: follows a renamed downloader, and forgets torrents that have long been gone. */
  reconcile(downloader: Downloader): void {
    const table = this.#table;
    const now = this.#clock.now();
    const changes = [...table.rows].flatMap(([key, row]) => {
      const isListed = downloader.find(row.ids) !== undefined;
      if (row.downloader !== downloader.name) {
        const renamed = { ...row, downloader: downloader.name };
        const isOrphan = isListed && !this.#downloaders.isConfigured(row.downloader);
        return isOrphan ? [table.drop(key), table.put(keyOf(renamed), renamed)] : [];
      }
      if (isListed) return row.isMissing ? [table.put(key, { ...row, isMissing: undefined })] : [];
      if (!row.isMissing) return [table.put(key, { ...row, isMissing: true, at: now })];
      return now - row.at > (row.kind === 'check' ? REMEMBER_CHECK_MS : REMEMBER_MISSING_MS) ? [table.drop(key)] : [];
    });
    this.#journal.commitOrDefer(...changes);
  }
}
