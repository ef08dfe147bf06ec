import * as Type from '@sinclair/typebox';
import { StoredAnswer } from '../../core/gate/outcome.ts';
import { Sender } from '../../core/people.ts';
import { AnyObject, StoredText } from '../../lib/schema.ts';

/** A settled plan whose outcome its requester has not been told yet. */
export const UnreportedOutcome = Type.Object({
  node: Type.String(),
  sender: Sender,
  tool: Type.String(),
  answer: StoredAnswer,
  /** Its summary in every language. Release 0.1.0 stored none. */
  cause: Type.Optional(StoredText),
  /** What the model is told. */
  text: Type.String(),
  carry: AnyObject,
});
export type UnreportedOutcome = Type.Static<typeof UnreportedOutcome>;
