import { Fault } from '../../lib/fault.ts';
import { readSender } from '../../core/people.ts';
import { choiceSetting } from '../../lib/settings.ts';
import { outcomeOfError } from '../../core/gate/answers.ts';
import type { Call } from '../../core/gate/gate.ts';
import { needsApproval, succeeded, type Answer, type Status } from '../../core/gate/tool.ts';
import type { Hub } from '../../core/hub/hub.ts';
import type { Colour, Message, Running, Send } from './define.ts';
import { callerOf, carryOf } from './messages.ts';

type Request = Pick<Call, 'args' | 'within' | 'dailyCap'>;

export interface Action {
  tool: string;
  /** May throw a refusal, and then no tool is called. */
  request: (msg: Message) => Request | Promise<Request>;
  /** Puts the answer into the message, which is a new one when a plan has settled. */
  fill: (msg: Message, answer: Answer) => void;
  /** Where `pending` leaves, if not with what is not done. */
  pendingOutput?: number;
  /** Message properties that wait with a plan, besides `topic` and `keep`. */
  carries?: string[];
  /** The node has one output, so a refusal has to go to Catch like a fault. */
  oneOutput?: boolean;
}

const COLOURS: Record<Status, Colour> = {
  done: 'green',
  partial: 'yellow',
  pending: 'blue',
  refused: 'yellow',
  denied: 'grey',
  expired: 'grey',
  failed: 'red',
  unknown: 'red',
};

/** For a door, whose client's fault or refusal is no fault of the node's. */
export const doorColour = (status: Status): Colour =>
  succeeded(status) ? 'green' : status === 'pending' ? 'blue' : 'yellow';

export const resultOf = ({ data: _data, ...result }: Answer): Omit<Answer, 'data'> => result;

/** Makes a node call one tool through the gate for each input, and send each answer and each plan's outcome. */
export function actOnInput(running: Running, hub: Hub, action: Action): void {
  const { tool } = action;
  const needsSender = choiceSetting(running.config.actAs, 'actAs', ['flow', 'sender']) === 'sender';

  const ask = async (msg: Message): Promise<Answer> => {
    try {
      const caller = callerOf(msg, needsSender);
      const effect = hub.catalogue.find(tool)?.effect;
      const mayWait = needsApproval(effect, caller === 'flow' ? caller : caller.kind);
      const carry = mayWait ? carryOf(msg, ['topic', 'keep', '_door', ...(action.carries ?? [])]) : {};
      return hub.gate.call({
        door: 'flow',
        caller,
        tool,
        origin: { node: running.node.id, carry },
        ...(await action.request(msg)),
      });
    } catch (error) {
      return hub.gate.turnAway({ door: 'flow', caller: readSender(msg.sender) ?? 'flow', tool }, outcomeOfError(error));
    }
  };

  /** Returns the fault for Catch nodes, if there is one. */
  const pass = (msg: Message, answer: Answer, send: Send): Fault | undefined => {
    const { status, summary, code = status } = answer;
    const lost = action.oneOutput && !succeeded(status);
    const fault = lost || status === 'failed' || status === 'unknown' ? new Fault(code, summary, summary) : undefined;
    msg.result = resultOf(answer);
    running.status(COLOURS[status], summary);
    if (lost) return fault;
    action.fill(msg, answer);
    const output = succeeded(status) ? 0 : status === 'pending' ? (action.pendingOutput ?? 1) : 1;
    // Catch nodes get the message too, and must not share it with the wire.
    send(output, fault ? running.RED.util.cloneMessage(msg) : msg);
    return fault;
  };

  running.onInput(async (msg, send) => {
    const fault = pass(msg, await ask(msg), send);
    if (fault) throw fault;
  });

  running.onClose(
    hub.plans.listen(running.node.id, (plan) => {
      const msg: Message = structuredClone({
        ...plan.origin?.carry,
        ...(plan.caller !== 'flow' && { sender: plan.caller }),
      });
      const fault = pass(msg, structuredClone(hub.gate.outcomeOf(plan)), running.send);
      if (fault) running.fail(fault, msg);
    }),
  );
}

/** For nodes that act on a selection of torrents. One that was not acted on stays in the message, to be tried again. */
export function fillTorrents(msg: Message, { status, code, data }: Answer): void {
  if (succeeded(status) || (Array.isArray(data) && data.length > 0)) msg.payload = data;
  else if (code === 'bad_selection' || msg.payload === undefined) msg.payload = [];
}
