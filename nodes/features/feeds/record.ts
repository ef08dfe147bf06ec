import * as Type from '@sinclair/typebox';
import { Nullable, OneOf } from '../../lib/schema.ts';

/** What became of an item. It holds hashes only: no link, and so no passkey. */
export const ItemRecord = Type.Object({
  /** One that is `held` has not been sent: it waits for a better release, or is a spare for one that is downloading. */
  state: OneOf('baseline', 'held', 'sent', 'adding', 'added', 'refused', 'retry', 'gave_up'),
  /** Identifies the torrent: its infohash, or else a hash of its link. */
  mark: Nullable(Type.String()),
  /** A hash of its title, by which it is known again when a new passkey changes its key. */
  name: Type.Optional(Type.String()),
  /** The key that it has had since then. */
  listedAs: Type.Optional(Type.String()),
  /** When it first passed the filters. */
  since: Type.Optional(Type.Number()),
  /** How often it has been sent. */
  tries: Type.Optional(Type.Number()),
  /** How many of those do not count towards giving up. */
  freeTries: Type.Optional(Type.Number()),
  dueAt: Type.Optional(Type.Number()),
  /** Somebody asked for it with `feed_take`, so no rule holds it back. */
  isAskedFor: Type.Optional(Type.Boolean()),
  /** The owner knows that it waits for room. */
  isAnnounced: Type.Optional(Type.Boolean()),
  /** Why its add did not happen, the setting that holds it, or `dead` for a download that failed. */
  code: Type.Optional(Type.String()),
  /** What it lacked, when a quota refused it. */
  needs: Type.Optional(Type.Object({ quota: Type.String(), bytes: Type.Number() })),
  /** It will not come, and the owner has yet to be told. */
  isUntold: Type.Optional(Type.Boolean()),
});
export type ItemRecord = Type.Static<typeof ItemRecord>;

/** Whether the item is still owed: it will be sent, or it is on its way to an add. */
export const isOwed = (record: ItemRecord | undefined): boolean =>
  record?.state === 'adding' || record?.state === 'retry' || record?.state === 'held';

export const isSpare = (record: ItemRecord | undefined): boolean => record?.state === 'held' && record.code === 'once';

export const isTooBig = (record: ItemRecord | undefined): boolean =>
  record?.state === 'refused' && record.code === 'too_big';

export const lacksRoom = (code: string | undefined): boolean => code === 'quota_full' || code === 'low_space';

/** Release 0.1.0 counted the tries that found no room. */
export const failuresOf = ({ tries = 0, freeTries, code }: ItemRecord): number =>
  freeTries === undefined && lacksRoom(code) ? 0 : tries - (freeTries ?? 0);
