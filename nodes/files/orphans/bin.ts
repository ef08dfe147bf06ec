import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import type { Change } from '../../core/journal/journal-format.ts';
import type { Table } from '../../core/journal/table.ts';
import { Broadcast } from '../../lib/broadcast.ts';
import { codeOf } from '../../lib/fault.ts';
import { joinPath, pathBelow, upwards } from '../../lib/paths.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { localPathOf } from '../../connectors/downloaders/path-map.ts';
import { isDone } from '../content.ts';
import { openViews } from '../disk-view.ts';
import type { Inventory } from '../inventory.ts';
import { LocalDisk, type Found } from '../local-disk.ts';
import { claimAndSurvey, type FileUser } from '../obstacles.ts';
import type { BinnedOrphan } from './bin-records.ts';
import {
  folderOf,
  isSameFile,
  leftBecause,
  localPathBelow,
  moveWithoutReplacing,
  removeEmptyFolders,
} from './disk-writes.ts';
import type { Orphan } from './scan.ts';
import { findUse, requireAllLists } from './use.ts';

const BIN_FOLDER = '.steward/bin';

export const placeOf = ({ folder, name }: BinnedOrphan): string => joinPath(folder, name);

/** The folder in which its bin lies. */
const holderOf = ({ binPath }: BinnedOrphan): string => binPath.slice(0, binPath.lastIndexOf(`/${BIN_FOLDER}/`));

/** A torrent that has lost this very file may have it back. Any other would write over it. */
const wouldOverwrite = ({ content: { entry }, location: { file } }: FileUser, sizeBytes: number): boolean =>
  file.sizeBytes !== sizeBytes || !(isDone(file) || entry?.state === 'paused' || entry?.state === 'error');

/** Orphans that were renamed into a hidden folder on their own disk. Calls that change it must not overlap. */
export class OrphanBin {
  readonly changed: Broadcast;
  readonly #inventory: Inventory;
  readonly #table: Table<BinnedOrphan>;

  constructor(inventory: Inventory, table: Table<BinnedOrphan>) {
    this.#inventory = inventory;
    this.#table = table;
    this.changed = new Broadcast(inventory.parts.report);
  }

