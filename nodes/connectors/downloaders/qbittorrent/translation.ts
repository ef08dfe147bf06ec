import { recordOf } from '../../../lib/json.ts';
import { isAbsolute, joinPath, pathBelow, tidyPath } from '../../../lib/paths.ts';
import { hostOf, scrubLinks } from '../../../lib/scrub.ts';
import { isId, type Entry, type FileList, type ListedFile, type State } from '../contract.ts';
import { amountOf, dateOf, ENDLESS_RATIO, fractionOf, listIfWhole, textOf } from '../shared/values.ts';

const FIELDS = [
  'name',
  'state',
  'progress',
  'size',
  'total_size',
  'amount_left',
  'ratio',
  'dlspeed',
  'upspeed',
  'eta',
  'seeding_time',
  'added_on',
  'completion_on',
  'last_activity',
  'uploaded',
  'downloaded',
  'category',
  'tags',
  'save_path',
  'download_path',
  'content_path',
  'infohash_v1',
  'infohash_v2',
  'trackers_count',
  'num_complete',
  // Since 5.0.
  'has_metadata',
  'private',
  // Only in the newest builds.
  'has_tracker_error',
  'has_tracker_warning',
  'has_other_announce_error',
] as const;

/** What is kept of the client's 50 or more fields. Links hold passkeys, so only their hosts are kept. */
export type QbittorrentRow = Partial<Record<(typeof FIELDS)[number], unknown>> & {
  trackerHost?: string | null;
  magnetHost?: string | null;
};

/** What the list leaves out and `torrents/trackers` tells. */
export interface TrackerFindings {
  private: boolean | null;
  complaint: string | null;
  unregistered: boolean | null;
  /** `undefined` until its trackers have been read. */
  seeders: number | null | undefined;
  /** The list has shown a count above 0. */
  hadSeeders: boolean;
}

const STATE_OF = new Map<unknown, State>([
  ...statesFor('metadata', 'metaDL', 'forcedMetaDL'),
  ...statesFor('downloading', 'downloading', 'stalledDL', 'forcedDL'),
  ...statesFor('queued', 'queuedDL', 'queuedUP'),
  ...statesFor('paused', 'pausedDL', 'pausedUP', 'stoppedDL', 'stoppedUP'),
  ...statesFor('moving', 'moving'),
  ...statesFor('seeding', 'uploading', 'stalledUP', 'forcedUP'),
  ...statesFor('error', 'error', 'missingFiles'),
]);

function statesFor(state: State, ...names: string[]): [string, State][] {
  return names.map((name) => [name, state]);
}

const NO_ETA_SECONDS = 8_640_000;
export const UNFINISHED_SUFFIX = '.!qB';

const BLANK_ROW = JSON.stringify(
  Object.fromEntries([...FIELDS, 'trackerHost', 'magnetHost'].map((key) => [key, null])),
);

/**
 * Rows that are parsed whole share one V8 object shape. Built key by key, each would be a hash table several times the
 * size.
 */
export const blankRow = (): QbittorrentRow => JSON.parse(BLANK_ROW) as QbittorrentRow;

/** Applies a whole row or a delta. Tells whether anything that is kept has changed. */
export function mergeFields(row: QbittorrentRow, fields: Record<string, unknown>): boolean {
  let changed = false;
  const set = <Key extends keyof QbittorrentRow>(key: Key, value: QbittorrentRow[Key]): void => {
    changed ||= row[key] !== value;
    row[key] = value;
  };
  for (const key of FIELDS) if (fields[key] !== undefined) set(key, fields[key]);
  if (fields.tracker !== undefined) set('trackerHost', fields.tracker ? hostOf(textOf(fields.tracker)) : null);
  // On 4.x `tracker` is empty while none works, but the magnet always lists them.
  if (fields.magnet_uri !== undefined) set('magnetHost', firstTrackerHost(textOf(fields.magnet_uri)));
  return changed;
}

function firstTrackerHost(magnet: string): string | null {
  const link = /[?&]tr=([^&]+)/.exec(magnet)?.[1];
  return link ? hostOf(new URLSearchParams(`tr=${link}`).get('tr') ?? '') : null;
}

/** Checking, allocating and any state that we do not know share `checking`: no bytes are due, and nothing is wrong. */
export const stateOf = (row: QbittorrentRow): State => STATE_OF.get(row.state) ?? 'checking';

export const hasMetadata = (row: QbittorrentRow): boolean =>
  typeof row.has_metadata === 'boolean' ? row.has_metadata : Boolean(amountOf(row.total_size));

function isComplete(row: QbittorrentRow): boolean {
  if (!hasMetadata(row) || stateOf(row) === 'error' || row.amount_left !== 0) return false;
  // With every file deselected the progress is 0, and only the state says so.
  return row.progress === 1 || /^(stalled|paused|stopped|queued|forced)UP$/.test(textOf(row.state));
}

