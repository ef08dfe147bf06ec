import { RecentMap } from '../../lib/recent.ts';
import { verbatim, type Language, type Text } from '../../locales/text.ts';
import type { Redaction } from '../redaction/redaction.ts';

const MOST_REMEMBERED = 500;

/**
 * Turns words into the redacted text of one language. A message carries only that text, so recent ones are
 * remembered: a summary made for a flow can then reach each person in their own language.
 */
export class Wording {
  readonly #redaction: Redaction;
  readonly #recent = new RecentMap<string, Text>(MOST_REMEMBERED);

  constructor(redaction: Redaction) {
    this.#redaction = redaction;
  }

  say(what: Text, language: Language): string {
    return this.#redaction.text(what[language]);
  }

  /** For a summary that goes into a message. */
  summarise(what: Text, language: Language): string {
    const text = this.say(what, language);
    this.#recent.set(text, what);
    return text;
  }

  /** Text that we did not write stays as it is. */
  recall(text: string): Text {
    return this.#recent.get(text) ?? verbatim(text);
  }
}
