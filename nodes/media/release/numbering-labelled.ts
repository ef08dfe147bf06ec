// Numberings that say what they count: S01E02, 1x02, Season 1, 第二集.
import { foldNumberWords } from '../numbers.ts';
import {
  BEFORE_TAGS,
  END,
  form,
  GAP,
  HAN_NUMBER,
  hanNumber,
  NO_YEAR_LATER,
  numbersIn,
  onlyEpisodes,
  onlySeasons,
  range,
  READ,
  seasonAndEpisodes,
  SMALL,
  START,
  TO,
  VERSION,
  YEAR,
  type Form,
} from './numbering-form.ts';

const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const NUMBER_WORD = '(one|two|three|four|five|six|seven|eight|nine|ten)';
const inDigits = (word = ''): string[] => foldNumberWords([word.toLowerCase()]);

const SEASON_WORD = '(?:seasons?|saisons?|staffeln?|temporadas?|stagion[ei]|seizoen|sezon|s[äæ]song?|sesong|сезоны?)';
const EPISODE_WORD = '(?:[eé]pisodes?|epis[oó]di[oi]s?|folgen?|aflevering|cap[ií]tulos?|odcinek|avsnitt|сери[яи])';
/** These follow their number: "5. Bölüm". */
const EPISODE_SUFFIX = '(?:b[öo]l[üu]m|сери[яий]|[회화](?![가-힣]))';

/** "Season 1 - 12" is an episode, unless this follows. */
const IS_COMPLETE = '[ ._([]+complete';
const JOINED_EPISODE = String.raw`(?:${GAP}${TO}${GAP}|[ ._](?:to|and)[ ._]|${GAP}[+&]${GAP}|[ ._]?)(?:s\d{1,2})?ep?\d{1,4}`;
const MORE_EPISODES = String.raw`(?:${JOINED_EPISODE}|(?:${TO}| to | ?[+&] ?|[,_])${SMALL}${END})*`;
const BETWEEN_SEASONS = String.raw`${GAP}${TO}${GAP}(?:s|${SEASON_WORD}${GAP})|${TO}|[ ._](?:to|thru|and|à)[ ._](?:s|${SEASON_WORD}${GAP})?|${GAP}[,&+]${GAP}s?|[ ._]s| - (?=\d${BEFORE_TAGS}|\d\d${IS_COMPLETE})`;
const MORE_SEASONS = String.raw`(?:(?:${BETWEEN_SEASONS})(?=\d{1,2}(?!\d))${SMALL}${END})*`;
const HAN_RANGE = String.raw`${HAN_NUMBER}(?:(?:[集季]? ?(?:${TO}|至|到) ?第?|[、,+])${HAN_NUMBER})*`;
const MORE_CROSSED = String.raw`(?:(?:[x×+&-]|(?: ?[-&+] ?|[ ._])\d{1,2}[x×])\d{2,3})*`;
const ON_TELEVISION = String.raw`(?=.*${START}(?:hdtv|pdtv)${END})`;
const PART = String.raw`(?<=\S[ ._(-]+)(?:part|pt)${GAP}(?:(\d{1,2})|${NUMBER_WORD})${END}${NO_YEAR_LATER}`;

const crossed: Form['read'] = ([season, episodes = '']) =>
  seasonAndEpisodes([season, episodes.replace(/([-&+ ._])\d+[x×]/gi, '$1').replace(/[x×_]/gi, ' ')]);

const part: Form['read'] = ([digits, word]) => onlyEpisodes(digits ? [digits] : inDigits(word));

export const SEASON_AND_EPISODE: readonly Form[] = [
  form(
    String.raw`(?:${START}|(?=s\d\de\d\d))s(\d{1,3}|${YEAR})(?:[ ._:/x-]| - )?ep?${GAP}(\d{1,5}${MORE_EPISODES})(?:v\d|[a-d])?(?!(?!hdtv)[b-z\d])`,
    seasonAndEpisodes,
  ),
  form(String.raw`${START}t(\d{1,2})e(\d{2,3}${MORE_EPISODES})${END}`, seasonAndEpisodes),
  form(
    String.raw`(?=\d{1,2}[x×])(?:(?<=\S[ ._[(-]+)|^${NO_YEAR_LATER})(?<!\D[257]\.)(\d{1,2})[x×](?!26[45])(\d{2,3}${MORE_CROSSED})${END}`,
    crossed,
  ),
  form(String.raw`${START}(${YEAR})x(\d\d)${END}`, crossed),
  form(
    String.raw`${START}(?:s|season )(\d{1,2})(?: - |[ ._](?=\d\d${END}))(?=\d\d)(${SMALL})${VERSION}(?!${IS_COMPLETE})${BEFORE_TAGS}`,
    seasonAndEpisodes,
  ),
  form(
    String.raw`${START}(?:${SEASON_WORD}|series|se?)[ ._:]{0,2}(\d{1,2})[ ._,/-]*(?:${EPISODE_WORD}|afl|ep?)[ ._:]{0,2}(\d{1,4}${MORE_EPISODES})${END}`,
    seasonAndEpisodes,
  ),
  // Spanish sites write episode 8 of season 3 as Cap.308.
  form(String.raw`(?<=\[)cap\.? ?(\d{1,2})(\d\d)(?:[_-]\1(\d\d))?(?=\])`, ([season, first, last = first]) =>
    seasonAndEpisodes([season, `${first}-${last}`]),
  ),
];

