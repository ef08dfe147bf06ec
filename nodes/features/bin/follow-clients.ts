import type { State } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { plain } from '../../lib/plain.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { commaList, t } from '../../locales/text.ts';
import { finishBinning, isStopped } from '../cleanup/put-in-bin.ts';
import { BinnedTorrent } from '../torrents/binned.ts';
import { isProtected } from '../torrents/protect-labels.ts';
import type { BinParts } from './parts.ts';
import { finishRestoring } from './restore-torrents.ts';
import { hasChanged } from './torrent-items.ts';

/** What a list shows of a row: it is as it was, or it needs one of these. */
type Finding = 'gone' | 'resumed' | 'changed' | 'pausing' | 'restoring';

const RUNNING: readonly State[] = ['metadata', 'downloading', 'queued', 'seeding'];
const RETRY = { firstMs: 5 * SECOND, mostMs: 10 * MINUTE };

function findingOf(parts: BinParts, downloader: Downloader, row: BinnedTorrent): Finding | undefined {
  const entry = downloader.snapshot?.entries.get(row.id);
  if (!entry) return downloader.loading.mayStillList(row.id) ? undefined : 'gone';
  if (entry.addedAt !== row.addedAt) return 'gone';
  if (row.stage === 'restoring') return 'restoring';
  // A client that has just started checks its torrents, paused or not.
  if (!isStopped(entry) && !RUNNING.includes(entry.state)) return undefined;
  if (row.stage === 'pausing') return 'pausing';
  if (!isStopped(entry)) return 'resumed';
  return hasChanged(row, entry) || isProtected(parts, downloader, entry) ? 'changed' : undefined;
}

function rowsWith(parts: BinParts, downloader: Downloader, ...findings: Finding[]): BinnedTorrent[] {
  return parts.binned.rows().filter((row) => {
    const finding = row.downloader === downloader.name && findingOf(parts, downloader, row);
    return finding && findings.includes(finding);
  });
}

/** They leave the bin as they are: nothing is resumed for them. */
function letGo(parts: BinParts, rows: readonly BinnedTorrent[], why: 'Resume' | 'Change'): void {
  if (rows.length === 0) return;
  parts.binned.record({ put: rows.map((row) => ({ ...row, stage: 'restoring', wasRunning: false })) });
  const names = commaList(rows.slice(0, 5).map(({ name }) => plain(name, 80)));
  const summary = t(`bin.leftBy${why}`, { n: rows.length, names });
  const call = { door: 'bin', tool: 'torrent_restore', args: { ids: rows.map(({ id }) => id) } };
  parts.gate.recordFollowUp(call, { status: 'done', summary });
  if (why === 'Change') parts.alerts.send({ event: 'bin', summary });
}

async function catchUp(parts: BinParts, downloader: Downloader): Promise<void> {
  // Under the lock, a row that is still `pausing` belongs to no deletion under way.
  await downloader.lock.exclusive(async () => {
    if (rowsWith(parts, downloader, 'gone', 'resumed', 'changed', 'pausing').length === 0) return;
    if (rowsWith(parts, downloader, 'pausing').length > 0) await downloader.caughtUp();
    parts.binned.record({ drop: rowsWith(parts, downloader, 'gone') });
    letGo(parts, rowsWith(parts, downloader, 'resumed'), 'Resume');
    letGo(parts, rowsWith(parts, downloader, 'changed'), 'Change');
    await finishBinning(parts, downloader, rowsWith(parts, downloader, 'pausing'));
  });
  if (rowsWith(parts, downloader, 'restoring').length > 0) await finishRestoring(parts, downloader);
}

function followRename({ binned, downloaders }: BinParts, { name, snapshot }: Downloader): void {
  const moved = binned
    .rows()
    .filter((row) => row.downloader !== name && snapshot?.entries.get(row.id)?.addedAt === row.addedAt)
    .filter((row) => !downloaders.isConfigured(row.downloader));
  binned.record({ drop: moved, put: moved.map((row) => ({ ...row, downloader: name })) });
}

/** Keeps the bin in step with the clients: an undo made there, and a deletion or restore that a kill cut short. */
export function followClients(parts: BinParts): void {
  const { downloaders, restores, clock, closing, report } = parts;
  const failures = new WeakMap<Downloader, { count: number; retryAt: number }>();
  downloaders.polled.listen(({ downloader, snapshot }) => {
    if (!snapshot || closing.aborted) return;
    followRename(parts, downloader);
    const { count = 0, retryAt = -Infinity } = failures.get(downloader) ?? {};
    if (restores.length(downloader.name) > 0 || clock.steady() < retryAt) return;
    if (rowsWith(parts, downloader, 'gone', 'resumed', 'changed', 'pausing', 'restoring').length === 0) return;
    downloader.keepOpenFor(restores.add(downloader.name, () => catchUp(parts, downloader))).then(
      () => failures.delete(downloader),
      (error: unknown) => {
        failures.set(downloader, { count: count + 1, retryAt: clock.steady() + backOffMs(count, RETRY) });
        if (count === 0) report(error);
      },
    );
  });
}
