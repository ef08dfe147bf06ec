import fs from 'node:fs';
import path from 'node:path';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { until } from '../../support/node-red.js';
import { Disk, hashOf, isWithin } from './disk.js';
import { bytesOf, FOLDERS } from './history.js';
import { PATIENCE_MS } from './hub.js';
import { RESIDENT } from './site.js';

const AT_REST = ['paused', 'seeding', 'error'];

/** Whether a torrent reads the right bytes from every one of its files. */
export const isWhole = ({ files }) => files.every(({ isRight }) => isRight);

/** After a move. The beta of Transmission 4.1 stops a torrent that it has moved from one mount to another. */
export const keptItsState = (now, before) =>
  now.state === before.state || (now.kind === 'transmission' && now.state === 'paused' && now.mount !== before.mount);

/** One history's folder and torrents on a site. */
export class Scene {
  /** By number: `{number, kind, made}`. */
  torrents = new Map();
  /** The hashes of all finished content. Any other file is a download's unfinished work. */
  finishedHashes;
  /** The last settled state, as `look` gives it. */
  now;
  /** The torrents in the bin, by number: `{withFiles, needsApproval, state, stoodAlone}` as of their deletion. */
  bin = new Map();
  /** Whether anything is in the bin, or may be. */
  usesBin = false;

  constructor(site, hub, { seed, disk, steps }) {
    Object.assign(this, { site, hub, seed, isHidden: disk === 'hidden', top: hub.top });
    this.finishedHashes = new Set([...this.readDisk().entries.values()].flatMap(({ hash }) => hash ?? []));
    for (const folder of FOLDERS) {
      fs.mkdirSync(site.outside(`${this.top}/${folder}`), { recursive: true });
      // A folder that loses its last orphan is removed, and the link to it would lead nowhere.
      if (steps.some((step) => step.do === 'sweep')) fs.writeFileSync(site.outside(`${this.top}/${folder}/.keep`), '');
      fs.symlinkSync(folder, site.outside(`${this.top}/to-${folder}`));
    }
    this.now = { disk: this.readDisk(), torrents: new Map() };
  }

  readDisk = () => Disk.read(this.top, this.site.outside);

  /** As the daemons see it. */
  pathOf({ folder, route }) {
    if (route === 'mount') return `${this.site.again}/${this.hub.id}/${folder}`;
    return `${this.top}/${route === 'link' ? 'to-' : ''}${folder}`;
  }

  daemonPathOf = (real) => path.join(this.top, this.shorten(real));

  /** A real path, short enough for a report. */
  shorten = (real) => path.relative(this.site.outside(this.top), real);

  /** Whether an item is of this history, and not left from the hub's last one. */
  owns = ({ name }) => new RegExp(`-${this.seed}\\b`).test(name);

  /** Whether a file is one that no torrent has, or could be taken to have. */
  isStray = (real) => path.basename(real) === `Stray-${this.seed}.mkv`;

  /** The step's release as a torrent, whose content the web seed now serves. */
  make({ release: { name, files }, source }) {
    const parts = files.map((file) => bytesOf(this.seed, file));
    for (const part of parts) this.finishedHashes.add(hashOf(part));
    const data = Buffer.concat(parts);
    const prefix = hashOf(data);
    const webSeed = `${this.site.webSeed.url}${prefix}/`;
    const inFolder = files.map((file, index) => ({ path: [path.basename(file.path)], size: parts[index].length }));
    const made = makeTorrent({ name, data, source, webSeed, files: files.length > 1 ? inFolder : undefined });
    this.site.webSeed.serve({ contents: new Map([...made.contents].map(([at, bytes]) => [`${prefix}/${at}`, bytes])) });
    return made;
  }

  /** A torrent as it is, or would be, in a folder. */
  placed(torrent, folder, disk) {
    const files = [...torrent.made.contents].map(([name, bytes]) => {
      const plain = `${folder}/${name}`;
      // Transmission also reads this name, and 4.1 gives it to a file that does not match a torrent added over it.
      const part = `${plain}.part`;
      const readsPart = torrent.kind === 'transmission' && !disk.follow(plain).hash;
      const file = readsPart && disk.follow(part).hash === hashOf(bytes) ? part : plain;
      const found = disk.follow(file);
      return { ...found, path: file, sizeBytes: bytes.length, isRight: found.hash === hashOf(bytes) };
    });
    const top = `${folder}/${torrent.made.name}`;
    const mount = isWithin(folder, this.site.again) ? 'second' : 'first';
    return { ...torrent, folder, mount, top, realTop: disk.follow(top).entry, files };
  }

  /** The disk, and the torrents that the clients list, by number. */
  async look() {
    const torrents = [...this.torrents.values()];
    const lists = await Promise.all(torrents.map(({ kind }) => this.site.clients[kind].list()));
    const disk = this.readDisk();
    if (!disk) return undefined;
    const listed = torrents.flatMap((torrent, index) => {
      const entry = lists[index].find(({ id }) => id === torrent.made.id);
      if (!entry) return [];
      const folder = path.dirname(entry.path ?? '/');
      const { state, complete, labels } = entry;
      return [[torrent.number, { ...this.placed(torrent, folder, disk), state, complete, labels }]];
    });
    return { disk, torrents: new Map(listed) };
  }

  /** Waits until every torrent is at rest, the disk stands still, and `isReached` holds. Tells whether that came. */
  async settle(isReached = () => true) {
    let last;
    const isSettled = async () => {
      const seen = await this.look();
      if (!seen) return false;
      const isStill = seen.disk.equals(last);
      last = seen.disk;
      this.now = seen;
      return isStill && [...seen.torrents.values()].every(({ state }) => AT_REST.includes(state)) && isReached(seen);
    };
    return until(isSettled, 'rest', PATIENCE_MS).catch((error) => {
      if (error.message === 'Timed out waiting for rest') return false;
      throw error;
    });
  }

  /**
   * A busy Deluge 2.0 has been seen to move a torrent's files and go on listing the old folder. Puts such a torrent
   * where its files have appeared since `before`, and tells whether there was one.
   */
  followStrays(before) {
    const { disk, torrents } = this.now;
    if (!this.site.clients.deluge.version.startsWith('2.0.')) return false;
    const appeared = [...disk.entries.keys()].filter((at) => !before.disk.entries.has(at)).map(this.daemonPathOf);
    const strays = [...torrents.values()]
      .filter(({ kind, files }) => kind === 'deluge' && files.every(({ hash }) => hash === undefined))
      .flatMap((torrent) => appeared.map((top) => this.placed(torrent, path.dirname(top), disk)).find(isWhole) ?? []);
    for (const stray of strays) torrents.set(stray.number, stray);
    return strays.length > 0;
  }

  /** Takes the torrents out of their clients, and moves the files to `keptAt`, so that the hub's folder is as it was. */
  async clear(keptAt) {
    for (const { kind, made } of this.torrents.values()) {
      const remove = () => this.site.clients[kind].adapter.remove([made.id], false);
      await remove().catch(remove);
    }
    const top = this.site.outside(this.top);
    fs.mkdirSync(keptAt, { recursive: true });
    for (const name of fs.readdirSync(top).filter((each) => each !== RESIDENT))
      fs.renameSync(path.join(top, name), path.join(keptAt, name));
  }
}
