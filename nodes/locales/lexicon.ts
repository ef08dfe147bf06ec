/**
 * The words with which a language asks for a title. Those of several languages apply at once, since people mix them:
 * see `heardWith`. They are compared with folded text: lower case, `spellings`, simplified characters,
 * no apostrophes, number words as digits ("the one" is `the 1`), and spaces only around words and numbers.
 */
export interface Lexicon {
  // Any of these may also be part of a title ("Get Out"), so none is cut from a sentence. When one is left over beside
  // a title, it does not lower the score.
  /** Mean nothing here. */
  fillers: readonly string[];
  /** Separate a title from other talk. */
  breaks: readonly string[];
  /** Ask for something. */
  cues: readonly string[];
  /** Cancel a request. */
  vetoes: readonly string[];
  /** The cues that could ask for anything at all. After one of these, a shortened title is not accepted. */
  vagueCues: readonly string[];
  /** Contain a cue but ask for nothing: "see you". */
  notCues: readonly string[];
  /** Show that a sentence without a cue only tells of a title: "watched". */
  reports?: readonly string[];
  /** Said alone, they are never a title, as other words of these lists may be: "Up". */
  chatter?: readonly string[];
  /** A word that is a cue only in a sentence of this pattern. */
  conditionalCue?: { word: string; pattern: RegExp };
  /** What precedes one of these is about the title, such as its director, and is no part of it. */
  beforeTitle?: readonly string[];

  // Remarks on which title is meant.
  newest: RegExp;
  oldest: RegExp;
  music: RegExp;
  /** Names a part of a series. It captures a numeral, one of `ordinals` or one of `sequels`. */
  part: RegExp;
  /** From "first" upwards. */
  ordinals?: readonly string[];
  /** Mean the second part. */
  sequels: readonly string[];
  /** Stand before the number of a part in a title. */
  beforePart: readonly string[];
  /** What a recogniser writes for the number of a part. They count at the end, or before one of `afterPart`. */
  misheardParts?: Readonly<Record<string, number>>;
  afterPart?: readonly string[];

  // Words within titles.
  /** May be left off the start of a title. */
  articles?: readonly string[];
  /** Each with the word that is said for it. */
  abbreviations?: Readonly<Record<string, string>>;
  /** Characters that are easily dropped from a title or swapped for each other. */
  particles?: readonly string[];
  /** For a language written in characters that share their sounds: the usual ones, the commonest first. */
  commonCharacters?: string;
  /** Number words below 20, the tens, and the words for 100 and 1000. */
  numbers?: Readonly<Record<string, number>>;
  /** May follow the word for 100 or 1000 within a number. */
  numberJoiners?: readonly string[];
  /** Replacements made in a torrent's title and in what is said of it, so that both come to the same terms. */
  rewrites: readonly (readonly [pattern: RegExp, replacement: string])[];
  /** Ignored in both, after the rewrites. */
  ignored?: readonly string[];
}
