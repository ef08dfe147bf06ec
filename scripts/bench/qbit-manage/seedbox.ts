// A qBittorrent whose library has something for each of the four clean-up jobs, and look-alikes that must stay.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { QbittorrentSession } from '../../../nodes/connectors/downloaders/qbittorrent/session.ts';
import { systemClock } from '../../../nodes/lib/clock.ts';
import type { Daemon } from '../../rig/daemon.ts';
import { bencode, makeTorrent, writeContents, type MadeTorrent } from '../../rig/torrents.ts';
import { startTracker, type Tracker } from '../../rig/tracker.ts';
import { startBuild, TORRENTS } from '../library.ts';

export const JOBS = ['seeded', 'unregistered', 'unlinked', 'orphans'] as const;
export type Job = (typeof JOBS)[number];
/** The names of torrents, and the paths of orphans below the download folder. */
export type Choice = Record<Job, string[]>;

export interface Run {
  ms: number;
  choice: Choice;
}

export const CATEGORY = 'series';
const DAY_SECONDS = 86_400;
const PATIENCE_MS = 600_000;
/** qBittorrent's status of a tracker that works, and of one that does not. */
const ANSWERED = [2, 4];

/** The periods have no common factor, so that the jobs overlap. */
function factsOf(n: number) {
  const facts = {
    isFolder: n % 5 === 0,
    ratio: n % 23 === 0 ? 2.5 : 0.5,
    seededDays: n % 29 === 0 ? 20 : n % 3 === 0 ? 1 : 5,
    isKept: n % 7 === 0,
    isLinked: n % 11 !== 0,
    failure: { 1: 'Unregistered torrent', 2: 'Your passkey is not registered' }[n % 199],
  };
  const isSeeded = (facts.ratio >= 2 || facts.seededDays >= 14) && facts.seededDays >= 3 && !facts.isKept;
  return { ...facts, isSeeded, isUnregistered: n % 199 === 1 };
}
type Member = ReturnType<typeof factsOf> & MadeTorrent;

function memberOf(n: number, { announce }: Tracker): Member {
  const facts = factsOf(n);
  const [name, size] = [`Generated.Series.${n}.1080p.WEB-DL-GROUP`, 2000 + n];
  const files = [
    { path: [`Episode.${n}.mkv`], size: size - 100 },
    { path: [`Episode.${n}.nfo`], size: 100 },
  ];
  const shape = facts.isFolder ? { name, files } : { name: `${name}.mkv` };
  return { ...facts, ...makeTorrent({ ...shape, data: Buffer.alloc(size, n), announce, private: true }) };
}

/** qBittorrent has no call that sets an upload or a seed time, so the library is written as its resume files. */
function writeLibrary(profile: string, dataDir: string, members: readonly Member[], { announce }: Tracker): void {
  const [state, config] = [path.join(profile, 'qBittorrent/data/BT_backup'), path.join(profile, 'qBittorrent/config')];
  for (const folder of [state, config]) fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(path.join(config, 'categories.json'), JSON.stringify({ [CATEGORY]: { save_path: dataDir } }));
  for (const member of members) {
    const { id, file, ratio, seededDays, sizeBytes, isKept } = member;
    const seconds = seededDays * DAY_SECONDS;
    const since = Math.floor(Date.now() / 1000) - seconds;
    const resume = {
      'file-format': 'libtorrent resume file',
      'file-version': 1,
      'info-hash': Buffer.from(id, 'hex'),
      pieces: Buffer.from([1]),
      trackers: [[announce]],
      save_path: dataDir,
      paused: 0,
      auto_managed: 0,
      total_downloaded: sizeBytes,
      total_uploaded: Math.round(ratio * sizeBytes),
      added_time: since,
      completed_time: since,
      active_time: seconds,
      finished_time: seconds,
      seeding_time: seconds,
      'qBt-savePath': dataDir,
      'qBt-category': CATEGORY,
      'qBt-tags': isKept ? ['keep'] : [],
      'qBt-seedStatus': 1,
    };
    writeContents(member, dataDir);
    fs.writeFileSync(path.join(state, `${id}.torrent`), file);
    fs.writeFileSync(path.join(state, `${id}.fastresume`), bencode(resume));
  }
}

