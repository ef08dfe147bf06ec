import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { DEFAULT_MAX_ITEM_BYTES, type Quota } from '../../core/hub/settings.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { commaList, sentences, t } from '../../locales/text.ts';
import { isIdleMagnet, type Holding } from '../torrents/holdings.ts';
import { isProtected } from '../torrents/protect-labels.ts';
import { isVisible, toTorrent } from '../torrents/view.ts';
import type { QuotaParts } from './parts.ts';

/** A torrent that is to be added. A magnet has only a hint of its size. */
export interface TorrentToAdmit {
  ids: string[];
  name: string | null;
  size: { bytes: number | null; hint: number | null };
}

export const leastBytesOf = ({ size }: Pick<TorrentToAdmit, 'size'>): number =>
  size.bytes ?? Math.max(1, size.hint ?? 1);

export interface CleanupAdvice {
  /** The oldest finished torrents that would make room in a full quota. */
  candidates: Torrent[];
}

/** The limits and free space at a destination. They are read beforehand, so that `admit` need not wait. */
export interface Capacity {
  downloader: Downloader;
  quota: Quota | undefined;
  folder: string | undefined;
  /** Read only when the downloader has a floor. */
  freeBytes: number | null;
  /** The refusal, if there is a floor and the client cannot report free space at all. */
  unsupported: Outcome<never> | undefined;
}

export async function readCapacity(
  parts: QuotaParts,
  downloader: Downloader,
  quota: Quota | undefined,
  folder?: string | null,
): Promise<Capacity> {
  if (quota) await parts.quotas.measure(quota);
  const hasFloor = downloader.minFreeBytes !== undefined;
  const freeBytes = hasFloor ? await parts.binSpace.freeBytes({ downloader, folder }) : null;
  const unsupported = await downloader
    .require({ freeSpace: hasFloor && freeBytes === null })
    .then(() => undefined, outcomeOfError);
  return { downloader, quota, folder: folder ?? undefined, freeBytes, unsupported };
}

export const isLimited = ({ quota, downloader }: Pick<Capacity, 'quota' | 'downloader'>): boolean =>
  quota !== undefined || downloader.minFreeBytes !== undefined;

/** Bytes yet to be written to the downloader's disk: the rest of each entry that passes `counts`, and reservations. */
export function pendingBytes(
  { holdings, binned }: QuotaParts,
  downloader: Downloader,
  counts: (entry: Entry) => boolean = () => true,
): number {
  let bytes = 0;
  for (const entry of downloader.snapshot?.entries.values() ?? []) {
    if (!entry.complete && counts(entry) && !binned.has({ downloader, entry }))
      bytes += pendingBytesOf(holdings.holdingOf(downloader.name, entry), entry);
  }
  const reservations = holdings
    .current()
    .filter((holding) => holding.downloader === downloader.name && !holdings.entryOf(holding));
  return reservations.reduce((sum, holding) => sum + holding.bytes, bytes);
}

/** The free space that a downloader needs for what it has yet to write, and `bytes` more. */
export const neededBytes = (
  parts: QuotaParts,
  downloader: Downloader,
  bytes: number,
  counts?: (entry: Entry) => boolean,
): number => (downloader.minFreeBytes ?? 0) + pendingBytes(parts, downloader, counts) + bytes;

function pendingBytesOf(holding: Holding | undefined, entry: Entry): number {
  if (holding?.magnet === 'awaited') return holding.bytes;
  return holding && isIdleMagnet(holding, entry) ? 0 : (entry.remainingBytes ?? holding?.bytes ?? 0);
}

/** The refusal if writing `bytes`, on top of the `pending` bytes, would leave less free space than the floor. */
export function floorRefusal(
  { downloader, freeBytes, unsupported }: Capacity,
  pending: number,
  bytes: number,
): Outcome<never> | undefined {
  const { name, minFreeBytes } = downloader;
  if (minFreeBytes === undefined) return undefined;
  if (unsupported) return unsupported;
  if (freeBytes === null) {
    return refused('space_unknown', t('quotas.spaceUnknown', { downloader: name }));
  }
  if (freeBytes - pending - bytes >= minFreeBytes) return undefined;
  const [left, floor] = [formatSize(Math.max(0, freeBytes - pending)), formatSize(minFreeBytes)];
  return refused('low_space', t('quotas.lowSpace', { downloader: name, left, floor }));
}

