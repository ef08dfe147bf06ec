import { rowsIn } from '../../lib/settings.ts';
import type { LanguagePack } from '../../locales/language-pack.ts';

// The examples ship in English, with each comment's text repeated in Chinese. Other languages' comments are in
// their folders. The build and the demo translate them.

export type ExampleNode = Record<string, unknown> & { id: string; type: string };

/** A paragraph in English may quote a word or two of another script. */
const isWrittenIn = (script: RegExp, paragraph: string): boolean =>
  paragraph.split(script).length > paragraph.split(' ').length;

/** The properties of an example's node that differ in a language. A config node keeps its name, which flows refer to. */
export function translatedParts(
  node: ExampleNode,
  { exampleLabels = {}, exampleComments = {}, script }: LanguagePack,
): object {
  const labelOf = (text: unknown): unknown =>
    typeof text === 'string' && Object.hasOwn(exampleLabels, text) ? exampleLabels[text] : text;
  const rowsWith = (table: string, column: string): unknown =>
    node[table] && rowsIn(node[table]).map((row) => ({ ...row, [column]: labelOf(row[column]) }));
  const paragraphs = String(node.type === 'comment' ? node.info : '')
    .split('\n\n')
    .filter((paragraph) => script && isWrittenIn(script, paragraph))
    .join('\n\n')
    // It names nodes by their English labels, in bold or in quotes.
    .replace(/ ?\*\*([\w ]+)\*\* ?/g, (bold, name) => (labelOf(name) === name ? bold : `**${String(labelOf(name))}**`))
    .replace(/(?<=“)[\w ]+(?=”)/g, (name) => String(labelOf(name)));
  const comment = exampleComments[node.id] ?? paragraphs;
  const parts = {
    ...(node.type === 'tab' && { label: labelOf(node.label) }),
    ...(node.z !== undefined && { name: labelOf(node.name) }),
    ...(comment !== '' && { info: comment }),
    ...(node.type === 'steward-hub' && { people: rowsWith('people', 'name') }),
    ...(node.type === 'steward-drive' && { folders: rowsWith('folders', 'person') }),
  };
  return Object.fromEntries(Object.entries(parts).filter(([key, value]) => value !== node[key]));
}
