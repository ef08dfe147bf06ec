import type { TitleMatcher } from '../../media/title-matcher.ts';
import { NEWEST, OLDEST, ORDINALS } from '../../media/lexicon.ts';
import { isYear, smallNumber } from '../../media/numbers.ts';
import { joinTerms } from '../../media/hearing/sentence.ts';

/** An answer to a question of ours. */
export type Reply =
  { kind: 'yes' | 'no' | 'thanks' | 'newest' | 'oldest' | 'last' } | { kind: 'number' | 'year'; value: number };

// These are matched against folded text, in which "one" is 1.
const YES =
  /没错|不错|没问题|确[认定]|同意|可以|麻烦你?|(?<![你您])好|[是对行要嗯恩]|\b(?:yes|yeah|yea|yep|yup|aye|y|sure|ok|okay|right|correct|exactly|alright|fine|good|great|perfect|please|go ahead|go on|do|no problem|of course|thats (?:it|the 1)|that 1)\b/g;
const NO =
  /都?不[是对要用行好]|不下|不看|[算错]了|取消|没有|不|\b(?:no|nope|nah|n|not|wrong|neither|none|cancel|never mind|forget it|dont|leave it)\b/g;
const THANKS = /谢谢|多谢|谢了|感谢|辛苦|\b(?:thanks|thank you|cheers)\b/g;
const PADDING =
  /下载|电影|[的了吧啊呀哈哦噢呃额哎诶啦呗嘞就这那个部它我你您请下看想选来给帮版年都说问他]|\b(?:the|thats|that|this|those|these|them|of|its|it|is|i|id|want|like|mean|meant|take|get|download|from|um|uh|er|oh|well|dear|film|movie|version|1)\b/g;
const PLACE = new RegExp(
  String.raw`第 ?([一二两三儿]|\d)|^([一二两三]|\d)[ 号]*$|\b(?:number|option) (\d)\b|\b(\d) (?:st|nd|rd)\b|\b(${ORDINALS.join('|')})\b|(头一|前[面一]|\bformer\b)`,
);
const LAST = /最后一?|后[面一]|\b(?:last|latter)\b/;
const AGREEING = /^(?:[嗯哦啊] ?)*(?:[对是好]|没错|(?:yes|yeah|yep)\b)/;

const LONGEST_REPLY = 100;

const foldedOf = (titleMatcher: TitleMatcher, text: string): string =>
  joinTerms(titleMatcher.termsOf(text.slice(0, LONGEST_REPLY))).text;

/** Whether a longer sentence begins by agreeing: 对就是流浪地球. */
export const beginsWithYes = (titleMatcher: TitleMatcher, text: string): boolean =>
  AGREEING.test(foldedOf(titleMatcher, text));

function choiceIn(text: string): [Reply, string] | undefined {
  const year = text.split(' ').find(isYear);
  if (year) return [{ kind: 'year', value: Number(year) }, year];
  const [newest, oldest, last] = [/\bnew\b/.exec(text), /\bold\b/.exec(text), LAST.exec(text)];
  const [young, old] = [NEWEST.exec(text) ?? newest, OLDEST.exec(text) ?? oldest];
  if (young) return [{ kind: 'newest' }, young[0]];
  if (old) return [{ kind: 'oldest' }, old[0]];
  if (last) return [{ kind: 'last' }, last[0]];
  const place = PLACE.exec(text) ?? PLACE.exec(text.replace(/[我就要选吧啊嗯]|\bplease\b/g, '').trim());
  if (!place) return undefined;
  const numeral = (place[1] ?? place[2] ?? place[3] ?? place[4])?.replace('儿', '二');
  const value = place[6] ? 1 : (smallNumber(numeral) ?? ORDINALS.indexOf(place[5] ?? '') + 1);
  return [{ kind: 'number', value }, place[0]];
}

/** The whole message has to be the answer. Anything more makes it a new request, or talk. */
export function readReply(titleMatcher: TitleMatcher, message: string): Reply | undefined {
  if (message.length > LONGEST_REPLY) return undefined;
  if (/^\s*[👍👌]/u.test(message) && !/\p{L}/u.test(message)) return { kind: 'yes' };
  const whole = foldedOf(titleMatcher, message);
  const [choice, said = ''] = choiceIn(whole) ?? [];
  const text = whole
    .replace(said, ' ')
    .replace(/没错|不错|\bno problem\b/g, '对')
    .trim();
  if ([NO, YES, THANKS, PADDING].reduce((rest, words) => rest.replace(words, ' '), text).trim() !== '')
    return undefined;
  const denies = text.search(NO) >= 0;
  // "No, the new one" chooses, but "not the new one" does not.
  if (choice) return /\bnot\b|不要|^不是 ?$/.test(text.replace(/[个部]/g, '')) ? { kind: 'no' } : choice;
  if (denies) return { kind: 'no' };
  if (text.search(YES) >= 0 || /^(?:就|下载?吧)|^download\b|^get it/.test(text)) return { kind: 'yes' };
  return text.search(THANKS) >= 0 ? { kind: 'thanks' } : undefined;
}
