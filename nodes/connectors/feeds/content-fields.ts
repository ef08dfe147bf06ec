// What a feed states about an item's content. What only its name says is added by media/release-fields.ts.
import { firstOf, type FeedEntry } from './entry.ts';

const MOST_EPISODES = 2000;
const SEASON_IN_TEXT = /(?:^|[\n;|,]) ?season ?: ?(\d{1,2})(?![\d-])/i;
const EPISODE_IN_TEXT = /(?:^|[\n;|,]) ?episodes? ?: ?(\d{1,4}(?:-\d{1,4})?)(?![\d/-])/i;

/** A year is the "season" of a show that goes by date. */
function seasonIn(text: string): number | null {
  const digits = /^(?:s|season ?)?(\d{1,3})$/i.exec(text)?.[1];
  return digits === undefined ? null : Number(digits);
}

/** Reads `5`, `E05`, `5-7` and `E05E06`. Indexers write 0 for a whole season, and `12/20` for a date. */
function episodesIn(text: string): number[] | null {
  if (text.length > 200 || !/^(?:ep?)?\d{1,4}(?:(?:[-,] ?(?:ep?)?|ep?)\d{1,4})*$/i.test(text)) return null;
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const [first = 0, last = 0] = numbers;
  if (numbers.length !== 2 || !text.includes('-')) return numbers.some(Boolean) ? numbers : null;
  if (last < first || last - first > MOST_EPISODES) return null;
  return Array.from({ length: last - first + 1 }, (_, n) => first + n);
}

export function numberingOf(entry: FeedEntry, description: string): { season: number | null; episodes: number[] } {
  const season = firstOf(entry, ['season', 'seasonnumber'], seasonIn);
  const episodes = firstOf(entry, ['episode', 'episodes', 'episodenumber', 'ep'], episodesIn);
  // Indexers write season 0 and episode 0 for what is no series.
  if (season !== null || episodes) return { season: episodes || season ? season : null, episodes: episodes ?? [] };
  // "Episodes: 12" without a season is more often a count, so only the pair is believed.
  const written = description.includes(':') ? SEASON_IN_TEXT.exec(description)?.[1] : undefined;
  const listed = written === undefined ? null : EPISODE_IN_TEXT.exec(description);
  const stated = listed && !/episodes ?: ?\d+$/i.test(listed[0]) ? episodesIn(listed[1] ?? '') : null;
  return stated ? { season: Number(written), episodes: stated } : { season: null, episodes: [] };
}

const RESOLUTION = String.raw`\d{3,4} ?[x×*] ?\d{3,4}|\d{3,4}[pi]|[48]k|uhd`;
const RESOLUTION_FIELD = new RegExp(String.raw`(?<![a-z\d])(?:${RESOLUTION})(?![a-z\d])`, 'i');
const RESOLUTION_IN_TEXT = new RegExp(
  String.raw`(?:resolution|分辨率|解析度)[ .]{0,30}:\s?(${RESOLUTION})(?![a-z\d])`,
  'i',
);

/** As the feed writes it, such as `1920x1080`. */
export function resolutionOf(entry: FeedEntry, description: string): string | null {
  const inField = (text: string): string | null =>
    /^(?:480|576|720|1080|2160)$/.test(text) ? `${text}p` : (RESOLUTION_FIELD.exec(text.slice(0, 200))?.[0] ?? null);
  return firstOf(entry, ['resolution', 'quality'], inField) ?? RESOLUTION_IN_TEXT.exec(description)?.[1] ?? null;
}

const IMDB_IN_TEXT = /imdb(?:\.com\/(?:[a-z]{2}\/)?title\/|[^\n\d]{0,40}?)tt(\d{7,10})(?!\d)/i;

/** Torznab leaves out the `tt`, some indexers the leading zeros too, and 0 stands for none. */
const imdbIdFrom = (digits: string | undefined): string | null =>
  Number(digits) > 0 ? `tt${String(Number(digits)).padStart(7, '0')}` : null;

/** Such as `tt0111161`. `markup` is the description's HTML, where the id is often only in a link. */
export function imdbIdOf(entry: FeedEntry, markup: string): string | null {
  // A bare number of one or two digits in an `imdb` element is a rating.
  const inField = (text: string): string | null =>
    imdbIdFrom((/^(?:tt)?(\d{3,10})$/i.exec(text) ?? IMDB_IN_TEXT.exec(text.slice(0, 200)))?.[1]);
  return (
    firstOf(entry, ['imdbid', 'imdb', 'imdburl', 'imdbcode'], inField) ?? imdbIdFrom(IMDB_IN_TEXT.exec(markup)?.[1])
  );
}
