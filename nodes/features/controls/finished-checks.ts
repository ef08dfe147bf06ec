import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t } from '../../locales/text.ts';
import { afterPolls, resumeUnasked } from './follow-up.ts';
import type { ControlParts } from './parts.ts';
import { keepPaused } from './planned-resumes.ts';
import { keyOf, rowsOn, type Check } from './tables.ts';

const MOST_NAMED = 5;

function entryOf(downloader: Downloader, { id, addedAt }: Check): Entry | undefined {
  const entry = downloader.find([id]);
  return entry?.addedAt === addedAt ? entry : undefined;
}

function isOver(downloader: Downloader, check: Check): boolean {
  const state = entryOf(downloader, check)?.state;
  return state ? state !== 'checking' && state !== 'moving' : !downloader.loading.mayStillList(check.id);
}

const lacksData = (entry: Entry, check: Check): boolean =>
  entry.state === 'error' || (entry.remainingBytes ?? Infinity) > check.remainingBytes;

/** Keeps those paused that have lost data or were paused, and lifts the throttle. Gives the checks that are over. */
async function settle(parts: ControlParts, downloader: Downloader, candidates: Check[]): Promise<Check[]> {
  let over = candidates;
  // A check shows late, and its result a refresh later still.
  for (let looks = 0; looks < 2 && over.length > 0; looks += 1) {
    await downloader.caughtUp();
    over = over.filter((check) => isOver(downloader, check));
  }
  const damaged = over.flatMap((check) => {
    const entry = entryOf(downloader, check);
    return entry && lacksData(entry, check) ? [{ downloader, entry }] : [];
  });
  keepPaused(parts, damaged);
  const isToStayPaused = (check: Check): boolean =>
    damaged.some(({ entry }) => entry.id === check.id) ||
    // A client that runs a torrent for its check can fail to pause it again, as Deluge sometimes does.
    (check.limit !== undefined && parts.tables.checks.rows.get(keyOf(check))?.resume === false);
  const running = over
    .filter((check) => (entryOf(downloader, check)?.state ?? 'paused') !== 'paused' && isToStayPaused(check))
    .map(({ id }) => id);
  const back = running.length > 0 ? await downloader.pause(running) : undefined;
  if (back?.fault) throw back.fault;
  for (const check of over)
    if (check.limit !== undefined && entryOf(downloader, check))
      await downloader.setTorrentLimit(check.id, check.limit);
  if (damaged.length > 0) {
    const names = commaList(damaged.slice(0, MOST_NAMED).map(({ entry }) => plain(entry.name, 80)));
    const summary = t('controls.checkFoundDamage', { n: damaged.length, names });
    parts.alerts.send({ event: 'files', downloader: downloader.name, summary });
  }
  return over;
}

/** Ends what `torrent_recheck` began, also after a restart. */
export function finishChecks(parts: ControlParts): void {
  const table = parts.tables.checks;
  afterPolls(parts, async (downloader) => {
    const checks = rowsOn(parts, table, downloader, (check) => entryOf(downloader, check) !== undefined);
    const candidates = checks.filter((check) => isOver(downloader, check));
    if (candidates.length === 0) return true;
    // The lock also waits for a call that has stored its checks and not yet started them.
    const over = await downloader.lock.exclusive(() => settle(parts, downloader, candidates));
    const resumed = over.filter((check) => table.rows.get(keyOf(check))?.resume && entryOf(downloader, check));
    const again = await resumeUnasked(
      parts,
      downloader,
      resumed.map(({ id }) => id),
    );
    parts.journal.commitOrDefer(...over.filter(({ id }) => !again.has(id)).map((check) => table.drop(keyOf(check))));
    return again.size === 0;
  });
}
