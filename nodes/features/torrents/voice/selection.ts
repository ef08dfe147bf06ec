import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import type { Phrase } from '../../../core/dialogue/phrase.ts';
import { isHedged } from '../../../core/dialogue/sentences.ts';
import type { Where } from '../../../core/features/condition.ts';
import type { Heard, Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { sentences, t } from '../../../locales/text.ts';
import { matchName } from '../../../media/spoken/match.ts';
import { allOf, isSelective, readDescriptions, type Description } from './description.ts';
import { listAll, NOT_ALL_SEEN, type Listing } from './speech.ts';
import { findTitles, isWhole, type NamedTitle } from './titles.ts';

/** What a sentence's `{torrents}` and `{except}` come to. `whole` is false if part of the list could not be seen. */
export type Selection =
  | { kind: 'everything' }
  | { kind: 'titles'; titles: NamedTitle[]; whole: boolean }
  | { kind: 'described'; torrents: Torrent[]; where: Where; spared: Torrent[]; whole: boolean };

type Subject = NamedTitle[] | Pick<Description, 'where' | 'sortBy' | 'limit'>;

const EVERYTHING: Subject = { where: {}, sortBy: undefined, limit: undefined };

/** A sentence can have several readings, and each needs the list. A `Speaker` lasts for one sentence. */
const listings = new WeakMap<Speaker, Promise<Listing | SpokenReply>>();

export function listOnce(speaker: Speaker): Promise<Listing | SpokenReply> {
  const listing = listings.get(speaker) ?? listAll(speaker);
  listings.set(speaker, listing);
  return listing;
}

function describedBy(phrase: Phrase, { now, isFamily }: Speaker): Subject | undefined {
  const description = isFamily
    ? undefined
    : readDescriptions(phrase, now).find((each) => !each.asks && isSelective(each));
  if (!description) return undefined;
  const { where, sortBy, limit, isExtreme } = description;
  return { where, sortBy, limit: limit ?? (isExtreme ? 1 : undefined) };
}

/** A whole title comes first, then a description, then whatever else resembles a title. */
async function subjectOf(phrase: Phrase, described: Subject | undefined, torrents: readonly Torrent[]) {
  const titles = await findTitles(phrase, torrents);
  return titles?.every(isWhole) ? titles : (described ?? titles);
}

function notFound(speaker: Speaker, heard: Heard, phrase: Phrase, whole: boolean): SpokenReply | undefined {
  const { title } = phrase;
  if (
    heard.everyday ||
    speaker.passesOn ||
    title.text === '' ||
    title.is('notATitle') ||
    isHedged(title.text, title.language)
  )
    return undefined;
  // A family member's finished film is moved to the library, and leaves the list.
  const none = speaker.isFamily ? t('voice.notFoundForFamily') : t('voice.notFound');
  const summary = phrase.pieces().length > 1 && !speaker.isFamily ? t('voice.notAllFound') : none;
  return { status: 'refused', code: 'not_found', summary: sentences(summary, !whole && NOT_ALL_SEEN) };
}

const torrentsOf = (titles: readonly NamedTitle[]): Torrent[] =>
  titles.flatMap(({ matches }) => matches.map(({ torrent }) => torrent));

async function listOf(
  speaker: Speaker,
  subject: Subject,
  more: Where[],
): Promise<(Listing & { where: Where }) | SpokenReply | undefined> {
  const where = allOf([...(Array.isArray(subject) ? [] : [subject.where]), ...more]);
  if (!where) return undefined;
  const listing = await listAll(speaker, where, Array.isArray(subject) ? undefined : subject.sortBy);
  if (!('torrents' in listing)) return listing;
  if (!Array.isArray(subject)) return { ...listing, where, torrents: listing.torrents.slice(0, subject.limit) };
  const named = new Set(torrentsOf(subject).map(({ id }) => id));
  return { ...listing, where, torrents: listing.torrents.filter(({ id }) => named.has(id)) };
}

/** Every torrent that an exception may mean is spared, and so is one of which a condition is unknown. */
async function withoutExceptions(speaker: Speaker, subject: Subject, except: Subject | undefined, only: Where) {
  const isByCondition = except !== undefined && !Array.isArray(except) && except.limit === undefined;
  const listing = await listOf(speaker, subject, isByCondition ? [only, { not: except.where }] : [only]);
  const excepted = except && !isByCondition ? await listOf(speaker, except, []) : { torrents: [] };
  if (!listing || !('torrents' in listing)) return listing;
  if (!excepted || !('torrents' in excepted)) return excepted;
  const spared: Torrent[] = excepted.torrents;
  const ids = new Set(spared.map(({ id }) => id));
  const torrents = listing.torrents.filter(({ id }) => !ids.has(id));
  return { ...listing, kind: 'described' as const, torrents, spared };
}

/** `undefined` if the words are about something else. A question takes only titles. */
export async function select(
  speaker: Speaker,
  heard: Heard,
  { takesDescriptions }: { takesDescriptions: boolean },
): Promise<Selection | SpokenReply | undefined> {
  const { torrents: phrase, except, only } = heard;
  const isEverything = !phrase || phrase.is('everything');
  // "Pause for an hour" may be meant for the music, so it is asked about like a description.
  if (isEverything && !except && !only && (phrase || !heard.duration)) return { kind: 'everything' };
  if (isEverything && (!takesDescriptions || speaker.isFamily)) return undefined;
  const description = phrase && takesDescriptions ? describedBy(phrase, speaker) : undefined;
  const described = isEverything ? EVERYTHING : description;
  const mayBeTitle = !isEverything && !heard.needsDescription;
  if (!described && !mayBeTitle) return undefined;
  const listing = await listOnce(speaker);
  if (!('torrents' in listing)) return heard.everyday && !described ? undefined : listing;
  const { torrents, whole } = listing;

  const subject = mayBeTitle ? await subjectOf(phrase, described, torrents) : described;
  if (!subject) return phrase && notFound(speaker, heard, phrase, whole);
  if (Array.isArray(subject)) {
    if (heard.everyday && !subject.every(({ isClear }) => isClear)) return undefined;
    // Where a name comes before the verb, a hedge in it may negate or question the verb.
    if (takesDescriptions && phrase?.comesFirst && subject.some((title) => title.isHedged && !isWhole(title)))
      return undefined;
    // "Stop Making Sense" is a film, not an order.
    if ((await matchName(heard.text, torrentsOf(subject), { literally: true, language: heard.language })).length > 0)
      return undefined;
    if (!except) return { kind: 'titles', titles: subject, whole };
  }
  const excepted = except && (await subjectOf(except, describedBy(except, speaker), torrents));
  if (except && !excepted) return notFound(speaker, heard, except, whole);
  return withoutExceptions(speaker, subject, excepted, only ?? {});
}
