import type { Destination, Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { DEFAULT_MAX_ITEM_BYTES, type Quota } from '../../core/hub/settings.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import type { Place } from '../bin/space.ts';
import { isIdleMagnet, type Holding } from '../torrents/holdings.ts';
import { withCleanupAdvice, type CleanupAdvice } from './advice.ts';
import { freeOnOtherDisks } from './other-disks.ts';
import type { QuotaParts } from './parts.ts';

/** A torrent that is to be added. A magnet has only a hint of its size. */
export interface TorrentToAdmit {
  ids: string[];
  name: string | null;
  size: { bytes: number | null; hint: number | null };
}

export const leastBytesOf = ({ size }: Pick<TorrentToAdmit, 'size'>): number =>
  size.bytes ?? Math.max(1, size.hint ?? 1);

/** The limits and free space at a destination. They are read beforehand, so that `admit` need not wait. */
export interface Capacity {
  downloader: Downloader;
  quota: Quota | undefined;
  folder: string | undefined;
  /** Read only when the downloader has a floor. */
  freeBytes: number | null;
  /** The same, for another disk that the download passes through. */
  freeElsewhere: number | undefined;
  /** The refusal, if there is a floor and the client cannot report free space at all. */
  unsupported: Outcome<never> | undefined;
}

export async function readCapacity(
  parts: QuotaParts,
  downloader: Downloader,
  quota: Quota | undefined,
  folder?: string | null,
  route: Omit<Destination, 'folder'> = { labels: [] },
): Promise<Capacity> {
  if (quota) await parts.quotas.measure(quota);
  const hasFloor = downloader.minFreeBytes !== undefined;
  const freeBytes = hasFloor ? await parts.binSpace.freeBytes({ downloader, folder }) : null;
  const unsupported = await downloader
    .require({ freeSpace: hasFloor && freeBytes === null })
    .then(() => undefined, outcomeOfError);
  const destination = { ...route, folder: folder ?? undefined };
  const freeElsewhere = freeBytes === null ? undefined : await freeOnOtherDisks(downloader, destination);
  return { downloader, quota, folder: destination.folder, freeBytes, freeElsewhere, unsupported };
}

/** Erases from the bin until `needed()` bytes are free, unless another disk would refuse the download anyway. */
export async function makeRoomAt(
  parts: QuotaParts,
  { downloader, folder }: Place,
  needed: () => number,
  route?: Omit<Destination, 'folder'>,
): Promise<boolean> {
  const { freeElsewhere = Infinity } = await readCapacity(parts, downloader, undefined, folder, route);
  return freeElsewhere >= needed() && parts.binSpace.makeRoom({ downloader, folder }, needed);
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
  { downloader, freeBytes, freeElsewhere = Infinity, unsupported }: Capacity,
  pending: number,
  bytes: number,
): Outcome<never> | undefined {
  const { name, minFreeBytes } = downloader;
  if (minFreeBytes === undefined) return undefined;
  if (unsupported) return unsupported;
  if (freeBytes === null) {
    return refused('space_unknown', t('quotas.spaceUnknown', { downloader: name }));
  }
  const least = Math.min(freeBytes, freeElsewhere);
  if (least - pending - bytes >= minFreeBytes) return undefined;
  const [left, floor] = [formatSize(Math.max(0, least - pending)), formatSize(minFreeBytes)];
  return refused(
    'low_space',
    sentences(t('quotas.lowSpace', { downloader: name, left, floor }), least < freeBytes && t('quotas.onOtherDisk')),
  );
}

/** The refusal if something of this size would not fit even into the empty quota. */
export function tooBigRefusal(quota: Quota, bytes: number): Outcome<never> | undefined {
  const most = Math.min(quota.maxItemBytes, quota.maxTotalBytes);
  if (bytes <= most) return undefined;
  const name = plain(quota.name, 60);
  return refused('too_big', t('quotas.tooBig', { size: formatSize(bytes), name, most: formatSize(most) }));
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
  const tooBig = tooBigRefusal(quota, bytes);
  if (tooBig) return tooBig;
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
  const { downloader, quota, freeBytes, freeElsewhere = Infinity } = capacity;
  const least = leastBytesOf({ size });
  const pending = downloader.minFreeBytes === undefined ? 0 : pendingBytes(parts, downloader);
  // Its own earlier reservation, or its own files if they are already there, must not count against it.
  const own =
    parts.holdings.bytesCounted(quota?.name, { downloader: downloader.name, ids }) ||
    Math.min(size.bytes ?? 0, parts.quotas.otherBytesAt(quota, `${capacity.folder}/${name}`));
  const overQuota = quotaRefusal(parts, quota, least, own);
  if (overQuota && quota) {
    const needs = { quota: quota.name, bytes: overQuota.code === 'too_big' ? least : least - own };
    return overQuota.code === 'too_big'
      ? { ...overQuota, data: { needs } }
      : withCleanupAdvice(parts, quota, needs.bytes, overQuota, context);
  }
  const refusal = floorRefusal(capacity, pending, least);
  if (refusal) return refusal;
  if (size.bytes !== null || !isLimited(capacity)) return size.bytes ?? 0;
  return Math.min(
    quota
      ? Math.min(quota.maxItemBytes, quota.maxTotalBytes - parts.quotas.useOf(quota).usedBytes + own)
      : DEFAULT_MAX_ITEM_BYTES,
    freeBytes === null ? Infinity : Math.min(freeBytes, freeElsewhere) - pending - (downloader.minFreeBytes ?? 0),
  );
}
