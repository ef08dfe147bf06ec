import { hasHan } from '../lib/han.ts';
import { plain } from '../lib/plain.ts';
import { isDigits, isYear, smallNumber } from './hearing/numbers.ts';

/** What a release is of, with nothing technical left in it. */
export interface Named {
  /** In Chinese, in another language, or both. A colon parts a title from its subtitle, and " - " an artist from it. */
  names: string[];
  year: number | null;
  /** What follows the title, in which its quality and flaws are looked for. */
  tags: string;
}

const TECHNICAL =
  /^(?:\d{3,4}[pi]|[48]k|uhd|[hx]26[45]|hevc|avc|av1|xvid|divx|blu-?ray|b[dr](?:rip|remux|\d+p?)?|remux|web-?(?:dl|rip)|hd(?:tv|rip|cam|ts|tc|r\d*|\d+p?)?|dvd\w*|cam-?rip|tele(?:sync|cine)|flac|alac|mp3|aac\d?|ac3|dts|\d+kbps|\d+bit|s\d\de\d+|s\d\d|mkv|mp4|avi|exe|[\d.]+[gm]i?b)(?:-|$)/i;
/** Also ordinary words, so they end a title only when no year does, and when written in capitals. */
const SHOUTED = /^(?:CAM|TS|TC|WEB|APE|WAV|SAMPLE|PROPER|REPACK|EXTENDED|IMAX|CHS|CHT)(?:-|$)/;
const EDITION =
  /^(?:extended|director|unrated|uncut|remaster|restored|proper|repack|criterion|theatrical|complete|chinese|mandarin|cantonese|english|dual|multi|sample|trailer|cam|web)/i;
const CHINESE_TAGS =
  /(?:[国國粤粵英日韩韓中台简簡繁]{1,4}(?:[双雙三多]?[语語字]|文字幕|配)|[内內][封嵌]|外[挂掛]|特效|官方)(?:字幕|配音|音轨|版)?|[简簡繁中英体體]*字幕|配音|(?:[高超]清|[蓝藍]光|原[盘盤]|[无無][损損]|修[复復]|加[长長]|完整|未[删刪][减減]|[导導]演剪[辑輯]|[抢搶]先|[枪槍]版|[预預]告片?|花絮|[无無]水印|[杜]比[视視]界|高[码碼]|\d+[帧幀])版?/g;
const CHINESE_LABEL =
  /^(?:[电電]影|[动動][画畫漫]片?|[专專][辑輯]|音[乐樂]|[剧劇]情|喜[剧劇]|[动動]作|科幻|[爱愛]情|大[陆陸]|香港|美[国國]|中[国國]|日本|首[发發]|年|版)$/;
const ADVERT =
  /[[【(][^\]】)]*(?:www\.|\.(?:com|net|org|cc|me|tv|cn|mx|to)\b|字幕[组組社]|[发發][布佈]|[论論][坛壇]|影[视視]之家)[^\]】)]*[\]】)]|www\.[\w-]+\.\w+/gi;
/** Stands where a bracket or slash ended a name. */
const EDGE = '|';

function tokensOf(title: string): string[] {
  return title
    .normalize('NFKC')
    .slice(0, 300)
    .replace(ADVERT, EDGE)
    .replace(/^\s*\[[^\]\p{Script=Han}]*\](?=\s*[\p{L}])/u, (group) => (/\d{4}/.test(group) ? group : ''))
    .replace(CHINESE_TAGS, EDGE)
    .replace(
      /(?<=\p{Script=Han})(?=[a-z]{2}|(?:19|20)\d\d|\d{3,4}p)|(?<=[a-z]{2}|.(?:19|20)\d\d)(?=\p{Script=Han})/giu,
      ' ',
    )
    .replace(/-(?=(?:19|20)\d\d\b|\d{3,4}p)/g, ' ')
    .replace(/(?<=\p{Script=Han})-|-(?=\p{Script=Han})|[ ._]-[ ._]/gu, ' - ')
    .replace(/[[\]【】()《》「」{}/|]|\bAKA\b/g, ` ${EDGE} `)
    .replace(/:/g, ' : ')
    .split(/[\s._]+/)
    .filter(Boolean)
    .map((token) => (CHINESE_LABEL.test(token) ? EDGE : token));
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

/** Reads names such as `[流浪地球].The.Wandering.Earth.2019.1080p` and `Artist - Album (2004) [FLAC]`. */
export function readReleaseName(title: string, thisYear: number): Named {
  const tokens = tokensOf(title);
  const first = tokens.findIndex((token) => !isMark(token));
  const indexOr = (index: number): number => (index < 0 ? tokens.length : index);
  const technical = indexOr(tokens.findIndex((token, n) => n > first && TECHNICAL.test(token)));
  const years = tokens.flatMap((token, n) => (isYear(token) && Number(token) <= thisYear + 1 ? n : []));
  const leading = years[0] === first && years.length === 1 && tokens[first + 1] === EDGE;
  const yearAt = leading ? first : (years.findLast((n) => n > first && n < technical) ?? years.find((n) => n > first));
  const shouted = indexOr(tokens.findIndex((token, n) => n > first && SHOUTED.test(token)));
  const end = Math.min(technical, yearAt === undefined || leading ? shouted : yearAt);
  const before = runsOf(tokens.slice(leading ? first + 1 : 0, end)).map(nameOf);
  // The name in the other language may come after the year, or at the very end.
  const rest = tokens.slice(end + 1).filter((_token, n, all) => n < all.length - 1 || all[n - 1] !== '-');
  const after = runsOf(rest.map((token) => (TECHNICAL.test(token) ? EDGE : token))).map(nameOf);
  const following = runsOf(tokens.slice(end + 1, shouted < technical ? shouted : technical)).map(nameOf);
  const other = before.some(hasHan)
    ? before.some((name) => /^[^\p{Script=Han}]+$/u.test(name))
      ? undefined
      : following.find((name) => /^[A-Z][a-z]/.test(name) && !hasHan(name) && !EDITION.test(name))
    : after.find((name) => hasHan(name) && name.length > 1);
  const names = [...before, other ?? ''].filter((name) => name !== '' && !TECHNICAL.test(name));
  return {
    names: [...new Set(names)].slice(0, 4),
    year: yearAt === undefined ? null : Number(tokens[yearAt]),
    tags: [...tokens.slice(end), ...(title.match(CHINESE_TAGS) ?? [])].join(' '),
  };
}
