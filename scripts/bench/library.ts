// Real daemons that hold a large library. Loading one is slow, so its profile is kept between runs.
import { execFileSync } from 'node:child_process';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemClock } from '../../nodes/lib/clock.ts';
import type { Adapter } from '../../nodes/connectors/downloaders/contract.ts';
import { DelugeSession } from '../../nodes/connectors/downloaders/deluge/session.ts';
import { openAdapter } from '../../nodes/connectors/downloaders/kinds.ts';
import { QbittorrentSession } from '../../nodes/connectors/downloaders/qbittorrent/session.ts';
import { startDaemon, type Client, type Daemon } from '../rig/daemon.ts';
import { PROJECT } from '../rig/node-red.ts';
import { makeTorrent, orderFor, writeContents, type MadeTorrent } from '../rig/torrents.ts';

export const TORRENTS = 5000;
/** One torrent in twenty passes. */
export const WHERE = { name: 'documentary', state: 'seeding' };
export const MATCHING = TORRENTS / 20;

const BUILDS = {
  'qbittorrent-5': { kind: 'qbittorrent', suite: 'trixie' },
  'transmission-4': { kind: 'transmission', suite: 'trixie' },
  'qbittorrent-4': { kind: 'qbittorrent', suite: undefined },
  'deluge-2': { kind: 'deluge', suite: 'trixie' },
} satisfies Record<string, { kind: Client; suite: string | undefined }>;
export type Build = keyof typeof BUILDS;

const TITLES = { qbittorrent: 'qBittorrent', transmission: 'Transmission', deluge: 'Deluge' };

export interface Library {
  daemon: Daemon;
  /** The client and its version, as it reports that. */
  title: string;
  /** The caller closes it. */
  connect: () => Adapter;
  /** Resolves once the daemon no longer reports its torrents as having just started. */
  settled: () => Promise<void>;
}

const CACHE = path.join(process.env.XDG_CACHE_HOME || path.join(os.homedir(), '.cache'), 'torrent-steward');
const RECENTLY_ACTIVE_MS = 62_000;
const PATIENCE_MS = 600_000;

export const nameOf = (n: number): string =>
  `Generated.${n % 20 === 0 ? 'Documentary' : 'Series'}.${n}.S01E${10 + (n % 13)}.1080p.WEB-DL.DDP5.1.H.264-GROUP.mkv`;

/** What a library holds. Each has a profile of its own. */
export interface Contents {
  /** Ends the name of the profile's folder. */
  suffix: string;
  torrent(n: number): MadeTorrent;
  /** The torrents of the last label are paused. */
  somePaused: boolean;
}

const SINGLE_FILES: Contents = {
  suffix: '',
  torrent: (n) => makeTorrent({ name: nameOf(n), data: Buffer.alloc(1000 + (n % 3000), n), private: true }),
  somePaused: true,
};

/** The torrents that share a label. */
interface Group {
  label: string;
  paused: boolean;
  torrents: MadeTorrent[];
}

const LABELS = 10;

const groupsOf = (contents: Contents): Group[] =>
  Array.from({ length: LABELS }, (_, index) => ({
    label: `shelf-${index}`,
    paused: contents.somePaused && index === LABELS - 1,
    torrents: Array.from({ length: TORRENTS / LABELS }, (_, row) => contents.torrent(row * LABELS + index)),
  }));

/** qBittorrent checks one torrent a second, and the pack never asks it to skip that, so this goes round the adapter. */
async function addToQbittorrent(daemon: Daemon, { torrents, label, paused }: Group): Promise<void> {
  const form = new FormData();
  for (const { id, file } of torrents) form.append('torrents', new Blob([new Uint8Array(file)]), `${id}.torrent`);
  for (const [key, value] of Object.entries({ skip_checking: true, tags: label, paused, stopped: paused }))
    form.append(key, String(value));
  const session = new QbittorrentSession({ ...daemon, timeoutMs: PATIENCE_MS, clock: systemClock });
  session.bodyOf(await session.send('torrents/add', form).finally(() => session.close()));
}

/** Unchecked too, and with no label, since Deluge takes a request for each. */
async function addToDeluge(daemon: Daemon, { torrents, paused }: Group): Promise<void> {
  const options = { seed_mode: true, add_paused: paused };
  const files = torrents.map(({ id, file }) => [`${id}.torrent`, file.toString('base64'), options]);
  const session = new DelugeSession({ ...daemon, timeoutMs: PATIENCE_MS, clock: systemClock });
  await session.call('core.add_torrent_files', files).finally(() => session.close());
}

/** Adds what is missing, which is everything at first, and removes what a run that was cut short has added. */
async function fill(daemon: Daemon, adapter: Adapter, groups: Group[]): Promise<void> {
  const held = new Set((await adapter.list({ whole: true })).map(({ id }) => id));
  const wanted = new Set(groups.flatMap(({ torrents }) => torrents.map(({ id }) => id)));
  const strays = [...held].filter((id) => !wanted.has(id));
  if (strays.length > 0) await adapter.remove(strays, false);
  for (const { label, paused, torrents: all } of groups) {
    const torrents = all.filter(({ id }) => !held.has(id));
    if (torrents.length === 0) continue;
    for (const torrent of torrents) writeContents(torrent, daemon.dataDir);
    if (daemon.kind === 'qbittorrent') await addToQbittorrent(daemon, { label, paused, torrents });
    else if (daemon.kind === 'deluge') await addToDeluge(daemon, { label, paused, torrents });
    else for (const torrent of torrents) await adapter.add(orderFor(torrent, { labels: [label], paused }));
  }
}

async function untilSeeding(adapter: Adapter, groups: Group[]): Promise<void> {
  const wanted = new Set(groups.flatMap(({ paused, torrents }) => (paused ? [] : torrents.map(({ id }) => id))));
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(2000)) {
    const entries = await adapter.list({ whole: true });
    const late = entries.filter(({ id, state }) => wanted.has(id) && state !== 'seeding');
    if (entries.length === TORRENTS && late.length === 0) return;
    // A run that was cut short may have left some paused.
    await adapter.resume(late.filter(({ state }) => state === 'paused').map(({ id }) => id));
  }
  throw new Error('The daemon did not come to seed its library.');
}

/** Starts a build on the profile in `dir`. */
export function startBuild(build: Build, dir: string): Promise<Daemon> {
  const { kind, suite } = BUILDS[build];
  const script = path.join(PROJECT, 'scripts/debian-root.sh');
  const root = suite && execFileSync('bash', [script, suite], { encoding: 'utf8' }).trim();
  return startDaemon({ kind, root, dir });
}

export async function openLibrary(build: Build, contents = SINGLE_FILES): Promise<Library> {
  const { kind } = BUILDS[build];
  const dir = path.join(CACHE, `bench-${build}${contents.suffix}`);
  const groups = groupsOf(contents);
  const daemon = await startBuild(build, dir);
  const connect = (): Adapter => openAdapter(kind, { ...daemon, timeoutMs: PATIENCE_MS, clock: systemClock });
  const adapter = connect();
  try {
    await fill(daemon, adapter, groups);
    await untilSeeding(adapter, groups);
    const quietAt = Date.now() + (kind === 'transmission' ? RECENTLY_ACTIVE_MS : 0);
    const title = `${TITLES[kind]} ${await adapter.version()}`;
    return { daemon, title, connect, settled: () => sleep(Math.max(0, quietAt - Date.now())) };
  } catch (error) {
    await daemon.stop();
    throw error;
  } finally {
    adapter.close();
  }
}
