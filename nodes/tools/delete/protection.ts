import { causeOf, Fault } from '../../basics/fault.ts';
import { SECOND } from '../../basics/units.ts';
import type { Details } from '../../downloaders/contract.ts';
import type { Skip } from '../../gate/tool.ts';
import { skip } from '../batch.ts';
import type { Seen } from '../view.ts';
import type { Workshop } from '../workshop.ts';
import { isProtected } from '../protect-labels.ts';
import { findSharers, type ReadDetails } from './shared-files.ts';

export interface Removal extends Seen {
  withFiles: boolean;
}

export interface Verdict {
  /** `withFiles` is now false wherever the files have to stay. */
  removals: Removal[];
  skipped: Skip[];
  /** How many of the removals may owe seed time, for all that their client can tell. */
  unchecked: number;
}

function detailsOnce(): ReadDetails {
  const known = new Map<string, Promise<Details>>();
  return ({ downloader, entry }) => {
    const key = `${downloader.name}/${entry.id}/${entry.path}`;
    const details = known.get(key) ?? downloader.probe.details(entry.id);
    known.set(key, details);
    return details;
  };
}

type Debt = 'owed' | 'none' | 'unknown';

/** Time seeded, not time since adding. A torrent that is not known to be public is taken to be private. */
async function seedTimeDebt(workshop: Workshop, seen: Seen, readDetails: ReadDetails): Promise<Debt> {
  const { downloader, entry } = seen;
  const holding = workshop.books.holdingOf(downloader.name, entry);
  const askedMs = (holding?.minSeedSeconds ?? 0) * SECOND;
  const paid = (entry.seededSeconds ?? 0) * SECOND >= Math.max(workshop.privateSeedMs, askedMs);
  if (paid) return 'none';
  if (entry.seededSeconds !== null || (await downloader.abilities()).seedTime) {
    const tookNothing = entry.progress === 0 && !entry.downloadedBytes;
    return tookNothing || (entry.private ?? (await readDetails(seen)).private) === false ? 'none' : 'owed';
  }
  // Where nothing is counted, the rule above would hold every torrent for ever. So only a certain debt protects: the
  // tracker asked for longer than the torrent has been there.
  if (holding && askedMs > 0 && workshop.clock.now() - holding.reservedAt < askedMs) return 'owed';
  // Such a client also forgets a torrent's progress when it restarts, so having no tracker is the only sure sign.
  return entry.site === null ? 'none' : 'unknown';
}

/**
 * The one protection check, for every route to a deletion, both when it is planned and when it runs. It only ever
 * takes away: a protected torrent is skipped whole, and files that another torrent uses are kept.
 */
export async function protect(workshop: Workshop, wanted: readonly Removal[]): Promise<Verdict> {
  const readDetails = detailsOnce();
  const verdict: Verdict = { removals: [], skipped: [], unchecked: 0 };
  for (const removal of wanted) {
    const { entry } = removal;
    if (isProtected(workshop, entry)) verdict.skipped.push(skip(entry, 'protected'));
    else if (entry.state === 'moving') verdict.skipped.push(skip(entry, 'moving'));
    else {
      const debt = await seedTimeDebt(workshop, removal, readDetails);
      if (debt === 'owed') verdict.skipped.push(skip(entry, 'owes_seed_time'));
      else verdict.removals.push({ ...removal });
      if (debt === 'unknown') verdict.unchecked += 1;
    }
  }
  const doomed = verdict.removals.filter(({ withFiles }) => withFiles);
  if (doomed.length > 0) await keepSharedFiles(workshop, doomed, readDetails);
  return verdict;
}

async function keepSharedFiles(
  { fleet }: Workshop,
  doomed: readonly Removal[],
  readDetails: ReadDetails,
): Promise<void> {
  const involved = new Set(doomed.map(({ downloader }) => downloader));
  const others = fleet.all().filter((downloader) => !involved.has(downloader));
  await Promise.all(others.map((downloader) => downloader.fresh({ whole: true }))).catch((error: unknown) => {
    const { en, zh } = causeOf(error);
    throw new Fault(
      'cannot_check',
      `Files are not deleted while another downloader may be using them: ${en}`,
      `另一个下载器可能正在使用这些文件，暂不删除：${zh}`,
    );
  });
  const everything = (): Seen[] =>
    fleet.all().flatMap((downloader) => {
      const own = new Map(doomed.filter((each) => each.downloader === downloader).map((each) => [each.entry.id, each]));
      return Array.from(
        downloader.snapshot?.entries.values() ?? [],
        (entry): Seen => own.get(entry.id) ?? { downloader, entry },
      );
    });
  await findSharers(doomed, everything(), readDetails);
  // Reading file lists takes time, in which another program may add a twin. The second pass only reads what is new.
  await Promise.all(fleet.all().map((downloader) => downloader.fresh()));
  const sharers = await findSharers(doomed, everything(), readDetails);
  // Twins may lose their files only together, in one request to one client. Keeping one keeps its twins in turn.
  const going = new Set<Seen>(doomed);
  for (let settled = false; !settled;) {
    settled = true;
    for (const removal of doomed) {
      const free = sharers.get(removal)?.every((other) => going.has(other) && other.downloader === removal.downloader);
      if (free || !going.delete(removal)) continue;
      removal.withFiles = false;
      settled = false;
    }
  }
}
