import { isRecord, parseJson } from '../../lib/json.ts';
import { rowsIn, textSetting } from '../../lib/settings.ts';
import { LANGUAGE_PACKS } from '../../locales/languages.ts';
import { t, verbatim, type Text } from '../../locales/text.ts';
import { checksumOf } from '../kit/checksum.ts';
import type { BuiltIns } from '../kit/editor-api.ts';
import { typeOf, type ListSource } from '../kit/form.ts';
import { language, type EditedNode } from './red.ts';

// What a field can be picked from, going by the flows as they stand in the editor, deployed or not.

/** Reads a node's property: from its form while that is open, and else as it was saved. */
export type Settings = (key: string) => unknown;

export interface List {
  /** Each value with its label. */
  choices: Map<string, Text>;
  /** False when the hub may have more, so that a value outside the list is not known to be wrong. */
  isWhole: boolean;
}

type Tools = Map<string, Record<string, unknown> | undefined>;

let builtIns: BuiltIns = { roles: [], tools: [], argumentHints: {}, examples: {} };

/** The editor's entry file, which the build writes, calls this. */
export const setBuiltIns = (given: BuiltIns): void => void (builtIns = given);

export const isBuiltInTool = (name: string): boolean => builtIns.tools.some((tool) => tool.name === name);

/** A built-in tool's description of an argument, in the editor's language. */
export const argumentHint = (english: string): string => builtIns.argumentHints[language()]?.[english] ?? english;

/** By node id, what differs in the editor's language, if these nodes are an example exactly as it ships. */
export const exampleTranslation = (nodes: unknown[]): Record<string, object> | undefined =>
  builtIns.examples[checksumOf(nodes)]?.[language()];

/** Node-RED fills in such a value at deploy. */
export const isVariable = (value: unknown): boolean => typeof value === 'string' && /^\$(\{\S+\}|\(\S+\))$/.test(value);

const HUB = typeOf({ name: 'hub' });
const nodeById = (id: unknown): EditedNode | undefined => RED.nodes.node(String(id));

function hubOf(settings: Settings): Settings | undefined {
  if (settings('type') === HUB) return settings;
  const hub = nodeById(settings('hub') ?? nodeById(settings('downloader'))?.hub);
  return hub?.type === HUB ? (key) => hub[key] : undefined;
}

const namesIn = (table: unknown): string[] => rowsIn(table).flatMap(({ name }) => textSetting(name) ?? []);

/** By name, the schema of each built-in tool, and of each `tool` node that may be on this node's hub. */
export function toolsFor(settings: Settings): Tools {
  const tools: Tools = new Map(builtIns.tools.map(({ name, schema }) => [name, schema]));
  const hubId = hubOf(settings)?.('id');
  RED.nodes.eachNode(({ type, hub, name, schema }: EditedNode) => {
    const toolName = type === typeOf({ name: 'tool' }) && (hub === hubId || isVariable(hub)) && textSetting(name);
    const parsed = typeof schema === 'string' ? parseJson(schema) : schema;
    if (toolName && !tools.has(toolName)) tools.set(toolName, isRecord(parsed) ? parsed : undefined);
  });
  return tools;
}

/** A label, if we have one: the id holds a name that a user or an added feature may have chosen. */
function optional(id: string): Text | undefined {
  const [area = '', ...key] = id.split('.');
  // The cast only tells the compiler that labels take no parameters.
  return Object.hasOwn(LANGUAGE_PACKS.en.messages[area] ?? {}, key.join('.')) ? t(id as 'forms.name') : undefined;
}

export const argumentLabel = (key: string): Text | undefined => optional(`argumentLabels.${key}`);

export const roleLabel = (name: string): Text => optional(`editing.role_${name}`) ?? verbatim(name);

function toolLabel(name: string): Text {
  const text = optional(`toolLabels.${name}`);
  return text ? t('common.labelled', { label: name, text }) : verbatim(name);
}

export function listOf(source: ListSource, settings: Settings): List {
  if (typeof source !== 'string') return { choices: new Map(Object.entries(source)), isWhole: true };
  const hub = hubOf(settings);
  const labelled = (names: string[], labelOf: (name: string) => Text) =>
    names.map((name) => [name, labelOf(name)] as const);
  const roles = () => labelled([...builtIns.roles, ...namesIn(hub?.('roles'))], roleLabel);
  const tools = (...more: string[]) => labelled([...toolsFor(settings).keys(), ...more].sort(), toolLabel);
  // A running agent adds this tool.
  const grants = () => tools('memory_save');
  const quotas = () => labelled(namesIn(hub?.('quotas')), verbatim);
  const choices = new Map({ roles, quotas, tools, grants, rights: () => [...roles(), ...grants()] }[source]());
  const isWhole = hub !== undefined && ![...choices.keys(), hub('roles'), hub('quotas')].some(isVariable);
  return { choices, isWhole };
}

/** The one value that differs from this in letter case and by one character at most, or by two that are swapped. */
export function nearestTo(value: string, values: Iterable<string>): string | undefined {
  const shortened = (text: string): string[] => {
    const lower = text.toLowerCase();
    return [lower, ...Array.from(lower, (_, at) => lower.slice(0, at) + lower.slice(at + 1))];
  };
  const typed = new Set(shortened(value.slice(0, 100)));
  const near = [...values].filter((each) => shortened(each).some((form) => form.length > 1 && typed.has(form)));
  return near.length === 1 ? near[0] : undefined;
}
