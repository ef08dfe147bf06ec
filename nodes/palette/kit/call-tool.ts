import type * as Type from '@sinclair/typebox';
import { outcomeOfError } from '../../core/gate/answers.ts';
import type { TypedCall } from '../../core/gate/gate.ts';
import { succeeded, type Answer, type Outcome, type Status } from '../../core/gate/outcome.ts';
import { mayWait, type Callable } from '../../core/gate/tool.ts';
import { readSender } from '../../core/people.ts';
import type { Hub } from '../../hub.ts';
import { Fault } from '../../lib/fault.ts';
import { choiceSetting, durationSetting, flagSetting } from '../../lib/settings.ts';
import { verbatim } from '../../locales/text.ts';
import type { FlowMessage, RunningNode, SendToOutput, StatusColour } from './define.ts';
import { callerOf, carryOf } from './messages.ts';
import { setResult } from './result.ts';

type CallOptions<Schema extends Type.TObject> = Pick<TypedCall<Schema>, 'args' | 'within' | 'choices' | 'dailyCap'>;

export interface InputToolCall<Schema extends Type.TObject, Data> {
  /** By name, where a node's settings choose the tool. */
  tool: Callable<Schema, Data> | string;
  /** May throw a refusal, and then no tool is called. */
  request: (msg: FlowMessage) => CallOptions<Schema> | Promise<CallOptions<Schema>>;
  /** Puts the answer into the message, which is a new one when a plan has settled. */
  fill: (msg: FlowMessage, answer: Answer<Data>) => void;
  /** The output for `pending`. By default it is the second, with everything else that is not done. */
  pendingOutput?: number;
  /** Message properties that are stored with a plan and return with its outcome, besides `topic` and `keep`. */
  carries?: string[];
  /** The node has one output, so a refusal has to go to Catch like a fault. */
  oneOutput?: boolean;
}

const COLOURS: Record<Status, StatusColour> = {
  done: 'green',
  partial: 'yellow',
  pending: 'blue',
  refused: 'yellow',
  denied: 'grey',
  expired: 'grey',
  failed: 'red',
  unknown: 'red',
};

/** The status colour of a door. It is never red, since a client's failed call does not mean that the node is broken. */
export const doorColour = (status: Status): StatusColour =>
  succeeded(status) ? 'green' : status === 'pending' ? 'blue' : 'yellow';

/** Makes a node call one tool through the gate for each input, and send each answer and each plan's outcome. */
export function callToolOnInput<Schema extends Type.TObject, Data>(
  running: RunningNode,
  hub: Hub,
  action: InputToolCall<Schema, Data>,
): void {
  const tool = typeof action.tool === 'string' ? action.tool : action.tool.name;
  const needsSender = choiceSetting(running.config.actAs, 'actAs', ['flow', 'sender']) === 'sender';
  const approvalTtlMs = durationSetting(running.config.approvalTtl, 'approvalTtl', { leastMs: 1 });
  const replace = flagSetting(running.config.replace, 'replace');

  const callTool = async (msg: FlowMessage): Promise<Outcome> => {
    try {
      const caller = callerOf(msg, needsSender);
      const found = hub.catalogue.find(tool);
      const waits = found && mayWait(found, caller === 'flow' ? caller : caller.kind);
      const carry = waits ? carryOf(msg, ['topic', 'keep', '_door', ...(action.carries ?? [])]) : {};
      return hub.gate.attempt({
        door: 'flow',
        caller,
        tool,
        origin: { node: running.node.id, carry },
        approvalTtlMs,
        replace,
        ...(await action.request(msg)),
      });
    } catch (error) {
      return hub.gate.recordRefusal(
        { door: 'flow', caller: readSender(msg.sender) ?? 'flow', tool },
        outcomeOfError(error),
      );
    }
  };

  /** Returns the fault for Catch nodes, if there is one. */
  const sendOutcome = (msg: FlowMessage, outcome: Outcome, send: SendToOutput): Fault | undefined => {
    const answer = setResult(msg, hub, readSender(msg.sender) ?? 'flow', outcome) as Answer<Data>;
    const { status, summary, code = status } = answer;
    const lost = action.oneOutput && !succeeded(status);
    const fault = lost || status === 'failed' || status === 'unknown' ? new Fault(code, verbatim(summary)) : undefined;
    running.status(COLOURS[status], summary);
    if (lost) return fault;
    action.fill(msg, answer);
    const output = succeeded(status) ? 0 : status === 'pending' ? (action.pendingOutput ?? 1) : 1;
    // Catch nodes get the message too, so the output gets a copy.
    send(output, fault ? running.RED.util.cloneMessage(msg) : msg);
    return fault;
  };

  running.onInput(async (msg, send) => {
    const fault = sendOutcome(msg, await callTool(msg), send);
    if (fault) throw fault;
  });

  running.onClose(
    hub.plans.listen(running.node.id, (plan) => {
      const msg: FlowMessage = structuredClone({
        ...plan.origin?.carry,
        ...(plan.caller !== 'flow' && { sender: plan.caller }),
      });
      const fault = sendOutcome(msg, structuredClone(plan.outcome), running.send);
      if (fault) running.fail(fault, msg);
    }),
  );
}

/** For nodes that act on a selection of torrents. One that was not acted on stays in the message, to be tried again. */
export function fillTorrents(msg: FlowMessage, { status, code, data }: Answer): void {
  if (succeeded(status) || (Array.isArray(data) && data.length > 0)) msg.payload = data;
  else if (code === 'bad_selection' || msg.payload === undefined) msg.payload = [];
}
