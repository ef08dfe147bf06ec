import { hasHan } from '../../lib/han.ts';
import { BARE_EPISODES, LAST_RESORTS } from './numbering-bare.ts';
import { CHINESE_DATE, DATES } from './numbering-dates.ts';
import { READ, type Form, type Numbering } from './numbering-form.ts';
import { COUNTS, EPISODES, GUESSED, SEASON_AND_EPISODE, SEASONS } from './numbering-labelled.ts';

export type { Numbering };

/** What an indexer's category says that a release is. */
export type FiledAs = 'series' | 'other';

/** The surest first. A later form adds only what is not yet known. */
const FORMS: readonly Form[] = [
  ...SEASON_AND_EPISODE,
  ...SEASONS,
  CHINESE_DATE,
  ...EPISODES,
  ...DATES,
  ...BARE_EPISODES,
  ...COUNTS,
  ...GUESSED,
  ...LAST_RESORTS,
];

function scopeOf({ scope, seasons = [], episodes = [], airDate }: Partial<Numbering>): Numbering['scope'] {
  if (scope === 'seasons') return scope;
  if (episodes.length > 0 || airDate !== undefined) return 'episodes';
  return seasons.length > 0 ? 'seasons' : scope;
}

function applies({ counts }: Form, filedAs: FiledAs | undefined, isNumbered: boolean): boolean {
  if (counts === 'sure') return true;
  if (counts === 'ambiguous') return isNumbered || filedAs !== 'other';
  return !isNumbered && (counts === 'guess' ? filedAs !== 'other' : filedAs === 'series');
}

/** A count makes a whole season of a release, unless it has named fewer episodes: "第3集 全12集". */
function merged(known: Partial<Numbering>, part: Partial<Numbering>): Partial<Numbering> {
  const namesFewer = (known.episodes?.length ?? Infinity) < (part.episodes?.length ?? 0);
  return namesFewer && part.scope === 'seasons' ? known : { ...part, ...known };
}

/** `text` has a mark of `READ` in place of each numbering. */
function scan(name: string, filedAs: FiledAs | undefined, isEnough?: (known: Partial<Numbering>) => boolean) {
  let known: Partial<Numbering> = {};
  let text = name.replace(/[\s\p{Cc}\p{Co}]+/gu, ' ');
  for (const form of FORMS) {
    if (isEnough?.(known)) break;
    if (!applies(form, filedAs, scopeOf(known) !== undefined) || text.search(form.pattern) < 0) continue;
    text = text.replace(form.pattern, (found: string, ...rest: unknown[]) => {
      const part = form.read(rest.slice(0, -2) as (string | undefined)[]);
      if (!part || !scopeOf(part)) return found;
      known = merged(known, part);
      return hasHan(found) ? READ.han : READ.other;
    });
  }
  return { known, text };
}

/** What stands in for a numbering. It is a technical word, and so ends the title. */
export const NUMBERING_TAG = 'S00';

/**
 * Reads a name's numbering, and gives the name without it. Chinese numbering leaves a separator, since the title in
 * another language often follows it. `before` is the text before the first of it.
 */
export function readNumbering(
  name: string,
  filedAs: FiledAs | undefined,
): { numbering: Numbering; rest: string; before: string } {
  const { known, text } = scan(name, filedAs);
  const { seasons = [], episodes = [], airDate } = known;
  return {
    numbering: { scope: scopeOf(known), season: seasons[0], seasons, episodes, airDate },
    rest: text.replaceAll(READ.han, ' | ').replaceAll(READ.other, ` ${NUMBERING_TAG} `),
    before: text.split(/\p{Co}/u, 1).join(''),
  };
}

/** The same season and episodes, faster: it stops as soon as it has both. */
export function readSeasonAndEpisodes(
  name: string,
  filedAs: FiledAs | undefined,
): Pick<Numbering, 'season' | 'episodes'> {
  const { known } = scan(name, filedAs, ({ seasons, episodes }) => seasons !== undefined && episodes !== undefined);
  return { season: known.seasons?.[0], episodes: known.episodes ?? [] };
}
