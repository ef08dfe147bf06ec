import { inSlices } from '../../../lib/slices.ts';
import { checkNeeds } from '../abilities.ts';
import { isId, type Abilities, type Adapter, type Connection, type Entry, type FileList } from '../contract.ts';
import { checkedFolder, checkedId, checkedIds, resolveFolder } from '../shared/arguments.ts';
import { badReply } from '../shared/faults.ts';
import { keepIfSame, textOf, versionOf } from '../shared/values.ts';
import { addTorrent } from './adding.ts';
import { callForEach, rtorrentControls } from './controls.ts';
import { lookAt, makeFolder } from './disk.ts';
import { RtorrentSession, type RpcCall } from './session.ts';
import { contactIn, FILE_FIELDS, fileListOf, ROW_FIELDS, rowOf, toEntry, type Row } from './translation.ts';

export { plainUrlOf } from './transport.ts';

/** rTorrent cannot erase or move files, and the pack runs no program there that could. */
const ABILITIES: Abilities = { deleteFiles: false, move: false, freeSpace: false, seedTime: false, labels: 'many' };

export function openRtorrent(connection: Connection): Adapter {
  const session = new RtorrentSession(connection);
  const { server } = session;
  const controls = rtorrentControls(session);
  let entries = new Map<string, Entry>();

  const write = async (ids: readonly string[], calls: (id: string) => RpcCall[]): Promise<void> => {
    await callForEach(session, ids, calls);
  };

  const defaultFolder = async (): Promise<string> =>
    (await session.pathResolver())(textOf(await session.call('directory.default', '')));

  const folderFor = (folder: string | undefined): Promise<string> =>
    folder ? resolveFolder(server, folder, defaultFolder) : defaultFolder();

  async function forEachRow(visit: (row: Row) => void): Promise<void> {
    const rows = await session.call('d.multicall2', '', 'main', ...ROW_FIELDS);
    if (!Array.isArray(rows)) throw badReply(server);
    await inSlices(rows, (values) => {
      const row = rowOf(values);
      if (!isId(row.id)) throw badReply(server);
      visit(row);
    });
  }

  return {
    ...controls,
    abilities: async () => ABILITIES,
    version: async () => versionOf(server, await session.call('system.client_version')),
    defaultFolder,
    freeSpace: async () => null,
    pathChecker: () => (path) => lookAt(session, path),
    transfer: async () => ({ downloadLimit: (await controls.limits()).down, online: null }),

    async list() {
      const [fullPath, fresh] = [await session.pathResolver(), new Map<string, Entry>()];
      await forEachRow((row) => fresh.set(row.id, keepIfSame(entries.get(row.id), toEntry(row, fullPath))));
      entries = fresh;
      return [...entries.values()];
    },

    async contacts(unchecked) {
      const [ids, contacts] = [new Set(checkedIds(unchecked)), new Map()];
      if (ids.size > 0) await forEachRow((row) => ids.has(row.id) && contacts.set(row.id, contactIn(row)));
      return contacts;
    },

    async files(unchecked) {
      const ids = checkedIds(unchecked);
      const asked = ['d.directory', 'd.is_multi_file', 'd.complete', 'd.is_meta'];
      const answers = await callForEach(session, ids, (id) => [
        ...asked.map((method): RpcCall => [method, id]),
        ['f.multicall', id, '', ...FILE_FIELDS],
      ]);
      const lists = new Map<string, FileList>();
      for (const [n, id] of ids.entries()) {
        const [directory, isFolder, isComplete, isMagnet, files] = answers.slice(5 * n, 5 * n + 5);
        if (isMagnet !== 0) continue;
        const fullPath = await session.pathResolver();
        const list = fileListOf(fullPath(textOf(directory)), Boolean(isFolder), Boolean(isComplete), files);
        if (list) lists.set(id, list);
      }
      return lists;
    },

    layout: async ({ folder }) => ({
      folder: await folderFor(folder),
      otherFolders: [],
      topFolder: 'original',
      holdsMagnets: true,
      checksHarmlessly: true,
      misspellsEmoji: true,
    }),

    add: async (order) => addTorrent(session, order, await folderFor(order.folder)),
    pause: (ids) => write(ids, (id) => [['d.stop', id]]),
    // One that ruTorrent has paused counts as started, and only `d.resume` wakes it.
    resume: (ids) =>
      write(ids, (id) => [
        ['d.start', id],
        ['d.resume', id],
      ]),
    reannounce: (ids) => write(ids, (id) => [['d.tracker_announce', id]]),
    move: async () => checkNeeds(server.client, ABILITIES, { move: true }),

    // It was held, so it has no files yet.
    async relocate(id, { folder }) {
      const path = checkedFolder(await folderFor(folder));
      await makeFolder(session, path);
      await write([checkedId(id)], (each) => [
        ['d.close', each],
        ['d.directory.set', each, path],
        ['d.save_resume', each],
      ]);
    },

    async remove(ids, deleteFiles) {
      checkNeeds(server.client, ABILITIES, { deleteFiles: checkedIds(ids).length > 0 && deleteFiles });
      // ruTorrent erases the files of a removed torrent whose `custom5` is set.
      await write(ids, (id) => [
        ['d.custom5.set', id, ''],
        ['d.erase', id],
      ]);
    },

    close: () => session.close(),
  };
}
