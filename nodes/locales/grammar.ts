/**
 * Written as Home Assistant's sentences are, in lower case and without punctuation or apostrophes:
 * `(one|other)`, `[optional]`, `<rule>`, `{slot}`, `{list:slot}` and `(these;in;any order)`. `<rule>*` repeats a rule.
 * A template spans the whole sentence, so "don't pause it" does not match `pause {torrents}`.
 */
export type Template = string;

/** In a text, `{slot}` stands for what that slot heard. */
export type ListValue = string | number | boolean | readonly ListValue[] | { readonly [key: string]: ListValue };

export interface SentenceGroup {
  sentences: readonly Template[];
  /** What these sentences mean without saying it in a slot. */
  slots?: Readonly<Record<string, ListValue>>;
  /** The wording is also everyday talk, such as "stop X". It counts only if X clearly is a torrent. */
  everyday?: boolean;
}

/** One step in a description of torrents. A description is any run of these that leaves no word over. */
export type DescriptionPart = {
  where?: Readonly<Record<string, ListValue>>;
  /** A bound on time that does not say of what. It is an age, unless a state stands beside it. */
  isBareAge?: boolean;
  /** `{within}` a duration, or `{fromDay, toDay}` before last midnight. It applies to `added`, or else to finishing. */
  period?: ListValue;
  added?: boolean;
  sortBy?: string;
  /** "The biggest", as opposed to "by size". */
  isExtreme?: boolean;
  /** Turns the order round: "smallest first". */
  direction?: 'up' | 'down';
  /** "Top three". */
  limit?: string;
  /** "Those three", which is a limit only beside an order. */
  count?: string;
  asks?: 'which' | 'howMany' | 'whether';
  noun?: 'one' | 'many';
  /** The noun can only mean torrents. */
  isOwnNoun?: boolean;
  joins?: 'and' | 'or';
};

/** The rules that code asks for. Those that a language leaves out match nothing. */
export type NamedRule =
  // Filler before and after a sentence.
  | 'lead'
  | 'tail'
  // What makes a question a request, as in "could you", and what may then end it.
  | 'politeLead'
  | 'politeTail'
  // Ends a request whatever its start: "…, would you?"
  | 'tag'
  // In `{torrents}` and `{except}`.
  | 'everything'
  | 'pronoun'
  | 'notATitle'
  | 'beforeTitle'
  | 'afterTitle'
  | 'betweenTitles';

export interface NumberWords {
  values: Readonly<Record<string, number>>;
  /** Multiply what stands before them. */
  scales: Readonly<Record<string, number>>;
  /** May follow a scale: "a hundred and five". */
  joiner?: string;
  point: string;
  /** In digits, a comma starts the fraction, and a full stop parts the thousands. */
  hasDecimalComma?: boolean;
  /** A last digit counts in the place below the scale before it: 一百八 is 180. */
  dropsLastScale?: boolean;
}

/**
 * How a language's sentences are read. Besides its lists, there are these slots: `{torrents}`, `{except}` and `{title}`
 * take any words; `{number}`, `{duration}`, `{size}` and `{rate}` take amounts; and features add lists such as `{site}`.
 */
export interface Grammar {
  /** By the name of an intent that a feature declares. */
  intents: Readonly<Record<string, readonly SentenceGroup[]>>;
  rules?: Partial<Record<NamedRule, Template>> & Readonly<Record<string, Template>>;
  /** By name: what may be said, and what it means. `description` holds the parts of a description. */
  lists?: Readonly<Record<string, Readonly<Record<Template, ListValue>>>>;
  numbers?: NumberWords;
  /** Each is `{number}`, plus `{half}`, times `{unit}`. A duration may go on with `{duration:more}`. */
  amounts?: Partial<Record<'duration' | 'size' | 'rate', Template>>;
  /** By intent: what may start a reply to its "which one?", as in "pause the second one". */
  replyLeads?: Readonly<Record<string, Template>>;
  /** By intent: what agrees to its "shall I?", besides a plain yes. */
  agreements?: Readonly<Record<string, Template>>;
  /**
   * Words that negate, ask, exclude or describe. A spoken name with such a word matches only a title that has it too,
   * and such a word is never taken for another that sounds alike.
   */
  hedge: RegExp;
}

export const say = (...sentences: Template[]): SentenceGroup => ({ sentences });

export const everyday = (...sentences: Template[]): SentenceGroup => ({ sentences, everyday: true });

export const meaning = (slots: NonNullable<SentenceGroup['slots']>, ...sentences: Template[]): SentenceGroup => ({
  sentences,
  slots,
});

/** The parts in any order, with any number of words of one rule around them. A part in square brackets is optional. */
export const among = (rule: string, ...parts: Template[]): Template =>
  `<${rule}>*(${parts.map((part) => `(${part})<${rule}>*`).join(';')})`;

/** Choices that are parted by commas or lines. */
export const oneOf = (choices: string): Template =>
  `(${choices
    .trim()
    .split(/\s*[,\n]\s*/)
    .join('|')})`;

export const whole = (...choices: string[]): RegExp => new RegExp(`^(?:${choices.join('|')})$`, 'u');
