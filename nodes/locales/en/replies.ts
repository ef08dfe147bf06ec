import { whole } from '../grammar.ts';
import { anyOf, YEAR, type ReplyWords } from '../reply-words.ts';
import { lexicon } from './lexicon.ts';

const YES = 'yes|ok|okay';
const CLEAR_YES = `${YES}|yeah|yep|sure|right|correct|thats it`;
const NO = 'no|cancel';
const CLEAR_NO = `${NO}|nope|neither|none|never mind|forget it`;

const anyWord = (...choices: string[]): RegExp => anyOf(String.raw`\b(?:${choices.join('|')})\b`);
const onlyWords = (...choices: string[]): RegExp => whole(`(?:(?:${choices.join('|')}) ?)+`);

export const replies: ReplyWords = {
  exact: { yes: whole(YES, 'y|confirm|approve'), no: whole(NO, 'n|deny') },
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
      'go ahead|go on|do|no problem|of course|thats the 1|that 1',
    ),
    no: anyWord(`(?!no problem)(?:${CLEAR_NO})`, 'nah|n|not|wrong|dont|leave it'),
    thanks: anyWord('thanks|thank you|cheers'),
    padding: anyWord(
      'the|thats|that|this|those|these|them|of|its|it|is|i|id|want|like|mean|meant|take|get|download|from',
      'um|uh|er|oh|well|dear|film|movie|version|1',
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
    aroundName: /^(?:i mean |the one (?:from )?)| one$/,
    leadingYes: /^(?:yes|yeah|yep)\b/,
    negation: anyWord('no|not'),
    gratitude: /thank/,
  },
  numerals: { one: 1, two: 2, three: 3, first: 1, second: 2, third: 3, fourth: 4, fifth: 5, former: 1 },
};
