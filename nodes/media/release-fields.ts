import type { Release } from '../connectors/release.ts';
import { readSeasonAndEpisodes } from './release/numbering.ts';
import { readResolution } from './release/resolution.ts';
import { withoutAdverts } from './release/tokens.ts';
import { filedAsOf } from './titles.ts';

/**
 * A copy of a release in which every field is present, with `season`, `episodes` and `resolution` completed from its
 * name. Reading names is slow beside reading a feed, so call it only for a release that is sent, shown or compared.
 */
export function completeRelease(release: Release): Required<Release> {
  const name = withoutAdverts(release.title);
  const named = readSeasonAndEpisodes(name, filedAsOf(release));
  const { season = null, episodes = [] } = release;
  // The feed's own numbering counts, unless the name says the same and more: a double episode, or a whole season.
  const isPack = named.season !== undefined && named.episodes.length === 0;
  const nameSaysMore =
    (season === null || season === named.season) &&
    (isPack || episodes.every((episode) => named.episodes.includes(episode)));
  const usesName = nameSaysMore || episodes.length === 0;
  return {
    ...release,
    categories: [...(release.categories ?? [])],
    minSeedSeconds: release.minSeedSeconds ?? null,
    season: (usesName ? (named.season ?? season) : (season ?? named.season)) ?? null,
    episodes: [...(usesName ? named.episodes : episodes)],
    resolution: readResolution(name) ?? readResolution(release.resolution ?? '') ?? null,
    leechers: release.leechers ?? null,
    imdbId: release.imdbId ?? null,
    minRatio: release.minRatio ?? null,
    freeleechUntil: release.freeleechUntil ?? null,
    description: release.description ?? null,
  };
}
