import { recordOf } from '../../lib/json.ts';
import { exampleTranslation } from './lists.ts';
import { language } from './red.ts';

const EXAMPLE_HUB = { id: 'steward-example-hub', name: 'home', language: 'en' };

/** Imported nodes, with the hub that the examples ship in the editor's language, as a new hub would be. */
export function withEditorLanguage<Imported>(imported: Imported): Imported {
  if (!Array.isArray(imported)) return imported;
  const isExampleHub = (node: unknown): boolean =>
    Object.entries(EXAMPLE_HUB).every(([key, value]) => recordOf(node)[key] === value);
  return imported.map((node: unknown) =>
    isExampleHub(node) ? { ...recordOf(node), language: language() } : node,
  ) as Imported;
}

/** An example as it ships gets its labels and comments in the editor's language. A user's own export is left alone. */
export function withTranslatedLabels(imported: unknown): unknown {
  if (!Array.isArray(imported)) return imported;
  const parts = exampleTranslation(imported);
  return parts ? imported.map((node: { id: string }) => ({ ...node, ...parts[node.id] })) : imported;
}
