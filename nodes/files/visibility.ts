import { joinPath, parentOf } from '../lib/paths.ts';
import { count, words } from '../lib/words.ts';
import { sentences, type Text } from '../locales/text.ts';
import type { Entry } from '../connectors/downloaders/contract.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';
import { DiskView } from './disk-view.ts';

const NO_LINKS = words(
  'So it cannot check for links and second mounts, and keeps files that may be shared.',
  '因此无法检查链接和重复挂载，可能被共用的文件都会保留。',
);
const NO_LOOKING = words(
  'This client cannot look at its disk either, so an add can overwrite a file that belongs to no torrent.',
  '这个客户端自己也无法查看磁盘，因此添加种子时可能覆盖不属于任何种子的文件。',
);
const MEND = words(
  'To mend that, mount the folders for Node-RED, and fill in Paths (paths) if they have other paths here.',
  '解决办法：把这些文件夹挂载给 Node-RED；路径不同时请填写“路径映射”（paths）。',
);

/** What can and cannot be checked of a downloader's files, for its connection test. It names no path. */
export async function describeVisibility(
  downloader: Pick<Downloader, 'paths' | 'probe'>,
  entries: readonly Entry[],
): Promise<Text> {
  const view = new DiskView(downloader, entries);
  for (const [index, { remote }] of downloader.paths.entries()) {
    if ((await view.local.find(remote)).kind === 'folder') continue;
    const row = index + 1;
    const lost = words(
      `Node-RED finds no folder at row ${row} of Paths (paths).`,
      `Node-RED 找不到“路径映射”（paths）第 ${row} 行的文件夹。`,
    );
    return sentences(lost, NO_LINKS);
  }
  const folders = entries.flatMap(({ path, progress }) =>
    path !== null && progress > 0 ? (parentOf(path) ?? []) : [],
  );
  let unseen = 0;
  for (const folder of folders) if (!(await view.isVisible(folder))) unseen += 1;
  const { folder: home } = await downloader.probe.layout({ labels: [] });
  if (folders.length === 0 && (await view.local.find(home)).kind === 'folder')
    return words('Node-RED sees its download folder.', 'Node-RED 能看到它的下载文件夹。');
  if (folders.length > 0 && unseen === 0) return words('Node-RED sees their files.', 'Node-RED 能看到它们的文件。');
  const lead =
    unseen === 0
      ? words('Node-RED cannot see its download folder.', 'Node-RED 看不到它的下载文件夹。')
      : words(
          `Node-RED cannot see the files of ${count(unseen, 'torrent')}.`,
          `Node-RED 看不到 ${unseen} 个种子的文件。`,
        );
  const isBlind = (await view.askClient(joinPath(home, 'any'))) === 'unknown';
  return sentences(lead, NO_LINKS, isBlind && NO_LOOKING, MEND);
}
