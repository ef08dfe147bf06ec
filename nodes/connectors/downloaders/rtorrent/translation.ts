import { baseName, joinPath, parentOf } from '../../../lib/paths.ts';
import { hostOf, scrubForeign, scrubLinks } from '../../../lib/scrub.ts';
import type { Contact, Entry, FileList, State } from '../contract.ts';
import { contactOf, verdictOf, type TrackerAnswer } from '../shared/tracker-verdict.ts';
import { dateOf, highestOf, isAnnouncing, listIfWhole, listOf, textOf } from '../shared/values.ts';
import { CUSTOM, decodeList } from './custom-fields.ts';

const TEXTS = {
  id: 'd.hash=',
  name: 'd.name=',
  directory: 'd.directory=',
  message: 'd.message=',
  category: 'd.custom1=',
  labels: `d.custom=${CUSTOM.labels}`,
  magnetName: `d.custom=${CUSTOM.name}`,
};

const NUMBERS = {
  isFolder: 'd.is_multi_file=',
  isMagnet: 'd.is_meta=',
  isPrivate: 'd.is_private=',
  isStarted: 'd.state=',
  isActive: 'd.is_active=',
  isHashing: 'd.hashing=',
  isChecked: 'd.is_hash_checked=',
  hasFailed: 'd.hashing_failed=',
  isComplete: 'd.complete=',
  hasAllWanted: 'd.is_partially_done=',
  size: 'd.size_bytes=',
  left: 'd.left_bytes=',
  ratioPerMille: 'd.ratio=',
  downRate: 'd.down.rate=',
  upRate: 'd.up.rate=',
  downloaded: 'd.down.total=',
  uploaded: 'd.up.total=',
  peers: 'd.peers_connected=',
  addedByUs: `d.custom=${CUSTOM.addedAt}`,
  addedByRutorrent: 'd.custom=addtime',
  started: 'd.timestamp.started=',
  finished: 'd.timestamp.finished=',
};

const TRACKERS =
  't.multicall=,t.url=,t.is_enabled=,t.success_counter=,t.failed_counter=,t.scrape_time_last=,t.scrape_complete=';

/** For `d.multicall2`. */
export const ROW_FIELDS = [...Object.values(TEXTS), ...Object.values(NUMBERS), TRACKERS];
/** For `f.multicall`. */
export const FILE_FIELDS = ['f.path=', 'f.size_bytes=', 'f.completed_chunks=', 'f.size_chunks='];

export type Row = Record<keyof typeof TEXTS, string> & Record<keyof typeof NUMBERS, number> & { trackers: unknown[][] };

export function rowOf(values: unknown): Row {
  const all = listOf(values);
  const row: Record<string, unknown> = {};
  let at = 0;
  for (const key in TEXTS) row[key] = textOf(all[at++]);
  for (const key in NUMBERS) row[key] = Number(all[at++]) || 0;
  const trackers = listOf(all[at]).map(listOf);
  row.trackers = trackers.filter(([url, isEnabled]) => isEnabled && !textOf(url).startsWith('dht:'));
  row.id = textOf(row.id).toLowerCase();
  return row as Row;
}

const TRACKER_MESSAGE = /^Tracker: \[(?:Failure reason "(.*)"|(.*))\]$/s;

/** rTorrent keeps one message for a torrent, so with several trackers nobody knows whose it is. */
function answersIn({ trackers, message }: Row): TrackerAnswer[] {
  const [, reason = ''] = (trackers.length === 1 && TRACKER_MESSAGE.exec(message)) || [];
  return trackers.map(([, , successes, failures]) =>
    failures ? { status: 'failed', message: reason } : { status: successes ? 'working' : 'waiting' },
  );
}

export const contactIn = (row: Row): Contact => contactOf(row.peers, answersIn(row));

