import { isMark, TECHNICAL_WORD } from './tokens.ts';

export interface Heading {
  /** The title as it is written, without the uploader's tag before it or anything technical. It may be empty. */
  heading: string;
  /** The year, if it stands next to the heading. */
  headingYear: number | undefined;
}

const TAG_BEFORE_HAN = new RegExp(String.raw`^[\s._]*(?:${TECHNICAL_WORD})(?=\p{Script=Han})`, 'iu');
/**
 * Words that end `heading` but stay in `names`, so that a book or a program is not taken for the film of that title.
 * The Chinese tags are those that are never ordinary words, as 修复 and 官方 can be.
 */
const HEADING_END =
  /(?<![a-z\d])(?:s\d\d?(?:e\d+)*|repack|amd64|x86|x64|arm64|i386)(?![a-z\d])|\.(?:m4v|mov|wmv|ts|rmvb|iso|img|bin|zip|rar|7z|(?:tar\.)?[gx]z|tar|epub|pdf|torrent)$|[国粤中][语英粤日](?:双|中字|字幕|配音)|中文字幕|中字|高清|[蓝藍]光|无水印|[简繁]体/i;
const LEADING_BRACKETS = /^(?:[\s|._]*[[【][^\]】]*[\]】])+/;
const LEADING_GROUP = /^\s*[[【][^\]】]*(?:字幕|组|組|subs?|raws?)[^\]】]*[\]】]/i;
const YEAR_AFTER_WORD = /(?<=\p{L}[^\p{L}\p{N}]*)(?:19|20)\d\d(?![\da-z])/giu;

/** Leading brackets hold a group or a site, unless nothing follows them. */
export function headingIn(text: string): string {
  const firstPart = (within: string): string | undefined => within.split(HEADING_END).find((part) => !isMark(part));
  return (
    firstPart(text.replace(LEADING_BRACKETS, '').replace(TAG_BEFORE_HAN, '')) ??
    firstPart(text.replace(LEADING_GROUP, '')) ??
    ''
  );
}

/** Takes off a year that is joined to a word, as in Report2019, and what follows it. */
export function splitJoinedYear(heading: string, latestYear: number): Heading {
  const year = [...heading.matchAll(YEAR_AFTER_WORD)].findLast(([digits]) => Number(digits) <= latestYear);
  return { heading: heading.slice(0, year?.index), headingYear: year && Number(year[0]) };
}
