import { isRecord, recordOf } from '../../../lib/json.ts';
import { isAbsolute, joinPath, pathBelow, tidyPath } from '../../../lib/paths.ts';
import { hostOf, scrubForeign, scrubLinks } from '../../../lib/scrub.ts';
import type { Entry, FileList, State } from '../contract.ts';
import { listIfWhole, listOf, textOf } from '../shared/values.ts';
import type { Job } from './jobs.ts';

const METADATA_MARK = '[METADATA]';

export const numberOf = (text: unknown): number | null => (/^\d+$/.test(textOf(text)) ? Number(text) : null);

const filesOf = (job: Job): Record<string, unknown>[] => listOf(job.files).map(recordOf);
const hasMetadata = (job: Job): boolean => isRecord(recordOf(job.bittorrent).info);

export function fileListOf(job: Job): FileList | undefined {
  if (!hasMetadata(job)) return undefined;
  const folder = tidyPath(textOf(job.dir));
  const files = filesOf(job).map(({ path, length, completedLength }) => ({
    name: pathBelow(folder, tidyPath(textOf(path))) ?? tidyPath(textOf(path)),
    sizeBytes: numberOf(length) ?? 0,
    doneBytes: numberOf(completedLength) ?? 0,
  }));
  return listIfWhole({ folders: [folder], files, progressFile: joinPath(folder, `${nameOf(job)}.aria2`) });
}

function rootsOf(job: Job, name: string): string[] {
  const folder = tidyPath(textOf(job.dir));
  const tops = fileListOf(job)?.files.map((file) =>
    isAbsolute(file.name) ? file.name : joinPath(folder, file.name.replace(/\/.*/s, '')),
  );
  return [...new Set(tops ?? [joinPath(folder, name)])];
}

/** `totalLength` is 0 until a job first runs. */
function sizeOf(job: Job): number {
  const wanted = filesOf(job).filter(({ selected }) => selected !== 'false');
  return wanted.reduce((sum, { length }) => sum + (numberOf(length) ?? 0), 0);
}

/** With some files left out, the lengths count whole pieces, and so can differ from the size. */
function remainingOf(job: Job, sizeBytes: number): number {
  if (job.status === 'complete' || job.seeder === 'true') return 0;
  const total = numberOf(job.totalLength);
  return total ? Math.max(0, Math.min(sizeBytes, total - (numberOf(job.completedLength) ?? 0))) : sizeBytes;
}

function stateOf(job: Job): State {
  if (job.status === 'error') return 'error';
  if (job.status === 'waiting') return 'queued';
  // `complete` means that it has stopped seeding.
  if (job.status === 'paused' || job.status === 'complete') return 'paused';
  if (job.status !== 'active' || job.verifiedLength !== undefined || job.verifyIntegrityPending === 'true')
    return 'checking';
  if (!hasMetadata(job)) return 'metadata';
  return job.seeder === 'true' ? 'seeding' : 'downloading';
}

function nameOf(job: Job): string {
  const { info } = recordOf(job.bittorrent);
  return isRecord(info) ? textOf(info.name) : textOf(filesOf(job)[0]?.path).replace(METADATA_MARK, '');
}

export function toEntry(job: Job): Entry {
  const id = job.infoHash;
  const state = stateOf(job);
  const sizeBytes = hasMetadata(job) ? sizeOf(job) : null;
  const left = sizeBytes === null ? null : remainingOf(job, sizeBytes);
  const complete = left === 0 && state !== 'error';
  const [doneBytes, uploadedBytes] = [(sizeBytes ?? 0) - (left ?? 0), numberOf(job.uploadLength)];
  const downloadRate = numberOf(job.downloadSpeed);
  const name = nameOf(job) || id;
  const roots = rootsOf(job, name);
  const [tracker] = listOf(recordOf(job.bittorrent).announceList).flat();
  return {
    id,
    name: scrubLinks(name),
    state,
    complete,
    progress: sizeBytes ? doneBytes / sizeBytes : 0,
    sizeBytes,
    remainingBytes: complete || left !== 0 ? left : null,
    ratio: doneBytes > 0 && uploadedBytes !== null ? uploadedBytes / doneBytes : null,
    downloadRate,
    uploadRate: numberOf(job.uploadSpeed),
    etaSeconds: left && downloadRate ? Math.ceil(left / downloadRate) : null,
    seededSeconds: null,
    addedAt: null,
    completedAt: null,
    lastActiveAt: null,
    site: hostOf(textOf(tracker)),
    labels: [],
    category: null,
    seeders: null,
    unregistered: tracker ? null : false,
    private: null,
    error: state === 'error' ? scrubForeign(textOf(job.errorMessage)) || 'aria2 reports an error.' : null,
    path: sizeBytes === null ? null : (roots[0] ?? null),
    roots,
    otherId: null,
    uploadedBytes,
    downloadedBytes: null,
  };
}
