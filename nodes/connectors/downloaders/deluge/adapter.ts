import { sleep, systemClock } from '../../../lib/clock.ts';
import { codeOf, Fault } from '../../../lib/fault.ts';
import { isRecord } from '../../../lib/json.ts';
import { parentOf, tidyPath } from '../../../lib/paths.ts';
import { chunksOf } from '../../../lib/slices.ts';
import { ALL_ABILITIES, checkNeeds } from '../abilities.ts';
import type { Abilities, Adapter, AddOrder, Connection, FileList } from '../contract.ts';
import { badReply, v2Unsupported } from '../shared/faults.ts';
import {
  checkedChange,
  checkedFolder,
  checkedId,
  checkedIds,
  checkedLabels,
  checkedMagnet,
  isV2Only,
  resolveFolder,
} from '../shared/arguments.ts';
import { amountOf, listOf, textOf, versionOf } from '../shared/values.ts';
import { freeAt, getLayout, LAG_MS, lookAt, recheck } from './disk.ts';
import { FILE_LISTS_AT_ONCE, getRows, DelugeCache } from './torrent-cache.ts';
import { DelugeSession } from './session.ts';
import { FILE_FIELDS, fileListOf } from './translation.ts';

/** Deluge renews its figures when asked, but at most every 1.5 s. */
const RENEWAL_WAITS_MS = [0, 600, 1000, 600];

export function openDeluge(connection: Connection): Adapter {
  const session = new DelugeSession(connection);
  const { server } = session;
  const cache = new DelugeCache(session, connection.clock);
  const setting = (key: string): Promise<unknown> => session.call('core.get_config_value', key);
  const defaultFolder = async (): Promise<string | null> =>
    tidyPath(textOf(await setting('download_location'))) || null;

  async function abilities(): Promise<Abilities> {
    const plugins = listOf(await session.call('core.get_enabled_plugins'));
    return { ...ALL_ABILITIES, labels: plugins.includes('Label') ? 'one-word' : 'switched-off' };
  }

  async function present(ids: readonly string[]): Promise<string[]> {
    if (ids.length === 0) return [];
    const all = new Set(listOf(await session.call('core.get_session_state')));
    return ids.filter((id) => all.has(id));
  }

  /** An empty list means every torrent to Deluge, and an unknown id ends the batch where it stands. */
  async function write(method: string, unchecked: readonly string[], ...more: unknown[]): Promise<void> {
    const ids = await present(checkedIds(unchecked));
    if (ids.length === 0) return;
    await session.call(method, ids, ...more).catch((error: unknown) => {
      // `rejected` would promise that nothing was done.
      const partly = error instanceof Fault && error.code === 'rejected' && ids.length > 1;
      throw partly ? new Fault('bad_reply', error.text) : error;
    });
  }

  /** Deluge drops the pause of a running torrent that its last figures show as paused. */
  async function pause(unchecked: readonly string[]): Promise<void> {
    const ids = checkedIds(unchecked);
    if (ids.length === 0) return;
    for (const waitMs of RENEWAL_WAITS_MS) {
      await sleep(systemClock, waitMs, session.closing);
      const rows = [...(await getRows(session, ['state', 'paused'], ids)).values()];
      if (!rows.some(({ state, paused }) => paused === true && (state === 'Downloading' || state === 'Seeding'))) break;
    }
    await write('core.pause_torrents', ids);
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
      if ((await present(ids)).length > 0) return undefined;
      throw isV2Only(source) ? v2Unsupported(server) : error;
    }
  }

  async function ensureLabel(label: string): Promise<void> {
    const exists = async (): Promise<boolean> => listOf(await session.call('label.get_labels')).includes(label);
    if (await exists()) return;
    await session.call('label.add', label).catch(async (error: unknown) => {
      // Another add may have made it meanwhile.
      if (!(await exists())) throw error;
    });
  }

  return {
    abilities,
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

    async transfer() {
      const settings = await session.call('core.get_config_values', ['max_download_speed']);
      if (!isRecord(settings)) throw badReply(server);
      const kibibytes = amountOf(settings.max_download_speed);
      return { downloadLimit: kibibytes ? Math.round(kibibytes * 1024) : null, online: null };
    },

    async add({ source, folder, paused, ...order }) {
      const ids = checkedIds(order.ids);
      const labels = checkedLabels(order.labels);
      const label = labels[0]?.toLowerCase();
      if (label) {
        checkNeeds(server.client, await abilities(), { labels });
        await ensureLabel(label);
      }
      const stay = { move_completed: false };
      const where = folder ? { download_location: await resolveFolder(server, folder, defaultFolder), ...stay } : {};
      // A ratio that is reached can remove the torrent.
      const unlimited = order.checkOnly && { stop_at_ratio: false, remove_at_ratio: false };
      const id = await send(source, ids, { ...where, ...unlimited, add_paused: paused });
      if (!id || !label) return;
      try {
        await session.call('label.set_torrent', id, label);
        // A label can bring a folder to move to.
        if (folder) await session.call('core.set_torrent_options', [id], stay);
      } catch {
        // The torrent was added, and any other code could be taken to mean that it was not.
        throw badReply(server);
      }
    },

    pause,
    resume: (ids) => write('core.resume_torrents', ids),
    reannounce: (ids) => write('core.force_reannounce', ids),

    async label(unchecked, change) {
      const [ids, { add, remove }] = [checkedIds(unchecked), checkedChange(change)];
      if (ids.length === 0) return;
      checkNeeds(server.client, await abilities(), { labels: add });
      const label = add[0]?.toLowerCase() ?? '';
      if (label) await ensureLabel(label);
      for (const [id, row] of await getRows(session, ['name', 'label'], ids)) {
        const changes = label ? row.label !== label : remove.includes(textOf(row.label));
        if (changes) await session.call('label.set_torrent', id, label);
      }
    },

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
