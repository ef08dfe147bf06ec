import type { FeedItem } from '../../../connectors/feeds/read.ts';
import { inSlices } from '../../../lib/slices.ts';
import { formatDuration } from '../../../lib/units.ts';
import { t, type Text } from '../../../locales/text.ts';
import { withoutVersion, type ItemId } from '../history.ts';
import { failuresOf, type ItemRecord } from '../record.ts';
import type { Following } from '../rules.ts';
import { readPart, type Part } from './part.ts';
import { loadNameKey, PartIndex, unitsOf, type Cover, type NameKey } from './part-index.ts';
import type { TakenPart, TakenSoFar } from './taken.ts';

/** An item that has passed the filters. */
export interface Candidate {
  id: ItemId;
  item: FeedItem;
  record: ItemRecord | undefined;
}

export type Choice =
  | { action: 'send'; part: Part; why?: Text }
  /** One that is held is kept, to be sent later if need be. */
  | { action: 'hold' | 'skip'; rule: 'once' | 'waitFor'; why: Text };

type Taken = TakenPart & { id: ItemId };

interface Ranked extends Candidate {
  part: Part;
  rank: number;
  since: number;
}

const heightOf = ({ resolution }: Part): number => parseInt(resolution ?? '0');
const breadthOf = ({ scope, seasons, episodes }: Part): number =>
  scope === 'series' ? 1e9 : scope === 'seasons' ? 1e4 * seasons.length : episodes.length;
const hasFailed = ({ record }: Candidate): boolean => record !== undefined && failuresOf(record) > 0;

/** The best first. Among equals the feed's order stands. */
const byMerit = (a: Ranked, b: Ranked): number =>
  Number(hasFailed(a)) - Number(hasFailed(b)) ||
  a.rank - b.rank ||
  breadthOf(b.part) - breadthOf(a.part) ||
  Number(b.part.isProper) - Number(a.part.isProper) ||
  (b.item.release.seeders ?? 0) - (a.item.release.seeders ?? 0);

/** Whether it mends the very thing that was taken, in a quality that is no worse, and is the first to do so. */
function mends({ part, rank }: Ranked, taken: readonly Taken[], following: Following): boolean {
  const isAsGood = (had: Taken): boolean => {
    const hadRank = following.rankOf(had.title, had.part.resolution);
    return rank < hadRank || (rank === hadRank && heightOf(part) >= heightOf(had.part));
  };
  return (
    part.isProper &&
    taken.every((had) => !had.part.isProper) &&
    taken.some((had) => unitsOf(had.part).join() === unitsOf(part).join() && isAsGood(had))
  );
}

/** It is kept as a spare while what stands in its place, perhaps chosen just now, may still fail. */
function leftOut({ part }: Ranked, { by }: Cover<Taken>, taken: TakenSoFar): Choice {
  const title = by[0]?.title ?? '';
  const mayFail = by.some(({ id }) => !taken.rows.has(id) || taken.mayFail(id));
  const why = t('feedItems.takenAs', { scope: part.scope, title, more: by.length - 1 });
  return { action: mayFail ? 'hold' : 'skip', rule: 'once', why };
}

/** Gives, for each of them, when the first release with any of its episodes was seen. */
async function firstSeenIn(ranked: readonly Ranked[], keyOf: NameKey): Promise<(each: Ranked) => number> {
  const contentOf = ({ part }: Ranked): string => JSON.stringify([part.names, part.year, unitsOf(part)]);
  // One of each content is enough, however many releases it has.
  const earliest = new Map<string, Ranked>();
  await inSlices(ranked, (each) => {
    const content = contentOf(each);
    if (each.since < (earliest.get(content)?.since ?? Infinity)) earliest.set(content, each);
  });
  const index = new PartIndex<Ranked>(keyOf);
  await inSlices(earliest.values(), (each) => index.add(each));
  return ({ part, since }) => index.coverOf(part).by.reduce((least, other) => Math.min(least, other.since), since);
}

/** Chooses one release of each episode or film that is not yet taken. What is neither gets no choice. */
export async function choose(
  candidates: readonly Candidate[],
  taken: TakenSoFar,
  following: Following,
  now: number,
): Promise<Map<string, Choice>> {
  const choices = new Map<string, Choice>();
  const ranked: Ranked[] = [];
  await inSlices(candidates, (candidate) => {
    const { release } = candidate.item;
    const part = readPart(release, now, following.once);
    if (!part || (part.scope === 'film') !== (following.once === 'film')) return;
    const since = Math.min(candidate.record?.since ?? now, now);
    ranked.push({ ...candidate, part, since, rank: following.rankOf(release.title, part.resolution) });
  });
  if (ranked.length === 0) return choices;
  const rows = Array.from(taken.rows, ([id, row]) => ({ id, ...row }));
  const keyOf = await loadNameKey([...rows, ...ranked].map(({ part }) => part));
  const had = new PartIndex<Taken>(keyOf);
  await inSlices(rows, (row) => had.add(row));
  const firstSeen = following.waitMs > 0 ? await firstSeenIn(ranked, keyOf) : undefined;
  const waitLeftMs = (each: Ranked): number =>
    !firstSeen || each.rank === 0 || (each.record?.tries ?? 0) > 0 ? 0 : firstSeen(each) + following.waitMs - now;
  const overlapping: Ranked[] = [];
  const judge = (each: Ranked, mayOverlap: boolean): void => {
    const { id, item, part, record } = each;
    const send = (why?: Text): void => {
      had.add({ id, part, title: item.release.title });
      choices.set(item.key, { action: 'send', part, ...(why && { why }) });
    };
    if (taken.rows.has(id) || record?.isAskedFor) return send();
    // A pack that has grown does not count against itself.
    const cover = had.coverOf(part, (row) => withoutVersion(row.id) !== withoutVersion(id));
    if (!cover.hasMore) {
      if (following.propers && mends(each, cover.by, following)) return send(t('feedItems.isProper'));
      return void choices.set(item.key, leftOut(each, cover, taken));
    }
    if (cover.by.length > 0 && !mayOverlap) return void overlapping.push(each);
    const leftMs = waitLeftMs(each);
    if (leftMs <= 0) return send();
    const why = t('feedItems.waitsForBetter', { time: formatDuration(leftMs) });
    choices.set(item.key, { action: 'hold', rule: 'waitFor', why });
  };
  // What repeats some episodes is taken only for those that nothing else brings.
  await inSlices(ranked.sort(byMerit), (each) => judge(each, false));
  await inSlices(overlapping, (each) => judge(each, true));
  return choices;
}
