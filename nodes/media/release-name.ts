import { hasHan } from '../lib/han.ts';
import { plain } from '../lib/plain.ts';
import { isDigits, isYear, smallNumber } from './numbers.ts';

/** `names` and `tags` are worked out on demand, since voice reads thousands of names and needs neither. */
export interface ReleaseName {
  /** The title as it is written, without the uploader's tag before it or anything technical. It may be empty. */
  heading: string;
  /** The year, if it stands next to the heading. */
  headingYear: number | undefined;
  year: number | undefined;
  season: number | undefined;
  episode: number | undefined;
  /**
   * Up to four possible names from anywhere in the release's name, each in one script. A colon separates a title from
   * its subtitle, and " - " an artist from a title.
   */
  names(): string[];
  /** What follows the title, in which its quality and flaws are looked for. */
  tags(): string;
}

type Heading = Pick<ReleaseName, 'heading' | 'headingYear'>;

const TECHNICAL_WORD = [
  /\d{3,4}[pi]\d*|[48]k|uhd|[hx][ .]?26[45]|hevc\d?|avc|av1|xvid|divx|\d+bit|(?:10|16|24|32|64)[ -]bit/,
  /blu[ .-]?ray|b[dr](?:rip|remux|\d+p)?|bd\d+|remux|web[ .-]?(?:dl|rip)|hd(?:tv|rip|cam|ts|tc|r\d*|\d+p?)?|dvd[a-z\d]*/,
  /cam-?rip|tele(?:sync|cine)|flac|alac|mp3|aac\d?|ac3|dts|\d+ ?kbps|s\d\d(?:e\d+)?/,
  /mkv|mp4|avi|exe|(?:\d\d?\.\d\d?|\d{1,3}) ?[gm]i?b|\d+[gm]i?b/,
]
  .map(({ source }) => source)
  .join('|');
const TECHNICAL = new RegExp(`(?:${TECHNICAL_WORD})(?![a-z\\d'’À-ɏ])`, 'iy');
const ONLY_TECHNICAL = new RegExp(`^(?:${TECHNICAL_WORD})(?:-|$)`, 'i');
const HYPHEN_AT_TAG = new RegExp(
  String.raw`-(?=(?:(?:19|20)\d\d|${TECHNICAL_WORD})(?![a-z\d'’À-ɏ]))|(?<=\b(?:19|20)\d\d)-(?=[a-z])`,
  'gi',
);
const TAG_BEFORE_HAN = new RegExp(String.raw`^[\s._]*(?:${TECHNICAL_WORD})(?=\p{Script=Han})`, 'iu');
const EPISODE = /(?<![a-z\d])s(\d{1,2})(?:[ ._]?e(\d{1,3}))?(?![a-df-z\d])/i;
/** Tags that are also ordinary words. They end a title only when no year does, and only in capitals. */
const CAPITAL_TAG = /^(?:CAM|TS|TC|WEB|APE|WAV|SAMPLE|PROPER|REPACK|EXTENDED|IMAX|CHS|CHT)(?:-|$)/;
const EDITION =
  /^(?:extended|director|unrated|uncut|remaster|restored|proper|repack|criterion|theatrical|complete|chinese|mandarin|cantonese|english|dual|multi|sample|trailer|cam|web)/i;
const CHINESE_TAGS =
  /(?:[国國粤粵英日韩韓中台简簡繁]{1,4}(?:[双雙三多]?[语語字]|文字幕|配)|[内內][封嵌]|外[挂掛]|特效|官方)(?:字幕|配音|音轨|版)?|[简簡繁中英体體]*字幕|配音|(?:[高超]清|[蓝藍]光|原[盘盤]|[无無][损損]|修[复復]|加[长長]|完整|未[删刪][减減]|[导導]演剪[辑輯]|[抢搶]先|[枪槍]版|[预預]告片?|花絮|[无無]水印|[杜]比[视視]界|高[码碼]|\d+[帧幀])版?/g;
const CHINESE_LABEL =
  /^(?:[电電]影|[动動][画畫漫]片?|[专專][辑輯]|音[乐樂]|[剧劇]情|喜[剧劇]|[动動]作|科幻|[爱愛]情|大[陆陸]|香港|美[国國]|中[国國]|日本|首[发發]|年|版)$/;
const ADVERT =
  /[[【(][^\]】)]*(?:www\.|\.(?:com|net|org|cc|me|tv|cn|mx|to)\b|字幕[组組社]|[发發][布佈]|[论論][坛壇]|影[视視]之家)[^\]】)]*[\]】)]|www\.[\w-]+\.\w+/gi;
/**
 * Words that end `heading` but stay in `names`, so that a book or a program is not taken for the film of that title.
 * The Chinese tags are those that are never ordinary words, as 修复 and 官方 can be.
 */
