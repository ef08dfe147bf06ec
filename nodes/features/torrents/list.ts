import * as Type from '@sinclair/typebox';
import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Where } from '../../core/features/condition.ts';
import type { Rule } from '../../core/features/rules.ts';
import { defineReadTool, type Context } from '../../core/gate/tool.ts';
import { recordOf } from '../../lib/json.ts';
import { Arguments, Choice } from '../../lib/schema.ts';
import { sentences, t } from '../../locales/text.ts';
import { amountOf } from './batch.ts';
import { findMatches, type MatchingParts } from './matching.ts';
import type { TorrentParts, Torrents } from './parts.ts';
import { SORT_FIELDS } from './sort-fields.ts';
import { DOWNLOADER_ARGUMENT, readLists, toTorrent, visibleTorrents, type FreshLists } from './view.ts';

export const SORT_ARGUMENT = Type.Optional(
  Choice(
    SORT_FIELDS.flatMap((field) => [field, `-${field}`]),
    { description: 'A field, smallest first; with a leading minus, largest first. Left out, addedAt.' },
  ),
);

/** A flow gets the whole list. Anyone else gets pages, so that an answer fits a message or a model. */
const PAGE = { usual: 50, most: 500 };

/** Unknown values come last either way, and ids break ties so that pages do not overlap. */
function comparatorFor(sortBy: string): (a: Torrent, b: Torrent) => number {
  const field = sortBy.replace(/^-/, '') as (typeof SORT_FIELDS)[number];
  const direction = sortBy.startsWith('-') ? -1 : 1;
  const collator = field === 'name' ? new Intl.Collator(undefined, { numeric: true }) : undefined;
  return (a, b) => {
    const [x, y] = [a[field], b[field]];
    if (x === y) return a.id < b.id ? -1 : 1;
    if (x === null || y === null) return x === null ? 1 : -1;
    return direction * (collator?.compare(a.name, b.name) ?? (x < y ? -1 : 1));
  };
}

/** A test for the torrents that a list picks by id, name or site, if it does. */
function namedBy(
  { conditions, clock }: MatchingParts,
  ids: string[] | undefined,
  filters: readonly unknown[],
): ((entry: Entry) => boolean) | undefined {
  const naming = filters
    .flatMap((where) => Object.entries(recordOf(where)))
    .flatMap(([key, value]) => (key === 'name' || key === 'site' ? [{ [key]: value }] : []));
  if (!ids && naming.length === 0) return undefined;
  const prefixes = ids?.map((prefix) => prefix.toLowerCase());
  const [rule, now, lookedUp] = [conditions.compile(...naming), clock.now(), {}];
  return (entry) =>
    (prefixes?.some((each) => entry.id.startsWith(each)) ?? true) && rule.test(entry, now, lookedUp) !== false;
}

/** A list's conditions, together with the call's filters. */
interface Query {
  rule: Rule;
  about: ReturnType<typeof namedBy>;
}

/** Throws a refusal for a bad condition. */
export function queryOf(parts: MatchingParts, context: Context, where: Where = {}, ids?: string[]): Query {
  const filters = [where, ...context.within];
  return { rule: parts.conditions.compile(...filters), about: namedBy(parts, ids, filters) };
}

/** Those that the caller may see and that meet the query, sorted. */
export async function findTorrents(
  parts: Torrents & MatchingParts,
  fresh: FreshLists,
  { rule, about, sortBy = 'addedAt' }: Query & { sortBy: string | undefined },
  context: Context,
): Promise<(ListedTorrent & { torrent: Torrent })[]> {
  const compare = comparatorFor(sortBy);
  return (await findMatches(parts, visibleTorrents(parts, fresh, context, about), () => rule))
    .map(({ listed }) => ({
      downloader: listed.downloader,
      entry: listed.entry,
      torrent: toTorrent(parts, listed, context.trusted),
    }))
    .sort((a, b) => compare(a.torrent, b.torrent));
}

export const torrentList = defineReadTool({
  name: 'torrent_list',
  description: 'Lists torrents, filtered, sorted and in pages.',
  effect: 'read',
  schema: ({ conditions }: TorrentParts) =>
    Arguments({
      downloader: DOWNLOADER_ARGUMENT,
      ids: Type.Optional(
        Type.Array(Type.String({ pattern: '^[0-9a-fA-F]{6,40}$' }), {
          description: 'Only these ids, each whole or its first 6 digits or more.',
          maxItems: 100,
        }),
      ),
      where: Type.Optional(Type.Unsafe<Where>(conditions.schema)),
      sortBy: SORT_ARGUMENT,
      limit: Type.Optional(
        Type.Integer({
          minimum: 1,
          description: `Outside flows: ${PAGE.usual} if left out, and ${PAGE.most} at most.`,
        }),
      ),
      offset: Type.Optional(Type.Integer({ minimum: 0 })),
    }),
  async run({ downloader, ids, where, sortBy, limit, offset = 0 }, context, parts: TorrentParts) {
    // A bad condition is refused even while the client is away.
    const query = queryOf(parts, context, where, ids);
    const fresh = await readLists(parts.downloaders.select(downloader), { about: query.about });
    const matching = (await findTorrents(parts, fresh, { ...query, sortBy }, context)).map(({ torrent }) => torrent);
    const most = context.trusted ? (limit ?? Infinity) : Math.min(limit ?? PAGE.usual, PAGE.most);
    const data = matching.slice(offset, offset + most);
    const amount = amountOf(matching);
    const paged = data.length < matching.length;
    const found =
      matching.length === 0
        ? t('torrents.noneMatch')
        : paged
          ? t('torrents.foundAndPaged', { amount, shown: data.length })
          : t('torrents.found', { amount });
    const status = fresh.unanswered.length > 0 ? 'partial' : 'done';
    return { status, summary: sentences(found, ...fresh.unanswered), data, total: matching.length };
  },
});
