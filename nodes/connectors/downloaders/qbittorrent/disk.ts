import { isRecord } from '../../../lib/json.ts';
import { baseName, foldName, parentOf, tidyPath } from '../../../lib/paths.ts';
import { memoize } from '../../../lib/recent.ts';
import type { Destination, Layout, Presence } from '../contract.ts';
import { resolveFolder } from '../shared/arguments.ts';
import { textOf } from '../shared/values.ts';
import type { QbittorrentSession } from './session.ts';
import { UNFINISHED_SUFFIX } from './translation.ts';

export const getPreferences = async (session: QbittorrentSession): Promise<Record<string, unknown>> =>
  session.jsonOf(await session.send('app/preferences'), isRecord);

export async function getLayout(session: QbittorrentSession, { folder = '', direct }: Destination): Promise<Layout> {
  const settings = await getPreferences(session);
  const temporary = settings.temp_path_enabled === true && !direct ? tidyPath(textOf(settings.temp_path)) : '';
  const content = settings.torrent_content_layout;
  return {
    folder: await resolveFolder(session.server, folder, async () => tidyPath(textOf(settings.save_path))),
    otherFolders: temporary ? [temporary] : [],
    unfinishedSuffix: UNFINISHED_SUFFIX,
    topFolder: content === 'Subfolder' ? 'always' : content === 'NoSubfolder' ? 'never' : 'original',
    // qBittorrent checks the files before it stops a magnet.
    holdsMagnets: false,
    // With the suffix on, a check appends it to every file that does not match.
    checksHarmlessly: settings.incomplete_files_ext === false,
  };
}

/** Names that do not start with a dot. `undefined` before 5.0, which has no such call. */
async function namesIn(
  session: QbittorrentSession,
  dirPath: string,
  mode: 'all' | 'dirs',
): Promise<string[] | undefined> {
  const reply = await session.send('app/getDirectoryContent', { dirPath, mode });
  if (reply.status !== 404) return session.jsonOf(reply, Array.isArray).map((path) => baseName(tidyPath(textOf(path))));
  // A missing folder gives the same status, and the text is translated.
  return Number.parseInt(await session.version(), 10) >= 5 ? [] : undefined;
}

export function openPathChecker(session: QbittorrentSession): (path: string) => Promise<Presence> {
  const lister = (mode: 'all' | 'dirs') =>
    memoize(Infinity, async (folder) => {
      const names = await namesIn(session, folder, mode);
      return names && new Set(names.map(foldName));
    });
  const [everything, folders] = [lister('all'), lister('dirs')];
  return async (path) => {
    const [parent = path, name] = [parentOf(path), foldName(baseName(path))];
    const names = await everything(parent);
    if (!names || name.startsWith('.')) return 'unknown';
    if (!names.has(name)) return 'absent';
    return (await folders(parent))?.has(name) ? 'folder' : 'file';
  };
}

/** After a deletion, qBittorrent also erases the files in the torrent's folder whose names end in a tilde. */
export async function alsoErased(
  session: QbittorrentSession,
  folder: string,
  seen: readonly string[] | undefined,
): Promise<string[]> {
  const names = seen ?? (await namesIn(session, folder, 'all')) ?? [];
  return names.filter((name) => name.endsWith('~'));
}
