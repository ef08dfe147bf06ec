import { hasHan } from '../lib/han.ts';
import { LANGUAGE_PACKS } from '../locales/languages.ts';
import { t, type Language, type Text } from '../locales/text.ts';
import type { Terms } from './terms.ts';
import { type TitleMatcher } from './title-matcher.ts';
import { readReleaseName } from './release-name.ts';
import type { FiledAs } from './release/numbering.ts';

/** A film, an album or a series, of which there may be many releases. It is stored in dialogues and requests. */
export interface Title {
  /** The name that the person used comes first. Empty when no title could be read from a torrent's name. */
  names: string[];
  year: number | null;
  kind: 'film' | 'music' | 'series';
  /** The season of a series that is meant. It takes no part in whether two titles are the same. */
  season?: number | undefined;
}

export interface ListedRelease {
  title: string;
  categories?: string[] | undefined;
}

const SOUND_ONLY = /\b(?:flac|alac|ape|wav|mp3|\d+kbps)\b|[无無][损損]/i;
const PICTURE = /\b(?:\d{3,4}[pi]|4k|[hx]26[45]|blu-?ray|web-?dl|dvdrip|mkv|mp4)\b/i;

/** Newznab's anime and documentaries, which are films as often as series. */
const EITHER_KIND = ['5070', '5080'];

const soundsOnly = (text: string): boolean => SOUND_ONLY.test(text) && !PICTURE.test(text);

const isFiledUnder = (top: string, { categories = [] }: ListedRelease): boolean =>
  categories.some((category) => /^\d{4}$/.test(category) && category[0] === top);

export function filedAsOf(listed: ListedRelease): FiledAs | undefined {
  if (isFiledUnder('5', listed)) return 'series';
  return isFiledUnder('2', listed) || isFiledUnder('3', listed) || soundsOnly(listed.title) ? 'other' : undefined;
}

/** The title of a release, and all else that its name says. */
export function readRelease(listed: ListedRelease, now: number) {
  const { title: name, categories = [] } = listed;
  const filed = (top: string): boolean => isFiledUnder(top, listed);
  const release = readReleaseName(name, new Date(now).getUTCFullYear() + 1, filedAsOf(listed));
  const [names, tags] = [release.names(), release.tags()];
  const isMusic = !filed('2') && !filed('5') && (filed('3') || soundsOnly(tags));
  const isOnTelevision = filed('5') && !filed('2') && !categories.some((each) => EITHER_KIND.includes(each));
  const kind = isMusic ? 'music' : release.scope || isOnTelevision ? 'series' : 'film';
  // Chinese releases give the year of the season, and not that of the series.
  const isSeasonsYear = kind === 'series' && (release.season ?? 1) > 1 && names.some(hasHan);
  const title: Title = { names, year: isSeasonsYear ? null : (release.year ?? null), kind };
  return { title, tags, release };
}

export function readTitle(listed: ListedRelease, now: number): Title & { tags: string } {
  const { title, tags } = readRelease(listed, now);
  return { ...title, tags };
}

const SCRIPTS = Object.values(LANGUAGE_PACKS).flatMap(({ script }) => script ?? []);

/** Puts first the names in the language's script. A language that declares none takes those in no declared script. */
export function namesFor(language: Language, names: readonly string[]): string[] {
  const { script } = LANGUAGE_PACKS[language];
  const fits = (name: string): number => Number(script?.test(name) ?? !SCRIPTS.some((other) => other.test(name)));
  return names.toSorted((a, b) => fits(b) - fits(a));
}

/** For a torrent that nobody asked for by title. A name with no year, numbering or Han may be gibberish, and is left out. */
export function titleOfTorrent(name: string, language: Language, now: number): Title {
  const { title, release } = readRelease({ title: name }, now);
  const known = title.names.filter((each) => title.year !== null || title.kind === 'series' || hasHan(each));
  const [season, other] = title.kind === 'series' ? release.seasons : [];
  return { ...title, names: namesFor(language, known), ...(other === undefined && season !== undefined && { season }) };
}

export const keyOfTerms = (terms: Terms): string => terms.join(' ').replace(/^the /, '').replaceAll(' ', '');

/**
 * Takes the keys of two titles' names. A name may hold an uploader's tag as if it were a title, so sharing one name is
 * not enough: it must be the first of `own`, or one title must have all the names of the other.
 */
export function shareNames(own: readonly string[], theirs: readonly string[]): boolean {
  const shared = own.filter((key) => theirs.includes(key));
  return shared.length > 0 && (shared[0] === own[0] || shared.length === Math.min(own.length, theirs.length));
}

/** A missing year matches any. */
export function isSameTitle({ termsOf }: TitleMatcher, a: Title, b: Title): boolean {
  if (a.kind !== b.kind || (a.year ?? b.year) !== (b.year ?? a.year)) return false;
  const [own = [], theirs = []] = [a, b].map(({ names }) => names.map((name) => keyOfTerms(termsOf(name))));
  return shareNames(own, theirs);
}

/** "Dune (2021)", or 《沙丘》（2021）. */
export function titleText({ names: [name], year, kind, season }: Title): Text | undefined {
  if (name === undefined) return undefined;
  const shown = name.replace(/:(?! )/g, '：');
  if (season !== undefined) return t('titles.season', { name: shown, season });
  if (kind === 'series') return t('titles.series', { name: shown, year: year ?? 'none' });
  return year === null ? t('titles.name', { name: shown }) : t('titles.nameWithYear', { name: shown, year });
}

/** A folder of its own, named as media servers like it, and safe on every file system. */
export function folderNameOf({ names: [name = ''], year }: Title): string {
  const safe = name.replace(/[^\p{L}\p{N}&',!-]+/gu, ' ').trim();
  return `${Array.from(safe).slice(0, 60).join('').trim() || 'Untitled'}${year === null ? '' : ` (${year})`}`;
}
