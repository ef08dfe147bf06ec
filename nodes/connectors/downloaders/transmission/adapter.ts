import { isRecord } from '../../../lib/json.ts';
import { tidyPath } from '../../../lib/paths.ts';
import { chunksOf } from '../../../lib/slices.ts';
import { lacks } from '../abilities.ts';
import type { Adapter, Connection, FileList } from '../contract.ts';
import {
  checkedFolder,
  checkedIds,
  checkedLabels,
  checkedMagnet,
  isV2Only,
  resolveFolder,
} from '../shared/arguments.ts';
import { hybridUnsupported, rejected, v2Unsupported } from '../shared/faults.ts';
import { amountOf, textOf, versionOf } from '../shared/values.ts';
import { transmissionControls } from './controls.ts';
import { getFreeSpace, openPathChecker } from './disk.ts';
import type { Arguments } from './protocols.ts';
import { getRows, getTemporaryFolder, writeTo } from './queries.ts';
import { TransmissionSession } from './session.ts';
import { TransmissionCache } from './torrent-cache.ts';
import { readContacts } from './trackers.ts';
import { FILE_FIELDS, fileListOf, UNFINISHED_SUFFIX } from './translation.ts';

/** Keeps each reply quick to parse. */
const FILE_LISTS_AT_ONCE = 250;
const UNREADABLE_ON_3 = 'invalid or corrupt torrent file';

export function openTransmission(connection: Connection): Adapter {
  const session = new TransmissionSession(connection);
  const cache = new TransmissionCache(session, connection.clock);
  const settings = (...fields: string[]): Promise<Arguments> => session.call('session-get', { fields });

  const write = (method: string, ids: readonly string[], more?: Arguments): Promise<void> =>
    writeTo(session, method, ids, more);

  async function defaultFolder(): Promise<string | null> {
    return tidyPath(textOf((await settings('download-dir'))['download-dir'])) || null;
  }

  return {
    ...transmissionControls(session),
    version: async () => versionOf(session.server, (await settings('version')).version),

    list: (needs) => cache.list(needs),
    unregistered: async (ids) => cache.unregistered(checkedIds(ids)),
    contacts: async (ids) => readContacts(session, checkedIds(ids)),

    async files(ids) {
      const lists = new Map<string, FileList>();
      const chunks = [...chunksOf(checkedIds(ids), FILE_LISTS_AT_ONCE)];
      const temporary = chunks.length > 0 ? await getTemporaryFolder(session) : undefined;
      for (const chunk of chunks) {
        for (const row of await getRows(session, FILE_FIELDS, chunk)) {
          const list = fileListOf(row, temporary);
          if (list) lists.set(textOf(row.hashString).toLowerCase(), list);
        }
      }
      return lists;
    },

    freeSpace: async (folder = '') => getFreeSpace(session, await resolveFolder(session.server, folder, defaultFolder)),

    pathChecker: () => openPathChecker(session),

    async layout({ folder = '' }) {
      const [now, temporary] = await Promise.all([
        settings('version', 'download-dir', 'rename-partial-files'),
        getTemporaryFolder(session),
      ]);
      return {
        folder: await resolveFolder(session.server, folder, async () => tidyPath(textOf(now['download-dir']))),
        otherFolders: temporary ? [tidyPath(temporary)] : [],
        unfinishedSuffix: UNFINISHED_SUFFIX,
        topFolder: 'original',
        holdsMagnets: false,
        // After a check, 4.1 appends the suffix to every file that does not match.
        checksHarmlessly: textOf(now.version).startsWith('3.') || now['rename-partial-files'] === false,
      };
    },

    defaultFolder,

    async transfer() {
      const now = await settings('alt-speed-enabled', 'alt-speed-down', 'speed-limit-down-enabled', 'speed-limit-down');
      const usual = now['speed-limit-down-enabled'] === true ? now['speed-limit-down'] : null;
      const kilobytes = amountOf(now['alt-speed-enabled'] === true ? now['alt-speed-down'] : usual);
      return { downloadLimit: kilobytes === null ? null : kilobytes * 1000, online: null };
    },

    async add({ source, folder, checkOnly, ...order }) {
      const paused = order.paused || checkOnly === true;
      checkedIds(order.ids);
      if (order.category) throw lacks(session.server.client, 'category');
      if (isV2Only(source)) throw v2Unsupported(session.server);
      const labels = checkedLabels(order.labels);
      const what =
        'magnet' in source ? { filename: checkedMagnet(source.magnet) } : { metainfo: source.file.toString('base64') };
      const where = folder ? { 'download-dir': await resolveFolder(session.server, folder, defaultFolder) } : {};
      const { result, arguments: answer } = await session.attempt('torrent-add', { ...what, ...where, paused, labels });
      if (result === UNREADABLE_ON_3 && order.ids.length > 1) throw hybridUnsupported(session.server, '4.0');
      if (result !== 'success') throw rejected(session.server, result);
      const added = answer['torrent-added'];
      // 3.00 ignores labels on add. A duplicate keeps its own.
      if (isRecord(added) && labels.length > 0) await write('torrent-set', [textOf(added.hashString)], { labels });
      // Left to itself, 4.x takes files of the right size as complete once their first piece matches.
      if (checkOnly) await write('torrent-verify', order.ids.slice(0, 1));
    },

    pause: (ids) => write('torrent-stop', ids),
    resume: (ids) => write('torrent-start', ids),
    reannounce: (ids) => write('torrent-reannounce', ids),
    move: async (ids, folder) => write('torrent-set-location', ids, { location: checkedFolder(folder), move: true }),

    async relocate(id, { folder = '' }) {
      const location = await resolveFolder(session.server, folder, defaultFolder);
      const [row] = await getRows(session, ['id', 'leftUntilDone'], checkedIds([id]));
      // What is in the folder for incomplete downloads stays there until it is finished.
      const move = row?.leftUntilDone === 0 || (await getTemporaryFolder(session)) === undefined;
      await write('torrent-set-location', [id], { location, move });
    },

    remove: (ids, deleteFiles) => write('torrent-remove', ids, { 'delete-local-data': deleteFiles === true }),
    close: () => session.close(),
  };
}
