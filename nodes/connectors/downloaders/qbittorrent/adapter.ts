import { sleep, systemClock } from '../../../lib/clock.ts';
import { Fault } from '../../../lib/fault.ts';
import { isRecord } from '../../../lib/json.ts';
import { isAbsolute, joinPath, pathBelow, tidyPath } from '../../../lib/paths.ts';
import { inParallel } from '../../../lib/slices.ts';
import { t } from '../../../locales/text.ts';
import type { Adapter, AddOrder, Connection, FileList, Layout } from '../contract.ts';
import {
  checkedCategory,
  checkedFolder,
  checkedId,
  checkedIds,
  checkedLabels,
  checkedMagnet,
} from '../shared/arguments.ts';
import type { ClientAtHost } from '../shared/faults.ts';
import { amountOf, textOf } from '../shared/values.ts';
import { qbittorrentControls } from './controls.ts';
import { alsoErased, getLayout, getPreferences, openPathChecker } from './disk.ts';
import { getRows, writeTo } from './queries.ts';
import { QbittorrentSession } from './session.ts';
import { QbittorrentCache } from './torrent-cache.ts';
import { readContacts } from './trackers.ts';
import { fileListOf, hasMetadata } from './translation.ts';

/** 5.0 renamed both, and each version answers 404 to the other's names. */
const STOP_DIALECT = { pause: 'torrents/stop', resume: 'torrents/start' };
const PAUSE_DIALECT = { pause: 'torrents/pause', resume: 'torrents/resume' };

/** A torrent counts as a duplicate a moment before it is listed. */
const DUPLICATE_WAITS_MS = [0, 100, 400, 1000];

/** One of the connection's sockets stays free for polls and writes. */
const FILE_LISTS_AT_ONCE = 7;
const USUAL_REFRESH_MS = 1500;
/** For a change to pass through libtorrent before the next refresh. */
const REFRESH_MARGIN_MS = 300;

