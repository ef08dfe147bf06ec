import { heardWith } from '../../locales/heard-with.ts';
import { LANGUAGE_PACKS, LANGUAGES, type Language } from '../../locales/languages.ts';
import type { ReplyHints, ReplyPatterns, Strictness } from '../../locales/reply-words.ts';
import { joinTerms } from '../../media/hearing/sentence.ts';
import { foldHanNumerals } from '../../media/numbers.ts';
import { loadTitleMatcher, type TitleMatcher } from '../../media/title-matcher.ts';
import { hasQuestionMark } from './sentences.ts';

/** What a person answered to a question. */
export type DialogueReply =
  { kind: 'yes' | 'no' | 'thanks' | 'all' | 'last' | 'newest' | 'oldest' } | { kind: 'number' | 'year'; value: number };

const wordsIn = (languages: readonly Language[]) => languages.flatMap((each) => LANGUAGE_PACKS[each].replies ?? []);

/** In the order in which they are looked for. */
const CHOICES = ['year', 'newest', 'oldest', 'last', 'all', 'number'] as const;
const LONGEST_YES_OR_NO = 40;
const LONGEST_FAMILY_REPLY = 100;

/** Matches wherever one of the patterns does, and nowhere if there are none. */
const combined = (patterns: (RegExp | undefined)[]): RegExp =>
  new RegExp(patterns.flatMap((pattern) => pattern?.source ?? []).join('|') || '(?!)', 'gu');

/** One of the `hints` patterns, for these languages together. Each call makes a new RegExp, since it has the `g` flag. */
export const replyHint = (name: keyof ReplyHints, languages = LANGUAGES): RegExp =>
  combined(wordsIn(languages).map(({ hints }) => hints[name]));

/** The number that a pattern has captured. */
export function numberIn(captured: readonly (string | undefined)[]): number {
  const numeral = captured.find(Boolean) ?? '';
  const known = wordsIn(LANGUAGES).find(({ numerals }) => Object.hasOwn(numerals, numeral));
  return known?.numerals[numeral] ?? parseInt(foldHanNumerals(numeral));
}

/**
 * Reads text that is normalised as the strictness expects. The whole of it must be the reply: anything more makes it a
 * new request or other talk, and gives `undefined`.
 */
export function readReply(text: string, strictness: Strictness, languages = LANGUAGES): DialogueReply | undefined {
  const pattern = (name: keyof ReplyPatterns): RegExp =>
    combined(wordsIn(languages).map((words) => words[strictness][name]));
  const find = (kind: (typeof CHOICES)[number]): RegExpExecArray | null =>
    pattern(kind).exec(text) ??
    (kind === 'number' ? pattern(kind).exec(text.replace(pattern('aroundNumber'), '').trim()) : null);
  const choice = CHOICES.find(find);
  const [chosenBy = '', ...captured] = (choice && find(choice)) ?? [];
  const rest = text.replace(chosenBy, ' ').trim();
  const has = (name: keyof ReplyPatterns): boolean => pattern(name).test(rest);

  const known = ['no', 'yes', 'thanks', 'padding'] as const;
  if (known.reduce((left, name) => left.replace(pattern(name), ' '), rest).trim() !== '') return undefined;
  // "No, the new one" chooses, but "not the new one" does not.
  if (has(choice ? 'notThat' : 'no')) return { kind: 'no' };
  if (choice === 'number' || choice === 'year') return { kind: choice, value: numberIn(captured) };
  if (choice) return { kind: choice };
  if (has('yes') || has('impliedYes')) return { kind: 'yes' };
  return has('thanks') ? { kind: 'thanks' } : undefined;
}

/** For approving a plan. A yes or a no, polite or bare, must be the whole message, so "yes, but" and "yes?" are neither. */
export function yesOrNo(message: string): boolean | undefined {
  if (message.length > LONGEST_YES_OR_NO) return undefined;
  const word = message
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[.!。]+$/, '');
  // A space before the full stop is more than the word.
  const reply = word === word.trim() ? readReply(word, 'exact') : undefined;
  return reply && reply.kind === 'yes';
}

/** Text as the `lenient` patterns and the hints see it. */
export const foldReply = (titleMatcher: TitleMatcher, text: string): string =>
  joinTerms(titleMatcher.termsOf(text.slice(0, LONGEST_FAMILY_REPLY))).text;

/** By its mark or, since transcripts often lack that, by its words. */
export const isQuestion = (titleMatcher: TitleMatcher, text: string): boolean =>
  hasQuestionMark(text) ||
  replyHint('question').test(foldReply(titleMatcher, text).replace(replyHint('hesitation'), ''));

/** A family member's reply, in any everyday wording. A question is none. */
export function readFamilyReply(titleMatcher: TitleMatcher, text: string): DialogueReply | undefined {
  if (text.length > LONGEST_FAMILY_REPLY || isQuestion(titleMatcher, text)) return undefined;
  if (/^\s*[👍👌]/u.test(text) && !/\p{L}/u.test(text)) return { kind: 'yes' };
  return readReply(foldReply(titleMatcher, text), 'lenient', heardWith(titleMatcher.vocabulary.language));
}

/** A family member is asked about their agent's plan as the family assistant asks, and may answer in the same ways. */
export async function familyYesOrNo(message: string, language?: Language): Promise<boolean | undefined> {
  const exact = yesOrNo(message);
  const kind = exact === undefined ? readFamilyReply(await loadTitleMatcher(language), message)?.kind : undefined;
  return kind === 'yes' || kind === 'no' ? kind === 'yes' : exact;
}

/** The choices that a reply picks by their position. None if it does not settle which, such as a yes to several. */
export function pickChoices<Choice>(reply: DialogueReply, offered: readonly Choice[]): Choice[] {
  if (reply.kind === 'number') return offered.filter((_, index) => index + 1 === reply.value);
  if (reply.kind === 'last') return offered.slice(-1);
  return reply.kind === 'all' || (reply.kind === 'yes' && offered.length === 1) ? [...offered] : [];
}
