import { isBlank, recordOf } from '../../lib/json.ts';
import { listSetting, rowsIn, textSetting } from '../../lib/settings.ts';
import { commaList, t, type Text } from '../../locales/text.ts';
import { typeOf } from '../kit/form.ts';

// What becomes of a flow that is imported beside the user's own hub. Only the imported nodes are ever changed.

export type FlowNode = Record<string, unknown> & { id: string; type: string };

const HUB = typeOf({ name: 'hub' });
const EXAMPLE_HUB_ID = 'steward-example-hub';

/** The config nodes that the user may already have, each with its label. A node refers to one by a property of that name. */
export const SHARED_NODES: Record<string, Text> = {
  hub: t('forms.hub'),
  downloader: t('forms.downloader'),
  indexer: t('importing.indexer'),
  model: t('forms.model'),
  arr: t('importing.arr'),
  site: t('importing.site'),
  drive: t('importing.drive'),
};

const REFERENCES = [...Object.keys(SHARED_NODES), 'mail'];
const isOurs = ({ type }: FlowNode): boolean => type.startsWith(typeOf({ name: '' }));
const isShared = ({ type }: FlowNode): boolean => REFERENCES.some((name) => type === typeOf({ name }));

/** The name that the runtime knows a config node by. */
export const nameOf = ({ type, name, kind, model }: FlowNode): string =>
  textSetting(name) ?? (type === HUB ? 'default' : (textSetting(kind ?? model) ?? type));

/** The one hub of an import, unless the user has no hub, or this is their own export of one that they have. */
export function foreignHubIn(imported: readonly FlowNode[], own: readonly FlowNode[]): FlowNode | undefined {
  const [hub, another] = imported.filter(({ type }) => type === HUB);
  const ownHubs = own.filter(({ type }) => type === HUB);
  if (!hub || another || ownHubs.length === 0) return undefined;
  return hub.id === EXAMPLE_HUB_ID || !ownHubs.some(({ id }) => id === hub.id) ? hub : undefined;
}

/** The user's nodes that can take an imported one's place on this hub, the likeliest first. */
export function replacementsFor(node: FlowNode, own: readonly FlowNode[], hubId?: string): FlowNode[] {
  const likeness = ({ id, url, kind }: FlowNode): number =>
    4 * Number(id === node.id) + 2 * Number(url === node.url) + Number(kind === node.kind);
  // A Radarr is no stand-in for a Sonarr.
  const kindOf = ({ type, kind }: FlowNode): unknown => type === typeOf({ name: 'arr' }) && (kind ?? 'sonarr');
  return own
    .filter((each) => each.type === node.type && each.d !== true && isBlank(each.z) && kindOf(each) === kindOf(node))
    .filter((each) => isBlank(node.hub) || each.hub === hubId)
    .toSorted((a, b) => likeness(b) - likeness(a));
}

/** What the imported hub has and the user's lacks. None of it is copied: a person's row would give a stranger rights. */
export function lackingIn(own: FlowNode, imported: FlowNode): Text[] {
  const unmatched = (table: string) =>
    rowsIn(imported[table]).filter(({ name }) => !rowsIn(own[table]).some((row) => row.name === name));
  const identities = rowsIn(own.people).flatMap((row) => listSetting(row.identities));
  const people = rowsIn(imported.people).filter(
    (row) => !listSetting(row.identities).some((identity) => identities.includes(identity)),
  );
  const lacks = (key: string): boolean => isBlank(own[key]) && !isBlank(imported[key]);
  return [
    ...people.map((row) =>
      t('importing.lacksPerson', { name: String(row.name), identities: commaList(listSetting(row.identities)) }),
    ),
    ...unmatched('quotas').map(({ name }) => t('importing.lacksQuota', { name: String(name) })),
    ...unmatched('roles').map(({ name, tools }) =>
      t('importing.lacksRole', { name: String(name), tools: commaList(listSetting(tools)) }),
    ),
    ...(lacks('mail') ? [t('importing.lacksMail')] : []),
    ...(lacks('publicUrl') ? [t('importing.lacksPublicUrl')] : []),
  ];
}

function withFreeName(node: FlowNode, own: readonly FlowNode[]): FlowNode {
  const taken = own.filter(({ type }) => type === node.type).map((each) => nameOf(each).toLowerCase());
  let name = nameOf(node);
  for (let n = 2; taken.includes(name.toLowerCase()); n += 1) name = `${nameOf(node)}-${n}`;
  return name === nameOf(node) ? node : { ...node, name };
}

function withReferences(node: FlowNode, ids: ReadonlyMap<unknown, string>): FlowNode {
  const keys = isOurs(node) ? REFERENCES.filter((key) => ids.has(node[key])) : [];
  const changed: FlowNode = { ...node, ...Object.fromEntries(keys.map((key) => [key, ids.get(node[key])])) };
  // A subflow is given its config nodes as variables.
  if (Array.isArray(node.env))
    changed.env = node.env.map((entry: unknown) => {
      const { type, value } = recordOf(entry);
      return type === 'conf-type' && ids.has(value) ? { ...recordOf(entry), value: ids.get(value) } : entry;
    });
  return changed;
}

/**
 * The nodes to import. Each config node in `replaced` is left out, and its users get the user's node of that id. One that
 * stays gets an id and a name that none of the user's has.
 */
export function adapted(
  imported: readonly FlowNode[],
  { own, replaced, newId }: { own: readonly FlowNode[]; replaced: ReadonlyMap<string, string>; newId: () => string },
): FlowNode[] {
  const staying = imported.filter(({ id }) => !replaced.has(id));
  const isUnusedMail = ({ id, type }: FlowNode): boolean =>
    type === typeOf({ name: 'mail' }) && !staying.some(({ mail }) => mail === id);
  const clashing = staying.filter((node) => isShared(node) && own.some(({ id }) => id === node.id));
  const ids = new Map([...replaced, ...clashing.map(({ id }) => [id, newId()] as const)]);
  return staying
    .filter((node) => !isUnusedMail(node))
    .map((node) => (isShared(node) ? { ...withFreeName(node, own), id: ids.get(node.id) ?? node.id } : node))
    .map((node) => withReferences(node, ids));
}
