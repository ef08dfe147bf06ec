import { isRecord, recordOf } from '../../../lib/json.ts';
import { hostOf, scrubForeign, scrubLinks } from '../../../lib/scrub.ts';
import type { Entry, FileList, State } from '../contract.ts';
import { joinPath, tidyPath } from '../../../lib/paths.ts';
import { amountOf, dateOf, ENDLESS_RATIO, fractionOf, listIfWhole, listOf, textOf } from '../shared/values.ts';

export const FIELDS = [
  'id',
  'hashString',
  'name',
  'status',
  'error',
  'errorString',
  'metadataPercentComplete',
  'percentDone',
  'sizeWhenDone',
  'leftUntilDone',
  'uploadRatio',
  'rateDownload',
  'rateUpload',
  'eta',
  'secondsSeeding',
  'addedDate',
  'doneDate',
  'activityDate',
  'uploadedEver',
  'downloadedEver',
  'trackers',
  'labels',
  'isPrivate',
  'downloadDir',
] as const;

export type TransmissionField =
  (typeof FIELDS)[number] | 'files' | 'trackerStats' | 'startDate' | 'queuePosition' | 'peersConnected';
export type TransmissionRow = Partial<Record<TransmissionField, unknown>>;

/** By `status`: stopped, then waiting to and doing each of verify, download and seed. */
const STATES: readonly State[] = ['paused', 'checking', 'checking', 'queued', 'downloading', 'queued', 'seeding'];
/** 1 and 2 are a tracker's warning and error, which stop nothing. */
const LOCAL_ERROR = 3;
const INFINITE_RATIO = -2;
export const UNFINISHED_SUFFIX = '.part';

const hasMetadata = (row: TransmissionRow): boolean => row.metadataPercentComplete === 1;

/** Nothing is reported as remaining for a magnet without metadata either, or for a torrent whose last write failed. */
const isComplete = (row: TransmissionRow): boolean =>
  hasMetadata(row) && row.leftUntilDone === 0 && row.error !== LOCAL_ERROR;

function stateOf(row: TransmissionRow): State {
  if (row.error === LOCAL_ERROR) return 'error';
  const state = (typeof row.status === 'number' ? STATES[row.status] : undefined) ?? 'checking';
  return state === 'downloading' && !hasMetadata(row) ? 'metadata' : state;
}

export const labelsOf = (labels: unknown): string[] => listOf(labels).map((label) => scrubLinks(textOf(label)));

/** `temporary` is the daemon's folder for incomplete downloads, if it uses one. */
export function toEntry(row: TransmissionRow, temporary: string | undefined): Entry {
  const id = textOf(row.hashString).toLowerCase();
  const known = hasMetadata(row);
  const complete = isComplete(row);
  const tracker = listOf(row.trackers).find(isRecord);
  const roots = rootsOf(row, temporary);
  return {
    id,
    name: scrubLinks(textOf(row.name)) || id,
    state: stateOf(row),
    complete,
    progress: known ? fractionOf(row.percentDone) : 0,
    sizeBytes: known ? amountOf(row.sizeWhenDone) : null,
    remainingBytes: known && (complete || row.leftUntilDone !== 0) ? amountOf(row.leftUntilDone) : null,
    ratio: known ? (row.uploadRatio === INFINITE_RATIO ? ENDLESS_RATIO : amountOf(row.uploadRatio)) : null,
    downloadRate: amountOf(row.rateDownload),
    uploadRate: amountOf(row.rateUpload),
    // A seed's `eta` counts down to its ratio limit.
    etaSeconds: complete || !known ? null : amountOf(row.eta),
    seededSeconds: amountOf(row.secondsSeeding),
    addedAt: dateOf(row.addedDate),
    completedAt: complete ? dateOf(row.doneDate) : null,
    lastActiveAt: dateOf(row.activityDate),
    site: tracker ? hostOf(textOf(tracker.announce)) : null,
    labels: labelsOf(row.labels),
    category: null,
    seeders: null,
    unregistered: tracker ? null : false,
    private: privateOf(row),
    error: row.error ? scrubForeign(textOf(row.errorString)) || 'Transmission reports an error.' : null,
    path: known ? (roots[0] ?? null) : null,
    roots,
    otherId: null,
    uploadedBytes: amountOf(row.uploadedEver),
    downloadedBytes: amountOf(row.downloadedEver),
  };
}

const privateOf = (row: TransmissionRow): boolean | null =>
  hasMetadata(row) && typeof row.isPrivate === 'boolean' ? row.isPrivate : null;

function foldersOf(row: TransmissionRow, temporary: string | undefined): string[] {
  return [textOf(row.downloadDir), isComplete(row) ? '' : (temporary ?? '')].filter(Boolean);
}

/** The name follows a rename of the top file or folder. On disk, 4.x may replace characters that Windows forbids. */
function rootsOf(row: TransmissionRow, temporary: string | undefined): string[] {
  const name = textOf(row.name);
  const tops = [
    name,
    name
      .trim()
      .replace(/\.+$/, '')
      .replace(/[<>:"/\\|?*]/g, '_') || name,
  ];
  const roots = foldersOf(row, temporary).flatMap((folder) => tops.map((top) => joinPath(folder, top)));
  return [...new Set(isComplete(row) ? roots : [...roots, ...roots.map((root) => root + UNFINISHED_SUFFIX)])];
}

/** What `fileListOf` reads. */
export const FILE_FIELDS = [
  'id',
  'hashString',
  'files',
  'downloadDir',
  'metadataPercentComplete',
  'leftUntilDone',
  'error',
] as const;

export function fileListOf(row: TransmissionRow, temporary: string | undefined): FileList | undefined {
  if (!hasMetadata(row)) return undefined;
  const files = listOf(row.files)
    .map(recordOf)
    .map(({ name, length, bytesCompleted }) => ({
      name: textOf(name),
      sizeBytes: amountOf(length) ?? 0,
      doneBytes: amountOf(bytesCompleted) ?? 0,
    }));
  return listIfWhole({ folders: foldersOf(row, temporary).map(tidyPath), files, unfinishedSuffix: UNFINISHED_SUFFIX });
}
