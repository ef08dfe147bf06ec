import { isRecord, recordOf } from '../../../lib/json.ts';
import { joinPath, tidyPath } from '../../../lib/paths.ts';
import { hostOf, scrubForeign, scrubLinks } from '../../../lib/scrub.ts';
import type { Contact, Entry, FileList, State } from '../contract.ts';
import { contactOf, disowns, type TrackerAnswer } from '../shared/tracker-verdict.ts';
import { amountOf, dateOf, fractionOf, isAnnouncing, listIfWhole, listOf, textOf } from '../shared/values.ts';

/** `label` is left out of the answer while the Label plugin is off. */
export const FIELDS = [
  'name',
  'state',
  'message',
  'num_files',
  'total_wanted',
  'total_remaining',
  'ratio',
  'download_payload_rate',
  'upload_payload_rate',
  'eta',
  'finished_time',
  'time_added',
  'completed_time',
  'time_since_transfer',
  'total_uploaded',
  'all_time_download',
  'trackers',
  'tracker_status',
  'total_seeds',
  'label',
  'private',
  'download_location',
  'move_completed',
  'move_completed_path',
] as const;

export type DelugeField =
  | (typeof FIELDS)[number]
  | 'files'
  | 'file_progress'
  | 'max_download_speed'
  | 'paused'
  | 'queue'
  | 'num_peers'
  | 'num_seeds';
export type DelugeRow = Partial<Record<DelugeField, unknown>>;

const STATES = new Map<unknown, State>([
  ['Downloading', 'downloading'],
  ['Seeding', 'seeding'],
  ['Paused', 'paused'],
  ['Queued', 'queued'],
  ['Moving', 'moving'],
  ['Error', 'error'],
]);

/** libtorrent pads the files of a v2 or hybrid torrent with these, and never writes them. */
const PAD_FILE = /(^|\/)\.pad\/\d+$/;

const TRACKER_WORKS = /^(Announce OK|Warning: )/;

const JITTER_SECONDS = 30;

export const hasMetadata = (row: DelugeRow): boolean => (amountOf(row.num_files) ?? 0) > 0;

/** A magnet without metadata also reports nothing remaining. */
export const isComplete = (row: DelugeRow): boolean =>
  hasMetadata(row) && row.total_remaining === 0 && row.state !== 'Error';

const privateOf = (row: DelugeRow): boolean | null =>
  hasMetadata(row) && typeof row.private === 'boolean' ? row.private : null;

function foldersOf(row: DelugeRow): string[] {
  const final = row.move_completed === true && !isComplete(row) ? textOf(row.move_completed_path) : '';
  return [textOf(row.download_location), final].filter(Boolean);
}

/** Below the download folder. */
function namesOf(row: DelugeRow): string[] {
  const paths = listOf(row.files).map((file) => (isRecord(file) ? textOf(file.path) : ''));
  return paths.includes('') ? [] : paths.filter((path) => !PAD_FILE.test(path));
}

/** The top files and folders. There are several once a file has been renamed out of the torrent's folder. */
export const topsOf = (row: DelugeRow): string[] => [
  ...new Set(namesOf(row).map((path) => (/^([/\\]|\.\.|[a-z]:[/\\])/i.test(path) ? path : path.replace(/\/.*/s, '')))),
];

