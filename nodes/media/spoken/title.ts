import { plain } from '../../lib/plain.ts';
import { inEachLanguage, t, type Text } from '../../locales/text.ts';
import { readReleaseName } from '../release-name.ts';
import { namesFor } from '../titles.ts';

/** What a person would call a torrent, which need not be a film. */
export interface SpokenTitle {
  /** The title as written, in one or two scripts. Empty when the name has nothing that can be said. */
  names: string[];
  year: number | undefined;
  season: number | undefined;
  episode: number | undefined;
}

const LONGEST_TITLE = 60;
/** A later number is part of the title: Blade Runner 2049. */
const LATEST_YEAR = 2039;

/** Uses only the heading: any other name may be an uploader's tag, which must be neither said nor acted on. */
export function spokenTitleOf(name: string): SpokenTitle {
  const { heading, headingYear, season, episodes } = readReleaseName(name, LATEST_YEAR);
  // A double episode goes by its first, and a longer run by its season.
  const episode = episodes.length > 2 ? undefined : episodes[0];
  // The dot of a version such as 24.04 stays.
  const text = heading
    .replace(/(?<!(?<!\d)\d{1,2})\.|\.(?!\d{1,2}(?![\da-z]))/gi, ' ')
    .replace(/[^\p{L}\p{N}\p{M}'’&.]+/gu, ' ')
    .trim();
  const bilingual =
    /^(.*\p{Script=Han}\d*) ([a-z][^\p{Script=Han}]{3,})$/iu.exec(text) ??
    /^([a-z][^\p{Script=Han}]{3,}) (\p{Script=Han}.*)$/iu.exec(text);
  return { names: bilingual?.slice(1) ?? (text === '' ? [] : [text]), year: headingYear, season, episode };
}

/** Set `withYear` only where the year tells two titles apart. */
export function sayTitle({ names, year, season, episode }: SpokenTitle, { withYear = false } = {}): Text {
  if (names.length === 0) return t('titles.unnamed');
  return t('titles.spoken', {
    name: inEachLanguage((language) => plain(namesFor(language, names)[0] ?? '', LONGEST_TITLE)),
    season: season ?? 'none',
    episode: episode ?? 'none',
    year: (withYear && year) || 'none',
  });
}
