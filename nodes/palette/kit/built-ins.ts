import { Conditions } from '../../core/features/rules.ts';
import { BUILT_IN_ROLES } from '../../core/roles.ts';
import { FEATURES } from '../../features/index.ts';
import type { BuiltIns } from './editor-api.ts';

// Runs at build time. The editor gets the result as data, so that its lists need no deployed hub.

function schemaOf({ schema }: { schema: Record<string, unknown> | ((parts: never) => Record<string, unknown>) }) {
  if (typeof schema !== 'function') return schema;
  try {
    return schema({ conditions: new Conditions(FEATURES.map(({ conditions }) => conditions)) } as never);
  } catch {
    // It needs a running hub. Its arguments are then edited as JSON.
    return undefined;
  }
}

export const builtIns = (): BuiltIns => ({
  roles: BUILT_IN_ROLES,
  tools: FEATURES.flatMap(({ tools = [] }) => tools)
    .filter(({ internal }) => !internal)
    .map((tool) => ({ name: tool.name, schema: schemaOf(tool) })),
});
