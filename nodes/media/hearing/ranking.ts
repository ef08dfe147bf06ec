import { setImmediate } from 'node:timers/promises';
import { isSameTitle, readTitle, type ListedRelease, type Title } from '../titles.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import { matchTitle, type TitleMatch } from './match.ts';
import { queryRounds } from './queries.ts';
import type { Sentence } from './sentence.ts';

export interface RankedTitles {
  /** Those to ask about, best first: one, or up to three that are as likely. */
  likely: Title[];
  /** To offer after a no. */
  spare: Title[];
}

interface Candidate extends TitleMatch {
  title: Title;
  releases: number;
}

const CERTAIN = 0.92;
const AS_LIKELY = 0.035;
/** Wide enough to take in the sequels, whose number was not said. */
const SAME_SERIES = 0.13;
const MOST_OFFERED = 3;
const NAMES_PER_SLICE = 25;

/** Gathers what searches return into titles, ranked by how well the sentence asks for each. */
export class Ranking {
  readonly #titleMatcher: TitleMatcher;
  readonly #sentence: Sentence;
  readonly #now: number;
  readonly #matches = new Map<string, TitleMatch | undefined>();
  readonly #seen = new Set<string>();
  readonly #candidates: Candidate[] = [];

  constructor(titleMatcher: TitleMatcher, sentence: Sentence, now: number) {
    this.#titleMatcher = titleMatcher;
    this.#sentence = sentence;
    this.#now = now;
  }

  get certain(): boolean {
    return this.#candidates.some(({ score }) => score >= CERTAIN);
  }

  async add(found: readonly ListedRelease[]): Promise<void> {
    for (const listed of found) {
      if (this.#seen.has(listed.title)) continue;
      if (this.#seen.add(listed.title).size % NAMES_PER_SLICE === 0) await setImmediate();
      const { tags: _tags, ...title } = readTitle(listed, this.#now);
      const [best] = title.names
        .flatMap((name) => [this.#match(name)].flatMap((match) => (match ? { name, ...match } : [])))
        .sort((a, b) => b.score - a.score);
      if (!best) continue;
      const known = this.#candidates.find((candidate) => isSameTitle(this.#titleMatcher, candidate.title, title));
      const names = [...new Set([...(known?.title.names ?? [best.name]), ...title.names])].slice(0, 4);
      if (known)
        Object.assign(known, { title: { ...title, names, year: known.title.year ?? title.year } }).releases += 1;
      else this.#candidates.push({ score: best.score, hints: best.hints, title: { ...title, names }, releases: 1 });
    }
  }

  result(): RankedTitles {
    const wanted = this.#sentence.wantsMusic ? 'music' : 'film';
    const ranked = this.#candidates
      .map((candidate) => {
        const { title, hints, score } = candidate;
        const dated = hints.some((hint) => hint.kind === 'year' && hint.value === title.year);
        return { ...candidate, score: score + (dated ? SAME_SERIES : 0) - (title.kind === wanted ? 0 : 0.09) };
      })
      .sort((a, b) => b.score - a.score || (b.title.year ?? 0) - (a.title.year ?? 0) || b.releases - a.releases);
    const [top] = ranked;
    if (!top) return { likely: [], spare: [] };
    const within = (margin: number): Title[] =>
      ranked.filter(({ score }) => score >= top.score - margin).map(({ title }) => title);
    const age = top.hints.find(({ kind }) => kind === 'newest' || kind === 'oldest')?.kind;
    const byAge = (age === 'newest' || age === 'oldest') && pickByAge(within(SAME_SERIES), age);
    const likely = byAge ? [byAge] : within(AS_LIKELY).slice(0, MOST_OFFERED);
    const spare = within(1).filter((title) => !likely.includes(title));
    return { likely, spare: spare.slice(0, MOST_OFFERED) };
  }

  #match(name: string): TitleMatch | undefined {
    if (!this.#matches.has(name)) this.#matches.set(name, matchTitle(this.#titleMatcher, this.#sentence, name));
    return this.#matches.get(name);
  }
}

export function pickByAge(titles: readonly Title[], age: 'newest' | 'oldest'): Title | undefined {
  const dated = titles.filter(({ year }) => year !== null).sort((a, b) => (a.year ?? 0) - (b.year ?? 0));
  return dated.at(age === 'newest' ? -1 : 0);
}

/** Finds the titles that a sentence asks for. `search` gives `undefined` for a failure, after which no more is asked. */
export async function findTitles(
  titleMatcher: TitleMatcher,
  sentence: Sentence,
  search: (query: string) => Promise<readonly ListedRelease[] | undefined>,
  now: number,
): Promise<RankedTitles> {
  const ranking = new Ranking(titleMatcher, sentence, now);
  for (const round of queryRounds(sentence)) {
    const results = await Promise.all(round.map(search));
    for (const found of results) await ranking.add(found ?? []);
    if (ranking.certain || results.every((found) => !found)) break;
  }
  return ranking.result();
}