  all(): BinnedOrphan[] {
    return [...this.#table.rows.values()].filter(({ step }) => step !== 'binning');
  }

  find(id: string): BinnedOrphan | undefined {
    return this.#table.rows.get(id);
  }

  /** What Node-RED finds of them. */
  files(): Promise<Found[]> {
    return Promise.all(Array.from(this.#table.rows.values(), (row) => this.#diskOf(row).find(row.binPath)));
  }

  /** A rename cannot leave its mount, so the bin lies in the highest folder that it can reach. */
  async put(
    { id: ownId, top, path, name, found, sizeBytes, disk }: Orphan,
    facts: Pick<BinnedOrphan, 'freedBytes' | 'binnedAt' | 'dueAt' | 'planId' | 'approvedBy'>,
  ): Promise<void> {
    // An earlier file of the same path may still be in the bin.
    const id = this.find(ownId) || this.#table.isUnreadable(ownId) ? randomBytes(20).toString('hex') : ownId;
    const { name: downloader, paths } = top.downloader;
    const holders = [...upwards(folderOf(path))].filter((above) => pathBelow(top.path, above) !== undefined).reverse();
    for (const holder of holders) {
      const isLast = holder === holders.at(-1);
      if (!isLast && (await disk.find(holder)).stats?.dev !== found.stats?.dev) continue;
      const binPath = joinPath(holder, `${BIN_FOLDER}/${randomBytes(6).toString('hex')}/${pathBelow(holder, path)}`);
      const row = { ...facts, id, downloader, paths: [...paths], folder: top.path, name, binPath, sizeBytes };
      try {
        return await this.#during('binning', row, async () => {
          const target = await localPathBelow(this.#diskOf(row), row.folder, binPath);
          await fs.mkdir(folderOf(target), { recursive: true });
          await fs.rename(found.localPath, target);
        });
      } catch (error) {
        if (isLast || !['EXDEV', 'EROFS', 'EACCES'].includes(codeOf(error) ?? '')) throw error;
      }
    }
  }

  /** Never over another file, nor to where a torrent is about to write one. */
  async restore(row: BinnedOrphan): Promise<void> {
    const { localPath: from } = await this.#requireFile(row);
    const downloader = this.#downloaderOf(row);
    const { name, sizeBytes, folder } = row;
    const list = { folders: [folder], files: [{ name, sizeBytes, doneBytes: 0 }] };
    const writer = downloader && { downloader, id: row.id, list };
    try {
      await downloader?.fresh();
      const surveyed = writer ? await claimAndSurvey(this.#inventory, [writer], openViews()) : [];
      if (surveyed.some(({ users }) => users.some((user) => wouldOverwrite(user, sizeBytes))))
        throw leftBecause('target_taken');
      const to = await localPathBelow(this.#diskOf(row), folder, placeOf(row));
      await this.#during('restoring', row, () => moveWithoutReplacing(from, to));
    } finally {
      this.#inventory.claims.release(writer);
    }
  }

  /** The ids of those that a torrent uses where they are, or may be missing. Refuses if that cannot be told. */
  async wanted(rows: readonly BinnedOrphan[]): Promise<Set<string>> {
    await requireAllLists(this.#inventory, false);
    const files = rows.map(async (row) => {
      const disk = this.#diskOf(row);
      const folder = { found: await disk.find(folderOf(row.binPath)) };
      return { id: row.id, disk, path: row.binPath, name: row.name, folder };
    });
    const { used, unmatched } = await findUse(this.#inventory, await Promise.all(files), openViews(), { final: true });
    const doubted = unmatched.filter(({ isInDoubt }) => isInDoubt).map(({ file }) => file);
    return new Set([...used, ...doubted].map(({ id }) => id));
  }

  /** Ask `wanted` first. */
  async erase(row: BinnedOrphan): Promise<void> {
    const { localPath } = await this.#requireFile(row);
    await this.#during('erasing', row, () => fs.unlink(localPath));
  }

  /** Settles the steps that a kill cut short. */
  async recover(): Promise<void> {
    const unsettled = [...this.#table.rows.values()].filter(({ step }) => step);
    for (const row of unsettled) await this.#settle(row);
  }

  /** A downloader that has been renamed is known by its view of the folder. */
  #downloaderOf({ downloader, paths, folder }: BinnedOrphan): Downloader | undefined {
    const { downloaders } = this.#inventory.parts;
    const local = localPathOf(paths, folder);
    return downloaders.find(downloader) ?? downloaders.all().find((each) => localPathOf(each.paths, folder) === local);
  }

  #diskOf(row: BinnedOrphan): LocalDisk {
    return new LocalDisk(this.#downloaderOf(row)?.paths ?? row.paths);
  }

  /** A file that is missing may be on a disk that is not mounted, and then it is not forgotten. */
  async #requireFile(row: BinnedOrphan): Promise<Found> {
    const disk = this.#diskOf(row);
    const found = await disk.find(row.binPath);
    if (found.kind === 'file') return { ...found, localPath: await localPathBelow(disk, row.folder, row.binPath) };
    const isMounted = ((await disk.entriesIn(holderOf(row)))?.size ?? 0) > 0;
    if (found.kind !== 'absent' || !isMounted) throw leftBecause('cannot_check');
    this.#record(this.#table.drop(row.id));
    throw leftBecause('gone');
  }

  /** The record is on disk before the work begins, and afterwards says what the disk shows. */
  async #during(step: NonNullable<BinnedOrphan['step']>, row: BinnedOrphan, work: () => Promise<void>): Promise<void> {
    this.#inventory.parts.journal.commit(this.#table.put(row.id, { ...row, step }));
    try {
      await work();
    } finally {
      await this.#settle({ ...row, step });
    }
  }

  async #settle({ step, ...row }: BinnedOrphan): Promise<void> {
    const disk = this.#diskOf(row);
    const [binned, placed] = await Promise.all([disk.find(row.binPath), disk.find(placeOf(row))]);
    const hasBothNames =
      step === 'restoring' &&
      binned.stats &&
      placed.stats &&
      placed.links.length === 0 &&
      isSameFile(binned.stats, placed.stats);
    const isUnlinked =
      hasBothNames &&
      (await fs.unlink(binned.localPath).then(
        () => true,
        () => false,
      ));
    const isOut = binned.kind === 'absent' || (step === 'binning' && binned.kind !== 'file');
    // A file that is at neither place is on a disk that has gone away.
    const hasLeft = isUnlinked || (isOut && (step === 'erasing' || placed.kind === 'file'));
    if (hasLeft) await removeEmptyFolders(disk, holderOf(row), row.binPath);
    this.#record(hasLeft ? this.#table.drop(row.id) : this.#table.put(row.id, row));
  }

  #record(change: Change): void {
    this.#inventory.parts.journal.commitOrDefer(change);
    this.changed.send();
  }
}
