import type { ServerResponse } from 'node:http';
import { yesOrNo } from '../../core/dialogue/replies.ts';
import { outcomeOfError, UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import type { Plans } from '../../core/plans/plans.ts';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { converse, type ChatParts } from '../chat/conversation.ts';
import { EventStream, TERMINAL, Terminals, type TerminalEvent } from './terminals.ts';

export interface TerminalParts extends ChatParts {
  terminals: Terminals;
  clock: Clock;
  plans: Plans;
}

export interface TerminalSettings {
  node: string;
  /** Whoever holds the token is the person `terminal:<id>`. */
  id: string;
  ask(question: {
    from: Sender;
    text: string;
    carry: Record<string, unknown>;
    onProgress: (event: TerminalEvent) => void;
  }): Promise<{ answer: Answer }>;
}

/** One person's terminal chat with one agent. The router has checked the token of each request. */
export class TerminalDoor {
  readonly sender: Sender;
  readonly #parts: TerminalParts;
  readonly #settings: TerminalSettings;
  readonly #terminals: Terminals;
  /** Gets the outcomes of typed commands, which are no part of the agent's conversation. */
  readonly #origin: string;
  readonly #listening = new Set<Cancel>();
  readonly #stopListening: Cancel;

  constructor(parts: TerminalParts, settings: TerminalSettings) {
    this.sender = { channel: TERMINAL, id: settings.id, kind: 'person' };
    this.#parts = parts;
    this.#settings = settings;
    this.#terminals = parts.terminals;
    this.#origin = `${settings.node}/${TERMINAL}`;
    this.#stopListening = parts.plans.listen(this.#origin, (plan) => {
      // Whoever settled their own request has had the outcome as the reply.
      if (plan.caller !== 'flow' && plan.by !== identityOf(plan.caller))
        this.#terminals.tell(plan.caller.id, parts.gate.answer(plan.caller, plan.outcome).summary);
    });
  }

  /** Keeps the reply open for prompts, outcomes and notices. */
  listen(response: ServerResponse): void {
    const { roles, clock } = this.#parts;
    const stream = new EventStream(response, clock);
    const person = roles.personOf(this.sender);
    if (!person) return finish(stream, this.#turnAway('connect', UNKNOWN_SENDER));
    stream.send({ type: 'hello', name: person.name });
    const leave = this.#terminals.listen(this.sender.id, stream);
    const end = (): void => {
      this.#listening.delete(end);
      leave();
      stream.end();
    };
    this.#listening.add(end);
    response.on('close', end);
  }

  /** Answers one line. Commands, `/confirm` among them, never reach the model. Never rejects. */
  async answer(text: string, response: ServerResponse): Promise<void> {
    const { sender } = this;
    const stream = new EventStream(response, this.#parts.clock);
    const undivert = this.#terminals.divert(sender.id, stream);
    let answer: Answer;
    try {
      // Whoever opens this chat wants the agent, so the fixed sentences of the other doors are not tried.
      const forUs = /^\s*[/／]/.test(text) || yesOrNo(text) !== undefined;
      const message = { door: TERMINAL, node: this.#origin, sender, text };
      const command = forUs ? await converse(this.#parts, message) : undefined;
      const question = { from: sender, text, carry: { _door: TERMINAL } };
      answer = command
        ? this.#parts.gate.answer(sender, command)
        : (await this.#settings.ask({ ...question, onProgress: (event) => stream.send(event) })).answer;
    } catch (error) {
      answer = this.#turnAway('message', outcomeOfError(error));
    }
    undivert();
    finish(stream, answer);
  }

  /**
   * Delivers the answer that an agent gives after its plan has settled. False if the question did not come from a
   * terminal.
   */
  takeResumed({ sender, answer }: { sender: Sender; answer: Answer }, carry: Record<string, unknown>): boolean {
    if (carry._door !== TERMINAL || sender.channel !== TERMINAL) return false;
    this.#terminals.tell(sender.id, answer.summary);
    return true;
  }

  close(): void {
    this.#stopListening();
    for (const end of this.#listening) end();
  }

  #turnAway(tool: string, why: Outcome): Answer {
    const { gate } = this.#parts;
    return gate.answer(this.sender, gate.recordRefusal({ door: TERMINAL, caller: this.sender, tool }, why));
  }
}

function finish(stream: EventStream, { summary, status, code }: Answer): void {
  stream.send({ type: 'answer', text: summary, status, code });
  stream.end();
}
