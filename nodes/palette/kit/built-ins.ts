import { Conditions } from '../../core/features/rules.ts';
import { BUILT_IN_ROLES } from '../../core/roles.ts';
import { FEATURES } from '../../features/index.ts';
import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import { checksumOf } from './checksum.ts';
import type { BuiltIns } from './editor-api.ts';
import { translatedParts, type ExampleNode } from './example-language.ts';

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

const translationsOf = (nodes: ExampleNode[]) =>
  Object.fromEntries(
    LANGUAGES.filter((language) => LANGUAGE_PACKS[language].exampleLabels).map((language) => [
      language,
      Object.fromEntries(nodes.map((node) => [node.id, translatedParts(node, LANGUAGE_PACKS[language])])),
    ]),
  );

export const builtIns = (examples: ExampleNode[][] = []): BuiltIns => ({
  roles: BUILT_IN_ROLES,
  tools: FEATURES.flatMap(({ tools = [] }) => tools)
    .filter(({ internal }) => !internal)
    .map((tool) => ({ name: tool.name, schema: schemaOf(tool) })),
  argumentHints: Object.fromEntries(LANGUAGES.map((language) => [language, LANGUAGE_PACKS[language].argumentHints])),
  examples: Object.fromEntries(examples.map((nodes) => [checksumOf(nodes), translationsOf(nodes)])),
});
