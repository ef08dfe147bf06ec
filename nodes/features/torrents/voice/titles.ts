import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import type { Phrase } from '../../../core/dialogue/phrase.ts';
import { isHedged } from '../../../core/dialogue/sentences.ts';
import { matchName, type TorrentMatch } from '../../../media/spoken/match.ts';

/** One title that was said, and the torrents that it may mean, the best first. */
export interface NamedTitle {
  matches: TorrentMatch[];
  /** The best match is the title, its start or most of it. */
  isClear: boolean;
  /** It has a word that may negate or describe, so only the whole title is beyond doubt. */
  isHedged: boolean;
}

const MOST_TITLES = 12;

export const isWhole = ({ matches }: NamedTitle): boolean => matches[0]?.fit === 'whole';

async function findTitle(phrase: Phrase, torrents: readonly Torrent[]): Promise<NamedTitle | undefined> {
  const { title, language } = phrase;
  if (title.text === '' || title.is('notATitle')) return undefined;
  // What seems to surround a title may be part of it: "Air Force One".
  const asSaid =
    title.text === phrase.text ? [] : await matchName(phrase.text, torrents, { literally: true, language });
  const hedged = isHedged(title.text, language);
  const matches =
    asSaid[0]?.fit === 'whole' ? asSaid : await matchName(title.text, torrents, { literally: hedged, language });
  const isClear = matches[0] !== undefined && matches[0].fit !== 'guess';
  return isClear || (matches[0] && !hedged) ? { matches, isClear, isHedged: hedged } : undefined;
}

/** Takes the longest run of pieces that is a title, so that "Pride and Prejudice and Heat" is two. */
async function findEach(pieces: readonly Phrase[], torrents: readonly Torrent[]): Promise<NamedTitle[] | undefined> {
  const [first] = pieces;
  if (!first) return [];
  for (const [index, last] of [...pieces.entries()].toReversed()) {
    const found = await findTitle(first.through(last), torrents);
    if (!found || (!found.isClear && index > 0)) continue;
    const rest = await findEach(pieces.slice(index + 1), torrents);
    return rest && [found, ...rest];
  }
  return undefined;
}

/** The titles in a phrase. `undefined` unless every one of them is found. */
export async function findTitles(phrase: Phrase, torrents: readonly Torrent[]): Promise<NamedTitle[] | undefined> {
  const whole = await findTitle(phrase, torrents);
  const pieces = phrase.pieces();
  const several =
    whole?.isClear || pieces.length < 2 || pieces.length > MOST_TITLES ? undefined : await findEach(pieces, torrents);
  return several ?? (whole && [whole]);
}
