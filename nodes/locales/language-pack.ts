import type { Grammar } from './grammar.ts';
import type { Lexicon } from './lexicon.ts';
import type { ReleaseWords } from './release-words.ts';
import type { ReplyWords } from './reply-words.ts';

/** What a language's folder declares. */
export interface LanguagePack {
  /** In the language itself. */
  name: string;
  /** Node-RED's tag for it, such as `zh-CN`. */
  locale: string;
  /** Matches the ways in which a setting may name it. */
  aliases: RegExp;
  /** Matches a letter of its script, unless that is Latin. It chooses which of a title's names is said. */
  script?: RegExp;
  /** Lower-case letters that it also writes another way, such as `ü` as `ue`. Without an entry, an accent is dropped. */
  spellings?: Readonly<Record<string, string>>;
  /** ICU messages, by area and name. English stands in for one that is missing. */
  messages: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** What can be said or typed without a model. Without it, this language has only commands. */
  sentences?: Grammar;
  /** Without these, people have to reply with another language's yes and no. */
  replies?: ReplyWords;
  releases?: ReleaseWords;
  /** Without one, a title is only recognised when it is said with little else. */
  lexicon?: Lexicon;
  /** The names of the examples' tabs, nodes and people, by their English. */
  exampleLabels?: Readonly<Record<string, string>>;
  /** The examples' comments, by the id of their node. Otherwise a comment keeps its paragraphs that are in `script`. */
  exampleComments?: Readonly<Record<string, string>>;
  /** The descriptions of the tools' arguments, by their English. Only the editor shows them: models get the English. */
  argumentHints?: Readonly<Record<string, string>>;
}