/** A file can also be renamed to a full path. */
const placed = (folder: string, name: string): string =>
  joinPath(name.startsWith('/') ? '' : folder, name.replace(/^\//, ''));

/** What `fileListOf` reads. */
export const FILE_FIELDS = [
  'files',
  'file_progress',
  'state',
  'num_files',
  'total_remaining',
  'download_location',
  'move_completed',
  'move_completed_path',
] as const;

export function fileListOf(row: DelugeRow): FileList | undefined {
  const progress = listOf(row.file_progress);
  const files = listOf(row.files)
    .map(recordOf)
    .map(({ path, size }, index) => {
      const sizeBytes = amountOf(size) ?? 0;
      return { name: textOf(path), sizeBytes, doneBytes: Math.floor(sizeBytes * fractionOf(progress[index])) };
    })
    .filter(({ name }) => !PAD_FILE.test(name));
  const folders = foldersOf(row).map(tidyPath);
  const final = row.move_completed === true ? tidyPath(textOf(row.move_completed_path)) : '';
  return listIfWhole({ folders, files, ...(final && !folders.includes(final) && { folderAfterCheck: final }) });
}

function errorOf(row: DelugeRow): string | null {
  if (row.state === 'Error') return scrubForeign(textOf(row.message)) || 'Deluge reports an error.';
  const complaint = /^(?:Error|Warning): (.+)/s.exec(textOf(row.tracker_status))?.[1];
  return complaint ? scrubForeign(complaint) : null;
}

/** Deluge shows only the last thing that any of the trackers said. */
function unregisteredOf(row: DelugeRow, state: State): boolean | null {
  const trackers = listOf(row.trackers).length;
  if (trackers === 0) return false;
  if (!isAnnouncing(state)) return null;
  const status = textOf(row.tracker_status);
  if (TRACKER_WORKS.test(status)) return false;
  const message = /^Error: (.+)/s.exec(status)?.[1];
  return trackers === 1 && message !== undefined && disowns(message) ? true : null;
}

/** What `contactIn` reads. */
export const CONTACT_FIELDS = ['trackers', 'tracker_status', 'num_peers', 'num_seeds'] as const;

export function contactIn(row: DelugeRow): Contact {
  const status = textOf(row.tracker_status);
  const message = /^Error: (.+)/s.exec(status)?.[1];
  const answer: TrackerAnswer =
    message === undefined
      ? { status: TRACKER_WORKS.test(status) ? 'working' : 'waiting' }
      : { status: 'failed', message };
  return contactOf(Number(row.num_peers) + Number(row.num_seeds), listOf(row.trackers).length > 0 ? [answer] : []);
}

/** The time since a transfer stands still on an idle torrent, so without new traffic the earliest reading holds. */
function lastActiveOf(row: DelugeRow, nowMs: number, old: Entry | undefined): string | null {
  const since = amountOf(row.time_since_transfer);
  if (since === null) return null;
  const seconds = Math.floor(nowMs / 1000) - since;
  const idle = old?.uploadedBytes === row.total_uploaded && old?.downloadedBytes === row.all_time_download;
  const before = idle ? old?.lastActiveAt : null;
  return before && Date.parse(before) / 1000 < seconds + JITTER_SECONDS ? before : dateOf(seconds);
}

export function toEntry(
  id: string,
  row: DelugeRow,
  more: { tops: readonly string[]; nowMs: number; old?: Entry | undefined },
): Entry {
  const known = hasMetadata(row);
  const complete = isComplete(row);
  const state = STATES.get(row.state) ?? 'checking';
  const [size, left] = [amountOf(row.total_wanted), amountOf(row.total_remaining)];
  const tops = more.tops.length > 0 ? more.tops : [textOf(row.name) || id];
  const roots = [...new Set(foldersOf(row).flatMap((folder) => tops.map((top) => placed(folder, top))))];
  const tracker = listOf(row.trackers).find(isRecord);
  return {
    id,
    name: scrubLinks(textOf(row.name)) || id,
    state: state === 'downloading' && !known ? 'metadata' : state,
    complete,
    // Its own `progress` is 100 after an error, and follows the move while it moves.
    progress: complete ? 1 : size && left ? fractionOf(1 - left / size) : 0,
    sizeBytes: known ? size : null,
    remainingBytes: known && (complete || left !== 0) ? left : null,
    ratio: known ? amountOf(row.ratio) : null,
    downloadRate: amountOf(row.download_payload_rate),
    uploadRate: amountOf(row.upload_payload_rate),
    // A seed's `eta` counts down to its ratio limit.
    etaSeconds: complete || !known ? null : amountOf(row.eta) || null,
    // `seeding_time` stands still when some files were left out.
    seededSeconds: amountOf(row.finished_time),
    addedAt: dateOf(row.time_added),
    completedAt: complete ? dateOf(row.completed_time) : null,
    lastActiveAt: lastActiveOf(row, more.nowMs, more.old),
    site: tracker ? hostOf(textOf(tracker.url)) : null,
    labels: textOf(row.label) ? [textOf(row.label)] : [],
    category: textOf(row.label) || null,
    seeders: amountOf(row.total_seeds),
    unregistered: unregisteredOf(row, state),
    private: privateOf(row),
    error: errorOf(row),
    path: known ? (roots[0] ?? null) : null,
    roots,
    otherId: null,
    uploadedBytes: amountOf(row.total_uploaded),
    downloadedBytes: amountOf(row.all_time_download),
  };
}
