import { foldReply, isQuestion, numberIn, readFamilyReply, replyHint } from '../../core/dialogue/replies.ts';
import { languageByScript } from '../../core/dialogue/sentences.ts';
import type { ReplyHints } from '../../locales/reply-words.ts';
import { render, t } from '../../locales/text.ts';
import { readSentence } from '../../media/hearing/sentence.ts';
import type { TitleMatcher } from '../../media/title-matcher.ts';

// Reads what a family member says around a title. The words are in each language's `requests.ts`.

export type SeasonWish = number | 'next' | 'last' | 'all';

export interface SeriesWords {
  season: SeasonWish | undefined;
  /** A film's title may have "episode" in it too. */
  isSurelySeries: boolean;
  /** The rest of the sentence. Empty if it names nothing. */
  name: string;
}

export interface RequestTalk {
  about: 'cancel' | 'progress';
  /** Empty if it names nothing. */
  name: string;
  meansAll: boolean;
}

const has = (text: string, hint: keyof ReplyHints): boolean => replyHint(hint).test(text);

const without = (text: string, ...hints: (keyof ReplyHints)[]): string =>
  hints
    .reduce((rest, hint) => rest.replace(replyHint(hint), ' '), text)
    .replace(/ +/g, ' ')
    .trim();

export const withoutFiller = (text: string): string => without(text, 'unnamed');

const nameIn = (rest: string): string => (withoutFiller(rest) === '' ? '' : rest);

/** A sentence that plainly asks for this name. */
export const requestFor = (name: string): string => render(t('family.plainRequest', { name }), languageByScript(name));

function seasonIn(said: string): SeasonWish | undefined {
  const [, ...numbered] = replyHint('season').exec(said) ?? [];
  if (numbered.length > 0) return numberIn(numbered);
  if (has(said, 'firstSeason')) return 1;
  if (has(said, 'nextSeason')) return 'next';
  return has(said, 'lastSeason') ? 'last' : undefined;
}

/** `undefined` for a sentence with no word of a series. */
export function readSeriesWords(titleMatcher: TitleMatcher, text: string): SeriesWords | undefined {
  const said = foldReply(titleMatcher, text);
  const season = seasonIn(said);
  const isSurelySeries = season !== undefined || has(said, 'series');
  if (!isSurelySeries && !has(said, 'episode')) return undefined;
  const rest = without(said, 'season', 'firstSeason', 'nextSeason', 'lastSeason', 'series', 'episode');
  return { season, isSurelySeries, name: nameIn(without(rest, 'leadingYes')) && rest };
}

/** The answer to "which season?", in which any number is a season. */
export function readSeasonAnswer(titleMatcher: TitleMatcher, text: string): SeasonWish | undefined {
  const said = foldReply(titleMatcher, text);
  if (has(said, 'allSeasons')) return 'all';
  const [found = '', ...numbered] = replyHint('seasonAnswer').exec(said) ?? [];
  const rest = said.replace(found, ' ');
  return found !== '' && nameIn(rest) === '' ? numberIn(numbered) : undefined;
}

/** Whether a sentence takes a request back or asks after it, and which. */
export function readRequestTalk(titleMatcher: TitleMatcher, text: string): RequestTalk | undefined {
  const said = without(foldReply(titleMatcher, text), 'hesitation');
  const meansAll = has(said, 'everything');
  if (wishAfterCancelling(titleMatcher, text) !== undefined) return undefined;
  if (has(said, 'cancel')) {
    const isOrder = !has(said, 'keep') && (!isQuestion(titleMatcher, text) || has(said, 'polite'));
    return { about: isOrder ? 'cancel' : 'progress', name: nameIn(without(said, 'keep', 'cancel')), meansAll };
  }
  return has(said, 'progress') ? { about: 'progress', name: nameIn(without(said, 'progress')), meansAll } : undefined;
}

export const asksAboutOffer = (titleMatcher: TitleMatcher, text: string): boolean =>
  has(without(foldReply(titleMatcher, text), 'hesitation'), 'aboutOffer');

/** A no such as "wrong one", after which other titles are still worth offering. */
export const rejectsOnlyTheOffer = (titleMatcher: TitleMatcher, text: string): boolean =>
  readFamilyReply(titleMatcher, text)?.kind === 'no' && !has(foldReply(titleMatcher, text), 'giveUp');

/** The second wish in "cancel that, get Dune". */
export function wishAfterCancelling(titleMatcher: TitleMatcher, text: string): string | undefined {
  const said = foldReply(titleMatcher, text);
  const last = [...said.matchAll(replyHint('giveUp'))].at(-1);
  if (!last || has(said, 'keep') || nameIn(without(said.slice(0, last.index), 'cancel')) !== '') return undefined;
  const rest = said.slice(last.index + last[0].length).trim();
  return readSentence(titleMatcher, rest).asksPlainly && !has(rest, 'cancel') && nameIn(rest) !== '' ? rest : undefined;
}
