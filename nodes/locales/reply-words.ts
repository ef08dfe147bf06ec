/**
 * How much a reader of replies accepts. Each has its own patterns, so that widening one never widens another.
 *
 * - `exact` approves or denies a plan. It sees the whole message, in lower case.
 * - `strict` settles a spoken order. It sees a sentence as `Grammar` does, without the filler.
 * - `lenient` answers the family assistant. It sees folded text as `Lexicon` does, in which "one" is `1`.
 */
export type Strictness = 'exact' | 'strict' | 'lenient';

/**
 * A message is a reply only if these patterns leave none of it over. Those of all languages apply at once, but
 * `lenient` ones only among languages that are `heardWith` each other.
 */
export interface ReplyPatterns {
  yes: RegExp;
  no: RegExp;
  thanks?: RegExp;
  /** Means nothing within a reply. */
  padding?: RegExp;
  /** Padding that agrees when nothing else is said: "download it". */
  impliedYes?: RegExp;

  // Choices among what was offered.
  all?: RegExp;
  last?: RegExp;
  newest?: RegExp;
  oldest?: RegExp;
  /** Captures a year in digits. */
  year?: RegExp;
  /** Captures digits, or one of `numerals`. */
  number?: RegExp;
  /** May surround a number that stands alone: "two please". */
  aroundNumber?: RegExp;
  /** Tested on the reply with the choice removed. A match turns the choice into a no: "not the new one". */
  notThat?: RegExp;
}

/** What a family member says about a request, other than its title. These see `lenient` text. */
export interface RequestWords {
  /** A question about the title that was just offered: "is it good". */
  aboutOffer: RegExp;
  /** Asks how far a request has got. What the pattern leaves over names it. */
  progress: RegExp;
  /** Takes a request back, unless `keep` matches too. */
  cancel: RegExp;
  keep: RegExp;
  /** Those words for cancelling that end the whole wish, and are more than a no to one title. */
  giveUp: RegExp;
  /** Makes a question an order: "can you". */
  polite: RegExp;
  everything: RegExp;
  /** Names no title: "that one", "please". */
  unnamed: RegExp;
  /** Captures digits, or one of `numerals`. */
  season: RegExp;
  firstSeason: RegExp;
  nextSeason: RegExp;
  lastSeason: RegExp;
  allSeasons: RegExp;
  /** Says that a series is meant: "the TV show". */
  series: RegExp;
  episode: RegExp;
  /** A number that answers "which season?", captured as for `season`. */
  seasonAnswer: RegExp;
}

/** For messages that say more than a reply does. They are tried on all languages' text, so avoid English words. */
export interface ReplyHints extends Partial<RequestWords> {
  /** In a `strict` sentence: what surrounds the name of a choice, as in "the one from 2021". */
  aroundName: RegExp;
  /** In `lenient` text: the start of a sentence that agrees, and any hesitation before that. */
  leadingYes: RegExp;
  hesitation?: RegExp;
  /** In `lenient` text: wording that makes a question without its mark. */
  question?: RegExp;
  /** Anywhere in the message, in lower case. */
  negation: RegExp;
  gratitude: RegExp;
}

/** The words with which a language answers a question. */
export interface ReplyWords extends Record<Strictness, ReplyPatterns> {
  hints: ReplyHints;
  numerals: Readonly<Record<string, number>>;
}

export const YEAR = /\b((?:19|20)\d\d)\b/;

/** Matches any of the choices, anywhere. */
export const anyOf = (...choices: string[]): RegExp => new RegExp(choices.join('|'), 'u');
