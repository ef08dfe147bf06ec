import { parseJson } from '../../lib/json.ts';
import {
  namesOf,
  renamed,
  renamesBetween,
  withOwnerRenamed,
  type NamedTable,
  type Names,
  type Renames,
} from '../../lib/row-ids.ts';
import { rowsIn, textSetting } from '../../lib/settings.ts';
import { commaList, t } from '../../locales/text.ts';
import { typeOf } from '../kit/form.ts';
import { element } from './elements.ts';
import { translate, type EditedNode } from './red.ts';

// When a person or a quota is renamed, so is each setting of another node that names them.

/** Changes one property in a node's form. */
export type ChangeField = (key: string, change: (value: unknown) => unknown) => void;

type Reference = [key: string, follow: (value: unknown, renames: Renames) => unknown];

const QUOTA: Reference = ['quota', (name, { quotas }) => renamed(name, quotas)];
const WHERE: Reference = [
  'where',
  (where, renames) => withOwnerRenamed(typeof where === 'string' ? (parseJson(where) ?? where) : where, renames),
];

const REFERENCES = new Map(
  Object.entries<Reference>({
    'torrent-add': QUOTA,
    'quota-guard': QUOTA,
    'torrent-list': WHERE,
    'torrent-events': WHERE,
    'stall-watch': WHERE,
    notify: ['to', (to, { people }) => (to === 'owner' || to === 'sender' ? to : renamed(to, people))],
    drive: [
      'folders',
      (rows, { people }) => rowsIn(rows).map((row) => ({ ...row, person: renamed(row.person, people) })),
    ],
  }).map(([name, reference]) => [typeOf({ name }), reference]),
);

const NO_RENAMES: Renames = { people: new Map(), quotas: new Map() };

/** By node id. A hub's form can be opened from within another's, which would then save the old name. */
const openForms = new Map<unknown, ChangeField>();
/** For each hub whose form has been opened, the names that other nodes now use. */
const known = new Map<EditedNode, Record<NamedTable, Names>>();

/** Undefined while a name is blank or used twice: following such a rename would merge settings irreversibly. */
function namesIn(hub: EditedNode): Record<NamedTable, Names> | undefined {
  const names = { people: namesOf(rowsIn(hub.people)), quotas: namesOf(rowsIn(hub.quotas)) };
  const areDistinct = (table: Names): boolean => new Set([...table.values()].filter(Boolean)).size === table.size;
  return Object.values(names).every(areDistinct) ? names : undefined;
}

export function formOpened(node: EditedNode, changeField: ChangeField): void {
  openForms.set(node.id, changeField);
  const names = node.type === typeOf({ name: 'hub' }) && namesIn(node);
  if (names && !known.has(node)) known.set(node, names);
}

export const formClosed = (node: EditedNode): void => void openForms.delete(node.id);

function nodesOf(hub: EditedNode): EditedNode[] {
  const nodes: EditedNode[] = [];
  const visit = (node: EditedNode): void => {
    if ((node.hub ?? RED.nodes.node(String(node.downloader))?.hub) === hub.id) nodes.push(node);
  };
  RED.nodes.eachNode(visit);
  RED.nodes.eachConfig(visit);
  return nodes;
}

function warnOfLocked(nodes: readonly EditedNode[]): void {
  const labels = nodes.map(({ name, type }) => textSetting(name) ?? String(type));
  const text = t('editor.renameInLockedFlow', { nodes: commaList(labels) });
  RED.notify(element('p', '', translate(text)), { type: 'warning', timeout: 30_000 });
}

function followHub(hub: EditedNode, before: Record<NamedTable, Names>): void {
  const after = namesIn(hub);
  // A hub that was replaced, as by merging another editor's deploy, came with its nodes already changed.
  if (!after || RED.nodes.node(String(hub.id)) !== hub) return;
  known.set(hub, after);
  const renames = {
    people: renamesBetween(before.people, after.people),
    quotas: renamesBetween(before.quotas, after.quotas),
  };
  if (renames.people.size + renames.quotas.size === 0) return;
  const locked: EditedNode[] = [];
  for (const node of nodesOf(hub)) {
    const [key, follow] = REFERENCES.get(String(node.type)) ?? [];
    if (!key || !follow) continue;
    const isAffected = (value: unknown): boolean =>
      JSON.stringify(follow(value, renames)) !== JSON.stringify(follow(value, NO_RENAMES));
    openForms.get(node.id)?.(key, (value) => (isAffected(value) ? follow(value, renames) : value));
    if (!isAffected(node[key])) continue;
    if (RED.nodes.workspace(String(node.z))?.locked) locked.push(node);
    else Object.assign(node, { [key]: follow(node[key], renames), changed: true, dirty: true });
  }
  if (locked.length > 0) warnOfLocked(locked);
}

/** Starts applying the hubs' renames to other nodes. Returns the function that stops it. */
export function followRenames(): () => void {
  const follow = (): void => known.forEach((names, hub) => followHub(hub, names));
  // This event follows every change, including an undo and a redo.
  RED.events.on('workspace:dirty', follow);
  return () => RED.events.off('workspace:dirty', follow);
}
