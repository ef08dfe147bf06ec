import type { Grammar, SentenceGroup, Template } from '../../locales/grammar.ts';
import { heardWith } from '../../locales/heard-with.ts';
import { LANGUAGE_PACKS, LANGUAGES, type Language } from '../../locales/languages.ts';
import type { Heard, Intent } from '../features/intent.ts';
import { Phrase } from './phrase.ts';
import { TemplateMatcher, type Match, type MatcherOptions, type Span } from './template-matcher.ts';
import { Words } from './words.ts';

/** One way to understand a sentence. */
export interface Reading {
  language: Language;
  intent: Intent;
  heard: Heard;
  /** How many letters its wildcards took. */
  wildLetters: number;
}

/** Two wildcards side by side can split their words in many ways. */
const MOST_READINGS_OF_A_TEMPLATE = 12;

/** Whether a name holds a word that negates, asks, excepts or describes, in a sentence of this language. */
export const isHedged = (name: string, language: Language): boolean =>
  heardWith(language).some((each) => LANGUAGE_PACKS[each].sentences?.hedge.test(name));

export const hasQuestionMark = (text: string): boolean => /[?？]/.test(text);

/** The language whose script the text has, or English. */
export const languageByScript = (text: string): Language =>
  LANGUAGES.find((language) => LANGUAGE_PACKS[language].script?.test(text)) ?? 'en';

/** Where a sentence may start and end, given its filler. `core` leaves out as much as can be. */
function boundsOf(matcher: TemplateMatcher): { starts: number[]; ends: Set<number>; core: Span; isRequest: boolean } {
  const { words } = matcher;
  const to = words.letters.length;
  const endsOf = (template: Template): number[] =>
    matcher.match(template, 0).flatMap(({ end }) => (end < to ? end : []));
  const polite = endsOf('<lead>*<politeLead><lead>*');
  const starts = [...new Set([...endsOf('<lead>*'), ...polite])];
  const tail = polite.length > 0 ? '<tail>*[<politeTail>|<tag>]<tail>*' : '<tail>*[<tag>]<tail>*';
  const from = Math.max(0, ...starts);
  const ends = [...words.starts(from + 1, to).filter((at) => matcher.spans(tail, { from: at, to })), to];
  const isRequest = polite.length > 0 || ends.some((at) => matcher.spans('<tag><tail>*', { from: at, to }));
  return { starts, ends: new Set(ends), core: { from, to: Math.min(...ends) }, isRequest };
}

const wildLettersOf = ({ spans }: Match): number =>
  Object.values(spans).reduce((sum, { from, to }) => sum + to - from, 0);

function readingsIn(language: Language, text: string, intents: readonly Intent[], options: MatcherOptions): Reading[] {
  const { sentences: grammar, script } = LANGUAGE_PACKS[language];
  if (!grammar || script?.test(text) === false) return [];
  const matcher = new TemplateMatcher(grammar, new Words(text, language), options);
  const { starts, ends, core, isRequest } = boundsOf(matcher);
  const isQuestion = !isRequest && hasQuestionMark(text);

  /** Those that leave the least to wildcards come first. Filler is never part of a wildcard. */
  function matchesOf(template: Template): Match[] {
    const matches = starts
      .flatMap((start) => matcher.match(template, start))
      .filter(({ end, spans }) => ends.has(end) && Object.values(spans).every(isInCore));
    const byMeaning = new Map(matches.map((match) => [JSON.stringify([match.slots, match.spans]), match]));
    return [...byMeaning.values()].sort((a, b) => wildLettersOf(a) - wildLettersOf(b));
  }
  const isInCore = ({ from, to }: Span): boolean => from >= core.from && to <= core.to;

  function readingsOf(intent: Intent, group: SentenceGroup, template: Template): Reading[] {
    const matches = matchesOf(template).slice(0, MOST_READINGS_OF_A_TEMPLATE);
    return matches.map((match) => {
      const wildLetters = wildLettersOf(match);
      // A wider wildcard is for a title that holds a word of the template, such as "again".
      const isWider = wildLetters > wildLettersOf(matches[0] ?? match);
      const phrases = Object.entries(match.spans).map(([name, span]) => [
        name,
        new Phrase(matcher, span, span.from === core.from),
      ]);
      const everyday = group.everyday === true || isWider || options.soundsLike !== undefined;
      const heard = {
        ...group.slots,
        ...match.slots,
        ...Object.fromEntries(phrases),
        text,
        language,
        everyday,
      } as Heard;
      return { language, intent, heard, wildLetters };
    });
  }

  const readings = intents
    .filter(({ isOrder }) => !(isOrder && isQuestion))
    .flatMap((intent) =>
      (grammar.intents[intent.name] ?? []).flatMap((group) =>
        group.sentences.flatMap((template) => readingsOf(intent, group, template)),
      ),
    );
  return matcher.isExhausted ? [] : readings;
}

/**
 * Every reading of a sentence in these languages: those that leave the least to wildcards first, and then in the
 * languages' order. Chinese text must already be in simplified characters.
 */
export const readSentence = (
  text: string,
  intents: readonly Intent[],
  options: MatcherOptions = {},
  languages = LANGUAGES,
): Reading[] =>
  languages
    .flatMap((language) => readingsIn(language, text, intents, options))
    .sort((a, b) => a.wildLetters - b.wildLetters);

/** A matcher for each language of the text's script. */
function matchersFor(text: string): [Grammar, TemplateMatcher][] {
  const { script } = LANGUAGE_PACKS[languageByScript(text)];
  return LANGUAGES.flatMap((language) => {
    const { sentences: grammar, script: own } = LANGUAGE_PACKS[language];
    return grammar && own === script ? [[grammar, new TemplateMatcher(grammar, new Words(text, language))]] : [];
  });
}

/** A reply without its filler and the intent's verb. One for each language of the text's script. */
const replyPhrases = (text: string, intent: string): Phrase[] =>
  matchersFor(text).map(([{ replyLeads }, matcher]) => {
    const { from, to } = boundsOf(matcher).core;
    const afterVerb = matcher.match(replyLeads?.[intent] ?? '', from).flatMap(({ end }) => (end < to ? end : []));
    return new Phrase(matcher, { from: Math.max(from, ...afterVerb), to });
  });

export const replySentences = (text: string, intent = ''): string[] =>
  replyPhrases(text, intent).map((phrase) => phrase.text);

/** For a reply that names a title. It is read in the language of the question, if it is in that script. */
export function phraseOfReply(text: string, intent: string, language: Language): Phrase | undefined {
  const phrases = replyPhrases(text, intent);
  return phrases.find((phrase) => phrase.language === language) ?? phrases[0];
}

/** Whether "it" or "this one" stands anywhere in a sentence. */
export const saysPronoun = (text: string, language: Language): boolean =>
  matchersFor(text).some(
    ([, matcher]) =>
      heardWith(language).includes(matcher.words.language) &&
      matcher.words.starts(0, Infinity).some((at) => matcher.match('<pronoun>', at).length > 0),
  );

/** Whether a reply agrees to an intent's "shall I?" in more words than a yes: "go ahead and pause them". */
export const isAgreement = (text: string, intent: string): boolean =>
  matchersFor(text).some(([{ agreements }, matcher]) => {
    const { starts, ends } = boundsOf(matcher);
    const template = agreements?.[intent];
    return template && starts.some((start) => matcher.match(template, start).some(({ end }) => ends.has(end)));
  });
