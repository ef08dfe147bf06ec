import { hasHan } from '../lib/han.ts';
import { LANGUAGE_PACKS } from '../locales/languages.ts';
import { t, type Language, type Text } from '../locales/text.ts';
import { type TitleMatcher } from './title-matcher.ts';
import { readReleaseName } from './release-name.ts';

/** A film or an album, of which there may be many releases. It is stored in dialogues and requests. */
export interface Title {
  /** The name that the person used comes first. Empty when no title could be read from a torrent's name. */
  names: string[];
  year: number | null;
  kind: 'film' | 'music';
}

export interface ListedRelease {
  title: string;
  categories?: string[] | undefined;
}

const SOUND_ONLY = /\b(?:flac|alac|ape|wav|mp3|\d+kbps)\b|[无無][损損]/i;
const PICTURE = /\b(?:\d{3,4}[pi]|4k|[hx]26[45]|blu-?ray|web-?dl|dvdrip|mkv|mp4)\b/i;

export function readTitle({ title, categories = [] }: ListedRelease, now: number): Title & { tags: string } {
  const release = readReleaseName(title, new Date(now).getUTCFullYear() + 1);
  const tags = release.tags();
  const filed = (top: string): boolean =>
    categories.some((category) => /^\d{4}$/.test(category) && category[0] === top);
  const music = !filed('2') && (filed('3') || (SOUND_ONLY.test(tags) && !PICTURE.test(tags)));
  return { names: release.names(), year: release.year ?? null, tags, kind: music ? 'music' : 'film' };
}

const SCRIPTS = Object.values(LANGUAGE_PACKS).flatMap(({ script }) => script ?? []);

/** Puts first the names in the language's script. A language that declares none takes those in no declared script. */
export function namesFor(language: Language, names: readonly string[]): string[] {
  const { script } = LANGUAGE_PACKS[language];
  const fits = (name: string): number => Number(script?.test(name) ?? !SCRIPTS.some((other) => other.test(name)));
  return names.toSorted((a, b) => fits(b) - fits(a));
}

/** For a torrent that nobody asked for by title. A name with no year and no Han may be gibberish, and is left out. */
export function titleOfTorrent(name: string, language: Language, now: number): Title {
  const { names, year, kind } = readTitle({ title: name }, now);
  const known = names.filter((each) => year !== null || hasHan(each));
  return { names: namesFor(language, known), year, kind };
}

const keyOf = (titleMatcher: TitleMatcher, name: string): string =>
  titleMatcher.termsOf(name).join(' ').replace(/^the /, '').replaceAll(' ', '');

/**
 * A missing year matches any. A name may hold an uploader's tag as if it were a title, so sharing one name is not
 * enough: it must be `a`'s first, or one title must have all the names of the other.
 */
export function isSameTitle(titleMatcher: TitleMatcher, a: Title, b: Title): boolean {
  if (a.kind !== b.kind || (a.year ?? b.year) !== (b.year ?? a.year)) return false;
  const [own = [], theirs = []] = [a, b].map(({ names }) => names.map((name) => keyOf(titleMatcher, name)));
  const shared = own.filter((key) => theirs.includes(key));
  return shared.length > 0 && (shared[0] === own[0] || shared.length === Math.min(own.length, theirs.length));
}

/** "Dune (2021)", or 《沙丘》（2021）. */
export function titleText({ names: [name], year }: Title): Text | undefined {
  if (name === undefined) return undefined;
  const shown = name.replace(/:(?! )/g, '：');
  return year === null ? t('titles.name', { name: shown }) : t('titles.nameWithYear', { name: shown, year });
}

/** A folder of its own, named as media servers like it, and safe on every file system. */
export function folderNameOf({ names: [name = ''], year }: Title): string {
  const safe = name.replace(/[^\p{L}\p{N}&',!-]+/gu, ' ').trim();
  return `${Array.from(safe).slice(0, 60).join('').trim() || 'Untitled'}${year === null ? '' : ` (${year})`}`;
}
