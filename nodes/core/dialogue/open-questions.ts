import type { Clock } from '../../lib/clock.ts';
import { RecentMap } from '../../lib/recent.ts';
import { MINUTE } from '../../lib/units.ts';
import type { Language } from '../../locales/languages.ts';
import type { SpokenReply } from '../features/intent.ts';

const MOST_OPEN = 200;
const PATIENCE_MS = 2 * MINUTE;

export interface OpenQuestion {
  language: Language;
  followUp: NonNullable<SpokenReply['followUp']>;
}

/** Each sender's open question. It lives in memory: one that is lost only has to be asked again. */
export class OpenQuestions {
  readonly #open = new RecentMap<string, { question: OpenQuestion; askedAt: number }>(MOST_OPEN);
  readonly #clock: Clock;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  ask(identity: string, question: OpenQuestion): void {
    this.#open.set(identity, { question, askedAt: this.#clock.steady() });
  }

  /** Only the very next message can answer a question. */
  take(identity: string): OpenQuestion | undefined {
    const open = this.#open.get(identity);
    this.#open.delete(identity);
    return open && this.#clock.steady() - open.askedAt <= PATIENCE_MS ? open.question : undefined;
  }
}
