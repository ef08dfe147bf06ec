import type { Clock } from '../../lib/clock.ts';
import { hasHan } from '../../lib/han.ts';
import { SECOND } from '../../lib/units.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import type { ListedRelease, Title } from '../titles.ts';
import { queriesFor, queryForName } from './queries.ts';
import { Ranking, type RankedTitles } from './ranking.ts';
import type { Sentence } from './sentence.ts';

/** Each gives `undefined` for a failure, after which it is asked no more. */
export interface Sources {
  search: (query: string) => Promise<readonly ListedRelease[] | undefined>;
  /** Databases of titles, which know their names in several languages. It gives a list from each, best match first. */
  lookUp?: ((query: string) => Promise<readonly Title[][] | undefined>) | undefined;
}

/** Indexers take one search every 2 to 5 s, and some take 40 s to answer. None is started after `withinMs`. */
const SEARCHES = { most: 8, withinMs: 40 * SECOND };
const LOOKUPS = { most: 10, withinMs: 10 * SECOND };
/** A shorter list of results is taken to be all that there is. */
const SHORTEST_PAGE = 20;

/** Hands out a source's queries until its time or number is used up, without those that can bring nothing new. */
class Asking {
  readonly #hasTime: () => boolean;
  readonly #asked = new Set<string>();
  readonly #answeredInFull: string[] = [];
  #left: number;
  #hasFailed = false;

  constructor({ most, withinMs }: typeof SEARCHES, clock: Pick<Clock, 'steady'>) {
    const until = clock.steady() + withinMs;
    this.#hasTime = () => clock.steady() < until;
    this.#left = most;
  }

  /** Finds nothing if the query is not sent. */
  async ask<Found>(
    source: (query: string) => Promise<readonly Found[] | undefined>,
    query: string,
  ): Promise<readonly Found[]> {
    const isCovered = this.#asked.has(query) || this.#answeredInFull.some((part) => query.includes(part));
    // The latest releases are always worth one more.
    const isAllowed = (this.#left > 0 || query === '') && !this.#hasFailed && this.#hasTime();
    if (isCovered || !isAllowed) return [];
    this.#asked.add(query);
    const found = await source(query);
    this.#left -= 1;
    this.#hasFailed = !found;
    // Some indexers match only whole words, and for them an English query does not cover a longer one.
    if (found && found.flat().length < SHORTEST_PAGE && hasHan(query)) this.#answeredInFull.push(query);
    return found ?? [];
  }
}

/** The names that releases are likeliest to bear: the database's own, and the one that was said. */
const searchNamesOf = ({ names }: Title): string[] => [
  ...names.filter((name) => !hasHan(name)).slice(0, 1),
  ...names.slice(0, 1),
];

/** Finds the titles that a sentence asks for, among those that an indexer has. It searches until one is certain. */
export async function findTitles(
  titleMatcher: TitleMatcher,
  sentence: Sentence,
  { search, lookUp }: Sources,
  clock: Pick<Clock, 'now' | 'steady'>,
): Promise<RankedTitles & { certain: boolean }> {
  const queries = queriesFor(titleMatcher, sentence);
  const ranking = new Ranking(titleMatcher, sentence, clock.now());
  const searches = new Asking(SEARCHES, clock);
  const searchFor = async (wanted: readonly string[]): Promise<void> => {
    for (const query of wanted) if (!ranking.certain) await ranking.add(await searches.ask(search, query));
  };

  await searchFor(queries.slice(0, 1));
  if (lookUp && !ranking.certain) {
    const known = new Ranking(titleMatcher, sentence, clock.now());
    const lookups = new Asking(LOOKUPS, clock);
    for (const query of queries) {
      if (known.certain || query === '') break;
      for (const titles of await lookups.ask(lookUp, query)) await known.addLookedUp(titles, query);
    }
    const names = ranking.expect(known).flatMap(searchNamesOf);
    await searchFor([...new Set(names.map(queryForName))].filter(Boolean).slice(0, 3));
  }
  await searchFor(queries.slice(1));
  return { ...ranking.result(), certain: ranking.certain };
}
