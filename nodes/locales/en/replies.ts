import { whole } from '../grammar.ts';
import { anyOf, YEAR, type ReplyWords } from '../reply-words.ts';
import { lexicon } from './lexicon.ts';
import { ORDINALS, requestWords } from './requests.ts';

const YES = 'yes|ok|okay';
const CLEAR_YES = `${YES}|yeah|yep|sure|right|correct|thats it`;
const NO = 'no|cancel';
const CLEAR_NO = `${NO}|nope|neither|none|never mind|forget it`;
const POLITE = 'please|thanks|thank you';

const anyWord = (...choices: string[]): RegExp => anyOf(String.raw`\b(?:${choices.join('|')})\b`);
const onlyWords = (...choices: string[]): RegExp => whole(`(?:(?:${choices.join('|')}) ?)+`);

export const replies: ReplyWords = {
  exact: {
    yes: whole(`(?:${YES}|confirm|approve)(?:[,.!]? (?:${POLITE}|go ahead|do it|please do))*`, 'y'),
    no: whole(`(?:${NO}|deny)(?:[,.!]? (?:${POLITE}))*`, 'n'),
  },
  strict: {
    yes: onlyWords(CLEAR_YES, 'that one|thats right|do it'),
    no: onlyWords(CLEAR_NO, 'neither of them|none of them|nevermind'),
    all: whole('(?:both|all)(?: of them| three)?'),
    last: whole('(?:the )?last(?: one)?'),
    number: whole('(?:the |number )?(first|second|third|1st|2nd|3rd|one|two|three|[123])(?: one)?'),
  },
  lenient: {
    yes: anyWord(
      CLEAR_YES,
      'yea|yup|aye|y|exactly|alright|fine|good|great|perfect|please',
      'go ahead|go on|go for it|do|no problem|why not|of course|that is it|thats the 1|that 1|lovely|absolutely|definitely|sounds good',
    ),
    no: anyWord(`(?!no problem)(?:${CLEAR_NO})`, 'nah|n|(?<!why )not|wrong|dont|leave it'),
    thanks: anyWord('(?:thanks|thank you)(?: (?:very|so) much| a lot)?|cheers'),
    padding: anyWord(
      'the|thats|that|this|those|these|them|of|its|it|is|i|id|want|like|mean|meant|take|get|download|from',
      'um|uh|er|oh|well|then|dear|love|film|movie|series|version|1',
    ),
    impliedYes: /^download\b|^get it/,
    last: anyWord('last|latter'),
    newest: anyOf(lexicon.newest.source, String.raw`\bnew\b`),
    oldest: anyOf(lexicon.oldest.source, String.raw`\bold\b`),
    year: YEAR,
    number: /^(\d)$|\b(?:number|option) (\d)\b|\b(\d) (?:st|nd|rd)\b|\b(first|second|third|fourth|fifth|former)\b/,
    aroundNumber: anyWord('please'),
    notThat: anyWord('not'),
  },
  hints: {
    ...requestWords,
    aroundName: /^(?:i mean |the one (?:from )?)| one$/,
    leadingYes: /^(?:yes|yeah|yep)\b/,
    hesitation: /^(?:(?:u+[mh]+|erm?|hm+|oh|well|so|and|but) )+/,
    question: anyOf(
      '^(?:any good|worth (?:watching|it)|(?:it is|its) good right)$',
      String.raw`(?:^|\b(?:${CLEAR_YES}|no|but) )(?:is|isnt|was|does|did|will|would|should|has) (?:it|its|that|this|there|i|we)\b`,
      String.raw`^(?:(?:do|have|am) (?:i|we|you)|are|what|whats|which|who|whos|how|where|when|why(?! not))\b`,
      String.raw`\b(?:is|isnt|was) (?:it|that)(?<!\b(?:that|this) is it)$`,
    ),
    negation: anyWord('no|not'),
    gratitude: /thank/,
  },
  numerals: {
    ...Object.fromEntries(ORDINALS.map((word, n) => [word, n + 1])),
    one: 1,
    two: 2,
    three: 3,
    former: 1,
    // As recognisers write them.
    won: 1,
    to: 2,
    too: 2,
    tree: 3,
    for: 4,
  },
};
