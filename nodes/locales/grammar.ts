/** A pattern spans the whole sentence, so "don't delete it" and "did you pause it" match none. Group 1 is a name. */
export interface SentencePattern {
  pattern: RegExp;
  /** The wording is also everyday talk, such as "stop X". */
  everyday?: boolean;
}

/** How a language's sentences are read. Patterns see lower case with no punctuation. */
export interface Grammar {
  /** Spaces that mean nothing. */
  straySpaces?: RegExp;
  /** Filler before and after the sentence. */
  lead: RegExp;
  tail: RegExp;
  /** A request put politely, as in "could you pause it". Group 1 is the request. */
  polite: RegExp;
  /** By the name of an intent that a feature declares. */
  intents: Readonly<Record<string, readonly SentencePattern[]>>;
  /**
   * By intent: words that may start a reply to its "which one?". "Pause the second one" answers only a question about
   * pausing.
   */
  replyLeads: Readonly<Record<string, RegExp>>;
  withFiles: RegExp;
  withoutFiles: RegExp;
  everything: RegExp;
  /** What surrounds a name without being part of it. */
  wrapping: RegExp;
  pronoun: RegExp;
  /**
   * Words that negate, ask, exclude or describe. A spoken name with such a word matches only a title that has it too.
   */
  hedge: RegExp;
}

export const whole = (...choices: string[]): RegExp => new RegExp(`^(?:${choices.join('|')})$`, 'u');

export const sentence = (...choices: string[]): SentencePattern => ({ pattern: whole(...choices) });

export const everyday = (...choices: string[]): SentencePattern => ({ pattern: whole(...choices), everyday: true });
