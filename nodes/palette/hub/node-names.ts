import type { NodeAPI } from 'node-red';
import { plain } from '../../lib/plain.ts';
import { textSetting } from '../../lib/settings.ts';
import { recordOf } from '../../lib/json.ts';
import { savedNodes, type SavedNode } from '../kit/deployed-nodes.ts';

/** "Tab › Subflow › Node", of those that have a name. */
export function describeNode(RED: NodeAPI, id: string): string | undefined {
  const saved = new Map<unknown, SavedNode>(savedNodes(RED).map((node) => [node.id, node]));
  const names: string[] = [];
  // What is in a subflow runs under an id that the saved flow does not have.
  const find = (each: unknown): unknown => saved.get(each) ?? (typeof each === 'string' && RED.nodes.getNode(each));
  for (let node = find(id); node; node = find(recordOf(node).z)) {
    const { label, name } = recordOf(node);
    names.unshift(plain(textSetting(label) ?? textSetting(name) ?? '', 60));
  }
  return names.filter(Boolean).join(' › ') || undefined;
}