/** Links the main files into a media library, and strews orphans. Gives their paths. */
function arrangeFiles(dataDir: string, media: string, members: readonly Member[]): string[] {
  fs.mkdirSync(media);
  for (const { contents } of members.filter(({ isLinked }) => isLinked)) {
    const [main = ''] = contents.keys();
    fs.linkSync(path.join(dataDir, main), path.join(media, path.basename(main)));
  }
  const folders = members.filter(({ isFolder }) => isFolder);
  const orphans = Array.from({ length: 10 }, (_, n) => [
    `Removed.Film.${n}.mkv`,
    `Removed.Series.${n}/Season 1/Episode.mkv`,
    `${folders[n * 50]?.name}/Extracted.mkv`,
  ]).flat();
  for (const name of orphans) {
    fs.mkdirSync(path.dirname(path.join(dataDir, name)), { recursive: true });
    fs.writeFileSync(path.join(dataDir, name), name);
  }
  return orphans;
}

async function untilAnnounced(session: QbittorrentSession): Promise<void> {
  let lastCount = -1;
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(5000)) {
    const reply = await session.send('torrents/info?includeTrackers=true');
    const rows: { hash: string; trackers: { status: number }[] }[] = session.jsonOf(reply, Array.isArray);
    const late = rows.filter(({ trackers }) => !trackers.some(({ status }) => ANSWERED.includes(status)));
    if (rows.length === TORRENTS && late.length === 0) return;
    // It sometimes misses an answer.
    if (late.length > 0 && late.length === lastCount)
      await session.send('torrents/reannounce', { hashes: late.map(({ hash }) => hash).join('|') });
    lastCount = late.length;
  }
  throw new Error('The daemon did not come to announce its library.');
}

export interface Seedbox {
  daemon: Daemon;
  title: string;
  /** For anything that should go when the seedbox does. */
  dir: string;
  /** What each job has to find. */
  expected: Choice;
  close(): Promise<void>;
}

/** It is loaded anew each time, since its torrents name the tracker's port. */
export async function openSeedbox(): Promise<Seedbox> {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'steward-seedbox-')));
  const [profile, dataDir] = [path.join(dir, 'profile'), path.join(dir, 'profile/data')];
  const tracker = await startTracker();
  let daemon: Daemon | undefined;
  async function close(): Promise<void> {
    await daemon?.stop();
    await tracker.close();
    fs.rmSync(dir, { recursive: true, force: true });
  }
  try {
    const members = Array.from({ length: TORRENTS }, (_, n) => memberOf(n, tracker));
    const where = (test: (member: Member) => boolean) => members.filter(test).map(({ name }) => name);
    for (const { id, failure } of members) if (failure) tracker.set(id, { failure });
    writeLibrary(profile, dataDir, members, tracker);
    const expected = {
      seeded: where(({ isSeeded }) => isSeeded),
      unregistered: where(({ isUnregistered }) => isUnregistered),
      unlinked: where(({ isLinked }) => !isLinked),
      orphans: arrangeFiles(dataDir, path.join(dir, 'media'), members),
    };
    daemon = await startBuild('qbittorrent-5', profile);
    const session = new QbittorrentSession({ ...daemon, timeoutMs: PATIENCE_MS, clock: systemClock });
    try {
      await untilAnnounced(session);
      return {
        daemon,
        title: `qBittorrent ${session.bodyOf(await session.send('app/version'))}`,
        dir,
        expected,
        close,
      };
    } finally {
      session.close();
    }
  } catch (error) {
    await close();
    throw error;
  }
}
