import { isDeepStrictEqual } from 'node:util';
import { isRecord } from '../../../lib/json.ts';
import { renamed, withOwnerRenamed, type Renames } from '../../../lib/row-ids.ts';
import type { Errand } from '../../../features/family/requests.ts';
import type { Plan } from '../../plans/plans.ts';
import type { Letter } from '../../notices/outbox.ts';
import type { Change, Journal } from '../../journal/journal.ts';
import type { Holding } from '../../../features/torrents/holdings.ts';

// Every place in the journal that holds the name of a person or a quota. The audit is history, and keeps the old names.

function changeRows<T>(journal: Journal, name: string, change: (row: Readonly<T>) => T): Change[] {
  const table = journal.table<T>(name);
  return [...table.rows].flatMap(([key, row]) => {
    const changed = change(row);
    return isDeepStrictEqual(changed, row) ? [] : [table.put(key, changed)];
  });
}

/** For a table whose keys end in a name, after a start that `prefix` matches. */
function changeKeys(journal: Journal, name: string, prefix: RegExp, renames: Renames['people']): Change[] {
  const table = journal.table(name);
  const moves = [...table.rows].flatMap(([key, row]) => {
    const start = prefix.exec(key)?.[0];
    const to = start === undefined ? undefined : renames.get(key.slice(start.length));
    return to === undefined ? [] : { from: key, to: `${start}${to}`, row };
  });
  return [...moves.map(({ from }) => table.drop(from)), ...moves.map(({ to, row }) => table.put(to, row))];
}

function workOf({ tool, draft: { work } }: Plan, renames: Renames): unknown {
  if (!isRecord(work)) return work;
  if (tool === 'torrent_add' && 'quota' in work) return { ...work, quota: renamed(work.quota, renames.quotas) };
  if (tool === 'drive_save') return { ...work, person: renamed(work.person, renames.people) };
  if (tool === 'torrent_delete' && Array.isArray(work.filters))
    return { ...work, filters: work.filters.map((where) => withOwnerRenamed(where, renames)) };
  return work;
}

function renamePlan(plan: Plan, renames: Renames): Plan {
  if (plan.state === 'settled') return plan;
  const { origin } = plan;
  return {
    ...plan,
    draft: { ...plan.draft, work: workOf(plan, renames) },
    codes: plan.codes.map((code) => ({ ...code, person: renamed(code.person, renames.people) })),
    // A family member's request to make room.
    ...(origin?.carry?.person !== undefined && {
      origin: { ...origin, carry: { ...origin.carry, person: renamed(origin.carry.person, renames.people) } },
    }),
  };
}

export function renameRecords(journal: Journal, renames: Renames): Change[] {
  const { people, quotas } = renames;
  return [
    ...changeRows<Holding>(journal, 'holdings', (holding) => ({
      ...holding,
      owner: renamed(holding.owner, people),
      quota: renamed(holding.quota, quotas),
    })),
    ...changeRows<Errand>(journal, 'familyErrands', (errand) => ({
      ...errand,
      person: renamed(errand.person, people),
    })),
    ...changeRows<Plan>(journal, 'plans', (plan) => renamePlan(plan, renames)),
    ...changeRows<Letter>(journal, 'outbox', (letter) =>
      letter.route === 'webhook' ? letter : { ...letter, to: renamed(letter.to, people) },
    ),
    ...changeKeys(journal, 'familyQuestions', /^/, people),
    ...changeKeys(journal, 'tries', /^[^/]*\//, people),
    ...changeKeys(journal, 'quotasOver', /^/, quotas),
    ...changeKeys(journal, 'samples', /^quota\//, quotas),
  ];
}
