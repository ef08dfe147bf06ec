import { questionsInMemory, type OpenQuestions } from '../../core/dialogue/open-questions.ts';
import { isHedged, languageByScript, readSentence, type Reading } from '../../core/dialogue/sentences.ts';
import type { MatcherOptions } from '../../core/dialogue/template-matcher.ts';
import { Words } from '../../core/dialogue/words.ts';
import type { Recent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import type { Features } from '../../core/features/start.ts';
import type { Clock } from '../../lib/clock.ts';
import { hasHan, loadSimplify } from '../../lib/han.ts';
import { memoize } from '../../lib/recent.ts';
import { letTimersRun } from '../../lib/slices.ts';
import { MINUTE } from '../../lib/units.ts';
import type { Language } from '../../locales/languages.ts';
import { loadPinyin } from '../../media/sounds.ts';
import { heardWith } from '../../locales/heard-with.ts';
import { LANGUAGES } from '../../locales/languages.ts';

const LONGEST_SENTENCE = 200;
const QUESTION_OPEN_MS = 2 * MINUTE;
const RECENT_MS = 10 * MINUTE;

/** What a reply belongs to. */
interface Topic {
  language: Language;
  isOrder: boolean;
}

export type SpokenQuestion = Topic & { followUp: NonNullable<SpokenReply['followUp']> };

export type Said = SpokenReply & Topic;

/** By the sender's identity. */
export interface Dialogues {
  questions: OpenQuestions<SpokenQuestion>;
  recent: OpenQuestions<Recent>;
  /** Whose free text a node has taken, and is sure to answer. */
  beingAnswered: Set<string>;
}

export const openDialogues = (clock: Clock): Dialogues => ({
  questions: questionsInMemory(clock, QUESTION_OPEN_MS),
  recent: questionsInMemory(clock, RECENT_MS),
  beingAnswered: new Set(),
});

/** An order replaces what can be undone, even if it failed. A question leaves that as it is. */
export const recentAfter = (before: Recent, { isOrder, about, undo, planId }: Said): Recent =>
  isOrder ? { about, undo, planId } : { ...before, about };

/** Recognisers pick the wrong character for the right syllable. 全不 is never taken for 全部. */
async function loadSoundsLike(): Promise<MatcherOptions['soundsLike']> {
  const syllablesOf = await loadPinyin();
  const soundOf = memoize(Infinity, (character) => syllablesOf(character).blurred[0]);
  return (heard, wanted) =>
    heard === wanted ||
    (hasHan(heard) && soundOf(heard) === soundOf(wanted) && !isHedged(heard, languageByScript(heard)));
}

/**
 * The languages that are heard with the speaker's, and the others, which get only what those leave unanswered. Where
 * their own and English have the same words, their own comes first.
 */
function languagesToTry(own: Language): [likely: Language[], others: Language[]] {
  const likely = [...new Set([...(heardWith('en').includes(own) ? [] : [own]), ...heardWith(own)])];
  return [likely, LANGUAGES.filter((language) => !likely.includes(language))];
}

const isSettled = (said: Said | undefined): boolean => said !== undefined && said.code !== 'not_found';

/** The first answer that a reading gives. "Not found" counts only if no reading gives another. */
async function firstAnswer(readings: readonly Reading[], speaker: Speaker): Promise<Said | undefined> {
  let notFound: Said | undefined;
  for (const { intent, heard, language } of readings) {
    const reply = await intent.answer(speaker, heard);
    const said = reply && { ...reply, language, isOrder: intent.isOrder === true };
    if (isSettled(said)) return said;
    notFound ??= said;
    await letTimersRun();
  }
  return notFound;
}

/**
 * Answers the reply to the open question, or a sentence that an intent takes, in the language that it was said in.
 * `undefined` means that it is neither.
 */
export async function hearSentence(
  features: Pick<Features, 'intents' | 'spokenLists'>,
  speaker: Speaker,
  heard: string,
  open: SpokenQuestion | undefined,
): Promise<Said | undefined> {
  if (heard.length > LONGEST_SENTENCE) return undefined;
  const text = hasHan(heard) ? (await loadSimplify())(heard) : heard;
  // After "Pause these three?", "pause them all" means the three.
  const followUp = await open?.followUp(speaker, text);
  if (open && followUp) return { ...followUp, language: open.language, isOrder: open.isOrder };

  const intents = features.intents.filter(({ forFamily }) => forFamily || !speaker.isFamily);
  const listsIn = memoize(Infinity, (language) =>
    memoize(Infinity, (name) => {
      const entries = speaker.isFamily ? [] : (features.spokenLists.get(name)?.() ?? []);
      return new Map(Array.from(entries, ([words, value]) => [new Words(words, language as Language).letters, value]));
    }),
  );
  const spokenList = (name: string, language: Language) => listsIn(language)(name);
  const answerIn = (languages: readonly Language[], soundsLike?: MatcherOptions['soundsLike']) =>
    firstAnswer(readSentence(text, intents, { spokenList, soundsLike }, languages), speaker);

  const [likely, others] = languagesToTry(speaker.language);
  let said = await answerIn(likely);
  if (!isSettled(said) && hasHan(text)) said = (await answerIn(likely, await loadSoundsLike())) ?? said;
  if (isSettled(said)) return said;
  const inAnother = await answerIn(others);
  return isSettled(inAnother) ? inAnother : (said ?? inAnother);
}