export const SEASONS: readonly Form[] = [
  form(String.raw`${START}s(\d{1,2}${MORE_SEASONS}|${YEAR})(?:d\d{1,2})?${END}`, onlySeasons),
  form(String.raw`第 ?(${HAN_RANGE}) ?季|(?<!\d)(\d{1,2}${TO}\d{1,2})季`, onlySeasons),
  // 期 is a season in Japanese, and an episode of a Chinese show.
  form(String.raw`第(${HAN_NUMBER})期(?=(?: - |\]? ?\[)\d\d(?![\dp])| ?第${HAN_NUMBER}[话話])`, onlySeasons),
  form(`[全共](${HAN_NUMBER})季`, ([count = '']) => ({ seasons: range(1, hanNumber(count)) })),
  form(
    String.raw`${START}(\d{1,2})[.ªº°a]? ?(?:temporada|sezon|сезон)(?![a-zа-я]|[ ._:]*\d{1,2}(?![\d.-]*[ .]*${EPISODE_SUFFIX})${END})`,
    onlySeasons,
  ),
  form(String.raw`${START}seasons?${GAP}(1(?:[ ._]\d{1,2}${END})+)`, ([list = '']) => {
    const seasons = numbersIn(list);
    return seasons.every((season, n) => season === n + 1) ? { seasons } : undefined;
  }),
  // "Open Season 2 2008" is a film, and "Friends Season 2 1995" is not.
  form(String.raw`${START}${SEASON_WORD}:?${GAP}(\d{1,2}${MORE_SEASONS})${END}(?![ ._(]*${YEAR})`, onlySeasons),
  form(String.raw`${START}(?:${SEASON_WORD}|series)${GAP}(\d{1,2}${MORE_SEASONS})${END}`, onlySeasons, 'ambiguous'),
  form(String.raw`${START}season[ ._]${NUMBER_WORD}${END}`, ([word]) => onlySeasons(inDigits(word))),
  form(
    String.raw`(?<=\S[ ._])(?:the[ ._])?(?:complete[ ._])?(?:(\d{1,2})(?:st|nd|rd|th)|(${ORDINALS.join('|')}))[ ._]season${END}`,
    ([digits, word = '']) => ({ seasons: [Number(digits ?? ORDINALS.indexOf(word.toLowerCase()) + 1)] }),
    'ambiguous',
  ),
];

export const EPISODES: readonly Form[] = [
  form(`更新?[至到]第?(${HAN_NUMBER})[集话話]?`, ([last = '']) => ({ episodes: range(1, hanNumber(last)) })),
  form(String.raw`第 ?(${HAN_RANGE}) ?[集话話期]|(?<!\d)(\d{1,4}${TO}\d{1,4})[集话話]`, onlyEpisodes),
  form(String.raw`제?(?<![\d-])(\d{1,4}(?:-\d{1,4})?)[. ]{0,2}${EPISODE_SUFFIX}`, onlyEpisodes, 'ambiguous'),
  form(
    String.raw`(?<=.)${START}(?:e(?=\d\d)|ep(?:\. ?|[ _])?\(?)(${SMALL}${MORE_EPISODES})${VERSION}${END}`,
    onlyEpisodes,
    'ambiguous',
  ),
  // "Star Wars Episode 4 A New Hope 1977" is a film.
  form(
    String.raw`${START}${EPISODE_WORD}:?${GAP}(${SMALL}${MORE_EPISODES})${END}(?:${NO_YEAR_LATER}|(?<=${READ.other}.*))`,
    onlyEpisodes,
    'ambiguous',
  ),
  form(
    String.raw`${START}(?=\d)(?<=.)(?<!(?:cd|dvd|dis[ck])[ ._])(\d{1,2})${GAP}of${GAP}(\d{1,2})${END}${NO_YEAR_LATER}`,
    ([episode, count]) => (Number(episode) <= Number(count) ? onlyEpisodes([episode]) : undefined),
    'ambiguous',
  ),
];

/** How many there are. It follows the episodes, since the name of a single one may give the count too. */
export const COUNTS: readonly Form[] = [
  form(String.raw`[全共](${HAN_NUMBER})[集话話]|(?<![\d第~-])(\d{1,3})[集话話]全`, ([before, after]) => ({
    scope: 'seasons',
    episodes: range(1, hanNumber(before ?? after ?? '')),
  })),
  form(String.raw`${START}(?:the[ ._])?(?:(?:complete|full)[ ._](?:tv[ ._])?|mini[ ._-]?)series${END}`, () => ({
    scope: 'series',
  })),
  // A count is never padded with a zero.
  form(
    String.raw`(?<!\d)(\d{2,3})集`,
    ([digits = '']) =>
      digits.startsWith('0') ? onlyEpisodes([digits]) : { scope: 'seasons', episodes: range(1, Number(digits)) },
    'ambiguous',
  ),
  form('全集', () => ({ scope: 'series' }), 'ambiguous'),
];

/** Films have parts too, but give their year after them. */
export const GUESSED: readonly Form[] = [
  form(String.raw`(?=\dx)(?<=\S[ ._-]+)(?<!\d\.)(\d)x(\d)${BEFORE_TAGS}${NO_YEAR_LATER}`, crossed, 'ambiguous'),
  form(String.raw`(?<=\S - )(\d{1,2})\.(\d\d)(?= - )${NO_YEAR_LATER}`, seasonAndEpisodes, 'guess'),
  form(PART + ON_TELEVISION, part, 'guess'),
  form(PART, part, 'in a series'),
  // Older scene names write episode 3 of season 1 as 103.
  form(
    String.raw`(?<=[^\s.]\.)(?!${YEAR}|26[45])(\d{1,2})(?!00)(\d\d)(?:[.-]\1(\d\d))?(?=\.)${BEFORE_TAGS}${ON_TELEVISION}${NO_YEAR_LATER}`,
    ([season, first, last = first]) => seasonAndEpisodes([season, `${first}-${last}`]),
    'guess',
  ),
];
