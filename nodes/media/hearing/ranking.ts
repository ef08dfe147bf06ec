import { setImmediate } from 'node:timers/promises';
import { hasHan } from '../../lib/han.ts';
import { isSameTitle, readTitle, type ListedRelease, type Title } from '../titles.ts';
import type { TitleMatcher } from '../title-matcher.ts';
import { matchTitle, type TitleMatch } from './match.ts';
import type { Sentence } from './sentence.ts';

export interface RankedTitles {
  /** Those to ask about, best first: one, or up to three that are as likely. */
  likely: Title[];
  /** To offer after a no. */
  spare: Title[];
}

/** A match, and the name that it is of. */
type NamedMatch = TitleMatch & { name: string };

interface Candidate extends TitleMatch {
  title: Title;
  releases: number;
}

const CERTAIN = 0.88;
const AS_LIKELY = 0.035;
/** Wide enough to take in the sequels, whose number was not said. */
const SAME_SERIES = 0.13;
/** Of a title that a database found for the words, by a name that it does not show. */
const UNSEEN_NAME_SCORE = 0.75;
const MOST_OFFERED = 3;
const MOST_NAMES = 4;
const NAMES_PER_SLICE = 25;

/** Gathers what searches return into titles, ranked by how well the sentence asks for each. */
export class Ranking {
  readonly #titleMatcher: TitleMatcher;
  readonly #sentence: Sentence;
  readonly #now: number;
  readonly #matches = new Map<string, TitleMatch | undefined>();
  readonly #seen = new Set<string>();
  readonly #candidates: Candidate[] = [];
  #expected: readonly Candidate[] = [];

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
      const [best] = [...this.#matchesOf(title), ...this.#expectedAs(title)].sort((a, b) => b.score - a.score);
      if (best) this.#keep(title, best, MOST_NAMES);
    }
  }

  /** Takes what a database of titles found for a query, best first. */
  async addLookedUp(titles: readonly Title[], query: string): Promise<void> {
    for (const title of titles) {
      await setImmediate();
      const [best] = this.#matchesOf(title).sort((a, b) => b.score - a.score);
      if (best) this.#keep(title, best, Infinity);
    }
    const [first] = titles;
    const asked = hasHan(query) && !first?.names.some(hasHan) ? this.#match(query) : undefined;
    if (first?.names[0] && asked && asked.score >= CERTAIN)
      this.#keep(first, { ...asked, score: UNSEEN_NAME_SCORE, name: first.names[0] }, Infinity);
  }

  /** From now on, a release that bears any name of a title in `known` matches as that does. Returns the likely ones. */
  expect(known: Ranking): Title[] {
    this.#expected = known.#candidates;
    this.#seen.clear();
    return known.result().likely;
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

  #keep(title: Title, { name, score, hints }: NamedMatch, mostNames: number): void {
    const known = this.#candidates.find((candidate) => isSameTitle(this.#titleMatcher, candidate.title, title));
    const names = [...new Set([...(known?.title.names ?? [name]), ...title.names])].slice(0, mostNames);
    if (known) Object.assign(known, { title: { ...title, names, year: known.title.year ?? title.year } }).releases += 1;
    else this.#candidates.push({ score, hints, title: { ...title, names }, releases: 1 });
  }

  #matchesOf({ names }: Title): NamedMatch[] {
    return names.flatMap((name) => [this.#match(name)].flatMap((match) => (match ? { name, ...match } : [])));
  }

  /** A film's release has to bear the year, since many films share an English name. */
  #expectedAs(release: Title): NamedMatch[] {
    if (release.kind === 'film' && release.year === null) return [];
    return this.#expected
      .filter(({ title }) => isSameTitle(this.#titleMatcher, release, title))
      .map(
        ({
          title: {
            names: [name = ''],
          },
          score,
          hints,
        }) => ({ name, score, hints }),
      );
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
