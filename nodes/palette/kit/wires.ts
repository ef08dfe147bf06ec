import type { Node, NodeAPI } from 'node-red';

/** The ids of the nodes that each output is wired to. A deploy can change them without restarting the node. */
const wiresOf = (node: Node): string[][] => (node as { wires?: string[][] }).wires ?? [];

/** Whether a wire leaves this output, or with none given, any. */
export const isWired = (node: Node, output?: number): boolean =>
  wiresOf(node).some((ids, port) => ids.length > 0 && port === (output ?? port));

/** The nodes that the first output leads to, passing only junctions and the first outputs of nodes of the type `through`. */
export function nodesAhead(RED: NodeAPI, from: Node, through: string): Node[] {
  const reached = new Set([from]);
  for (const node of reached) {
    if (node !== from && node.type !== through && node.type !== 'junction') continue;
    for (const id of wiresOf(node)[0] ?? []) {
      const next = RED.nodes.getNode(id) as Node | null;
      if (next) reached.add(next);
    }
  }
  return [...reached].slice(1);
}

export const leadsTo = (RED: NodeAPI, from: Node, type: string, through: string): boolean =>
  nodesAhead(RED, from, through).some((node) => node.type === type);