export function openQbittorrent(connection: Connection): Adapter {
  const session = new QbittorrentSession(connection);
  const cache = new QbittorrentCache(session, connection.clock);
  let dialect: typeof STOP_DIALECT | undefined;

  const write = (endpoint: string, ids: readonly string[], more?: Record<string, string>): Promise<void> =>
    writeTo(session, endpoint, ids, more);

  async function learnDialect(): Promise<typeof STOP_DIALECT> {
    dialect = Number.parseInt(await session.version(), 10) >= 5 ? STOP_DIALECT : PAUSE_DIALECT;
    return dialect;
  }

  async function pauseOrResume(action: 'pause' | 'resume', ids: readonly string[]): Promise<void> {
    const hashes = checkedIds(ids).join('|');
    if (!hashes) return;
    let reply = await session.send((dialect ?? (await learnDialect()))[action], { hashes });
    // With an API key or no authentication, this is the only sign of an upgrade.
    if (reply.status === 404) reply = await session.send((await learnDialect())[action], { hashes });
    session.bodyOf(reply);
  }

  async function defaultFolder(): Promise<string | null> {
    return tidyPath(session.bodyOf(await session.send('app/defaultSavePath'))) || null;
  }

  return {
    ...qbittorrentControls(session),
    version: () => session.version(),
    list: () => cache.list(),
    defaultFolder,

    layout: (destination) => getLayout(session, destination),
    pathChecker: () => openPathChecker(session),
    alsoErased: (folder, namesSeen) => alsoErased(session, folder, namesSeen),
    unregistered: async (ids) => cache.unregistered(checkedIds(ids)),
    contacts: (ids) => readContacts(session, ids),
    isPrivate: async (id) => cache.isPrivate(checkedId(id)),

    async lagMs() {
      return (amountOf((await getPreferences(session)).refresh_interval) ?? USUAL_REFRESH_MS) + REFRESH_MARGIN_MS;
    },

    async files(ids) {
      const lists = new Map<string, FileList>();
      await inParallel(checkedIds(ids), FILE_LISTS_AT_ONCE, async (id) => {
        const row = cache.rowOf(id);
        if (!row || !hasMetadata(row)) return;
        const reply = await session.send(`torrents/files?hash=${id}`);
        const list = reply.status === 404 ? undefined : fileListOf(row, session.jsonOf(reply, Array.isArray));
        if (list) lists.set(id, list);
      });
      return lists;
    },

    async torrentFile(id) {
      const reply = await session.send(`torrents/export?hash=${checkedId(id)}`);
      return reply.status === 200 ? reply.body : undefined;
    },

    async freeSpace(folder) {
      const home = await defaultFolder();
      const path = folder && isAbsolute(folder) ? tidyPath(folder) : home && joinPath(home, folder ?? '');
      if (!path) return null;
      // Since 5.3.
      const reply = await session.send('app/getFreeSpaceAtPath', { path });
      if (reply.status !== 404) return amountOf(Number.parseInt(session.bodyOf(reply), 10));
      return home && pathBelow(home, path) !== undefined ? cache.freeBytes() : null;
    },

    async transfer() {
      const info = session.jsonOf(await session.send('transfer/info'), isRecord);
      const status = textOf(info.connection_status);
      return { downloadLimit: amountOf(info.dl_rate_limit) || null, online: status ? status !== 'disconnected' : null };
    },

    async add(order) {
      const ids = checkedIds(order.ids);
      const form = formFor(order);
      if (order.category) setCategory(form, order.category, await getLayout(session, order));
      const reply = await session.send('torrents/add', form);
      if (reply.status === 415) throw unreadableTorrent(session.server);
      // A duplicate and a useless link get the same answer: "Fails.", or 409 since 5.2.
      if (reply.status !== 409 && session.bodyOf(reply).trim() !== 'Fails.') return;
      for (const waitMs of DUPLICATE_WAITS_MS) {
        await sleep(systemClock, waitMs, session.closing);
        if ((await getRows(session, ids)).size > 0) return;
      }
      throw unreadableTorrent(session.server);
    },

    pause: (ids) => pauseOrResume('pause', ids),
    resume: (ids) => pauseOrResume('resume', ids),
    reannounce: (ids) => write('torrents/reannounce', ids),
    move: async (ids, folder) => write('torrents/setLocation', ids, { location: checkedFolder(folder) }),

    async relocate(id, destination) {
      const { folder, otherFolders } = await getLayout(session, destination);
      const [temporary] = otherFolders;
      if (temporary)
        session.bodyOf(await session.send('torrents/setDownloadPath', { id: checkedId(id), path: temporary }));
      await write('torrents/setLocation', [id], { location: folder });
      const managed =
        !destination.folder && !destination.category && (await getPreferences(session)).auto_tmm_enabled === true;
      if (managed) await write('torrents/setAutoManagement', [id], { enable: 'true' });
    },

    remove: (ids, deleteFiles) => write('torrents/delete', ids, { deleteFiles: String(deleteFiles === true) }),
    close: () => session.close(),
  };
}

function formFor({ source, folder, direct, checkOnly, labels, paused, stopAtMetadata }: AddOrder): FormData {
  const form = new FormData();
  if ('magnet' in source) {
    form.set('urls', checkedMagnet(source.magnet));
    // Given with a file, this condition lets 4.5 download everything and makes 5.x stop at once.
    if (stopAtMetadata) form.set('stopCondition', 'MetadataReceived');
  } else {
    form.set('torrents', new Blob([new Uint8Array(source.file)], { type: 'application/x-bittorrent' }), 'a.torrent');
  }
  if (folder) {
    form.set('savepath', folder);
    form.set('autoTMM', 'false');
  }
  if (direct) form.set('useDownloadPath', 'false');
  // A limit that is reached can erase the files.
  if (checkOnly)
    for (const limit of ['ratioLimit', 'seedingTimeLimit', 'inactiveSeedingTimeLimit']) form.set(limit, '-1');
  const tags = checkedLabels(labels);
  if (tags.length > 0) form.set('tags', tags.join(','));
  // 4.x reads the first and 5.x the second; each ignores the other and would start the download.
  form.set('paused', String(paused));
  form.set('stopped', String(paused));
  return form;
}

/** A category can carry folders of its own, so the add names both of those that were checked. */
function setCategory(form: FormData, category: string, { folder, otherFolders: [temporary] }: Layout): void {
  form.set('category', checkedCategory(category));
  form.set('autoTMM', 'false');
  form.set('savepath', folder);
  form.set('useDownloadPath', String(temporary !== undefined));
  if (temporary) form.set('downloadPath', temporary);
}

const unreadableTorrent = ({ host }: ClientAtHost): Fault =>
  new Fault('rejected', t('downloaders.unreadableTorrent', { host }));
