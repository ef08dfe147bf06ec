import { refused, toAnswer } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import { RecentMap } from '../../lib/recent.ts';
import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import { t } from '../../locales/text.ts';
import { converse } from '../chat/conversation.ts';
import type { BridgeParts } from './parts.ts';
import { INTERRUPTED, requestKey, type RequestRef } from './receipts.ts';

const NOT_UNDERSTOOD = refused('not_understood', t('mqtt.notUnderstood'));
const STILL_LOOKING: Outcome = { status: 'pending', code: 'still_looking', summary: t('mqtt.stillLooking') };
const MOST_OWED = 200;

const isAnswer = (end: Answer | Outcome): end is Answer => typeof end.summary === 'string';

/** Answers `say` requests. A sentence that the hub does not understand goes to the wired flow, which may answer it. */
export class SentenceHandler {
  readonly #parts: BridgeParts;
  readonly #waitingForFlow = new Map<string, (end: Answer | Outcome) => void>();
  /** The requests that were told to wait. */
  readonly #owed = new RecentMap<string, true>(MOST_OWED);
  #closed = false;

  constructor(parts: BridgeParts) {
    this.#parts = parts;
  }

  async answer(ref: RequestRef, sender: Sender, text: string): Promise<Answer> {
    const { hub, node, flow } = this.#parts;
    const reply = await converse(hub, { door: 'mqtt', node, sender, text, spoken: true });
    if (reply) return hub.gate.answer(sender, reply);
    // A room has no language of its own, so a sentence in a language's own script is answered in that language.
    const written = LANGUAGES.find((language) => LANGUAGE_PACKS[language].script?.test(text));
    const answerOf = (outcome: Outcome): Answer =>
      toAnswer(outcome, written ?? hub.roles.languageFor(sender), hub.redaction);
    if (this.#closed || !flow.isWired() || !hub.roles.personOf(sender)) {
      hub.gate.recordRefusal({ door: 'mqtt', caller: sender, tool: 'message' }, NOT_UNDERSTOOD);
      return answerOf(NOT_UNDERSTOOD);
    }
    return new Promise((resolve) => {
      const settle = (end: Answer | Outcome): void => {
        cancel();
        this.#waitingForFlow.delete(requestKey(ref));
        resolve(isAnswer(end) ? end : answerOf(end));
      };
      const cancel = hub.clock.after(flow.answerWithinMs, () => {
        if (!hub.dialogues.beingAnswered.has(identityOf(sender))) return settle(NOT_UNDERSTOOD);
        this.#owed.set(requestKey(ref), true);
        settle(STILL_LOOKING);
      });
      this.#waitingForFlow.set(requestKey(ref), settle);
      flow.pass({ text, sender, requestId: ref.id });
    });
  }

  /** False when that request is not waiting for the flow. */
  takeFlowAnswer(ref: RequestRef, answer: Answer): boolean {
    const settle = this.#waitingForFlow.get(requestKey(ref));
    settle?.(answer);
    return settle !== undefined;
  }

  /** True once for a request that was told to wait. Its speaker no longer listens for the reply. */
  takeOwed(ref: RequestRef): boolean {
    return this.#owed.delete(requestKey(ref));
  }

  close(): void {
    this.#closed = true;
    for (const settle of this.#waitingForFlow.values()) settle(INTERRUPTED);
  }
}
