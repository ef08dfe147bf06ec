import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import type { Language } from '../../locales/text.ts';
import { foldText } from '../../media/terms.ts';
import type { Intent, Speaker, SpokenReply } from '../features/intent.ts';

export interface ParsedSentence {
  language: Language;
  /** `undefined` leaves the sentence as free text. */
  answer(speaker: Speaker): Promise<SpokenReply | undefined>;
}

/** Whether a name holds a word that negates, asks, excepts or describes, in any language. */
export const isHedged = (name: string): boolean =>
  LANGUAGES.some((language) => LANGUAGE_PACKS[language].sentences?.hedge.test(name));

/** A sentence in simplified characters, without its punctuation and filler. */
export function withoutFiller(text: string, language: Language): string {
  const grammar = LANGUAGE_PACKS[language].sentences;
  if (!grammar) return foldText(text);
  const { straySpaces, lead, tail } = grammar;
  return (straySpaces ? foldText(text).replace(straySpaces, '') : foldText(text)).replace(lead, '').replace(tail, '');
}

function parseIn(language: Language, text: string, intents: readonly Intent[]): ParsedSentence['answer'] | undefined {
  const grammar = LANGUAGE_PACKS[language].sentences;
  if (!grammar || grammar.script?.test(text) === false) return undefined;
  const said = withoutFiller(text, language);
  const request = grammar.polite.exec(said)?.[1];
  const sentence = request === undefined ? said : withoutFiller(request, language);
  const patternsOf = ({ name }: Intent) => grammar.intents[name] ?? [];
  for (const intent of intents)
    if ('answer' in intent && patternsOf(intent).some(({ pattern }) => pattern.test(sentence)))
      return (speaker) => intent.answer(speaker);

  const isQuestion = request === undefined && /[?？]/.test(text);
  const withFiles = grammar.withFiles.test(sentence) && !grammar.withoutFiles.test(sentence);
  const withoutFilesPart = sentence.replace(withFiles ? grammar.withFiles : grammar.withoutFiles, '');
  for (const intent of intents.filter((each) => 'answerAbout' in each)) {
    const { isOrder, takesFiles = false } = intent;
    for (const { pattern, everyday = false } of patternsOf(intent)) {
      const object = pattern.exec(takesFiles ? withoutFilesPart : sentence)?.[1];
      if (object === undefined) continue;
      if (isOrder && isQuestion) return undefined;
      if (grammar.everything.test(object)) return (speaker) => intent.answerAboutAll(speaker);
      // Before the verb, a hedge is about the verb: "别暂停", "为什么暂停".
      if (isOrder && sentence.startsWith(object) && isHedged(object)) return undefined;
      const name = object.replace(grammar.wrapping, '');
      if (name === '' || grammar.pronoun.test(name)) return undefined;
      return (speaker) => intent.answerAbout(speaker, { name, text, everyday, withFiles: takesFiles && withFiles });
    }
  }
  return undefined;
}

/** Finds the intent that a sentence has, in the first language in which it has one. */
export function parseSentence(text: string, intents: readonly Intent[]): ParsedSentence | undefined {
  for (const language of LANGUAGES) {
    const answer = parseIn(language, text, intents);
    if (answer) return { language, answer };
  }
  return undefined;
}
