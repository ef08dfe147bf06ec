import { createHash } from 'node:crypto';
import type { Gate } from '../../core/gate/gate.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import type { Tool } from '../../core/gate/tool.ts';
import type { Sender } from '../../core/people.ts';
import type { Plans } from '../../core/plans/plans.ts';
import { isRecord } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';

export const DOOR = 'mcp';

/** Equal for requests that differ only in the order of their keys. */
function digestOf(...request: unknown[]): string {
  const sorted = (_key: string, value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return createHash('sha256').update(JSON.stringify(request, sorted)).digest('hex');
}

/**
 * Passes one client's calls to the gate. A client retries a broken request under a new id, so a write that is already
 * waiting answers with the same plan. The plan carries the request's digest, and so this holds across restarts.
 */
export class McpCalls {
  readonly #parts: { gate: Gate; plans: Plans; sender: Sender; node: string };
  readonly #planning = new Map<string, Promise<Answer>>();

  constructor(parts: { gate: Gate; plans: Plans; sender: Sender; node: string }) {
    this.#parts = parts;
  }

  tools(): Tool[] {
    return this.#parts.gate.tools(this.#parts.sender);
  }

  async call(name: string, args: unknown): Promise<Answer> {
    const { gate, plans, sender, node } = this.#parts;
    const call = { door: DOOR, caller: sender, tool: name, args };
    if (!this.tools().some((tool) => tool.name === name && tool.effect !== 'read')) return gate.call(call);

    const request = digestOf(sender.id, name, args);
    const plan = [...plans.pending(), ...plans.inState('running')].find(
      ({ origin }) => origin?.node === node && origin.carry?.request === request,
    );
    if (plan) {
      const summary = t('web.mcpRepeated', { action: plan.draft.action });
      return gate.answer(
        sender,
        gate.recordRefusal(call, { status: 'pending', code: 'repeated', summary, planId: plan.id }),
      );
    }
    const answer =
      this.#planning.get(request) ??
      gate.call({ ...call, origin: { node, carry: { request } } }).finally(() => this.#planning.delete(request));
    this.#planning.set(request, answer);
    return answer;
  }
}
