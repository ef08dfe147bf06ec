import { hasHan } from '../../lib/han.ts';

export const TECHNICAL_WORD = [
  /\d{3,4}[pi]\d*|\d{3,4}[x×]\d{3,4}|[48]k|uhd|[hx][ .]?26[45]|hevc\d?|avc|av1|xvid|divx|\d+bit|(?:10|16|24|32|64)[ -]bit/,
  /blu[ .-]?ray|b[dr](?:rip|remux|\d+p)?|bd\d+|remux|web[ .-]?(?:dl|rip)|hd(?:tv|rip|cam|ts|tc|r\d*|\d+p?)?|dvd[a-z\d]*/,
  /cam-?rip|(?:hd|bd|web)scr|pre-?dvd[a-z]*|hq-?cam|tele(?:sync|cine)|flac|alac|mp3|aac\d?|ac3|dts|\d+ ?kbps|s\d\d(?:e\d+)?/,
  /mkv|mp4|avi|exe|(?:\d\d?\.\d\d?|\d{1,3}) ?[gm]i?b|\d+[gm]i?b/,
]
  .map(({ source }) => source)
  .join('|');
export const TECHNICAL = new RegExp(`(?:${TECHNICAL_WORD})(?![a-z\\d'’À-ɏ])`, 'iy');
const HYPHEN_AT_TAG = new RegExp(
  String.raw`-(?=(?:(?:19|20)\d\d|${TECHNICAL_WORD})(?![a-z\d'’À-ɏ]))|(?<=\b(?:19|20)\d\d)-(?=[a-z])`,
  'gi',
);
export const CHINESE_TAGS =
  /(?:[国國粤粵英日韩韓中台简簡繁]{1,4}(?:[双雙三多]?[语語字]|文字幕|配)|[内內][封嵌]|外[挂掛]|特效|官方)(?:字幕|配音|音轨|版)?|[简簡繁中英体體]*字幕|配音|(?:[高超]清|[蓝藍]光|原[盘盤]|[无無][损損]|修[复復]|加[长長]|完整|未[删刪][减減]|[导導]演剪[辑輯]|[抢搶]先|[尝嘗][鲜鮮]版|[枪槍]版|[预預]告片?|花絮|[无無]水印|[杜]比[视視]界|高[码碼]|\d+[帧幀])版?/g;
const CHINESE_LABEL =
  /^(?:[电電]影|[动動][画畫漫]片?|[专專][辑輯]|音[乐樂]|[剧劇]情|喜[剧劇]|[动動]作|科幻|[爱愛]情|大[陆陸]|香港|美[国國]|中[国國]|日本|首[发發]|年|版)$/;
const ADVERT =
  /[[【(][^\]】)]*(?:www\.|\.(?:com|net|org|cc|me|tv|cn|mx|to)\b|字幕[组組社]|[发發][布佈]|[论論][坛壇]|影[视視]之家)[^\]】)]*[\]】)]|www\.[\w-]+\.\w+|(?:[[【][^\]】]*[\]】] ?)?★[^★]*新番★/gi;
const LINK = /\b[a-z]+:\/\/[^\s\]】)]*|magnet:\S*|\b[0-9a-f]{16,}\b/gi;
const SEPARATOR = new RegExp(`^(?:[[\\]【】()《》「」{}/|]|AKA|${CHINESE_TAGS.source})$|${CHINESE_LABEL.source}`);
/** The token for whatever separates two names. */
export const EDGE = '|';

export const withoutAdverts = (name: string): string =>
  name.slice(0, 300).normalize('NFKC').replace(ADVERT, `[${EDGE}]`).replace(LINK, EDGE);

export const withoutGroup = (text: string): string =>
  text
    .replaceAll(`[${EDGE}]`, EDGE)
    .replace(/^\s*\[[^\]\p{Script=Han}]*\](?=\s*[\p{L}])/u, (group) => (/\d{4}/.test(group) ? group : ''));

/** Han is written without spaces, so they are put around its tags and where the script changes. */
const spaceHan = (text: string): string =>
  text
    .replace(CHINESE_TAGS, ' $& ')
    .replace(
      /(?<=\p{Script=Han})(?=[a-z]{2}|(?:19|20)\d\d|\d{3,4}p|4k|[hx]26[45])|(?<=[a-z]{2}|.(?:19|20)\d\d)(?=\p{Script=Han})/giu,
      ' ',
    )
    .replace(/(?<=\p{Script=Han})-(?!(?:19|20)\d\d\b|\d{3,4}p)|-(?=\p{Script=Han})/gu, ' - ');

/** The words and marks of a name, and where each starts in it. */
export function tokenize(text: string): { tokens: string[]; starts: number[] } {
  const pieces =
    (hasHan(text) ? spaceHan(text) : text)
      .replace(HYPHEN_AT_TAG, ' ')
      .match(/[[\]【】()《》「」{}/|:]|[^\s._[\]【】()《》「」{}/|:]+/g) ?? [];
  let at = 0;
  const starts = pieces.map((piece) => (at = text.indexOf(piece, at) + piece.length) - piece.length);
  return { tokens: pieces.map((piece) => (SEPARATOR.test(piece) ? EDGE : piece)), starts };
}

export const isMark = (token: string): boolean => !/[\p{L}\p{N}&]/u.test(token);
