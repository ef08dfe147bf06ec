import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import type { Language } from '../../locales/text.ts';
import { foldText } from '../../media/terms.ts';
import type { Intent, Speaker, SpokenReply } from '../features/intent.ts';

export interface ParsedSentence {
  language: Language;
  /** Resolves with `undefined` if the sentence is to be treated as free text after all. */
  answer(speaker: Speaker): Promise<SpokenReply | undefined>;
}

/** Whether a name holds a word that negates, asks, excepts or describes, in any language. */
export const isHedged = (name: string): boolean =>
  LANGUAGES.some((language) => LANGUAGE_PACKS[language].sentences?.hedge.test(name));

/** Drops punctuation and filler words. Chinese text must already be in simplified characters. */
function withoutFiller(text: string, language: Language): string {
  const grammar = LANGUAGE_PACKS[language].sentences;
  if (!grammar) return foldText(text);
  const { straySpaces, lead, tail } = grammar;
  return (straySpaces ? foldText(text).replace(straySpaces, '') : foldText(text)).replace(lead, '').replace(tail, '');
}

/** The language whose script the text has, or English. */
export const languageByScript = (text: string): Language =>
  LANGUAGES.find((language) => LANGUAGE_PACKS[language].script?.test(text)) ?? 'en';

/**
 * Strips filler and the intent's verb from a reply to "which one?". One result for each language of the text's script.
 */
export function replySentences(text: string, intent: string): string[] {
  const { script } = LANGUAGE_PACKS[languageByScript(text)];
  const leads = LANGUAGES.flatMap((language) => LANGUAGE_PACKS[language].sentences?.replyLeads[intent] ?? []);
  return LANGUAGES.filter((language) => LANGUAGE_PACKS[language].script === script).map((language) => {
    const said = withoutFiller(text, language);
    // A word that is filler before anything else can be a yes when it stands alone.
    return said.replace(leads.find((lead) => lead.test(said)) ?? '', '') || text.replace(/\P{L}/gu, '');
  });
}

function parseIn(language: Language, text: string, intents: readonly Intent[]): ParsedSentence['answer'] | undefined {
  const { sentences: grammar, script } = LANGUAGE_PACKS[language];
  if (!grammar || script?.test(text) === false) return undefined;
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
      // Where the name comes before the verb, a hedge in it negates or questions the verb.
      if (isOrder && sentence.startsWith(object) && isHedged(object)) return undefined;
      const name = object.replace(grammar.wrapping, '');
      if (name === '' || grammar.pronoun.test(name)) return undefined;
      return (speaker) => intent.answerAbout(speaker, { name, text, everyday, withFiles: takesFiles && withFiles });
    }
  }
  return undefined;
}

/** Matches a sentence against the intents, trying each language in turn. */
export function parseSentence(text: string, intents: readonly Intent[]): ParsedSentence | undefined {
  for (const language of LANGUAGES) {
    const answer = parseIn(language, text, intents);
    if (answer) return { language, answer };
  }
  return undefined;
}
