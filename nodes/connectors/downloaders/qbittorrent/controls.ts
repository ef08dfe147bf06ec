import { isRecord, recordOf } from '../../../lib/json.ts';
import { isAbsolute, joinPath, tidyPath } from '../../../lib/paths.ts';
import { t } from '../../../locales/text.ts';
import { ALL_CONTROLS, unsupported } from '../abilities.ts';
import type { CategoryMove, ControlAdapter } from '../contract.ts';
import { checkedCategory, checkedChange, checkedId, checkedIds } from '../shared/arguments.ts';
import { amountOf, textOf } from '../shared/values.ts';
import { getPreferences } from './disk.ts';
import { getRows, writeTo } from './queries.ts';
import type { QbittorrentSession } from './session.ts';

const QUEUE_CALLS = { top: 'topPrio', up: 'increasePrio', down: 'decreasePrio', bottom: 'bottomPrio' };

const getCategories = async (session: QbittorrentSession): Promise<Record<string, unknown>> =>
  session.jsonOf(await session.send('torrents/categories'), isRecord);

/** `null` where versions differ: for a subcategory with no full path, or a name that is no valid folder name. */
async function folderOf(session: QbittorrentSession, category: string): Promise<string | null> {
  const [settings, categories] = await Promise.all([getPreferences(session), getCategories(session)]);
  const own = textOf(recordOf(categories[category]).savePath);
  if (isAbsolute(own)) return tidyPath(own);
  const home = tidyPath(textOf(settings.save_path));
  if (!home || category.includes('/') || (!own && /[:?"*<>|]|^\s|[\s.]$/.test(category))) return null;
  return tidyPath(joinPath(home, own || category));
}

export function qbittorrentControls(session: QbittorrentSession): ControlAdapter {
  const send = async (endpoint: string, form?: Record<string, string>): Promise<string> =>
    session.bodyOf(await session.send(endpoint, form));

  async function requireQueue(): Promise<void> {
    if ((await getPreferences(session)).queueing_enabled !== true)
      throw unsupported(t('controls.queueingOff', { client: session.server.client }));
  }

  return {
    controls: ALL_CONTROLS,

    async label(ids, change) {
      const { add, remove } = checkedChange(change);
      checkedIds(ids);
      if (add.length > 0) await writeTo(session, 'torrents/addTags', ids, { tags: add.join(',') });
      // With no tag named, it would remove them all.
      if (remove.length > 0) await writeTo(session, 'torrents/removeTags', ids, { tags: remove.join(',') });
    },

    async categoryFolder(category) {
      const settings = await getPreferences(session);
      const goesByCategory = settings.auto_tmm_enabled === true || settings.use_category_paths_in_manual_mode === true;
      return goesByCategory ? { folder: await folderOf(session, checkedCategory(category)), when: 'now' } : undefined;
    },

    async categoryMoves(ids, category) {
      checkedCategory(category);
      const managed = [...(await getRows(session, ids))].filter(([, row]) => row.auto_tmm !== false);
      // With that setting off, the client ends its management of the torrent instead.
      if (managed.length === 0 || (await getPreferences(session)).torrent_changed_tmm_enabled === false)
        return new Map();
      const folder = await folderOf(session, category);
      // The folder for an unfinished torrent goes by category too.
      const moving = managed.filter(([, row]) => row.progress !== 1 || tidyPath(textOf(row.save_path)) !== folder);
      return new Map(moving.map(([id]): [string, CategoryMove] => [id, { folder, when: 'now' }]));
    },

    async setCategory(ids, category, options) {
      checkedCategory(category);
      if (checkedIds(ids).length === 0) return;
      if (category && !Object.hasOwn(await getCategories(session), category))
        await send('torrents/createCategory', { category, savePath: '' });
      await writeTo(session, 'torrents/setCategory', ids, { category });
      if (options?.manage) await writeTo(session, 'torrents/setAutoManagement', ids, { enable: 'true' });
    },

    // The calls under `transfer` would read and change turtle mode's limits while that is on.
    async limits() {
      const [settings, mode] = await Promise.all([getPreferences(session), send('transfer/speedLimitsMode')]);
      return {
        down: amountOf(settings.dl_limit) || null,
        up: amountOf(settings.up_limit) || null,
        turtle: mode.trim() === '1',
      };
    },

    async setLimits({ down, up, turtle }) {
      const limits = {
        ...(down !== undefined && { dl_limit: down ?? 0 }),
        ...(up !== undefined && { up_limit: up ?? 0 }),
      };
      if (Object.keys(limits).length > 0) await send('app/setPreferences', { json: JSON.stringify(limits) });
      if (typeof turtle === 'boolean') await send('transfer/setSpeedLimitsMode', { mode: turtle ? '1' : '0' });
    },

    torrentLimit: async (id) => amountOf((await getRows(session, [id])).get(checkedId(id))?.dl_limit) || null,
    setTorrentLimit: (id, limit) => writeTo(session, 'torrents/setDownloadLimit', [id], { limit: String(limit ?? 0) }),

    async queuePlaces(ids) {
      if (checkedIds(ids).length > 0) await requireQueue();
      const places = [...(await getRows(session, ids))].map(([id, row]) => [id, Number(row.priority) - 1] as const);
      return new Map(places.filter(([, place]) => place >= 0));
    },

    async queue(ids, to) {
      if (checkedIds(ids).length > 0) await requireQueue();
      await writeTo(session, `torrents/${QUEUE_CALLS[to]}`, ids);
    },

    startCheck: (ids) => writeTo(session, 'torrents/recheck', ids),
  };
}
