import fs from 'node:fs';
import path from 'node:path';
import { PROJECT } from './node-red.ts';

export type FlowNode = Record<string, unknown> & { id: string; type: string };

/** A shipped example. `changes` sets properties on the nodes of a type, or on the node of an id. */
export function readExample(name: string, changes: Record<string, object> = {}): FlowNode[] {
  const nodes = JSON.parse(fs.readFileSync(path.join(PROJECT, 'examples', `${name}.json`), 'utf8')) as FlowNode[];
  return nodes.map((node) => ({ ...node, ...changes[node.type], ...changes[node.id] }));
}

export const exampleNames = (): string[] =>
  fs.globSync('*.json', { cwd: path.join(PROJECT, 'examples') }).map((file) => path.parse(file).name);
