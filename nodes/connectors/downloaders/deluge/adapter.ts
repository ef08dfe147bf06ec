import { sleep, systemClock } from '../../../lib/clock.ts';
import { codeOf } from '../../../lib/fault.ts';
import { isRecord } from '../../../lib/json.ts';
import { parentOf, tidyPath } from '../../../lib/paths.ts';
import { chunksOf } from '../../../lib/slices.ts';
import { checkNeeds } from '../abilities.ts';
import type { Adapter, AddOrder, Connection, FileList } from '../contract.ts';
import {
  checkedFolder,
  checkedId,
  checkedIds,
  checkedLabels,
  checkedMagnet,
  isV2Only,
  resolveFolder,
} from '../shared/arguments.ts';
import { badReply, v2Unsupported } from '../shared/faults.ts';
import { amountOf, textOf, versionOf } from '../shared/values.ts';
import { delugeControls } from './controls.ts';
import { freeAt, getLayout, LAG_MS, lookAt, recheck } from './disk.ts';
import { ensureLabel, getAbilities, present, writeTo } from './queries.ts';
import { DelugeSession } from './session.ts';
import { DelugeCache, FILE_LISTS_AT_ONCE, getRows } from './torrent-cache.ts';
import { CONTACT_FIELDS, contactIn, FILE_FIELDS, fileListOf } from './translation.ts';

/** Deluge renews its figures when asked, but at most every 1.5 s. */
const RENEWAL_WAITS_MS = [400, 600, 1000, 1000, 1500, 0];
const RUNNING = new Set<unknown>(['Downloading', 'Seeding', 'Queued']);

export function openDeluge(connection: Connection): Adapter {
  const session = new DelugeSession(connection);
  const { server } = session;
  const cache = new DelugeCache(session, connection.clock);
  const setting = (key: string): Promise<unknown> => session.call('core.get_config_value', key);
  const defaultFolder = async (): Promise<string | null> =>
    tidyPath(textOf(await setting('download_location'))) || null;

  const write = (method: string, ids: readonly string[], ...more: unknown[]): Promise<void> =>
    writeTo(session, method, ids, ...more);

  /** Deluge drops the pause of a running torrent that its last figures show as paused, so it is asked until they stop. */
  async function pause(unchecked: readonly string[]): Promise<void> {
    let ids = checkedIds(unchecked);
    for (const waitMs of RENEWAL_WAITS_MS) {
      if (ids.length === 0) return;
      await write('core.pause_torrents', ids);
      await sleep(systemClock, waitMs, session.closing);
      const rows = await getRows(session, ['state'], ids);
      ids = ids.filter((id) => RUNNING.has(rows.get(id)?.state));
    }
  }

  /** Gives the new torrent's id, or nothing for a duplicate. */
  async function send(source: AddOrder['source'], ids: string[], options: object): Promise<string | undefined> {
    try {
      const id = await ('magnet' in source
        ? session.call('core.add_torrent_magnet', checkedMagnet(source.magnet), options)
        : session.call('core.add_torrent_file', `${ids[0]}.torrent`, source.file.toString('base64'), options));
      return textOf(id) || undefined;
    } catch (error) {
      if (codeOf(error) !== 'rejected') throw error;
      if ((await present(session, ids)).length > 0) return undefined;
      throw isV2Only(source) ? v2Unsupported(server) : error;
    }
  }

  return {
    ...delugeControls(session),
    abilities: () => getAbilities(session),
    defaultFolder,
    version: async () => versionOf(server, await session.call('daemon.get_version')),
    list: (options) => cache.list(options?.whole ?? false),

    lagMs: async () => LAG_MS,
    layout: (destination) => getLayout(session, destination),
    pathChecker: () => (path) => lookAt(session, path),
    recheck: async (id) => recheck(session, checkedId(id)),

    async files(ids) {
      const lists = new Map<string, FileList>();
      for (const chunk of chunksOf(checkedIds(ids), FILE_LISTS_AT_ONCE)) {
        for (const [id, row] of await getRows(session, FILE_FIELDS, chunk)) {
          const list = fileListOf(row);
          if (list) lists.set(id, list);
        }
      }
      return lists;
    },

    async freeSpace(folder = '') {
      for (
        let path: string | undefined = await resolveFolder(server, folder, defaultFolder);
        path;
        path = parentOf(path)
      ) {
        const bytes = await freeAt(session, path);
        if (bytes !== null) return bytes;
      }
      return null;
    },

    async contacts(unchecked) {
      const ids = await present(session, checkedIds(unchecked));
      const rows = ids.length > 0 ? [...(await getRows(session, CONTACT_FIELDS, ids))] : [];
      return new Map(rows.map(([id, row]) => [id, contactIn(row)]));
    },

    async transfer() {
      const settings = await session.call('core.get_config_values', ['max_download_speed']);
      if (!isRecord(settings)) throw badReply(server);
      const kibibytes = amountOf(settings.max_download_speed);
      return { downloadLimit: kibibytes ? Math.round(kibibytes * 1024) : null, online: null };
    },

    async add({ source, folder, paused, ...order }) {
      const ids = checkedIds(order.ids);
      const labels = checkedLabels([...order.labels, order.category ?? '']);
      const label = labels[0]?.toLowerCase();
      if (label) {
        checkNeeds(server.client, await getAbilities(session), { labels });
        await ensureLabel(session, label);
      }
      const stay = { move_completed: false };
      const where = folder ? { download_location: await resolveFolder(server, folder, defaultFolder), ...stay } : {};
      // A ratio that is reached can remove the torrent.
      const unlimited = order.checkOnly && { stop_at_ratio: false, remove_at_ratio: false };
      // It must not finish before its label has settled where it then moves.
      const id = await send(source, ids, { ...where, ...unlimited, add_paused: paused || Boolean(label) });
      if (!id || !label) return;
      try {
        await session.call('label.set_torrent', id, label);
        // A label can bring a folder to move to.
        if (folder) await session.call('core.set_torrent_options', [id], stay);
        if (!paused) await write('core.resume_torrents', [id]);
      } catch {
        // The torrent was added, and any other code could be taken to mean that it was not.
        throw badReply(server);
      }
    },

    pause,
    resume: (ids) => write('core.resume_torrents', ids),
    reannounce: (ids) => write('core.force_reannounce', ids),
    move: async (ids, folder) => write('core.move_storage', ids, checkedFolder(folder)),

    async relocate(id, destination) {
      const { folder, otherFolders } = await getLayout(session, destination);
      const [completed] = otherFolders;
      const finished = (await getRows(session, ['total_remaining'], [checkedId(id)])).get(id)?.total_remaining === 0;
      await write('core.move_storage', [id], (finished && completed) || folder);
      if (completed)
        await write('core.set_torrent_options', [id], { move_completed: true, move_completed_path: completed });
    },

    remove: (ids, deleteFiles) => write('core.remove_torrents', ids, deleteFiles === true),
    close: () => session.close(),
  };
}
