import { readRelease, type ListedRelease, type Title } from '../../media/titles.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import { addBest, bestOf, releasesOf, type FetchResult, type RequestContext } from './fetching.ts';
import type { SeriesPart } from './tables.ts';

const MOST_EPISODES = 100;
/** A dated show's seasons are years, as media servers have them. */
const FIRST_YEAR = 1900;

/** A series that has no season numbers has one season. A dated episode's number is its month and day. */
export function partOf(listed: ListedRelease, now: number): SeriesPart {
  const { scope, seasons, episodes, airDate } = readRelease(listed, now).release;
  if (airDate !== undefined && episodes.length === 0)
    return { seasons: [Number(airDate.slice(0, 4))], episodes: [Number(airDate.slice(5).replace('-', ''))] };
  if (scope === 'series') return { seasons: [], episodes: [] };
  return { seasons: seasons.length > 0 ? seasons : [1], episodes: scope === 'episodes' ? episodes : [] };
}

export const hasSeason = ({ seasons }: SeriesPart, season: number | undefined): boolean =>
  seasons.length === 0 || season === undefined || seasons.includes(season);

/** Beside releases that name their season, those that do not are specials, or count their episodes in another way. */
function withoutUnplaced(releases: readonly ShownRelease[], now: number): ShownRelease[] {
  const names = releases.map((each) => readRelease(each, now).release);
  const hasSeasons = names.some(({ season }) => season !== undefined);
  const isNumbered = names.some(({ scope }) => scope !== undefined);
  return releases.filter((_each, n) => {
    const { scope, season, airDate } = names[n] ?? {};
    if (scope === undefined) return !isNumbered;
    const isAbsolute = scope === 'episodes' && season === undefined && airDate === undefined;
    return !(isAbsolute && hasSeasons && names.some((other) => other.season === 1));
  });
}

/** The seasons of which there is a good release, in order; or the failure of the search. */
export async function seasonsOf(context: RequestContext, work: Title): Promise<number[] | FetchResult> {
  const releases = await releasesOf(context, { ...work, season: undefined });
  if (!Array.isArray(releases)) return { phrase: 'trouble', detail: releases.summary };
  const now = context.parts.clock.now();
  const parts = withoutUnplaced(bestOf(context, releases, []), now).map((each) => partOf(each, now));
  const seasons = new Set(parts.flatMap((part) => (part.seasons.length > 0 ? part.seasons : [1])));
  return [...seasons].filter((season) => season > 0).sort((a, b) => a - b);
}

/** The episodes up to the last that is known. Where numbers do not begin near 1, or are dates, only those listed. */
function expectedEpisodes(known: readonly number[], season: number): number[] {
  const last = Math.max(0, ...known);
  if (season < FIRST_YEAR && last <= MOST_EPISODES) return Array.from({ length: last }, (_, n) => n + 1);
  return [...new Set(known)].sort((a, b) => a - b).slice(-MOST_EPISODES);
}

/** After these, no other release of the season would do better. */
const isFinal = ({ phrase }: FetchResult): boolean => ['full', 'noRoom', 'confirm'].includes(phrase);

/**
 * Adds a season: a pack of it, or else its episodes. A pack of several seasons is taken only if episodes are missing.
 * Gives a result for each torrent that is added and for each episode that is not, and none if `had` has them all.
 */
export async function* addSeason(
  context: RequestContext,
  work: Title,
  releases: readonly ShownRelease[],
  { had, tried }: { had: readonly number[]; tried: readonly string[] },
): AsyncGenerator<FetchResult> {
  const now = context.parts.clock.now();
  const season = work.season ?? 1;
  const parts = new Map(withoutUnplaced(releases, now).map((each) => [each, partOf(each, now)]));
  const listed = [...parts].flatMap(([each, part]) => (hasSeason(part, season) ? each : []));
  const episodesOf = (each: ShownRelease): number[] => parts.get(each)?.episodes ?? [];
  const ranked = bestOf(context, listed, tried);
  const add = async (choices: readonly ShownRelease[]): Promise<FetchResult> => {
    const result = await addBest(context, work, choices);
    return result.added ? { ...result, added: { ...result.added, part: partOf(result.added, now) } } : result;
  };

  const covered = new Set(had);
  const missing = expectedEpisodes([...had, ...listed.flatMap(episodesOf)], season).filter((n) => !covered.has(n));
  if (had.length > 0 && missing.length === 0) return;
  const isWhole = missing.length > 0 && missing.every((n) => ranked.some((each) => episodesOf(each).includes(n)));
  const packs = ranked.filter((each) => episodesOf(each).length === 0);
  const ofThisSeason = packs.filter((each) => parts.get(each)?.seasons.length === 1);
  const wider = packs.filter((each) => !ofThisSeason.includes(each));
  const failures: FetchResult[] = [];
  for (const choices of [had.length > 0 && isWhole ? [] : ofThisSeason, isWhole ? [] : wider]) {
    if (choices.length === 0) continue;
    const result = await add(choices);
    if (result.added || isFinal(result) || result.phrase === 'haveElsewhere') return yield result;
    failures.push(result);
  }
  if (missing.length === 0) return yield failures[0] ?? { phrase: 'noGoodCopy' };

  for (const episode of missing) {
    if (covered.has(episode)) continue;
    const choices = ranked.filter((each) => episodesOf(each).includes(episode));
    const allNew = choices.filter((each) => !episodesOf(each).some((n) => covered.has(n)));
    const result = await add(allNew.length > 0 ? allNew : choices);
    for (const n of result.added?.part?.episodes ?? []) covered.add(n);
    yield result;
    if (isFinal(result) || context.config.downloader.fault) return;
  }
}

/** The releases that can stand in for a torrent with this part. */
export const releasesWith = (releases: readonly ShownRelease[], wanted: SeriesPart, now: number): ShownRelease[] =>
  releases.filter((each) => JSON.stringify(partOf(each, now)) === JSON.stringify(wanted));
