import { heardWith } from '../locales/heard-with.ts';
import { LANGUAGE_PACKS, type Language } from '../locales/languages.ts';
import type { Lexicon } from '../locales/lexicon.ts';

type KeyOf<Value> = { [Key in keyof Lexicon]-?: NonNullable<Lexicon[Key]> extends Value ? Key : never }[keyof Lexicon];

function combine(language: Language) {
  const lexicons = heardWith(language).flatMap((each) => LANGUAGE_PACKS[each].lexicon ?? []);
  const words = (key: KeyOf<readonly string[]>): ReadonlySet<string> =>
    new Set(lexicons.flatMap((lexicon) => lexicon[key] ?? []));
  const values = (key: 'numbers' | 'misheardParts'): ReadonlyMap<string, number> =>
    new Map(lexicons.flatMap((lexicon) => Object.entries(lexicon[key] ?? {})));
  const pattern = (key: KeyOf<RegExp>): RegExp =>
    new RegExp(lexicons.map((lexicon) => lexicon[key].source).join('|'), 'u');
  return {
    language,
    /** English first. */
    lexicons,
    fillers: words('fillers'),
    breaks: words('breaks'),
    cues: words('cues'),
    vetoes: words('vetoes'),
    vagueCues: words('vagueCues'),
    notCues: words('notCues'),
    reports: words('reports'),
    chatter: words('chatter'),
    beforeTitle: words('beforeTitle'),
    newest: pattern('newest'),
    oldest: pattern('oldest'),
    music: pattern('music'),
    part: pattern('part'),
    sequels: words('sequels'),
    beforePart: words('beforePart'),
    misheardParts: values('misheardParts'),
    afterPart: words('afterPart'),
    articles: words('articles'),
    abbreviations: new Map(lexicons.flatMap(({ abbreviations = {} }) => Object.entries(abbreviations))),
    particles: words('particles'),
    numbers: values('numbers'),
    numberJoiners: words('numberJoiners'),
    rewrites: lexicons.flatMap(({ rewrites }) => rewrites),
    ignored: words('ignored'),
  };
}

/** The lexicons of the languages that are heard with one, combined. */
export type Vocabulary = ReturnType<typeof combine>;

const vocabularies = new Map<Language, Vocabulary>();

/** The languages that are heard with English share its vocabulary. */
export function vocabularyOf(language: Language = 'en'): Vocabulary {
  const vocabulary =
    vocabularies.get(language) ??
    (language !== 'en' && heardWith('en').includes(language) ? vocabularyOf('en') : combine(language));
  vocabularies.set(language, vocabulary);
  return vocabulary;
}