function stateOf(row: Row, isDone: boolean): State {
  if (row.hasFailed || (!row.isActive && /^(storage error|hashing failed|could not resume)/i.test(row.message)))
    return 'error';
  if (row.isHashing) return 'checking';
  if (!row.isStarted || !row.isActive) return 'paused';
  return row.isMagnet ? 'metadata' : isDone ? 'seeding' : 'downloading';
}

function errorOf({ message }: Row, state: State): string | null {
  const [, reason, other] = TRACKER_MESSAGE.exec(message) ?? [];
  if (state === 'error') return scrubForeign(message) || 'rTorrent cannot open its files.';
  return (isAnnouncing(state) && scrubForeign(reason ?? other ?? '')) || null;
}

export function toEntry(row: Row, fullPath: (path: string) => string): Entry {
  const { id, trackers, isMagnet, downRate } = row;
  const isDone = !isMagnet && Boolean(row.isComplete || (row.isChecked && row.hasAllWanted));
  const state = stateOf(row, isDone);
  const complete = isDone && state !== 'error';
  const [sizeBytes, left] = isMagnet ? [null, null] : [row.size, isDone ? 0 : row.left];
  const directory = fullPath(row.directory);
  const path = isMagnet ? null : row.isFolder ? directory : joinPath(directory, row.name);
  const shownLabels = decodeList(row.category).map(scrubLinks);
  const verdict = isAnnouncing(state) || trackers.length === 0 ? verdictOf(answersIn(row)) : null;
  return {
    id,
    name: scrubLinks(isMagnet ? (decodeList(row.magnetName)[0] ?? id) : row.name),
    state,
    complete,
    progress: sizeBytes ? (sizeBytes - (left ?? 0)) / sizeBytes : 0,
    sizeBytes,
    remainingBytes: complete || left !== 0 ? left : null,
    ratio: !isMagnet && row.left < row.size ? row.ratioPerMille / 1000 : null,
    downloadRate: downRate,
    uploadRate: row.upRate,
    etaSeconds: left && downRate ? Math.ceil(left / downRate) : null,
    seededSeconds: null,
    addedAt: dateOf(row.addedByUs || row.addedByRutorrent || row.started),
    completedAt: complete ? dateOf(row.finished) : null,
    lastActiveAt: null,
    site: hostOf(textOf(trackers[0]?.[0])),
    labels: [...new Set([...shownLabels, ...decodeList(row.labels).map(scrubLinks)])],
    category: shownLabels[0] ?? null,
    seeders: highestOf(trackers.map(([, , , , countedAt, seeders]) => (countedAt ? seeders : null))),
    unregistered: verdict,
    private: isMagnet ? null : Boolean(row.isPrivate),
    error: errorOf(row, state),
    path,
    roots: path === null ? [] : [path],
    otherId: null,
    uploadedBytes: row.uploaded,
    downloadedBytes: isMagnet ? null : row.downloaded,
  };
}

/** In a text with an emoji, or one that is not UTF-8, rTorrent sends a question mark for each byte beyond ASCII. */
const mayBeGarbled = (text: string): boolean => text.includes('?') && /^[ -~]*$/.test(text);

export function fileListOf(
  directory: string,
  isFolder: boolean,
  isComplete: boolean,
  rows: unknown,
): FileList | undefined {
  const files = listOf(rows).map((row) => {
    const [path, size, donePieces, pieces] = listOf(row);
    const sizeBytes = Number(size);
    const doneBytes = isComplete || !pieces ? sizeBytes : Math.floor((sizeBytes * Number(donePieces)) / Number(pieces));
    return { path: textOf(path), sizeBytes, doneBytes };
  });
  const [folder = directory, top] = isFolder ? [parentOf(directory), `${baseName(directory)}/`] : [directory, ''];
  return listIfWhole({
    folders: [folder],
    files: files.map(({ path, ...sizes }) => ({ name: top + path, ...sizes })),
    ...([directory, ...files.map(({ path }) => path)].some(mayBeGarbled) && { mayBeMisspelt: true }),
  });
}
