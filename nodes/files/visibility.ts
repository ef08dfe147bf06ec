import { joinPath, parentOf } from '../lib/paths.ts';
import { sentences, t, type Text } from '../locales/text.ts';
import type { Entry } from '../connectors/downloaders/contract.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';
import { DiskView } from './disk-view.ts';

const NO_LINKS = t('files.cannotCheckLinks');
const CLIENT_CANNOT_LOOK = t('files.clientCannotLook');
const MOUNT_FOLDERS = t('files.mountFolders');

/** What can and cannot be checked of a downloader's files, for its connection test. It names no path. */
export async function describeVisibility(
  downloader: Pick<Downloader, 'paths' | 'probe'>,
  entries: readonly Entry[],
): Promise<Text> {
  const view = new DiskView(downloader, entries);
  for (const [index, { remote }] of downloader.paths.entries()) {
    if ((await view.local.find(remote)).kind === 'folder') continue;
    return sentences(t('files.noFolderAtRow', { row: index + 1 }), NO_LINKS);
  }
  const folders = entries.flatMap(({ path, progress }) =>
    path !== null && progress > 0 ? (parentOf(path) ?? []) : [],
  );
  let unseen = 0;
  for (const folder of folders) if (!(await view.isVisible(folder))) unseen += 1;
  const { folder: home } = await downloader.probe.layout({ labels: [] });
  if (folders.length === 0 && (await view.local.find(home)).kind === 'folder') return t('files.seesFolder');
  if (folders.length > 0 && unseen === 0) return t('files.seesFiles');
  const lead = unseen === 0 ? t('files.cannotSeeFolder') : t('files.cannotSeeFiles', { n: unseen });
  const clientCannotLook = (await view.askClient(joinPath(home, 'any'))) === 'unknown';
  return sentences(lead, NO_LINKS, clientCannotLook && CLIENT_CANNOT_LOOK, MOUNT_FOLDERS);
}
