import { whole } from '../grammar.ts';
import { YEAR, type ReplyWords } from '../reply-words.ts';
import { lexicon } from './lexicon.ts';
import { ORDINALS } from './numbers.ts';
import { requestWords } from './requests.ts';
import { folded, pattern, words } from './spelling.ts';

const CLEAR_YES = 'ja|jawohl|jo|jep|jup|klar|genau|richtig|stimmt|gerne?|einverstanden|in ordnung';
const CLEAR_NO =
  'nein|nee|nö|abbrechen|lieber nicht|doch nicht|keine[nrs]?|weder noch|vergiss es|lass (?:es|das|mal)(?: sein)?';
const POLITE = 'bitte|danke|danke schön|danke schoen|vielen dank';
const THE = '(?:(?:de[rn]|die|das) )?';

const onlyWords = (...choices: string[]): RegExp => whole(folded(`(?:(?:${choices.join('|')}) ?)+`));

export const replies: ReplyWords = {
  // These see the message as it was typed, with its umlauts.
  exact: {
    yes: whole(
      `(?:ja|jawohl|ok|okay|freigeben|bestätigen|bestaetigen|einverstanden)(?:[,.!]? (?:${POLITE}|gerne?|mach das|mach es))*`,
    ),
    no: whole(`(?:nein|ablehnen|abbrechen|lieber nicht|bitte nicht)(?:[,.!]? (?:${POLITE}))*`),
  },
  strict: {
    yes: onlyWords(CLEAR_YES, 'ja (?:genau )?(?:den|der|das)|genau (?:den|der|das)|das stimmt|mach das|mach es'),
    no: onlyWords(CLEAR_NO, 'keine[nrs]? (?:davon|von beiden)|nicht|auf keinen fall'),
    all: whole('(?:alle )?beide|alle(?: drei)?'),
    last: whole(`${THE}letzte[nrs]?`),
    number: whole(
      `${THE}(erst|zweit|dritt)e(?:[nrs]|ns)?`,
      `${THE}(?:nummer )?(eins|zwei|drei)`,
      '(?:de[rn]|nummer) ([123])',
    ),
  },
  lenient: {
    yes: words(
      CLEAR_YES,
      'jaja|joa|gut|prima|super|perfekt|toll|wunderbar|natürlich|sicher|unbedingt|bitte|passt|mach|los|her damit',
      'auf jeden fall|warum nicht|kein problem|von mir aus|meinetwegen|alles klar',
    ),
    no: words(CLEAR_NO, 'auf keinen fall|ne|(?<!warum )nicht|falsch(?:e[nrs]?)?'),
    thanks: words('danke(?: ?schön| sehr| dir)?|(?:vielen|besten|lieben) dank'),
    padding: words(
      'de[rnm]|die|das|diese[nrs]?|es|ihn|ist|ich|mir|will|möchte|hätte|meine|meinte|nimm|nehme|lade?|hole?|runter|von|aus|davon|beiden',
      'äh|ähm|ach|na|also|dann|doch|mal|sehr|lieber|schatz|serie|teil|fassung|sehen|haben',
    ),
    impliedYes: /^(?:lade?|hole?|nimm) (?:ihn|den|das|es|die|sie)\b/,
    last: words('letzte[nrs]?'),
    newest: pattern(lexicon.newest.source),
    oldest: pattern(lexicon.oldest.source),
    year: YEAR,
    number: pattern(String.raw`\b(?:nummer|teil) (\d)\b|\b(${ORDINALS.slice(0, 5).join('|')})e(?:[nrs]|ns)?\b`),
    aroundNumber: words('bitte|de[rn]|die'),
    notThat: words('nicht'),
  },
  hints: {
    ...requestWords,
    aroundName: /^(?:ich meinte? )?(?:de[rn]|die|das) (?:von|aus) |^ich meinte? /,
    // Ja Rule is a musician.
    leadingYes: pattern(String.raw`^(?:ja(?! rule)|jawohl|genau)\b`),
    hesitation: pattern('^(?:(?:ähm?|ach|naja|na ja|und|aber) )+'),
    question: pattern(
      String.raw`(?:^|\b(?:ja|nein|aber) )(?:ist|sind|hast|habe|haben|gibt|gibts|kann|kannst|soll|sollte|taugt|lohnt|dauert|kommt|wird) \w`,
      String.raw`^(?:war|hat) (?:der|das|es|er)\b`,
      String.raw`^(?:wer|wie|wo|wann|wieso|warum(?! nicht$)|worum|wovon|welche[nrs]?|von wann|von wem) \w|^was (?:ist|für|kostet|macht|heißt|soll)\b`,
      String.raw` (?:oder|nicht wahr|gell)$`,
    ),
    negation: words('nein|nicht|keine?[nrs]?'),
    gratitude: /\bdanke|(?:vielen|besten|lieben) dank\b/,
  },
  numerals: { ...Object.fromEntries(ORDINALS.map((word, n) => [word, n + 1])), eins: 1, zwei: 2, drei: 3 },
};
