import { hasHan } from '../../lib/han.ts';
import { plain } from '../../lib/plain.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';

/** What a person would call a release. */
export interface Title {
  /** The title as written, in one or two scripts. Empty when the name has nothing that can be said. */
  names: string[];
  year?: string | undefined;
  season?: number | undefined;
  episode?: number | undefined;
}

const EXTENSION = /\.(?:mkv|mp4|avi|m4v|mov|wmv|ts|rmvb|iso|img|bin|zip|rar|7z|tar|[gx]z|flac|mp3|epub|pdf|torrent)$/i;
const LINK = /[a-z]+:\/\/\S*|magnet:\S*|www\.[\w-]+\.[a-z]+|\b[0-9a-f]{16,}\b/gi;
const TECHNICAL =
  /(?<![a-z\d])(?:(?:[bh]d)?\d{3,4}[pi]|[48]k|uhd|blu ?-?ray|[bh]drip|brrip|remux|web ?-?(?:dl|rip)|hdtv|dvd(?:rip|\d)?|hdr(?:10)?|[xh] ?26[45]|hevc|avc|xvid|aac|dts|ac3|flac|mp3|\d+ ?bit|\d+ ?kbps|repack|amd64|x86|x64|arm64|i386|[\d ]+[gm]i?b)(?![a-z])|[bh]d(?=\p{Script=Han})|[国粤中][语英粤日](?:双|中字|字幕|配音)|中文字幕|中字|高清|蓝光|藍光|无水印|[简繁]体/iu;
const EPISODE = /(?<![a-z\d])s(\d{1,2})(?: ?e(\d{1,3}))?(?![a-z\d])/i;
const YEAR = /(?<=\D)(?:19\d\d|20[0-3]\d)(?![\da-z])/gi;
const BRACKETED = /[[【]([^\]】]*)[\]】]/g;
const LONGEST_TITLE = 60;

/** A leading bracket is a group or a site, unless the whole name is in brackets. */
function withoutGroup(name: string): string {
  const outside = name.replace(BRACKETED, ' ').split(TECHNICAL)[0] ?? '';
  if (/\p{L}/u.test(outside) || /^\W*\d/.test(outside)) return name.replace(/^(?:\s*[[【][^\]】]*[\]】])+/, '');
  return name.replace(/^\s*[[【][^\]】]*(?:字幕|组|組|subs?|raws?)[^\]】]*[\]】]/i, '');
}

export function titleOf(release: string): Title {
  const spaced = withoutGroup(release.slice(0, 300).replace(EXTENSION, '').replace(LINK, ' '))
    // The dot of a version such as 24.04 stays.
    .replace(/(?<!(?<!\d)\d{1,2})\.|\.(?!\d{1,2}(?![\da-z]))/gi, ' ')
    .replace(/[^\p{L}\p{N}\p{M}'’&.-]+/gu, ' ')
    .trim();
  const head = spaced.split(TECHNICAL).find((part) => /[\p{L}\p{N}]/u.test(part)) ?? '';
  const numbered = EPISODE.exec(head);
  const dated = [...head.slice(0, numbered?.index).matchAll(YEAR)].at(-1);
  const text = head
    .slice(0, dated?.index ?? numbered?.index)
    .replace(/[\s-]+/g, ' ')
    .trim();
  const [, first, second] =
    /^(.*\p{Script=Han}\d*) ([a-z][^\p{Script=Han}]{3,})$/iu.exec(text) ??
    /^([a-z][^\p{Script=Han}]{3,}) (\p{Script=Han}.*)$/iu.exec(text) ??
    [];
  return {
    names: first && second ? [first, second] : text === '' ? [] : [text],
    year: dated?.[0],
    season: numbered ? Number(numbered[1]) : undefined,
    episode: numbered?.[2] ? Number(numbered[2]) : undefined,
  };
}

/** The year is said only where it tells two titles apart. */
export function sayTitle({ names, year, season, episode }: Title, { withYear = false } = {}): Text {
  const [first] = names;
  if (first === undefined) return words('a download with no name yet', '一个还没有名字的下载');
  const pick = (han: boolean): string => plain(names.find((name) => hasHan(name) === han) ?? first, LONGEST_TITLE);
  const part = (n: number | undefined, en: string, zh: string): Text =>
    n === undefined ? words('', '') : words(` ${en} ${n}`, `第${n}${zh}`);
  const [s, e] = [part(season, 'season', '季'), part(episode, 'episode', '集')];
  const dated = withYear && year !== undefined;
  return words(
    `${pick(false)}${s.en}${e.en}${dated ? ` from ${year}` : ''}`,
    `${dated ? `${year}年的` : ''}《${pick(true)}》${s.zh}${e.zh}`,
  );
}
