import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';

export const hashOf = (bytes) => createHash('sha1').update(bytes).digest('hex');

export const isWithin = (inner, outer) => `${inner}/`.startsWith(`${outer}/`);

const MOST_LINKS = 20;

/**
 * One history's folder at one moment. Paths that go in are as the daemons see them. Those that come out are real: one
 * for each directory entry, whichever mount or link leads there.
 */
export class Disk {
  /** By real path: `{hash}`, `{link}` or `{folder: true}`. */
  entries = new Map();
  #outside;

  /** Gives `undefined` if something went away while it was read. */
  static read(folder, outside) {
    try {
      return new Disk(folder, outside);
    } catch (error) {
      if (error.code === 'ENOENT') return undefined;
      throw error;
    }
  }

  constructor(folder, outside) {
    this.#outside = outside;
    this.#walk(outside(folder));
  }

  #walk(folder) {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const at = path.join(folder, entry.name);
      if (entry.isSymbolicLink()) this.entries.set(at, { link: fs.readlinkSync(at) });
      else if (entry.isFile()) this.entries.set(at, { hash: hashOf(fs.readFileSync(at)) });
      else {
        this.entries.set(at, { folder: true });
        this.#walk(at);
      }
    }
  }

  /**
   * Follows a path as a daemon would. `entry` is what a deletion would unlink, `target` is what a write would change,
   * `needs` is every entry that a read depends on, and `hash` is of what it would read.
   */
  follow(file) {
    const links = [];
    const resolve = (at) => {
      if (at === '/') return at;
      const parent = resolve(path.dirname(at));
      const here = path.join(parent, path.basename(at));
      const link = this.entries.get(this.#outside(here))?.link;
      if (link === undefined || links.length > MOST_LINKS) return here;
      links.push(this.#outside(here));
      return resolve(path.resolve(parent, link));
    };
    const entry = this.#outside(path.join(resolve(path.dirname(file)), path.basename(file)));
    const target = this.#outside(resolve(file));
    return { entry, target, needs: [...links, target], hash: this.entries.get(target)?.hash };
  }

  /** No file stands where this folder, or one above it, would be. */
  couldHold(folder) {
    const { entry, target } = this.follow(folder);
    if (entry !== target && !this.entries.has(target)) return false;
    return ![...this.entries].some(([at, { hash }]) => hash && isWithin(target, at));
  }

  /** A file could be created here. Not even a broken link is in the way. */
  isFree(file) {
    return !this.entries.has(this.follow(file).entry) && this.couldHold(path.dirname(file));
  }

  equals(other) {
    return JSON.stringify([...this.entries]) === JSON.stringify([...(other?.entries ?? [])]);
  }
}
