import { isRecord, recordOf } from '../../../lib/json.ts';
import { tidyPath } from '../../../lib/paths.ts';
import { memoize } from '../../../lib/recent.ts';
import { ALL_CONTROLS, checkNeeds, lacks } from '../abilities.ts';
import type { CategoryMove, ControlAdapter } from '../contract.ts';
import { checkedChange, checkedId, checkedIds } from '../shared/arguments.ts';
import { badReply } from '../shared/faults.ts';
import { amountOf, textOf } from '../shared/values.ts';
import { labelOptions } from './disk.ts';
import { ensureLabel, getAbilities, writeTo } from './queries.ts';
import type { DelugeSession } from './session.ts';
import { getRows } from './torrent-cache.ts';
import { isComplete, type DelugeField, type DelugeRow } from './translation.ts';

const KIBIBYTE = 1024;
const MOVE_FIELDS = ['label', 'state', 'num_files', 'total_remaining', 'download_location'] as const;
const MOVE_KEYS = ['move_completed', 'move_completed_path'] as const;

const bytesOf = (kibibytes: unknown): number | null => Math.round((amountOf(kibibytes) ?? 0) * KIBIBYTE) || null;
const kibibytesOf = (bytes: number | null): number => (bytes === null ? -1 : bytes / KIBIBYTE);

const completedFolderOf = (rule: DelugeRow): string =>
  rule.move_completed === true ? tidyPath(textOf(rule.move_completed_path)) : '';

export function delugeControls(session: DelugeSession): ControlAdapter {
  const { client } = session.server;

  async function rowsOf(unchecked: readonly string[], fields: readonly DelugeField[]): Promise<[string, DelugeRow][]> {
    const ids = checkedIds(unchecked);
    return ids.length > 0 ? [...(await getRows(session, ['name', ...fields], ids))] : [];
  }

  /** An empty label takes off those in `replaces`, or any if that is not given. */
  async function setLabel(ids: readonly string[], labels: string[], replaces?: string[]): Promise<void> {
    if (checkedIds(ids).length === 0) return;
    checkNeeds(client, await getAbilities(session), { labels });
    const label = labels[0]?.toLowerCase() ?? '';
    if (label) await ensureLabel(session, label);
    for (const [id, row] of await rowsOf(ids, ['label'])) {
      const old = textOf(row.label);
      if (old !== label && (label || (replaces?.includes(old) ?? true)))
        await session.call('label.set_torrent', id, label);
    }
  }

  return {
    controls: { ...ALL_CONTROLS, turtle: false },

    async label(ids, change) {
      const { add, remove } = checkedChange(change);
      await setLabel(ids, add, remove);
    },

    setCategory: (ids, category) => setLabel(ids, [category]),

    async categoryFolder(category) {
      const options = await labelOptions(session, category.toLowerCase());
      const folder = options.apply_move_completed === true && completedFolderOf(options);
      return folder ? { folder, when: 'complete' } : undefined;
    },

    // A label brings its own rule for finished downloads. Leaving such a label brings back that of the settings.
    async categoryMoves(ids, category) {
      const moves = new Map<string, CategoryMove>();
      const unfinished = (await rowsOf(ids, [...MOVE_FIELDS, ...MOVE_KEYS])).filter(([, row]) => !isComplete(row));
      if (unfinished.length === 0) return moves;
      const settings = recordOf(await session.call('core.get_config_values', MOVE_KEYS));
      const optionsOf = memoize(Infinity, (label) => labelOptions(session, label || undefined));
      const next = await optionsOf(category.toLowerCase());
      for (const [id, row] of unfinished) {
        const leavesRule = (await optionsOf(textOf(row.label))).apply_move_completed === true;
        const folder = completedFolderOf(next.apply_move_completed === true ? next : leavesRule ? settings : row);
        const known = ['', completedFolderOf(row), tidyPath(textOf(row.download_location))];
        if (!known.includes(folder)) moves.set(id, { folder, when: 'complete' });
      }
      return moves;
    },

    async limits() {
      const settings = await session.call('core.get_config_values', ['max_download_speed', 'max_upload_speed']);
      if (!isRecord(settings)) throw badReply(session.server);
      return { down: bytesOf(settings.max_download_speed), up: bytesOf(settings.max_upload_speed), turtle: null };
    },

    async setLimits({ down, up, turtle }) {
      if (typeof turtle === 'boolean') throw lacks(client, 'turtle');
      await session.call('core.set_config', {
        ...(down !== undefined && { max_download_speed: kibibytesOf(down) }),
        ...(up !== undefined && { max_upload_speed: kibibytesOf(up) }),
      });
    },

    torrentLimit: async (id) =>
      bytesOf((await rowsOf([checkedId(id)], ['max_download_speed']))[0]?.[1].max_download_speed),
    setTorrentLimit: (id, limit) =>
      writeTo(session, 'core.set_torrent_options', [id], { max_download_speed: kibibytesOf(limit) }),

    async queuePlaces(ids) {
      const places = (await rowsOf(ids, ['queue'])).map(([id, row]) => [id, Number(row.queue)] as const);
      return new Map(places.filter(([, place]) => place >= 0));
    },

    queue: (ids, to) => writeTo(session, `core.queue_${to}`, ids),
    startCheck: (ids) => writeTo(session, 'core.force_recheck', ids),
  };
}
