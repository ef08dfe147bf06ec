import { questionsInMemory, type OpenQuestions } from '../../core/dialogue/open-questions.ts';
import { parseSentence } from '../../core/dialogue/sentences.ts';
import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import type { Clock } from '../../lib/clock.ts';
import { MINUTE } from '../../lib/units.ts';
import { hasHan, loadSimplify } from '../../lib/han.ts';
import type { Language } from '../../locales/text.ts';

const LONGEST_SENTENCE = 200;
const QUESTION_OPEN_MS = 2 * MINUTE;

export interface SpokenQuestion {
  language: Language;
  followUp: NonNullable<SpokenReply['followUp']>;
}

/** By the sender's identity. */
export const spokenQuestions = (clock: Clock): OpenQuestions<SpokenQuestion> =>
  questionsInMemory(clock, QUESTION_OPEN_MS);

/**
 * Answers a sentence that an intent takes, or the reply to the open question, in the language that it was said in.
 * `undefined` means that it is neither.
 */
export async function hearSentence(
  intents: readonly Intent[],
  speaker: Speaker,
  heard: string,
  open: SpokenQuestion | undefined,
): Promise<(SpokenReply & { language: Language }) | undefined> {
  if (heard.length > LONGEST_SENTENCE) return undefined;
  const text = hasHan(heard) ? (await loadSimplify())(heard) : heard;
  const sentence = parseSentence(text, intents);
  const reply = await sentence?.answer(speaker);
  if (sentence && reply) return { ...reply, language: sentence.language };
  const followUp = await open?.followUp(speaker, text);
  return open && followUp && { ...followUp, language: open.language };
}