const HEADING_END =
  /(?<![a-z\d])(?:s\d\d?(?:e\d+)*|repack|amd64|x86|x64|arm64|i386)(?![a-z\d])|\.(?:m4v|mov|wmv|ts|rmvb|iso|img|bin|zip|rar|7z|(?:tar\.)?[gx]z|tar|epub|pdf|torrent)$|[国粤中][语英粤日](?:双|中字|字幕|配音)|中文字幕|中字|高清|[蓝藍]光|无水印|[简繁]体/i;
const LINK = /\b[a-z]+:\/\/[^\s\]】)]*|magnet:\S*|\b[0-9a-f]{16,}\b/gi;
const LEADING_BRACKETS = /^(?:[\s|._]*[[【][^\]】]*[\]】])+/;
const LEADING_GROUP = /^\s*[[【][^\]】]*(?:字幕|组|組|subs?|raws?)[^\]】]*[\]】]/i;
/** Nothing but bracketed names of groups and sites. Other Han in brackets is more often a title: [流浪地球].2019. */
const ONLY_GROUPS = /^(?:[\s|._-]|[[【](?:[^\]】\p{Script=Han}]*|[^\]】]*[组組社站网網])[\]】])+$/u;
const YEAR_AFTER_WORD = /(?<=\p{L}[^\p{L}\p{N}]*)(?:19|20)\d\d(?![\da-z])/giu;
const RESOLUTION = /^\W*\d{3,4}[pi]/i;
const SEPARATOR = new RegExp(`^(?:[[\\]【】()《》「」{}/|]|AKA|${CHINESE_TAGS.source})$|${CHINESE_LABEL.source}`);
/** The token for whatever separates two names. */
const EDGE = '|';

const withoutAdverts = (name: string): string =>
  name
    .slice(0, 300)
    .normalize('NFKC')
    .replace(ADVERT, EDGE)
    .replace(LINK, EDGE)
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
function tokenize(text: string): { tokens: string[]; starts: number[] } {
  const pieces =
    (hasHan(text) ? spaceHan(text) : text)
      .replace(HYPHEN_AT_TAG, ' ')
      .match(/[[\]【】()《》「」{}/|:]|[^\s._[\]【】()《》「」{}/|:]+/g) ?? [];
  let at = 0;
  const starts = pieces.map((piece) => (at = text.indexOf(piece, at) + piece.length) - piece.length);
  return { tokens: pieces.map((piece) => (SEPARATOR.test(piece) ? EDGE : piece)), starts };
}

const isMark = (token: string): boolean => !/[\p{L}\p{N}&]/u.test(token);

/** Runs of one script. A number goes with the Chinese before it, unless it begins the other name: 十二怒汉 12 Angry Men. */
function runsOf(tokens: readonly string[]): string[][] {
  const runs: string[][] = [[]];
  tokens.forEach((token, n) => {
    const run = runs.at(-1) ?? [];
    const later = tokens.slice(n + 1).filter((each) => !isMark(each));
    const ownNumber =
      (isDigits(token) || /^[IVX]+$/.test(token)) &&
      !/\d$/.test(run.join('')) &&
      (hasHan(later[0] ?? '中') ||
        later.includes(token) ||
        (smallNumber(token) && /^[IVX]+$/.test(later.at(-1) ?? '')));
    const continues = isMark(token) || ownNumber || hasHan(token) === run.some(hasHan);
    if (token === EDGE) runs.push([]);
    else if (continues) run.push(token);
    else runs.push([token]);
  });
  return runs;
}

function nameOf(run: readonly string[]): string {
  const own = run.slice(
    run.findIndex((token) => !isMark(token)),
    run.findLastIndex((token) => !isMark(token)) + 1,
  );
  const text = (own.every(isDigits) ? [...new Set(own)] : own).join(' ').replaceAll(' : ', ': ');
  if (!hasHan(text)) return plain(text, 80);
  return plain(text.replace(/(?<=\p{Script=Han}) (?=\d)/gu, '').replace(/:? (?=\p{Script=Han})(?<!- )/gu, ':'), 80);
}

/**
 * The names in `title`, and one in the script that they lack: a Latin one in `following`, which is between the year and
 * the technical tags, or a Han one anywhere in the `rest`.
 */
function namesIn(title: readonly string[], following: readonly string[], rest: readonly string[]): string[] {
  const names = runsOf(title).map(nameOf);
  const isLatin = (name: string): boolean => name !== '' && !hasHan(name);
  // A last word after a hyphen is the release group.
  const ungrouped = rest.at(-2) === '-' ? rest.slice(0, -1) : rest;
  const other = !names.some(hasHan)
    ? runsOf(ungrouped)
        .map(nameOf)
        .find((name) => hasHan(name) && name.length > 1)
    : !names.some(isLatin) &&
      runsOf(following)
        .map(nameOf)
        .find((name) => /^[A-Z][a-z]/.test(name) && isLatin(name) && !EDITION.test(name));
  return [...new Set([...names, other || ''])].filter((name) => name !== '' && !ONLY_TECHNICAL.test(name)).slice(0, 4);
}

