// Episodes that are written as a number alone, as anime groups do: "[Group] Title - 05 [1080p]".
import {
  BEFORE_TAGS,
  END,
  form,
  NO_YEAR_LATER,
  onlyEpisodes,
  SMALL,
  START,
  TO,
  VERSION,
  YEAR,
  type Form,
} from './numbering-form.ts';

const LAST = '(?:[ ._]?(?:end|fin|[全合]集|完[结結]?))?';
/** One number, a range or a pair. */
const BARE = String.raw`(${SMALL}(?:(?:${TO}| ~ | ?[+&] ?)${SMALL})?)${VERSION}${LAST}`;
const AFTER_GROUP = String.raw`(?<=^\s*[[【].*\S)`;
/** Not the dash of a range: "(01 - 12)". */
const DASH = String.raw`[ _.][-–](?<![[(]\d+ -)[ _.]`;
const NOT_A_FILM = '(?<!movie|film|vol\\.?|volume|part|chapter)';
const NO_YEAR = String.raw`(?<!${START}${YEAR}${END}.*)${NO_YEAR_LATER}`;

export const BARE_EPISODES: readonly Form[] = [
  form(String.raw`(?=${DASH}\d\d)${AFTER_GROUP}${DASH}${BARE}${BEFORE_TAGS}`, onlyEpisodes),
  form(
    String.raw`(?<=\S)${NOT_A_FILM}(?:${DASH}|[ ._]#|[ ._](?=0))(?=\d\d)${BARE}${BEFORE_TAGS}${NO_YEAR_LATER}`,
    onlyEpisodes,
    'ambiguous',
  ),
  // "[300][2006]" is a film, and "[03][2006]" is not.
  form(
    String.raw`(?=[[【(]\d)(?<=[^\s[【(]{2}.*)(?:[[【](?!480|720|1080|2160)(?=\d\d|\d${TO})|\((?=\d+ ?${TO}))(?:(\d{1,3} - ${SMALL})|${BARE})[\]】)](?:${NO_YEAR_LATER}|(?<=[[【]0\d+.))`,
    onlyEpisodes,
    'ambiguous',
  ),
  // The episode's title may follow.
  form(
    String.raw`(?=${DASH}\d)${AFTER_GROUP}${DASH}(?=\d\d|\d${BEFORE_TAGS})${BARE}(?=[ _])${NO_YEAR_LATER}`,
    onlyEpisodes,
    'guess',
  ),
];

const BEFORE_TITLES_END = String.raw`(?<=\S)${NOT_A_FILM}[ ._](?=\d\d|\d${TO})${BARE}(?<!00)${BEFORE_TAGS}`;

/** A number that could also end a title, as in "One Piece 1071". A film's name nearly always has a year. */
export const LAST_RESORTS: readonly Form[] = [
  form(String.raw`(?=[ ._]\d)(?<=^\[[^\]]*\][^[\]]+)${BEFORE_TITLES_END}${NO_YEAR}`, onlyEpisodes, 'guess'),
  form(
    String.raw`(?=[ ._]\d{3})(?<![ ._][hx])${BEFORE_TITLES_END}${NO_YEAR}(?=.*(?:${START}web|\] ?\[))`,
    onlyEpisodes,
    'guess',
  ),
  // A checksum in brackets and French subtitles are marks of an anime release.
  form(String.raw`${BEFORE_TITLES_END}${NO_YEAR}(?=.*(?:\[[\da-f]{8}\]|vostfr))`, onlyEpisodes, 'guess'),
  form(String.raw`(?<=[一-鿿])(?=0\d)${BARE}${BEFORE_TAGS}${NO_YEAR}`, onlyEpisodes, 'guess'),
  form(BEFORE_TITLES_END + NO_YEAR_LATER, onlyEpisodes, 'in a series'),
];
