import { createHash, randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import * as Type from '@sinclair/typebox';
import { PRIVATE_FILE } from './files.ts';
import { unwritable } from './journal.ts';

/** What the journal records of a marker file. */
export const Marker = Type.Object({
  name: Type.String(),
  inode: Type.String(),
  /** The file's ctime, which no copy can keep. */
  changedAtNs: Type.String(),
  /** A hash of the path of the folder that it was made in. */
  place: Type.String(),
});
export type Marker = Type.Static<typeof Marker>;

const MARKER_NAME = /^pending-[0-9a-f]{16}$/;
const UPGRADED = 'upgraded';

function statOf(file: string): fs.BigIntStats | undefined {
  try {
    return fs.statSync(file, { bigint: true });
  } catch {
    return undefined;
  }
}

/** Moving a folder sets only its ctime, while adding or removing a file in it sets its mtime too. */
function movedAtNs(folder: string): bigint {
  const stat = statOf(folder);
  return stat && stat.ctimeNs !== stat.mtimeNs ? stat.ctimeNs : 0n;
}

/**
 * Empty files that tell a live journal row from a restored one. A marker is removed when its row stops being true, so
 * after a restore it is either missing or a copy.
 */
export class Markers {
  readonly #folder: string;
  readonly #place: string;
  readonly #movedAtNs: bigint[];

  /** Call before anything is written to the folder. */
  constructor(folder: string) {
    this.#folder = folder;
    this.#place = createHash('sha256').update(path.resolve(folder)).digest('hex').slice(0, 16);
    this.#movedAtNs = [folder, path.dirname(folder)].map(movedAtNs);
  }

  /** Whether rows from before there were markers have been given theirs. */
  get upgraded(): boolean {
    return fs.existsSync(this.#pathOf(UPGRADED));
  }

  markUpgraded(): void {
    this.#touch(UPGRADED);
  }

  create(): Marker {
    const name = `pending-${randomBytes(8).toString('hex')}`;
    const { ino, ctimeNs } = this.#touch(name);
    return { name, inode: String(ino), changedAtNs: String(ctimeNs), place: this.#place };
  }

  isOriginal({ name, inode, changedAtNs, place }: Marker): boolean {
    const stat = statOf(this.#pathOf(name));
    if (!stat || String(stat.ino) !== inode || String(stat.ctimeNs) !== changedAtNs) return false;
    // While a folder was away, a copy may have run in its place. One that only got a new name keeps its markers.
    return place !== this.#place || this.#movedAtNs.every((at) => at <= stat.ctimeNs);
  }

  /** Never throws. What cannot be removed now is removed at the next start. */
  remove(marker: Pick<Marker, 'name'> | undefined): void {
    try {
      if (marker && MARKER_NAME.test(marker.name)) fs.rmSync(this.#pathOf(marker.name), { force: true });
    } catch {
      // The folder is read-only, which the journal reports.
    }
  }

  removeAllBut(kept: readonly (Marker | undefined)[]): void {
    const names = new Set(kept.map((marker) => marker?.name));
    for (const name of fs.readdirSync(this.#folder)) if (!names.has(name)) this.remove({ name });
  }

  #touch(name: string): fs.BigIntStats {
    try {
      fs.closeSync(fs.openSync(this.#pathOf(name), 'a', PRIVATE_FILE));
      return fs.statSync(this.#pathOf(name), { bigint: true });
    } catch (error) {
      throw unwritable(error);
    }
  }

  #pathOf(name: string): string {
    return path.join(this.#folder, name);
  }
}
