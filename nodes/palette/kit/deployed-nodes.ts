import type { NodeAPI } from 'node-red';
import { recordOf } from '../../lib/json.ts';
import { typeOf } from './form.ts';

export type SavedNode = Record<string, unknown> & { id: string };

/** Every node, tab and subflow of the deployed flows, as saved. */
export function savedNodes(RED: NodeAPI): SavedNode[] {
  const nodes: SavedNode[] = [];
  RED.nodes.eachNode((node) => void nodes.push(recordOf(node) as SavedNode));
  return nodes;
}

/** The saved nodes of one of our types that are enabled, whether or not they have started. */
export function deployedNodes(RED: NodeAPI, formName: string): SavedNode[] {
  const nodes = savedNodes(RED);
  // What is in a subflow runs under other ids, as a part of each instance.
  const idle = new Set<unknown>(
    nodes.filter(({ type, disabled }) => type === 'subflow' || disabled === true).map(({ id }) => id),
  );
  return nodes.filter(({ type, d, z }) => type === typeOf({ name: formName }) && d !== true && !idle.has(z));
}
