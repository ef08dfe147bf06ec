import * as Type from '@sinclair/typebox';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import type { JournalWriter } from '../../core/journal/journal.ts';
import { defineTable, type Table } from '../../core/journal/table.ts';
import { Nullable, OneOf } from '../../lib/schema.ts';

const TORRENT = { downloader: Type.String(), id: Type.String(), addedAt: Nullable(Type.String()) };

export const TimedPause = Type.Object({
  ...TORRENT,
  dueAt: Type.Number(),
  /** When the client was asked, until a list has shown the torrent as paused. */
  askedAt: Type.Optional(Type.Number()),
});
export type TimedPause = Type.Static<typeof TimedPause>;

/** A torrent that was paused so that its files could be hashed. */
export const Check = Type.Object({
  ...TORRENT,
  /** It runs again if the check finds nothing missing. */
  resume: Type.Boolean(),
  /** What it lacked before the check. */
  remainingBytes: Type.Number(),
  /** Its own download limit before we lowered it. Absent on a client that needs no lowering. */
  limit: Type.Optional(Nullable(Type.Number())),
});
export type Check = Type.Static<typeof Check>;

const LimitValue = Type.Union([Type.Number(), Type.Boolean(), Type.Null()]);

/** One of a downloader's speed settings, changed for a while. */
export const TimedLimit = Type.Object({
  downloader: Type.String(),
  id: OneOf('down', 'up', 'turtle'),
  original: LimitValue,
  /** In the order of asking. The last that is not yet due applies. */
  periods: Type.Array(Type.Object({ value: LimitValue, dueAt: Type.Number() })),
  /** What the client shows if nobody else has changed it: two values while a write is unconfirmed. */
  expected: Type.Array(LimitValue),
});
export type TimedLimit = Type.Static<typeof TimedLimit>;

export const CONTROL_TABLES = {
  timedPauses: defineTable(TimedPause),
  checks: defineTable(Check),
  timedLimits: defineTable(TimedLimit),
};

interface Key {
  downloader: string;
  id: string;
}

export const keyOf = ({ downloader, id }: Key): string => `${downloader}/${id}`;

/** A downloader's rows. It first takes over those of a name that no downloader has any more, if they are `isItsOwn`. */
export function rowsOn<Row extends Key>(
  { journal, downloaders }: { journal: JournalWriter; downloaders: DownloaderRegistry },
  table: Table<Row>,
  { name }: Downloader,
  isItsOwn: (row: Row) => boolean,
): Row[] {
  const left = [...table.rows.values()].filter(
    (row) => row.downloader !== name && !downloaders.isConfigured(row.downloader) && isItsOwn(row),
  );
  journal.commitOrDefer(
    ...left.flatMap((row) => {
      const renamed = { ...row, downloader: name };
      return [table.drop(keyOf(row)), table.put(keyOf(renamed), renamed)];
    }),
  );
  return [...table.rows.values()].filter((row) => row.downloader === name);
}
