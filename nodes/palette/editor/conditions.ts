import type { Condition, ConditionField } from '../../core/features/condition.ts';
import { Conditions } from '../../core/features/rules.ts';
import { Refusal } from '../../lib/fault.ts';
import { unclearSizesInWhere } from '../kit/unclear-sizes.ts';

const declared: Readonly<Record<string, Condition>>[] = [];

/** The editor's entry file, which the build writes, calls this with each feature's conditions. */
export const addConditions = (conditions: Readonly<Record<string, Condition>>): void => void declared.push(conditions);

/** By key, in the order in which the condition builder lists them. */
export function conditionFields(): Map<string, ConditionField> {
  const fields = declared.flatMap((each) => Object.entries(each)).map(([key, { field }]) => [key, field] as const);
  return new Map(fields.toSorted(([, a], [, b]) => Number(b.listFirst ?? false) - Number(a.listFirst ?? false)));
}

/** Throws what the runtime would throw or warn of for these conditions. */
export function validateWhere(where: unknown): void {
  new Conditions(declared).compile(where);
  const [unclear] = unclearSizesInWhere(where);
  if (unclear) throw new Refusal('bad_where', unclear);
}
