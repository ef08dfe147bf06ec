import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { Quota } from '../../core/hub/settings.ts';
import { isFlowOrOwner } from '../../core/roles.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { commaList, sentences, t, type Text } from '../../locales/text.ts';
import { isProtected } from '../torrents/protect-labels.ts';
import { isVisible, toTorrent } from '../torrents/view.ts';
import type { QuotaParts } from './parts.ts';

/** The data of a quota's refusal. */
export interface CleanupAdvice {
  /** How much of which quota it would take. */
  needs: { quota: string; bytes: number };
  /** The oldest finished torrents that would make room in a full quota, together with `otherFiles` if need be. */
  candidates?: Torrent[];
  /** What is in the quota's folder and belongs to none of its torrents, the largest first. */
  otherFiles?: { name: string; sizeBytes: number }[];
}

const MOST_LISTED = 50;
const MOST_NAMED = 10;

function named(all: readonly string[]): Text {
  const names = commaList(all.slice(0, MOST_NAMED));
  return all.length > MOST_NAMED ? t('quotas.andMore', { names, n: all.length - MOST_NAMED }) : names;
}

/** The first of them that add up to `bytes`, or all. */
function enoughOf<T>(all: readonly T[], bytes: number, sizeOf: (each: T) => number): T[] {
  let lacking = bytes;
  return all.filter((each) => {
    const isNeeded = lacking > 0;
    lacking -= sizeOf(each);
    return isNeeded;
  });
}

function clearable(parts: QuotaParts, quota: Quota, context: Context): (ListedTorrent & { bytes: number })[] {
  const { holdings, downloaders } = parts;
  const age = ({ entry }: ListedTorrent): string => entry.completedAt ?? entry.addedAt ?? '';
  return holdings
    .current()
    .flatMap((holding) => {
      const [downloader, entry] = [downloaders.find(holding.downloader), holdings.entryOf(holding)];
      if (holding.quota !== quota.name || !downloader || !entry?.complete) return [];
      const listed = { downloader, entry, bytes: holdings.bytesOf(holding) };
      return isProtected(parts, downloader, entry) || !isVisible(parts, listed, context) ? [] : listed;
    })
    .sort((a, b) => age(a).localeCompare(age(b)));
}

/** Names what would make room for `bytes` more, and never torrents whose deletion would not. */
export function withCleanupAdvice(
  parts: QuotaParts,
  quota: Quota,
  bytes: number,
  refusal: Outcome<never>,
  context: Context,
): Outcome<CleanupAdvice> {
  const { usedBytes, otherBytes } = parts.quotas.useOf(quota);
  const lacking = usedBytes + bytes - quota.maxTotalBytes;
  const finished = clearable(parts, quota, context);
  const finishedBytes = finished.reduce((sum, each) => sum + each.bytes, 0);
  const isEnough = finishedBytes >= lacking;
  const restBytes = isEnough ? lacking : lacking - (otherBytes ?? 0);
  const chosen = finishedBytes >= restBytes ? enoughOf(finished, restBytes, (each) => each.bytes) : [];
  // The names of files are not for a family member or a model.
  const maySeeFiles = context.trusted || isFlowOrOwner(context.principal);
  const otherFiles = maySeeFiles ? parts.quotas.otherFiles(quota) : [];
  const files = otherFiles.map(({ name, sizeBytes }) => `${plain(name, 60)} (${formatSize(sizeBytes)})`);
  const summary = sentences(
    refusal.summary,
    !isEnough && finished.length > 0 && t('quotas.clearingNotEnough', { size: formatSize(lacking) }),
    !!otherBytes &&
      t('quotas.otherFilesCount', { size: formatSize(otherBytes), names: files.length > 0 ? named(files) : 'none' }),
    chosen.length > 0 && t('quotas.couldBeCleared', { names: named(chosen.map(({ entry }) => plain(entry.name, 60))) }),
    chosen.length > 0 && otherBytes !== null && t('quotas.clearWithFiles'),
  );
  const data = {
    needs: { quota: quota.name, bytes },
    candidates: chosen.slice(0, MOST_LISTED).map((listed) => toTorrent(parts, listed, context.trusted)),
    ...(otherFiles.length > 0 && { otherFiles: otherFiles.slice(0, MOST_LISTED) }),
  };
  return { ...refusal, summary, data };
}
