import * as Type from '@sinclair/typebox';
import type { Entry, ListNeeds, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Snapshot } from '../../connectors/downloaders/snapshot.ts';
import type { Context } from '../../core/gate/tool.ts';
import { causeOf } from '../../lib/fault.ts';
import { valuesAndFaults } from '../../lib/settle.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Torrents } from './parts.ts';

type ViewParts = Pick<Torrents, 'holdings' | 'binned'>;

/** Fresh lists of some downloaders, and why the others gave none. */
export interface FreshLists {
  lists: { downloader: Downloader; snapshot: Snapshot }[];
  unanswered: Text[];
}

export const DOWNLOADER_ARGUMENT = Type.Optional(
  Type.String({ minLength: 1, description: "A downloader's name. Left out, all of them." }),
);

export const idsArgument = (most: number) =>
  Type.Array(Type.String({ pattern: '^[0-9a-fA-F]{40}$' }), {
    description: 'Torrent ids, as torrent_list gives them.',
    maxItems: most,
  });

/** Throws when no downloader answers. */
export async function readLists(downloaders: readonly Downloader[], needs?: ListNeeds): Promise<FreshLists> {
  const { values: lists, faults } = await valuesAndFaults(
    downloaders.map(async (downloader) => ({ downloader, snapshot: await downloader.fresh(needs) })),
  );
  return { lists, unanswered: faults.map(causeOf) };
}

/** The public shape, as a copy that the receiver may change. */
export function toTorrent(
  { holdings }: Pick<Torrents, 'holdings'>,
  { downloader, entry }: ListedTorrent,
  trusted: boolean,
): Torrent {
  const torrent: Torrent = {
    id: entry.id,
    downloader: downloader.name,
    name: entry.name,
    state: entry.state,
    complete: entry.complete,
    progress: entry.progress,
    sizeBytes: entry.sizeBytes,
    remainingBytes: entry.remainingBytes,
    ratio: entry.ratio,
    downloadRate: entry.downloadRate,
    uploadRate: entry.uploadRate,
    etaSeconds: entry.etaSeconds,
    seededSeconds: entry.seededSeconds,
    addedAt: entry.addedAt,
    completedAt: entry.completedAt,
    lastActiveAt: entry.lastActiveAt,
    site: entry.site,
    labels: [...entry.labels],
    category: entry.category,
    seeders: entry.seeders,
    unregistered: entry.unregistered,
    private: entry.private,
    owner: holdings.holdingOf(downloader.name, entry)?.owner ?? null,
    error: entry.error,
  };
  if (trusted) torrent.path = entry.path;
  return torrent;
}

/** Whether the caller may see what this person added. */
export const seesOwner = ({ principal }: Context, owner: string | null | undefined): boolean =>
  !principal.ownOnly || (principal.person !== undefined && owner === principal.person.name);

/** Nobody sees a torrent that is in the bin. */
export function isVisible({ holdings, binned }: ViewParts, listed: ListedTorrent, context: Context): boolean {
  if (binned.has(listed)) return false;
  return (
    !context.principal.ownOnly || seesOwner(context, holdings.holdingOf(listed.downloader.name, listed.entry)?.owner)
  );
}

/** `only` spares a large library the work for torrents that are not wanted anyway. */
export function visibleTorrents(
  parts: ViewParts,
  fresh: FreshLists,
  context: Context,
  only: (entry: Entry) => boolean = () => true,
): ListedTorrent[] {
  const visible: ListedTorrent[] = [];
  for (const { downloader, snapshot } of fresh.lists)
    for (const entry of snapshot.entries.values())
      if (only(entry) && isVisible(parts, { downloader, entry }, context)) visible.push({ downloader, entry });
  return visible;
}

/** A torrent that the caller may not see is missing, exactly like one that does not exist. */
export function findByIds(
  parts: ViewParts,
  fresh: FreshLists,
  ids: readonly string[],
  context: Context,
): { found: ListedTorrent[]; missing: string[] } {
  const found: ListedTorrent[] = [];
  const missing: string[] = [];
  for (const id of new Set(ids.map((each) => each.toLowerCase()))) {
    const listed = fresh.lists
      .flatMap(({ downloader, snapshot }) => {
        const entry = snapshot.entries.get(id);
        return entry ? [{ downloader, entry }] : [];
      })
      .filter((each) => isVisible(parts, each, context));
    if (listed.length === 0) missing.push(id);
    found.push(...listed);
  }
  return { found, missing };
}

export const NOTHING_SELECTED = t('torrents.nothingSelected');