export function toEntry(id: string, row: QbittorrentRow, findings: TrackerFindings): Entry {
  const known = hasMetadata(row);
  const complete = isComplete(row);
  const eta = amountOf(row.eta);
  const [uploadedBytes, downloadedBytes] = [amountOf(row.uploaded), amountOf(row.downloaded)];
  const labels = [textOf(row.category), ...textOf(row.tags).split(',')].map((label) => scrubLinks(label.trim()));
  const hashes = [textOf(row.infohash_v1), textOf(row.infohash_v2).slice(0, 40)];
  return {
    id,
    name: scrubLinks(textOf(row.name)) || id,
    state: stateOf(row),
    complete,
    progress: complete ? 1 : fractionOf(row.progress),
    sizeBytes: known ? amountOf(row.size) : null,
    remainingBytes: known ? amountOf(row.amount_left) : null,
    ratio: known ? (row.ratio === -1 ? ENDLESS_RATIO : amountOf(row.ratio)) : null,
    downloadRate: amountOf(row.dlspeed),
    uploadRate: amountOf(row.upspeed),
    // A seed's `eta` counts down to its share limit.
    etaSeconds: complete || eta === null || eta >= NO_ETA_SECONDS ? null : eta,
    seededSeconds: amountOf(row.seeding_time),
    addedAt: dateOf(row.added_on),
    completedAt: complete ? dateOf(row.completion_on) : null,
    // Until a byte moves, `last_activity` is the time added.
    lastActiveAt: uploadedBytes || downloadedBytes ? dateOf(row.last_activity) : null,
    site: row.trackerHost ?? row.magnetHost ?? null,
    labels: [...new Set(labels.filter(Boolean))],
    category: labels[0] || null,
    seeders: seedersOf(row, findings),
    unregistered: row.trackers_count === 0 ? false : findings.unregistered,
    private: known ? (typeof row.private === 'boolean' ? row.private : findings.private) : null,
    error: errorOf(row) ?? findings.complaint,
    ...pathsOf(row),
    otherId: hashes.find((hash) => isId(hash) && hash !== id) ?? null,
    uploadedBytes,
    downloadedBytes,
  };
}

/**
 * `num_complete` is also 0 where no tracker gave a count, so a 0 needs the trackers' rows to bear it out. On 4.5 those
 * keep their first count, and there a fall to 0 is taken as it is.
 */
function seedersOf(row: QbittorrentRow, { seeders, hadSeeders }: TrackerFindings): number | null {
  if (row.trackers_count === 0 || seeders === null) return null;
  return amountOf(row.num_complete) || (seeders === 0 || (seeders !== undefined && hadSeeders) ? 0 : null);
}

/** The API gives no error text for these two states. */
function errorOf(row: QbittorrentRow): string | undefined {
  if (row.state === 'missingFiles') return 'Files are missing from the disk.';
  return row.state === 'error'
    ? 'qBittorrent reports an error, usually of the disk; its log has the cause.'
    : undefined;
}

/**
 * Until its first refresh after an add or a start, 4.5 leaves the folder out of `content_path`: it is the bare name, or
 * empty for files with no top folder in common.
 */
function contentOf(row: QbittorrentRow): string {
  const content = tidyPath(textOf(row.content_path));
  if (typeof row.content_path !== 'string' || !hasMetadata(row) || isAbsolute(content)) return content;
  const folder = (!isComplete(row) && textOf(row.download_path)) || textOf(row.save_path);
  return isAbsolute(folder) ? joinPath(folder, content) : content;
}

/** The folders that hold the content: where it is now comes first, then where it will or may go. */
function foldersOf(row: QbittorrentRow, content: string): string[] {
  const [final, temporary] = [tidyPath(textOf(row.save_path)), tidyPath(textOf(row.download_path))];
  // One folder is often inside the other, and then the deeper one is meant.
  const depth = (folder: string): number => (pathBelow(folder, content) === undefined ? -1 : folder.length);
  if (depth(temporary) > depth(final)) return [temporary, final].filter(Boolean);
  const settled = temporary === final || (isComplete(row) && row.state !== 'moving');
  return (settled ? [final] : [final, temporary]).filter(Boolean);
}

/**
 * `content_path` follows renames, but it is the file itself when a folder holds just one, and the whole download
 * folder when the files have no top folder in common. That folder is then the root, as nothing narrower is known.
 */
function pathsOf(row: QbittorrentRow): Pick<Entry, 'path' | 'roots'> {
  const reported = contentOf(row);
  const folders = foldersOf(row, reported);
  const content = reported.replace(/\.!qB$/, '');
  if (!hasMetadata(row) || content === '') {
    return { path: null, roots: folders.map((folder) => joinPath(folder, textOf(row.name))) };
  }
  const below = pathBelow(folders[0] ?? '', content);
  if (below === undefined) return { path: content, roots: [content, ...folders] };
  const [top = ''] = below.split('/');
  const roots = folders.map((folder) => (top === below && folder === folders[0] ? content : joinPath(folder, top)));
  const path = roots[0] ?? content;
  return { path, roots: isComplete(row) || top === '' ? roots : [...roots, path + UNFINISHED_SUFFIX] };
}

/** `files` is the reply of `torrents/files`, whose names follow renames and leave out the suffix for unfinished files. */
export function fileListOf(row: QbittorrentRow, reply: unknown[]): FileList | undefined {
  const files = reply.map(recordOf).map((file): ListedFile => {
    const sizeBytes = amountOf(file.size) ?? 0;
    return { name: textOf(file.name), sizeBytes, doneBytes: Math.floor(sizeBytes * fractionOf(file.progress)) };
  });
  const folders = foldersOf(row, contentOf(row));
  const temporary = tidyPath(textOf(row.download_path));
  const afterCheck = temporary && !folders.includes(temporary) && { folderAfterCheck: temporary };
  return listIfWhole({ folders, files, unfinishedSuffix: UNFINISHED_SUFFIX, ...afterCheck });
}
