import type { Node, NodeAPI } from 'node-red';

/** The ids of the nodes that each output is wired to. A deploy can change them without restarting the node. */
const wiresOf = (node: Node): string[][] => (node as { wires?: string[][] }).wires ?? [];

/** Whether a wire leaves this output, or with none given, any. */
export const isWired = (node: Node, output?: number): boolean =>
  wiresOf(node).some((ids, port) => ids.length > 0 && port === (output ?? port));

/**
 * Whether the first output leads to a node of this type, passing only junctions and the first outputs of nodes of the
 * type `through`.
 */
export function leadsTo(RED: NodeAPI, from: Node, type: string, through: string): boolean {
  const reached = new Set([from]);
  for (const node of reached) {
    for (const id of wiresOf(node)[0] ?? []) {
      const next = RED.nodes.getNode(id) as Node | null;
      if (next?.type === type) return true;
      if (next?.type === through || next?.type === 'junction') reached.add(next);
    }
  }
  return false;
}
