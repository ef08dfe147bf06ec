import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { SECOND } from '../../lib/units.ts';
import type { ArrApi } from './api.ts';
import type { ArrKind } from './kinds.ts';

/** A film or a series in the server's online database, whether or not the server has it. */
export interface LookedUp {
  /** The server's own name for it, then the original one, then those of other countries. */
  names: string[];
  year: number | null;
}

/** Somebody is waiting for an answer, which can do without the lookup. */
const TIMEOUT_MS = 6 * SECOND;
const MOST_RESULTS = 20;
const MOST_NAMES = 100;
const LONGEST_NAME = 120;

/** The best match comes first. It may have matched by a translated name that the reply leaves out. */
export async function lookUpTitles(api: ArrApi, kind: ArrKind, term: string): Promise<LookedUp[]> {
  const request = { query: { term }, timeoutMs: TIMEOUT_MS };
  const rows = await api.list(
    kind === 'radarr' ? { path: 'movie/lookup', ...request } : { path: 'series/lookup', ...request },
  );
  return rows.slice(0, MOST_RESULTS).flatMap(({ title, originalTitle, alternateTitles, year }) => {
    const others = Array.isArray(alternateTitles) ? alternateTitles.filter(isRecord).map((each) => each.title) : [];
    const names = [title, originalTitle, ...others.slice(0, MOST_NAMES)]
      .flatMap((name) => (typeof name === 'string' ? plain(name, LONGEST_NAME) : []))
      .filter(Boolean);
    // A title that has no date yet has the year 0.
    return names.length > 0
      ? { names: [...new Set(names)], year: typeof year === 'number' && year > 0 ? year : null }
      : [];
  });
}
