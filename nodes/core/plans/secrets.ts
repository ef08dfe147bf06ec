import { recordOf } from '../../lib/json.ts';
import { scrubLinks } from '../../lib/scrub.ts';
import type { Plan, Settled } from './plan.ts';

/** The parts of a stored plan that may hold a passkey, and so must leave the disk once the plan no longer has them. */
export function secretsOfPlan(row: unknown): unknown[] {
  const { draft, origin } = row as Partial<Plan>;
  const { topic: _topic, _door, ...carried } = origin?.carry ?? {};
  const secrets = Object.values(carried);
  // Work on a list of torrents holds their ids and paths. Other work can hold anything, such as a whole .torrent.
  const listsTorrents = Array.isArray(recordOf(draft?.work).items);
  if (draft?.work && !listsTorrents) secrets.push(draft.work);
  JSON.stringify(row, (_key, value: unknown) => {
    if (typeof value === 'string' && scrubLinks(value) !== value) secrets.push(value);
    return value;
  });
  return secrets;
}

/** A settled plan as it is stored: with links cut to their host, except in what its node has yet to be handed. */
export function withoutLinks({ origin, outcome: { data, ...outcome }, ...plan }: Settled): Settled {
  const scrubbed = JSON.parse(JSON.stringify({ ...plan, outcome }), (_key, value: unknown) =>
    typeof value === 'string' ? scrubLinks(value) : value,
  ) as Settled;
  const { caller, by } = plan;
  return { ...scrubbed, caller, by, origin, outcome: { ...scrubbed.outcome, data } };
}
