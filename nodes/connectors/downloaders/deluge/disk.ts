import { sleep, systemClock } from '../../../lib/clock.ts';
import { recordOf } from '../../../lib/json.ts';
import { tidyPath } from '../../../lib/paths.ts';
import type { Destination, Layout, Presence } from '../contract.ts';
import { resolveFolder } from '../shared/arguments.ts';
import { amountOf, listOf, textOf } from '../shared/values.ts';
import { getRows } from './torrent-cache.ts';
import type { DelugeSession } from './session.ts';

/** Deluge renews its figures when asked, but at most every 1.5 s. */
export const LAG_MS = 1700;

/** A path that is not there gives -1, and so `null`. */
export const freeAt = async (session: DelugeSession, path: string): Promise<number | null> =>
  amountOf(await session.call('core.get_free_space', path));

export async function lookAt(session: DelugeSession, path: string): Promise<Presence> {
  if ((await freeAt(session, path)) === null) return 'absent';
  return (await freeAt(session, `${path}/.`)) === null ? 'file' : 'folder';
}

export async function labelOptions(
  session: DelugeSession,
  label: string | undefined,
): Promise<Record<string, unknown>> {
  const known = label !== undefined && listOf(await session.call('label.get_labels')).includes(label);
  return known ? recordOf(await session.call('label.get_options', label)) : {};
}

/** An add that names a folder is not moved when it completes. Otherwise its label decides, or else the settings. */
export async function getLayout(
  session: DelugeSession,
  { folder = '', labels, category }: Destination,
): Promise<Layout> {
  const keys = ['download_location', 'move_completed', 'move_completed_path'];
  const settings = recordOf(await session.call('core.get_config_values', keys));
  const label = await labelOptions(session, folder ? undefined : (category || labels[0])?.trim().toLowerCase());
  const rule = label.apply_move_completed === true ? label : settings;
  const completed = !folder && rule.move_completed === true ? tidyPath(textOf(rule.move_completed_path)) : '';
  return {
    folder: await resolveFolder(session.server, folder, async () => tidyPath(textOf(settings.download_location))),
    otherFolders: completed ? [completed] : [],
    topFolder: 'original',
    holdsMagnets: false,
    checksHarmlessly: true,
  };
}

/** In KiB a second: one byte, at which no block ever arrives. */
const LOWEST_SPEED = 1 / 1024;

/**
 * Deluge lets a paused torrent run for a moment after its check, so it is throttled until that is over. Deselecting
 * its files would not do: selecting them again resizes them.
 */
export async function recheck(session: DelugeSession, id: string): Promise<void> {
  const read = async () => (await getRows(session, ['state', 'max_download_speed'], [id])).get(id);
  const limit = (speed: unknown) => session.call('core.set_torrent_options', [id], { max_download_speed: speed });
  const before = await read();
  if (before?.state !== 'Paused') return;
  await limit(LOWEST_SPEED);
  await session.call('core.force_recheck', [id]);
  for (let pausedLooks = 0; pausedLooks < 2;) {
    await sleep(systemClock, LAG_MS, session.closing);
    const state = (await read())?.state;
    if (state === 'Downloading' || state === 'Seeding' || state === 'Queued')
      await session.call('core.pause_torrents', [id]);
    pausedLooks = state === undefined || state === 'Paused' || state === 'Error' ? pausedLooks + 1 : 0;
  }
  // A limit that an interrupted check left behind is lifted too.
  await limit(before.max_download_speed === LOWEST_SPEED ? -1 : before.max_download_speed);
}
