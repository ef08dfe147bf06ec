import { hasHan, loadSimplify } from '../../../lib/han.ts';
import { memoize } from '../../../lib/recent.ts';
import { inSlices } from '../../../lib/slices.ts';
import { titleTerms } from '../../../media/title-matcher.ts';
import { keyOfTerms, shareNames } from '../../../media/titles.ts';
import type { Part } from './part.ts';

/** An absolute number up to this is taken to lie in the first season. */
const SHORTEST_SEASON = 12;

export type NameKey = (name: string) => string;

/** Works out the keys of these parts' names, in slices. The table of traditional characters loads only for Chinese. */
export async function loadNameKey(parts: readonly Part[]): Promise<NameKey> {
  const simplify = parts.some(({ names }) => names.some(hasHan)) ? await loadSimplify() : (text: string) => text;
  const keyOf = memoize(Infinity, (name) => keyOfTerms(titleTerms(name, simplify)));
  await inSlices(parts, ({ names }) => names.forEach((name) => keyOf(name)));
  return keyOf;
}

/** What a part is filed under. One that lists its episodes counts as those, even if it calls itself a pack. */
export function unitsOf({ scope, seasons, episodes, date }: Part): string[] {
  if (scope === 'film' || scope === 'series') return [scope];
  if (episodes.length > 0 && seasons.length === 1) return episodes.map((episode) => `${seasons[0]}x${episode}`);
  return date === null ? seasons.map(String) : [date];
}

const isPack = ({ scope, seasons, episodes }: Part): boolean =>
  scope === 'seasons' && (episodes.length === 0 || seasons.length > 1);

export interface Cover<Entry> {
  /** The entries that hold some of it. */
  by: Entry[];
  /** Whether it is known to hold something that they lack. */
  hasMore: boolean;
}

/** Finds the entries that hold the same episodes, or the same film, as a part. */
export class PartIndex<Entry extends { part: Part }> {
  readonly #keyOf: NameKey;
  readonly #entries = new Map<string, Entry[]>();

  constructor(keyOf: NameKey) {
    this.#keyOf = keyOf;
  }

  add(entry: Entry): void {
    const { part } = entry;
    const units = [...unitsOf(part), 'any'];
    if (part.episodes.length > 0 && part.date !== null) units.push(`numbered ${part.date}`);
    for (const name of this.#namesOf(part)) {
      for (const unit of units) {
        const entries = this.#entries.get(`${name}/${unit}`);
        if (entries) entries.push(entry);
        else this.#entries.set(`${name}/${unit}`, [entry]);
      }
    }
  }

  coverOf(part: Part, counts: (entry: Entry) => boolean = () => true): Cover<Entry> {
    const names = this.#namesOf(part);
    const find = (...units: (string | number)[]): Entry[] =>
      units
        .flatMap((unit) => names.flatMap((name) => this.#entries.get(`${name}/${unit}`) ?? []))
        .filter((entry) => counts(entry) && this.#isSameTitle(part, entry.part));
    const whole = find(part.scope === 'film' ? 'film' : 'series');
    const covers =
      whole.length > 0 || part.scope === 'film'
        ? [allOrNothing(whole)]
        : part.scope === 'series' || isPack(part)
          ? seasonCovers(part, find('any'))
          : episodeCovers(part, find);
    return { by: [...new Set(covers.flatMap(({ by }) => by))], hasMore: covers.some(({ hasMore }) => hasMore) };
  }

  #namesOf({ names, imdbId }: Part): string[] {
    return [...names.map((name) => this.#keyOf(name)), ...(imdbId === null ? [] : [`#${imdbId}`])];
  }

  /** A series' id settles nothing when it differs, since some feeds give the episode's. A missing year matches any. */
  #isSameTitle(a: Part, b: Part): boolean {
    if (a.imdbId !== null && b.imdbId !== null && (a.imdbId === b.imdbId || a.scope === 'film'))
      return a.imdbId === b.imdbId;
    const [own = [], theirs = []] = [a, b].map(({ names }) => names.map((name) => this.#keyOf(name)));
    return (a.year ?? b.year) === (b.year ?? a.year) && shareNames(own, theirs);
  }
}

const allOrNothing = <Entry>(by: Entry[]): Cover<Entry> => ({ by, hasMore: by.length === 0 });

function episodeCovers<Entry>(part: Part, find: (...units: (string | number)[]) => Entry[]): Cover<Entry>[] {
  const { seasons, episodes, date, isAbsolute } = part;
  const [season = 1] = seasons;
  // A dated show's seasons are years.
  if (episodes.length === 0) return [allOrNothing(date ? find(date, `numbered ${date}`, date.slice(0, 4)) : [])];
  return episodes.map((episode) => {
    const inPack = isAbsolute && episode > SHORTEST_SEASON ? [] : [season];
    return allOrNothing(find(`${season}x${episode}`, ...inPack, ...(date ? [date] : [])));
  });
}

/** How many episodes a pack has is not known, so it has more only if one is missing below the last that was taken. */
function seasonCovers<Entry extends { part: Part }>({ scope, seasons }: Part, taken: Entry[]): Cover<Entry>[] {
  const numbered = taken.filter(({ part }) => part.date === null || part.episodes.length > 0);
  const last = numbered.reduce((most, { part }) => Math.max(most, ...part.seasons), 1);
  return (scope === 'series' ? Array.from({ length: last }, (_, n) => n + 1) : seasons).map((season) => {
    const by = numbered.filter(({ part }) => part.seasons.includes(season));
    if (by.length === 0 || by.some(({ part }) => isPack(part))) return allOrNothing(by);
    const episodes = new Set(by.flatMap(({ part }) => part.episodes).filter((episode) => episode > 0));
    return { by, hasMore: episodes.size === 0 || [...episodes].some((episode) => episode > episodes.size) };
  });
}
