import { hasHan } from '../lib/han.ts';
import { isYear } from './numbers.ts';
import { endBeforeEdition } from './release/editions.ts';
import { headingIn, splitJoinedYear, type Heading } from './release/heading.ts';
import { namesIn } from './release/names.ts';
import { NUMBERING_TAG, readNumbering, type FiledAs, type Numbering } from './release/numbering.ts';
import { readResolution } from './release/resolution.ts';
import { CHINESE_TAGS, EDGE, isMark, TECHNICAL, tokenize, withoutAdverts, withoutGroup } from './release/tokens.ts';

/** `names` and `tags` are worked out on demand, since voice reads thousands of names and needs neither. */
export interface ReleaseName extends Heading, Numbering {
  /** For a series, the year that stands before its numbering: a later one is that of the episode. */
  year: number | undefined;
  /** Such as `1080p`. */
  resolution: string | undefined;
  /**
   * Up to four possible names from anywhere in the release's name, each in one script. A colon separates a title from
   * its subtitle, and " - " an artist from a title.
   */
  names(): string[];
  /** What follows the title, in which its quality and flaws are looked for. */
  tags(): string;
}

/** Tags that are also ordinary words. They end a title only when no year does, and only in capitals. */
const CAPITAL_TAG = /^(?:CAM|TS|TC|WEB|APE|WAV|SAMPLE|PROPER|REPACK|EXTENDED|IMAX|CHS|CHT)(?:-|$)/;
/** Nothing but bracketed names of groups and sites. Other Han in brackets is more often a title: [流浪地球].2019. */
const ONLY_GROUPS = /^(?:[\s|._-]|[[【](?:[^\]】\p{Script=Han}]*|[^\]】]*[组組社站网網])[\]】])+$/u;
const RESOLUTION = /^\W*\d{3,4}[pi]/i;

/**
 * Reads names such as `[流浪地球].The.Wandering.Earth.2019.1080p` and `Artist - Album (2004) [FLAC]`. A number above
 * `latestYear` is taken for part of the title. `filedAs` settles the numbers that may or may not be episodes.
 */
export function readReleaseName(name: string, latestYear: number, filedAs?: FiledAs): ReleaseName {
  const whole = withoutAdverts(name);
  const { numbering, rest, before } = readNumbering(whole, filedAs);
  const text = withoutGroup(rest);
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
  const beforeEdition = (n: number): number => endBeforeEdition(tokens, first, n);
  const tagsAt = (): number => Math.min(technical, trailingYearAt ?? capitalTagAt());
  const end = (): number => beforeEdition(tagsAt());
  const start = leading ? first + 1 : tokens.findLastIndex((_token, n) => n < first && isTechnical(n)) + 1;
  // One leading tag may belong to the title ("MP3 Collection", "MP3 - Collection"), unless it is a resolution.
  const keepsTag =
    !leading &&
    start === 1 &&
    tokens[0] !== NUMBERING_TAG &&
    tokens.slice(1, first).every((token) => token === '-') &&
    !RESOLUTION.test(text);

  function readHeading(): Heading {
    const between = (from: number, to: number): string => text.slice(from > 0 ? startOf(from) : 0, startOf(to));
    if (yearAt === undefined || yearAt > technical)
      return splitJoinedYear(headingIn(between(start, beforeEdition(technical))), latestYear);
    const besideYear = between(start, beforeEdition(trailingYearAt ?? technical));
    const heading = headingIn(besideYear);
    // With no other title beside it, the number is the title: "[Group] 1917 1080p", "1917 [Group]".
    const isTitle = leading
      ? heading === '' || (tokens[first - 1] !== EDGE && !hasHan(heading))
      : ONLY_GROUPS.test(besideYear);
    return isTitle
      ? { heading: headingIn(between(yearAt, technical)), headingYear: undefined }
      : { heading, headingYear: year };
  }

  /** An episode's own title is left out: "The Setup" is no program. */
  function readTags(): string[] {
    const numberedAt = tokens.indexOf(NUMBERING_TAG, end());
    const tagsResume =
      numberedAt < 0 ? 0 : indexWhere((token, n) => n > numberedAt && token !== NUMBERING_TAG && isTechnical(n));
    return tokens.filter(
      (token, n) => n >= end() && !(n > numberedAt && n < tagsResume && /^[A-Z]?[a-z]+$/.test(token)),
    );
  }

  return {
    ...readHeading(),
    ...numbering,
    year: numbering.scope && !before.includes(String(year)) ? undefined : year,
    resolution: readResolution(whole),
    names: () =>
      namesIn(
        tokens.slice(keepsTag ? start - 1 : start, end()),
        tokens.slice(tagsAt() + 1, Math.min(capitalTagAt(), technical)),
        tokens.map((token, n) => (isTechnical(n) ? EDGE : token)).slice(tagsAt() + 1),
      ),
    tags: () => [...readTags(), ...(name.match(CHINESE_TAGS) ?? [])].join(' '),
  };
}
