import { sleep, systemClock } from '../../../lib/clock.ts';
import { isRecord, recordOf } from '../../../lib/json.ts';
import { isAbsolute, tidyPath } from '../../../lib/paths.ts';
import { chunksOf } from '../../../lib/slices.ts';
import { checkNeeds, lacks } from '../abilities.ts';
import { aria2Controls } from './controls.ts';
import type { Abilities, Adapter, Connection, Entry, FileList } from '../contract.ts';
import { badReply, hybridUnsupported, v2Unsupported } from '../shared/faults.ts';
import { checkedIds, checkedMagnet, isV2Only, resolveFolder } from '../shared/arguments.ts';
import { keepIfSame, listOf, textOf, versionOf } from '../shared/values.ts';
import { FIELDS, getJobs, isLive, currentJobs, type Job } from './jobs.ts';
import { Aria2Session, type RpcCall } from './session.ts';
import { fileListOf, numberOf, toEntry } from './translation.ts';

const ABILITIES: Abilities = { deleteFiles: false, move: false, freeSpace: false, seedTime: false, labels: 'none' };

/** A stopping job first reports its upload to its trackers. One that does not answer is waited for this long. */
const STOP_WAITS_MS = [0, 50, 150, 300, 500, 1000, 1000];
/** aria2 drops a request of more than 2 MiB. */
const CALLS_AT_ONCE = 2000;

