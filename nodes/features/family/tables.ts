import * as Type from '@sinclair/typebox';
import { defineTable } from '../../core/journal/table.ts';
import { Sender } from '../../core/people.ts';
import { renamed } from '../../lib/row-ids.ts';
import { Nullable, OneOf } from '../../lib/schema.ts';
import type { Title } from '../../media/titles.ts';
import { PHRASES, type Phrase } from './phrases.ts';

const StoredWork = Type.Unsafe<Title>(
  Type.Object({ names: Type.Array(Type.String()), year: Nullable(Type.Number()), kind: OneOf('film', 'music') }),
);

/** One confirmed request, from the yes until the work is in the library. Each stage is on disk before it is acted on. */
export const Errand = Type.Object({
  id: Type.String(),
  node: Type.String(),
  downloader: Type.String(),
  person: Type.String(),
  sender: Sender,
  door: Type.Optional(Type.String()),
  work: StoredWork,
  at: Type.Number(),
  /**
   * `following` waits for another person's errand for the same work. `seeding` has been announced, and its entry is
   * still in the downloader. `shelved` is only a record that the library has it.
   */
  stage: OneOf('adding', 'following', 'downloading', 'seeding', 'shelved'),
  /** A second is the next-best release. Once one has finished, that one is first. */
  torrents: Type.Array(Type.Object({ id: Type.String(), addedAt: Nullable(Type.String()) })),
  /** The titles of the releases that were added. */
  tried: Type.Array(Type.String()),
  /** What the owner has been told of, so that it is told once. */
  reported: Type.Array(Type.String()),
  retried: Type.Optional(Type.Boolean()),
  leader: Type.Optional(Type.String()),
  /** Where it lies in the library. */
  path: Type.Optional(Nullable(Type.String())),
  /** Since when the downloader has listed none of its torrents. */
  goneAt: Type.Optional(Type.Number()),
});
export type Errand = Type.Static<typeof Errand>;

/** What a person was last asked. */
const Question = Type.Union([
  Type.Object({
    kind: Type.Literal('which'),
    /** Those to ask about, best first, and those to offer after a no. */
    likely: Type.Array(StoredWork),
    spare: Type.Array(StoredWork),
    /** The queries that found these on a cloud drive, when no indexer had them. */
    drive: Type.Optional(Type.Array(Type.String())),
  }),
  Type.Object({ kind: Type.Literal('clear'), work: StoredWork, ids: Type.Array(Type.String()) }),
]);
export type Question = Type.Static<typeof Question>;

const Open = Type.Object({ question: Question, askedAt: Type.Number() });
export type Open = Type.Static<typeof Open>;

/** Something to tell a family member that answers no message of theirs, such as "it is ready". */
const Notice = Type.Object({
  node: Type.String(),
  downloader: Type.String(),
  sender: Sender,
  door: Type.Optional(Type.String()),
  phrase: OneOf(...(Object.keys(PHRASES) as Phrase[])),
  work: Type.Optional(StoredWork),
});
export type Notice = Type.Static<typeof Notice>;

export const FAMILY_TABLES = {
  familyErrands: defineTable(Errand, {
    renameRow: (row, { people }) => ({ ...row, person: renamed(row.person, people) }),
  }),
  /** By person. */
  familyQuestions: defineTable(Open, { renameKey: (key, { people }) => renamed(key, people) }),
  familyNotices: defineTable(Notice),
};
