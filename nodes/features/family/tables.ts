import * as Type from '@sinclair/typebox';
import { defineTable } from '../../core/journal/table.ts';
import { Sender } from '../../core/people.ts';
import { renamed } from '../../lib/row-ids.ts';
import { Nullable, OneOf } from '../../lib/schema.ts';
import type { Title } from '../../media/titles.ts';
import { PHRASE_NAMES } from './phrases.ts';

/** Rows keep a title under the key `work`. */
const StoredTitle = Type.Unsafe<Title>(
  Type.Object({
    names: Type.Array(Type.String()),
    year: Nullable(Type.Number()),
    kind: OneOf('film', 'music', 'series'),
    season: Type.Optional(Type.Number()),
  }),
);

/** The part of a series that one torrent has. An empty list stands for all. */
const SeriesPart = Type.Object({ seasons: Type.Array(Type.Number()), episodes: Type.Array(Type.Number()) });
export type SeriesPart = Type.Static<typeof SeriesPart>;

/** One confirmed request, from the yes until the title is in the library. Each stage is on disk before it is acted on. */
export const FamilyRequest = Type.Object({
  id: Type.String(),
  node: Type.String(),
  downloader: Type.String(),
  person: Type.String(),
  sender: Sender,
  door: Type.Optional(Type.String()),
  work: StoredTitle,
  at: Type.Number(),
  /**
   * `following` waits for another person's request for the same title. `seeding` has been announced, and its entry is
   * still in the downloader. `shelved` is only a record that the library has it.
   */
  stage: OneOf('adding', 'following', 'downloading', 'seeding', 'shelved'),
  /** The first try and, after a retry, the next-best release. The one that finishes is moved to the front. */
  torrents: Type.Array(Type.Object({ id: Type.String(), addedAt: Nullable(Type.String()) })),
  /** The titles of the releases that were added. */
  tried: Type.Array(Type.String()),
  /** What the owner has been told of, so that it is told once. */
  reported: Type.Array(Type.String()),
  retried: Type.Optional(Type.Boolean()),
  leader: Type.Optional(Type.String()),
  /** The title's path in the library. */
  path: Type.Optional(Nullable(Type.String())),
  /** Since when the downloader has listed none of its torrents. */
  goneAt: Type.Optional(Type.Number()),
  /** Whether the deletion that took its entry freed its files too. */
  erased: Type.Optional(Type.Boolean()),
  /** They have been told that it is gone, or not coming. */
  removed: Type.Optional(Type.Boolean()),
  /** They have taken it back. It is `stopped` once its torrents are paused and their deletion has been asked for. */
  cancelled: Type.Optional(OneOf('asked', 'stopped')),
  /** The plan to delete what they cancelled. */
  planId: Type.Optional(Type.String()),
  /** It was added in another way, so its release was not our choice. */
  adopted: Type.Optional(Type.Boolean()),
  /** The titles of the releases whose files turned out to be no good. */
  unfit: Type.Optional(Type.Array(Type.String())),
  part: Type.Optional(SeriesPart),
  /** A season that comes in episodes has a request for each. This is the id of the request that added them. */
  group: Type.Optional(Type.String()),
  /** It has arrived, and they are told once the rest of its group has. */
  untold: Type.Optional(Type.Boolean()),
  /** Some episodes of its season could not be had. */
  partial: Type.Optional(Type.Boolean()),
});
export type FamilyRequest = Type.Static<typeof FamilyRequest>;

export const hasArrived = ({ stage }: FamilyRequest): boolean => stage === 'seeding' || stage === 'shelved';

/** What a person was last asked. */
const FamilyQuestion = Type.Union([
  Type.Object({
    kind: Type.Literal('which'),
    /** The titles to ask about, best first. `spare` has those to offer after a no. */
    likely: Type.Array(StoredTitle),
    spare: Type.Array(StoredTitle),
    /** The queries that found these on a cloud drive, when no indexer had them. */
    drive: Type.Optional(Type.Array(Type.String())),
  }),
  Type.Object({ kind: Type.Literal('clear'), work: StoredTitle, ids: Type.Array(Type.String()) }),
  Type.Object({ kind: Type.Literal('season'), work: StoredTitle, seasons: Type.Array(Type.Number()) }),
  /** `ids` has the request or the group for each title. */
  Type.Object({ kind: Type.Literal('cancel'), likely: Type.Array(StoredTitle), ids: Type.Array(Type.String()) }),
]);
export type FamilyQuestion = Type.Static<typeof FamilyQuestion>;

export type QuestionOf<Kind> = Extract<FamilyQuestion, { kind: Kind }>;

const StoredQuestion = Type.Object({ question: FamilyQuestion, askedAt: Type.Number() });
export type StoredQuestion = Type.Static<typeof StoredQuestion>;

/** Something to tell a family member that answers no message of theirs, such as "it is ready". */
const FamilyNotice = Type.Object({
  node: Type.String(),
  downloader: Type.String(),
  sender: Sender,
  door: Type.Optional(Type.String()),
  phrase: OneOf(...PHRASE_NAMES),
  work: Type.Optional(StoredTitle),
});
export type FamilyNotice = Type.Static<typeof FamilyNotice>;

export const FAMILY_TABLES = {
  familyErrands: defineTable(FamilyRequest, {
    renameRow: (row, { people }) => ({ ...row, person: renamed(row.person, people) }),
  }),
  /** By person. */
  familyQuestions: defineTable(StoredQuestion, { renameKey: (key, { people }) => renamed(key, people) }),
  familyNotices: defineTable(FamilyNotice),
};