export function openAria2(connection: Connection): Adapter {
  const session = new Aria2Session(connection);
  const { server } = session;
  let entries = new Map<string, Entry>();

  async function askRecord(method: string): Promise<Record<string, unknown>> {
    const result = await session.call(method);
    if (!isRecord(result)) throw badReply(server);
    return result;
  }

  async function defaultFolder(): Promise<string | null> {
    const folder = textOf((await askRecord('getGlobalOption')).dir);
    return isAbsolute(folder) ? tidyPath(folder) : null;
  }

  /** The default folder may be relative to where aria2 was started, and aria2 takes it back in that form. */
  async function folderFor(folder: string | undefined): Promise<string> {
    return folder ? tidyPath(folder) : tidyPath(textOf((await askRecord('getGlobalOption')).dir));
  }

  async function jobsOf(unchecked: readonly string[], fields?: readonly string[]): Promise<Job[]> {
    const ids = new Set(checkedIds(unchecked));
    return ids.size > 0 ? (await getJobs(session, fields)).filter(({ infoHash }) => ids.has(infoHash)) : [];
  }

  /** The call fails for a job whose state has changed meanwhile. That is left for the read-back to show. */
  async function callForEach(method: string, jobs: readonly Job[]): Promise<void> {
    for (const chunk of chunksOf(jobs, CALLS_AT_ONCE))
      await session.tryAll(chunk.map(({ gid }): RpcCall => [method, gid]));
  }

  /**
   * Sends the first method to the running jobs, and the second to those that are slow to stop. That includes
   * a magnet's content, should it start meanwhile. Gives the torrents' jobs as they are in the end.
   */
  async function stopJobs(
    ids: readonly string[],
    methods: [string, string],
    isRunning: (job: Job) => boolean,
  ): Promise<Job[]> {
    let jobs = await jobsOf(ids);
    for (const method of methods) {
      await callForEach(method, jobs.filter(isRunning));
      for (const waitMs of STOP_WAITS_MS) {
        if (!jobs.some(isRunning)) return jobs;
        await sleep(systemClock, waitMs, session.closing);
        jobs = await jobsOf(ids);
      }
    }
    return jobs;
  }

  /** A removed seed would stay listed as `complete`. */
  async function remove(ids: readonly string[]): Promise<void> {
    await callForEach('removeDownloadResult', await stopJobs(ids, ['remove', 'forceRemove'], isLive));
  }

  /** 1.36 works out a wrong hash for a hybrid. It would find no peers, and be listed outside anybody's quota. */
  async function checkHash(gid: unknown, ids: readonly string[]): Promise<void> {
    const job = await session.call('tellStatus', gid, ['infoHash']);
    if (isRecord(job) && checkedIds(ids).includes(textOf(job.infoHash))) return;
    await session.call('forceRemove', gid);
    throw hybridUnsupported(server, '1.37');
  }

  return {
    ...aria2Controls(session),
    abilities: async () => ABILITIES,
    version: async () => versionOf(server, (await askRecord('getVersion')).version),
    defaultFolder,
    freeSpace: async () => null,

    async list() {
      const jobs = [...currentJobs(await getJobs(session, FIELDS))];
      entries = new Map(jobs.map(([id, job]) => [id, keepIfSame(entries.get(id), toEntry(job))]));
      return [...entries.values()];
    },

    async files(ids) {
      const lists = new Map<string, FileList>();
      for (const [id, job] of currentJobs(await jobsOf(ids, FIELDS))) {
        const list = fileListOf(job);
        if (list) lists.set(id, list);
      }
      return lists;
    },

    layout: async ({ folder }) => ({
      folder: await folderFor(folder),
      otherFolders: [],
      topFolder: 'original',
      holdsMagnets: true,
      // Its check cuts a longer file down to size.
      checksHarmlessly: false,
    }),

    async transfer() {
      const limit = numberOf((await askRecord('getGlobalOption'))['max-overall-download-limit']);
      return { downloadLimit: limit || null, online: null };
    },

    async add({ source, ids, folder, labels, category, paused, stopAtMetadata }) {
      if (category) throw lacks(server.client, 'category');
      checkNeeds(server.client, ABILITIES, { labels });
      if (isV2Only(source)) throw v2Unsupported(server);
      const call: RpcCall =
        'magnet' in source
          ? ['addUri', [checkedMagnet(source.magnet)]]
          : ['addTorrent', source.file.toString('base64'), []];
      // aria2 would accept a duplicate, and fail only when it starts.
      if (currentJobs(await jobsOf(ids)).size > 0) return;
      const gid = await session.call(...call, {
        ...(folder && { dir: await resolveFolder(server, folder, async () => (await defaultFolder()) ?? '.') }),
        ...('magnet' in source && stopAtMetadata && { 'pause-metadata': 'true' }),
        pause: String(paused || 'file' in source),
        // Without it, files that are already there are an error, where other clients seed them.
        'check-integrity': 'true',
      });
      if ('magnet' in source) return;
      await checkHash(gid, ids);
      if (!paused) await session.tryAll([['unpause', gid]]);
    },

    async pause(ids) {
      await stopJobs(ids, ['pause', 'forcePause'], (job) => isLive(job) && job.status !== 'paused');
    },

    async resume(ids) {
      const paused = (await jobsOf(ids)).filter(({ status }) => status === 'paused');
      await callForEach('unpause', paused);
    },

    // aria2 has no call for it.
    reannounce: async (ids) => void checkedIds(ids),
    move: async () => checkNeeds(server.client, ABILITIES, { move: true }),

    // A torrent's paths are fixed when its job is made.
    async relocate(id, { folder }) {
      const job = currentJobs(await jobsOf([id], FIELDS)).get(id);
      if (!job) return;
      const trackers = listOf(recordOf(job.bittorrent).announceList).flat().map(textOf);
      const magnet = [`magnet:?xt=urn:btih:${id}`, ...trackers.map((url) => `tr=${encodeURIComponent(url)}`)].join('&');
      const options = { dir: await folderFor(folder), 'pause-metadata': 'true', 'check-integrity': 'true' };
      await remove([id]);
      await session.call('addUri', [magnet], options);
    },

    async remove(ids, deleteFiles) {
      checkNeeds(server.client, ABILITIES, { deleteFiles: checkedIds(ids).length > 0 && deleteFiles });
      await remove(ids);
    },

    close: () => session.close(),
  };
}
