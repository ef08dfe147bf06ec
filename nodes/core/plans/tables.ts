import * as Type from '@sinclair/typebox';
import { renamed, type Renames } from '../../lib/row-ids.ts';
import type { ToolDefinition } from '../gate/tool.ts';
import { defineTable, withNameRenamed } from '../journal/table.ts';
import { Plan } from './plan.ts';
import { secretsOfPlan } from './secrets.ts';

function renamePlan(plan: Plan, renames: Renames, tools: readonly ToolDefinition[]): Plan {
  const links = plan.links?.map((link) => ({ ...link, person: renamed(link.person, renames.people) }));
  if (plan.state === 'settled') return { ...plan, links };
  const { origin, draft } = plan;
  const tool = tools.find(({ name }) => name === plan.tool);
  const renameWork = tool?.effect === 'read' ? undefined : tool?.renameWork;
  return {
    ...plan,
    links,
    draft: { ...draft, work: renameWork ? renameWork(draft.work as never, renames) : draft.work },
    codes: plan.codes.map((code) => ({ ...code, person: renamed(code.person, renames.people) })),
    // A node that asks on somebody's behalf carries their name.
    ...(origin?.carry?.person !== undefined && {
      origin: { ...origin, carry: { ...origin.carry, person: renamed(origin.carry.person, renames.people) } },
    }),
  };
}

/** `tools` are those whose stored work follows a rename. */
export const planTables = (tools: readonly ToolDefinition[]) => ({
  plans: defineTable(Plan, {
    secretsOf: secretsOfPlan,
    renameRow: (plan, renames) => renamePlan(plan, renames, tools),
  }),
  /**
   * Wrong tries at each approver's code, under `plan/person`. Kept out of the plan's row, so that a try writes little.
   */
  tries: defineTable(Type.Number(), {
    renameKey: (key, { people }) => withNameRenamed(key, key.slice(0, key.indexOf('/') + 1), people),
  }),
});
