import { outcomeOfError, refused, UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import { linkedAbort } from '../../lib/abort.ts';
import { sleep, type Clock } from '../../lib/clock.ts';
import { RecentMap } from '../../lib/recent.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import { converse, type ChatParts, type ChatReply } from '../chat/conversation.ts';
import type { AlexaRequest, Speech } from './envelope.ts';

/** Also the channel of an Echo's identity. */
export const DOOR = 'alexa';

/** Alexa gives up after 8 s, which include the way here and back. */
const ANSWER_WITHIN_MS = 6500;
const REMEMBERED_REQUESTS = 200;

export interface SkillParts {
  hub: ChatParts & { clock: Clock };
  node: string;
  /** Aborts when the node closes. */
  signal: AbortSignal;
  /** Hands free text to the wired flow. False when there is none. */
  passToFlow(text: string, sender: Sender, requestId: string): boolean;
}

/** Who is speaking to the skill, and in which language they can be answered. */
interface Turn {
  id: string;
  sender: Sender;
  language: Language;
}

/** A question is asked again if nobody answers it. */
const speechOf = (text: string, isQuestion: boolean): Speech => (isQuestion ? { text, reprompt: text } : { text });

const inviting = (text: Text, language: Language): Speech => ({
  text: render(text, language),
  reprompt: render(t('alexa.reprompt'), language),
});

/** Answers verified requests. Each Echo is a device, so it never approves. */
export class Skill {
  readonly #parts: SkillParts;
  readonly #answers = new RecentMap<string, Promise<Speech | undefined>>(REMEMBERED_REQUESTS);
  readonly #waitingForFlow = new Map<string, (speech: Speech) => void>();

  constructor(parts: SkillParts) {
    this.#parts = parts;
  }

  senderOf({ device }: AlexaRequest): Sender {
    return { channel: DOOR, id: device, kind: 'device', via: this.#parts.node };
  }

  /** `arrivedAt` is on the steady clock. A request that comes twice is carried out once. */
  answer(request: AlexaRequest, arrivedAt: number): Promise<Speech | undefined> {
    const answer = this.#answers.get(request.id) ?? this.#answerOnce(request, arrivedAt);
    this.#answers.set(request.id, answer);
    return answer;
  }

  /** A skill cannot speak unasked, so text that no request waits for is dropped. */
  takeFlowAnswer(requestId: unknown, text: string, code: unknown): void {
    // An agent's question has no code.
    this.#waitingForFlow.get(String(requestId))?.(speechOf(text, code === 'ambiguous' || /[?？]\s*$/.test(text)));
  }

  async #answerOnce(request: AlexaRequest, arrivedAt: number): Promise<Speech | undefined> {
    const { id, asked, language } = request;
    const turn = { id, sender: this.senderOf(request), language };
    // Only the very next sentence can answer a question.
    if (asked.kind !== 'sentence') this.#dropQuestion(turn);
    if (asked.kind === 'ended') return undefined;
    if (!this.#parts.hub.roles.resolve(turn.sender)) return this.#say(turn, this.#refuse(turn, UNKNOWN_SENDER));
    if (asked.kind === 'sentence') return this.#hearInTime(turn, asked.text, arrivedAt + ANSWER_WITHIN_MS);
    if (asked.kind === 'stop') return { text: render(t('alexa.goodbye'), language) };
    if (asked.kind === 'unknown') return this.#notUnderstood(turn);
    return inviting(asked.kind === 'help' ? t('alexa.help') : t('alexa.welcome'), language);
  }

  async #hearInTime(turn: Turn, text: string, deadline: number): Promise<Speech> {
    const { clock } = this.#parts.hub;
    const over = linkedAbort(this.#parts.signal);
    try {
      const late = sleep(clock, deadline - clock.steady(), over.signal);
      const speech = await Promise.race([this.#hear(turn, text, over.signal), late]);
      return speech || { text: render(t('alexa.tooSlow'), turn.language) };
    } finally {
      over.abort();
      over.unlink();
      this.#waitingForFlow.delete(turn.id);
    }
  }

  async #hear(turn: Turn, text: string, over: AbortSignal): Promise<Speech | undefined> {
    const { hub, node } = this.#parts;
    const { id, sender } = turn;
    const reply = await converse(hub, { door: DOOR, node, sender, text, spoken: true }).catch((error: unknown) =>
      this.#refuse(turn, outcomeOfError(error)),
    );
    if (over.aborted) {
      // Nobody heard this question, so no "yes" may answer it.
      if (reply?.code === 'ambiguous') this.#dropQuestion(turn);
      return undefined;
    }
    if (reply) return this.#say(turn, reply);
    return new Promise((resolve) => {
      this.#waitingForFlow.set(id, resolve);
      if (!this.#parts.passToFlow(text, sender, id)) resolve(this.#notUnderstood(turn));
    });
  }

  #say({ sender, language }: Turn, reply: ChatReply): Speech {
    const { summary, code } = this.#parts.hub.gate.answer(sender, { ...reply, language });
    return speechOf(summary, code === 'ambiguous');
  }

  #notUnderstood(turn: Turn): Speech {
    const { summary } = this.#refuse(turn, refused('not_understood', t('alexa.notUnderstood')));
    return inviting(summary, turn.language);
  }

  #refuse({ sender }: Turn, outcome: Outcome): Outcome {
    return this.#parts.hub.gate.recordRefusal({ door: DOOR, caller: sender, tool: 'message' }, outcome);
  }

  #dropQuestion({ sender }: Turn): void {
    this.#parts.hub.dialogues.questions.set(identityOf(sender), undefined);
  }
}
