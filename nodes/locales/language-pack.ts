import type { Grammar } from './grammar.ts';

/** What a language's folder declares. */
export interface LanguagePack {
  /** In the language itself. */
  name: string;
  /** Node-RED's tag for it, such as `zh-CN`. */
  locale: string;
  /** Matches the ways in which a setting may name it. */
  aliases: RegExp;
  /** ICU messages, by area and name. English stands in for one that is missing. */
  messages: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** What can be said or typed without a model. Without it, this language has only commands. */
  sentences?: Grammar;
}
