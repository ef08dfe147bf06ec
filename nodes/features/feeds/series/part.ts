import * as Type from '@sinclair/typebox';
import type { Release } from '../../../connectors/release.ts';
import { hasHan } from '../../../lib/han.ts';
import { Nullable, OneOf } from '../../../lib/schema.ts';
import { completeRelease } from '../../../media/release-fields.ts';
import { readRelease } from '../../../media/titles.ts';

/** Which film, or which part of which series, a release holds. */
export const Part = Type.Object({
  scope: OneOf('film', 'episodes', 'seasons', 'series'),
  names: Type.Array(Type.String()),
  year: Nullable(Type.Number()),
  imdbId: Nullable(Type.String()),
  seasons: Type.Array(Type.Number()),
  episodes: Type.Array(Type.Number()),
  /** The episodes are counted from the start of the series, and so may lie beyond the first season. */
  isAbsolute: Type.Boolean(),
  /** For a dated show: the day, and which half of it. */
  date: Nullable(Type.String()),
  resolution: Nullable(Type.String()),
  isProper: Type.Boolean(),
});
export type Part = Type.Static<typeof Part>;

export type Once = 'episode' | 'film';

/** Newznab's categories, which settle the numbers in a name that may or may not be episodes. */
const CATEGORY = { episode: '5000', film: '2000' };
const PROPER_TAG = /\b(?:proper|repack\d?|rerip)\b/i;
/** Anime has `05v2`. A word in mixed case counts only before the resolution, since an episode's title may hold it. */
const PROPER_IN_NAME = /\dv[2-9](?![a-z\d])|[[(]v[2-9][\])]|(?:proper|repack)[ ._-]+\d{3,4}p|修正版/i;
const HALF = /期[ ._(（]?([上中下])|(?<![a-z])(?:part|pt)[ ._]?(\d)(?!\d)/i;
const SEASON_IN_NAME = /\p{Script=Han} ?([2-9])$/u;

/** `undefined` for what has no title, or neither a numbering nor the look of a film. */
export function readPart(release: Release, now: number, once?: Once): Part | undefined {
  const { title: name, categories = [] } = release;
  const isFiled = categories.some((each) => /^\d{4}$/.test(each));
  const listed = { ...release, categories: once && !isFiled ? [CATEGORY[once]] : categories };
  const { title, tags, release: named } = readRelease(listed, now);
  const { season, episodes, resolution, imdbId } = completeRelease(listed);
  const stated = episodes.length > 0 ? 'episodes' : season === null ? undefined : 'seasons';
  // 全集 is said of one season, and more may follow.
  const scope = named.scope === 'series' && hasHan(name) ? 'seasons' : (named.scope ?? stated);
  const isFilm = title.kind === 'film' && (once === 'film' || title.year !== null);
  if (title.names.length === 0 || (scope === undefined && !isFilm)) return undefined;
  // 庆余年2 is the second season of 庆余年.
  const [, digit] = (scope && title.names.map((each) => SEASON_IN_NAME.exec(each)).find(Boolean)) ?? [];
  const sequel = digit !== undefined && (season ?? Number(digit)) === Number(digit) ? digit : undefined;
  const [, ...half] = HALF.exec(name) ?? [];
  return {
    scope: scope ?? 'film',
    names: title.names.map((each) => (sequel && each.endsWith(sequel) ? each.slice(0, -1).trim() : each)),
    year: sequel ? null : title.year,
    imdbId,
    seasons: named.seasons.length > 1 ? named.seasons : [season ?? Number(sequel ?? 1)],
    episodes,
    isAbsolute: season === null && !sequel && !name.includes('集'),
    date: named.airDate === undefined ? null : named.airDate + half.join(''),
    resolution,
    isProper: PROPER_TAG.test(tags) || PROPER_IN_NAME.test(name),
  };
}
