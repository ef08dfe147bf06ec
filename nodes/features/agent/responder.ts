import { wentWrong, type Answer } from '../../core/gate/outcome.ts';
import type { Person, Sender } from '../../core/people.ts';
import type { Roles } from '../../core/roles.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import type { TurnResult, Write } from './conversation.ts';

export interface ResponderParts {
  roles: Roles;
  family: { phraseFor(answer: Answer, tool: string, person: Person): string; tellOwner(summary: Text): void };
}

export interface Response {
  /** Stamped `agent`. */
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

  /** The gate's words come first and set the status, whatever the model says after them. */
  respond(sender: Sender, { said, write, fault: anyFault }: TurnResult, settled?: Write): Response {
    const writes = [settled, write].filter((each) => each !== undefined);
    // After a write, a model with nothing to add is no fault.
    const fault = writes.length > 0 && anyFault?.answer.code === 'model_silent' ? undefined : anyFault;
    const lines = writes.map((each) => this.word(sender, each));
    if (writes.length === 0 || !this.#parts.roles.familyMember(sender)) {
      if (said) lines.push(said.summary);
      if (fault) lines.push(this.word(sender, fault));
    }
    const lead = writes.at(-1)?.answer ?? said ?? fault?.answer;
    const { data: _data, ...answer }: Answer = { status: 'done', ...lead, summary: lines.join('\n') };
    return { sender, answer, fault: fault?.answer };
  }

  /** A family member gets a fixed phrase. They report no faults, so the owner gets the cause, as the phrase promises. */
  word(sender: Sender, { tool, answer, cause }: Write): string {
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
