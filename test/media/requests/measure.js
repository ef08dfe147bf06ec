import fs from 'node:fs';
import { loadTitleMatcher } from '../../../nodes/media/title-matcher.ts';
import { findTitles } from '../../../nodes/media/hearing/ranking.ts';
import { readSentence } from '../../../nodes/media/hearing/sentence.ts';
import { matches } from '../../../scripts/rig/torznab.ts';

const NOW = Date.UTC(2026, 0);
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

export const catalogueOf = (name) => linesOf(name).map(([zh, en, year]) => ({ zh, en, year: Number(year) }));

export const CATALOGUE = catalogueOf('catalogue');

const squeezed = (name) => name.replace(/[^\p{L}\p{N}]/gu, '').toLowerCase();

/**
 * Hears each `[sentence, title]` against a literal index of the catalogue. A title may end in its year, and is empty
 * where none should be offered. Without `latest`, the empty query finds nothing, as for a film that is not recent.
 */
export async function measure(catalogue, requests, { latest = false } = {}) {
  const titleMatcher = await loadTitleMatcher();
  const listings = catalogue.map((film, n) => ({ title: STYLES[n % STYLES.length](film) }));
  const tally = { asked: 0, offered: 0, first: 0, others: 0, silent: 0, mostQueries: 0, misses: [] };
  for (const [text, meant] of requests) {
    let queries = 0;
    const search = async (query) => {
      queries += 1;
      return query === '' && !latest ? [] : listings.filter((listing) => matches(listing, query));
    };
    const { likely } = await findTitles(titleMatcher, readSentence(titleMatcher, text), search, NOW);
    const isMeant = ({ names, year }) =>
      names.some((name) => [name, name + year].some((each) => squeezed(each) === squeezed(meant)));
    tally.mostQueries = Math.max(tally.mostQueries, queries);
    tally[meant ? 'asked' : 'others'] += 1;
    if (meant && likely.slice(0, 1).some(isMeant)) tally.first += 1;
    if (meant ? likely.some(isMeant) : likely.length === 0) tally[meant ? 'offered' : 'silent'] += 1;
    else tally.misses.push(`${text} -> ${likely.map(({ names, year }) => `${names[0]} ${year}`).join(', ')}`);
  }
  return tally;
}