/** The refusal if something of this size does not fit. `ownBytes` is what the holdings already count for it. */
export function quotaRefusal(
  { quotas }: QuotaParts,
  quota: Quota | undefined,
  bytes: number,
  ownBytes = 0,
): Outcome<never> | undefined {
  if (!quota) return undefined;
  const name = plain(quota.name, 60);
  const size = formatSize(bytes);
  const most = Math.min(quota.maxItemBytes, quota.maxTotalBytes);
  if (bytes > most) {
    return refused('too_big', t('quotas.tooBig', { size, name, most: formatSize(most) }));
  }
  const usedBytes = quotas.useOf(quota).usedBytes - ownBytes;
  if (usedBytes + bytes <= quota.maxTotalBytes) return undefined;
  const [used, total] = [formatSize(usedBytes), formatSize(quota.maxTotalBytes)];
  return refused('quota_full', t('quotas.full', { name, used, total }));
}

/**
 * How many bytes to reserve, or the refusal. Synchronous, so that the caller can reserve before anything else runs.
 * A magnet's size is `null`; its hint can refuse it, but never makes its reservation smaller.
 */
export function admit(
  parts: QuotaParts,
  capacity: Capacity,
  { size, ids, name }: TorrentToAdmit,
  context: Context,
): number | Outcome<CleanupAdvice> {
  const { downloader, quota, freeBytes } = capacity;
  const least = leastBytesOf({ size });
  const pending = downloader.minFreeBytes === undefined ? 0 : pendingBytes(parts, downloader);
  // Its own earlier reservation, or its own files if they are already there, must not count against it.
  const own =
    parts.holdings.bytesCounted(quota?.name, { downloader: downloader.name, ids }) ||
    Math.min(size.bytes ?? 0, parts.quotas.otherBytesAt(quota, `${capacity.folder}/${name}`));
  const refusal = quotaRefusal(parts, quota, least, own) ?? floorRefusal(capacity, pending, least);
  if (refusal)
    return refusal.code === 'quota_full' && quota
      ? withCleanupAdvice(parts, quota, least - own, refusal, context)
      : refusal;
  if (size.bytes !== null || !isLimited(capacity)) return size.bytes ?? 0;
  return Math.min(
    quota
      ? Math.min(quota.maxItemBytes, quota.maxTotalBytes - parts.quotas.useOf(quota).usedBytes + own)
      : DEFAULT_MAX_ITEM_BYTES,
    freeBytes === null ? Infinity : freeBytes - pending - (downloader.minFreeBytes ?? 0),
  );
}

/** Names the oldest finished torrents that would make room. */
function withCleanupAdvice(
  parts: QuotaParts,
  quota: Quota,
  bytes: number,
  refusal: Outcome<never>,
  context: Context,
): Outcome<CleanupAdvice> {
  const { holdings, downloaders, quotas } = parts;
  const finished = holdings.current().flatMap((holding): ListedTorrent[] => {
    const [downloader, entry] = [downloaders.find(holding.downloader), holdings.entryOf(holding)];
    const clearable = downloader && entry?.complete && !isProtected(parts, downloader, entry);
    return holding.quota === quota.name && downloader && entry && clearable ? [{ downloader, entry }] : [];
  });
  const age = ({ entry }: ListedTorrent): string => entry.completedAt ?? entry.addedAt ?? '';
  let lacking = quotas.useOf(quota).usedBytes + bytes - quota.maxTotalBytes;
  const candidates = finished
    .filter((listed) => isVisible(parts, listed, context))
    .sort((a, b) => age(a).localeCompare(age(b)))
    .filter(({ entry }) => {
      const needed = lacking > 0;
      lacking -= entry.sizeBytes ?? 0;
      return needed;
    })
    .slice(0, 50)
    .map((listed) => toTorrent(parts, listed, context.trusted));
  const names = candidates.slice(0, 3).map(({ name }) => plain(name, 60));
  const advice = names.length > 0 && t('quotas.couldBeCleared', { names: commaList(names) });
  return { ...refusal, summary: sentences(refusal.summary, advice), data: { candidates } };
}