/** Leading brackets hold a group or a site, unless nothing follows them. */
function headingIn(text: string): string {
  const firstPart = (within: string): string | undefined => within.split(HEADING_END).find((part) => !isMark(part));
  return (
    firstPart(text.replace(LEADING_BRACKETS, '').replace(TAG_BEFORE_HAN, '')) ??
    firstPart(text.replace(LEADING_GROUP, '')) ??
    ''
  );
}

/** Takes off a year that is joined to a word, as in Report2019, and what follows it. */
function splitJoinedYear(heading: string, latestYear: number): Heading {
  const year = [...heading.matchAll(YEAR_AFTER_WORD)].findLast(([digits]) => Number(digits) <= latestYear);
  return { heading: heading.slice(0, year?.index), headingYear: year && Number(year[0]) };
}

/**
 * Reads names such as `[流浪地球].The.Wandering.Earth.2019.1080p` and `Artist - Album (2004) [FLAC]`. A number above
 * `latestYear` is taken for part of the title.
 */
export function readReleaseName(name: string, latestYear: number): ReleaseName {
  const text = withoutAdverts(name);
  const { tokens, starts } = tokenize(text);
  const startOf = (n: number): number => starts[n] ?? text.length;
  const isTechnical = (n: number): boolean => {
    TECHNICAL.lastIndex = startOf(n);
    return TECHNICAL.test(text);
  };
  const indexWhere = (test: (token: string, n: number) => boolean): number => {
    const index = tokens.findIndex(test);
    return index < 0 ? tokens.length : index;
  };
  // A tag may come first ("1080p.Dune"), but a title may also begin like one ("HD Wallpapers").
  const first = indexWhere(
    (token, n) =>
      !isMark(token) && !((/\d/.test(token) || n === tokens.length - 1) && isTechnical(n) && !hasHan(token)),
  );
  // After nothing but a group, a tag that is joined to Han begins the title: "[Group]4K流浪地球".
  const beginsTitle = (token: string, n: number): boolean =>
    hasHan(token) && ONLY_GROUPS.test(text.slice(0, startOf(n)));
  const technical = indexWhere((token, n) => n > first && isTechnical(n) && !beginsTitle(token, n));
  const capitalTagAt = (): number => indexWhere((token, n) => n > first && CAPITAL_TAG.test(token));
  const years = tokens.map((token, n) => (isYear(token) && Number(token) <= latestYear ? n : -1)).filter((n) => n >= 0);
  const leading = years[0] === first && years.length === 1 && tokens[first + 1] === EDGE;
  const yearAt = leading ? first : (years.findLast((n) => n > first && n < technical) ?? years.find((n) => n > first));
  const year = yearAt === undefined ? undefined : Number(tokens[yearAt]);
  const trailingYearAt = leading ? undefined : yearAt;
  const end = (): number => Math.min(technical, trailingYearAt ?? capitalTagAt());
  const start = leading ? first + 1 : tokens.findLastIndex((_token, n) => n < first && isTechnical(n)) + 1;
  // One leading tag may belong to the title ("MP3 Collection", "MP3 - Collection"), unless it is a resolution.
  const keepsTag =
    !leading && start === 1 && tokens.slice(1, first).every((token) => token === '-') && !RESOLUTION.test(text);

  function readHeading(): Heading {
    const between = (from: number, to: number): string => text.slice(from > 0 ? startOf(from) : 0, startOf(to));
    if (yearAt === undefined || yearAt > technical)
      return splitJoinedYear(headingIn(between(start, technical)), latestYear);
    const besideYear = between(start, trailingYearAt ?? technical);
    const heading = headingIn(besideYear);
    // With no other title beside it, the number is the title: "[Group] 1917 1080p", "1917 [Group]".
    const isTitle = leading
      ? heading === '' || (tokens[first - 1] !== EDGE && !hasHan(heading))
      : ONLY_GROUPS.test(besideYear);
    return isTitle
      ? { heading: headingIn(between(yearAt, technical)), headingYear: undefined }
      : { heading, headingYear: year };
  }

  const [, season, episode] = EPISODE.exec(text) ?? [];
  return {
    ...readHeading(),
    year,
    season: season === undefined ? undefined : Number(season),
    episode: episode === undefined ? undefined : Number(episode),
    names: () =>
      namesIn(
        tokens.slice(keepsTag ? start - 1 : start, end()),
        tokens.slice(end() + 1, Math.min(capitalTagAt(), technical)),
        tokens.map((token, n) => (isTechnical(n) ? EDGE : token)).slice(end() + 1),
      ),
    tags: () => [...tokens.slice(end()), ...(name.match(CHINESE_TAGS) ?? [])].join(' '),
  };
}
