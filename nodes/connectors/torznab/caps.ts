import { XmlScanner } from '../feeds/xml.ts';
import { CATEGORIES, type Category } from './categories.ts';

/** What an indexer says that it can do. */
export interface Caps {
  pageSize: number;
  /** The elements of the search functions that are available and take free text. */
  searches: string[];
  /** Top categories. Empty when it lists none. */
  categories: number[];
}

const MAX_PAGE_SIZE = 100;

/** For an indexer that sends no `caps`. */
export const DEFAULT_CAPS: Caps = { pageSize: MAX_PAGE_SIZE, searches: ['search'], categories: [] };

/** `undefined` for any other document. */
export function readCaps(text: string): Caps | undefined {
  const scanner = new XmlScanner(text);
  let caps: Caps | undefined;
  for (let token = scanner.next(); token; token = scanner.next()) {
    if (token.kind !== 'open') continue;
    const { name, attributes } = token;
    if (!caps) {
      if (name !== 'caps') return undefined;
      caps = { pageSize: MAX_PAGE_SIZE, searches: [], categories: [] };
    } else if (name === 'limits') {
      const max = Number(attributes.get('max'));
      if (Number.isInteger(max) && max > 0) caps.pageSize = Math.min(max, MAX_PAGE_SIZE);
    } else if (name === 'category' || name === 'subcat') {
      const top = Math.floor(Number(attributes.get('id')) / 1000) * 1000;
      // Numbers from 100000 are a tracker's own, and say nothing of the kind.
      if (top > 0 && top < 10_000 && !caps.categories.includes(top)) caps.categories.push(top);
    } else if (name.endsWith('search') && attributes.get('available')?.toLowerCase() === 'yes') {
      if (/(^|,)\s*q\s*(,|$)/.test(attributes.get('supportedparams') ?? 'q')) caps.searches.push(name);
    }
  }
  return caps;
}

/** The `t` and `cat` of a search, or `undefined` when the indexer has none of these categories. */
export function parametersFor(caps: Caps, wanted: readonly Category[]): Record<string, string> | undefined {
  if (wanted.length === 0) return { t: 'search' };
  const known = wanted
    .map((name) => CATEGORIES[name])
    .filter(({ id }) => caps.categories.length === 0 || caps.categories.includes(id));
  const [first] = known;
  if (!first) return undefined;
  const special = known.length === 1 && first.elements.some((element) => caps.searches.includes(element));
  return { t: special ? first.action : 'search', cat: known.map(({ id }) => id).join(',') };
}
