import { setImmediate } from 'node:timers/promises';
import { isSameWork, workOf, type Listed, type Work } from '../titles.ts';
import type { Ear } from './title-matcher.ts';
import { matchTitle, type Match } from './match.ts';
import { roundsOf } from './queries.ts';
import type { Sentence } from './sentence.ts';

export interface Heard {
  /** Those to ask about, best first: one, or up to three that are as likely. */
  likely: Work[];
  /** To offer after a no. */
  spare: Work[];
}

interface Candidate extends Match {
  work: Work;
  releases: number;
}

const CERTAIN = 0.92;
const AS_LIKELY = 0.035;
/** Wide enough to take in the sequels, whose number was not said. */
const SAME_SERIES = 0.13;
const MOST_OFFERED = 3;
const NAMES_PER_SLICE = 25;

/** Gathers what searches return into works, ranked by how well the sentence asks for each. */
export class Ranking {
  readonly #ear: Ear;
  readonly #sentence: Sentence;
  readonly #now: number;
  readonly #matches = new Map<string, Match | undefined>();
  readonly #titles = new Set<string>();
  readonly #candidates: Candidate[] = [];

  constructor(ear: Ear, sentence: Sentence, now: number) {
    this.#ear = ear;
    this.#sentence = sentence;
    this.#now = now;
  }

  get certain(): boolean {
    return this.#candidates.some(({ score }) => score >= CERTAIN);
  }

  async add(found: readonly Listed[]): Promise<void> {
    for (const listed of found) {
      if (this.#titles.has(listed.title)) continue;
      if (this.#titles.add(listed.title).size % NAMES_PER_SLICE === 0) await setImmediate();
      const { tags: _tags, ...work } = workOf(listed, this.#now);
      const [best] = work.names
        .flatMap((name) => [this.#match(name)].flatMap((match) => (match ? { name, ...match } : [])))
        .sort((a, b) => b.score - a.score);
      if (!best) continue;
      const known = this.#candidates.find((candidate) => isSameWork(this.#ear, candidate.work, work));
      const names = [...new Set([...(known?.work.names ?? [best.name]), ...work.names])].slice(0, 4);
      if (known) Object.assign(known, { work: { ...work, names, year: known.work.year ?? work.year } }).releases += 1;
      else this.#candidates.push({ score: best.score, hints: best.hints, work: { ...work, names }, releases: 1 });
    }
  }

  result(): Heard {
    const wanted = this.#sentence.wantsMusic ? 'music' : 'film';
    const ranked = this.#candidates
      .map((candidate) => {
        const { work, hints, score } = candidate;
        const dated = hints.some((hint) => hint.kind === 'year' && hint.value === work.year);
        return { ...candidate, score: score + (dated ? SAME_SERIES : 0) - (work.kind === wanted ? 0 : 0.09) };
      })
      .sort((a, b) => b.score - a.score || (b.work.year ?? 0) - (a.work.year ?? 0) || b.releases - a.releases);
    const [top] = ranked;
    if (!top) return { likely: [], spare: [] };
    const within = (margin: number): Work[] =>
      ranked.filter(({ score }) => score >= top.score - margin).map(({ work }) => work);
    const age = top.hints.find(({ kind }) => kind === 'newest' || kind === 'oldest')?.kind;
    const byAge = (age === 'newest' || age === 'oldest') && pickByAge(within(SAME_SERIES), age);
    const likely = byAge ? [byAge] : within(AS_LIKELY).slice(0, MOST_OFFERED);
    const spare = within(1).filter((work) => !likely.includes(work));
    return { likely, spare: spare.slice(0, MOST_OFFERED) };
  }

  #match(name: string): Match | undefined {
    if (!this.#matches.has(name)) this.#matches.set(name, matchTitle(this.#ear, this.#sentence, name));
    return this.#matches.get(name);
  }
}

export function pickByAge(works: readonly Work[], age: 'newest' | 'oldest'): Work | undefined {
  const dated = works.filter(({ year }) => year !== null).sort((a, b) => (a.year ?? 0) - (b.year ?? 0));
  return dated.at(age === 'newest' ? -1 : 0);
}

/** Finds the titles that a sentence asks for. `search` gives `undefined` for a failure, after which no more is asked. */
export async function hear(
  ear: Ear,
  sentence: Sentence,
  search: (query: string) => Promise<readonly Listed[] | undefined>,
  now: number,
): Promise<Heard> {
  const ranking = new Ranking(ear, sentence, now);
  for (const round of roundsOf(sentence)) {
    const results = await Promise.all(round.map(search));
    for (const found of results) await ranking.add(found ?? []);
    if (ranking.certain || results.every((found) => !found)) break;
  }
  return ranking.result();
}
