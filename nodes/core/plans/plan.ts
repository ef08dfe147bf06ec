import * as Type from '@sinclair/typebox';
import { AnyObject, Nullable, OneOf, StoredText } from '../../lib/schema.ts';
import { STATUSES, type Outcome } from '../gate/outcome.ts';
import type { Effect } from '../gate/tool.ts';
import { Marker } from '../journal/markers.ts';
import { identityOf, Sender } from '../people.ts';
import type { Draft } from './draft.ts';

/** Where a plan's outcome goes, and the properties of the asking message that go back with it. */
const Origin = Type.Object({ node: Type.String(), carry: Type.Optional(AnyObject) });
export type Origin = Type.Static<typeof Origin>;

const Skips = Type.Optional(Type.Array(Type.Object({ id: Type.String(), code: Type.String(), why: StoredText })));

const StoredDraft = Type.Unsafe<Draft>(
  Type.Object({
    action: StoredText,
    warnings: Type.Optional(Type.Array(StoredText)),
    notes: Type.Optional(Type.Array(StoredText)),
    details: Type.Optional(Type.Array(Type.String())),
    items: Type.Optional(
      Type.Array(
        Type.Object({
          name: Type.String(),
          sizeBytes: Nullable(Type.Number()),
          ratio: Type.Optional(Nullable(Type.Number())),
          note: Type.Optional(StoredText),
          reason: Type.Optional(StoredText),
        }),
      ),
    ),
    skipped: Skips,
  }),
);

/** The hashes of one approver's tokens: that of their mail, and that of their chat. */
const Links = Type.Object({
  person: Type.String(),
  tokenHash: Type.Optional(Type.String()),
  chatTokenHash: Type.Optional(Type.String()),
});

const StoredOutcome = Type.Unsafe<Outcome>(
  Type.Object({ status: OneOf(...STATUSES), summary: StoredText, skipped: Skips }),
);

export const Plan = Type.Object({
  id: Type.String(),
  tool: Type.String(),
  effect: OneOf<Effect>('read', 'write', 'irreversible'),
  door: Type.String(),
  caller: Type.Union([Sender, Type.Literal('flow')]),
  /** Already redacted. */
  args: Type.Optional(Type.Unknown()),
  origin: Type.Optional(Origin),
  createdAt: Type.Number(),
  expiresAt: Type.Number(),
  state: OneOf('pending', 'running', 'settled'),
  draft: StoredDraft,
  codes: Type.Array(Type.Object({ ...Links.properties, hash: Type.String() })),
  /** Once it is no longer pending: the links that go on showing what became of it. */
  links: Type.Optional(Type.Array(Links)),
  /** The codes are valid only while this marker file is the original, and not a copy. Release 0.1.0 made no markers. */
  marker: Type.Optional(Marker),
  /** It came back with a backup, so it may have been answered already. */
  restored: Type.Optional(Type.Boolean()),
  /** The identity that approved or denied it. */
  by: Type.Optional(Type.String()),
  /** The positions of the draft's items that the approver left out. */
  leftOut: Type.Optional(Type.Array(Type.Number())),
  outcome: Type.Optional(StoredOutcome),
  /** The outcome has yet to reach its node, which was not running when the plan settled. */
  undelivered: Type.Optional(Type.Boolean()),
});
export type Plan = Type.Static<typeof Plan>;

/** A plan's `by`, when nobody was asked. */
export const STANDING_RULE = 'standing rule';

export interface Settled extends Plan {
  outcome: Outcome;
}

/** A key for who asked: one node of a flow, or one sender. */
export const requesterOf = ({ caller, origin }: Pick<Plan, 'caller' | 'origin'>): string =>
  caller === 'flow' ? `flow:${origin?.node}` : identityOf(caller);

/** A plan as it leaves `pending`. Its codes end, and its links can no longer decide. */
export const withoutCodes = (plan: Plan): Plan => ({
  ...plan,
  codes: [],
  links: plan.links ?? plan.codes.map(({ hash: _hash, ...links }) => links),
});
