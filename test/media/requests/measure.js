import fs from 'node:fs';
import { loadTitleMatcher } from '../../../nodes/media/title-matcher.ts';
import { findTitles } from '../../../nodes/media/hearing/finding.ts';
import { readSentence } from '../../../nodes/media/hearing/sentence.ts';
import { matches } from '../../../scripts/rig/torznab.ts';

export const CLOCK = { now: () => Date.UTC(2026, 0), steady: () => 0 };
const dotted = (name) => name.replaceAll("'", '').replaceAll(' ', '.');

/** Ways in which trackers name one film. Each holds both names, so that either language can find it. */
const STYLES = [
  ({ zh, en, year }) => `${zh}.${dotted(en)}.${year}.1080p.BluRay.x264-GRP`,
  ({ zh, en, year }) => `[${zh}] ${en} (${year}) 720p WEB-DL 国语中字`,
  ({ zh, en, year }) => `${dotted(en)}.${year}.2160p.WEB-DL.H265-GRP [${zh}]`,
  ({ zh, en, year }) => `${zh} ${en} ${year} 1080p`,
];

export const linesOf = (name) =>
  fs
    .readFileSync(new URL(`${name}.txt`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.split('|'));

const catalogueOf = (name) => linesOf(name).map(([zh, en, year]) => ({ zh, en, year: Number(year) }));

export const WRITTEN_FILMS = ['catalogue', 'held-out-catalogue'].flatMap(catalogueOf);
export const ALL_FILMS = [...WRITTEN_FILMS, ...catalogueOf('spoken-catalogue')];

const squeezed = (name) => name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

const PAGE = 100;

/** `[heard, title meant]` for each line of a file that `npm run speech` has filled in. */
export const heardIn = (name, model) => linesOf(name).map(([, meant, base, small]) => [{ base, small }[model], meant]);

/**
 * Hears each `[sentence, title]` against a literal index of the catalogue, which lists nothing for an empty query. A
 * title may end in its year, and is empty where none should be offered. With `lookUp`, releases are named only in
 * English, and an equally literal database knows both names. With `absent`, the indexer lacks the film that is meant.
 */
export async function measure(catalogue, requests, { lookUp = false, absent = false } = {}) {
  const titleMatcher = await loadTitleMatcher();
  const listings = catalogue.map((film, n) => ({
    title: lookUp ? `${dotted(film.en)}.${film.year}.1080p.BluRay.x264-GRP` : STYLES[n % STYLES.length](film),
  }));
  const known = async (query) =>
    catalogue
      .filter(({ zh, en }) => matches({ title: `${zh} ${en}` }, query))
      .slice(0, 20)
      .map(({ zh, en, year }) => ({ names: [en, zh], year, kind: 'film' }));
  const tally = {
    asked: 0,
    offered: 0,
    first: 0,
    others: 0,
    silent: 0,
    wrong: 0,
    queries: 0,
    mostQueries: 0,
    misses: [],
  };
  for (const [text, meant] of requests) {
    const queries = [];
    const listed = absent ? listings.filter((_, n) => ![catalogue[n].zh, catalogue[n].en].includes(meant)) : listings;
    const search = async (query) => {
      queries.push(query);
      return query === '' ? [] : listed.filter((listing) => matches(listing, query)).slice(0, PAGE);
    };
    const sources = { search, lookUp: lookUp ? async (query) => [await known(query)] : undefined };
    const { likely } = await findTitles(titleMatcher, readSentence(titleMatcher, text), sources, CLOCK);
    const isMeant = ({ names, year }) =>
      names.some((name) => [name, name + year].some((each) => squeezed(each) === squeezed(meant)));
    tally.mostQueries = Math.max(tally.mostQueries, queries.length);
    tally[meant ? 'asked' : 'others'] += 1;
    if (likely.length > 0 && !likely.some(isMeant)) tally.wrong += 1;
    if (meant) tally.queries += queries.length;
    if (meant && likely.slice(0, 1).some(isMeant)) tally.first += 1;
    if (meant ? likely.some(isMeant) : likely.length === 0) tally[meant ? 'offered' : 'silent'] += 1;
    else tally.misses.push(`${text} (${meant}): ${queries.join()} -> ${likely.map(({ names }) => names[0]).join()}`);
  }
  return tally;
}
