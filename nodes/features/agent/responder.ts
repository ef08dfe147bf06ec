import { wentWrong, type Answer } from '../../core/gate/outcome.ts';
import type { Person, Sender } from '../../core/people.ts';
import type { Roles } from '../../core/roles.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import type { TurnResult, AnsweredCall } from './conversation.ts';

export interface ResponderParts {
  roles: Roles;
  family: { phraseFor(answer: Answer, tool: string, person: Person): string; tellOwner(summary: Text): void };
}

export interface AgentResponse {
  /** Its `kind` is `agent`. */
  sender: Sender;
  /** Its summary is what the person reads. */
  answer: Answer;
  /** What went wrong, as the owner should read it. */
  fault?: Answer | undefined;
}

/** Decides what a person is told of a turn. */
export class Responder {
  readonly #parts: ResponderParts;

  constructor(parts: ResponderParts) {
    this.#parts = parts;
  }

  /** The gate's answer comes first and sets the status, whatever the model says after it. */
  respond(sender: Sender, { reply, write, fault: anyFault }: TurnResult, settled?: AnsweredCall): AgentResponse {
    const writes = [settled, write].filter((each) => each !== undefined);
    // After a write, a model with nothing to add is no fault.
    const fault = writes.length > 0 && anyFault?.answer.code === 'model_silent' ? undefined : anyFault;
    const lines = writes.map((each) => this.summaryFor(sender, each));
    if (writes.length === 0 || !this.#parts.roles.familyMember(sender)) {
      if (reply) lines.push(reply.summary);
      if (fault) lines.push(this.summaryFor(sender, fault));
    }
    const main = writes.at(-1)?.answer ?? reply ?? fault?.answer;
    const { data: _data, ...answer }: Answer = { status: 'done', ...main, summary: lines.join('\n') };
    return { sender, answer, fault: fault?.answer };
  }

  /** A family member gets a fixed phrase. It gives no cause, so the owner is told the cause, as the phrase promises. */
  summaryFor(sender: Sender, { tool, answer, cause }: AnsweredCall): string {
    const person = this.#parts.roles.familyMember(sender);
    if (!person) return answer.summary;
    const { family } = this.#parts;
    if (wentWrong(answer.status)) {
      const name = plain(person.name, 60);
      family.tellOwner(t('agent.couldNotHelp', { name, cause: cause ?? answer.summary }));
    }
    return family.phraseFor(answer, tool, person);
  }
}
