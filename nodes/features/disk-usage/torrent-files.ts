import * as Type from '@sinclair/typebox';
import type { ListedFile } from '../../connectors/downloaders/contract.ts';
import { refused } from '../../core/gate/answers.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { baseName, isAbsolute, tidyPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatSize } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import { pageArguments, pageOf } from '../torrents/paging.ts';
import type { Torrents } from '../torrents/parts.ts';
import { DOWNLOADER_ARGUMENT, findByIds, readLists } from '../torrents/view.ts';

/** Deluge lets a file be renamed to a full path, which only flows may see. */
const toFile = ({ name, sizeBytes, doneBytes }: ListedFile, trusted: boolean) => ({
  name: isAbsolute(name) && !trusted ? baseName(tidyPath(name)) : name,
  sizeBytes,
  progress: sizeBytes > 0 ? Math.min(1, doneBytes / sizeBytes) : 1,
});

export const torrentFiles = defineReadTool({
  name: 'torrent_files',
  description: "Lists a torrent's files, with their sizes and progress, in pages.",
  effect: 'read',
  schema: Arguments({
    id: Type.String({ pattern: '^[0-9a-fA-F]{40}$', description: "A torrent's id, as torrent_list gives it." }),
    downloader: DOWNLOADER_ARGUMENT,
    ...pageArguments(),
  }),
  async run(args, context, parts: Torrents) {
    const fresh = await readLists(parts.downloaders.select(args.downloader));
    const [listed] = findByIds(parts, fresh, [args.id], context).found;
    const [cause] = fresh.unanswered;
    if (!listed && cause) return { status: 'failed', code: 'unreachable', summary: cause };
    if (!listed) return refused('not_found', t('diskUsage.noSuchTorrent'));
    const name = plain(listed.entry.name);
    const [{ list } = {}] = await parts.inventory.lists.read([listed], { again: true });
    if (!list) return refused('no_metadata', t('diskUsage.filesUnknown', { name }));
    const { files } = list;
    const page = pageOf(files, args, context.trusted);
    const size = formatSize(files.reduce((sum, { sizeBytes }) => sum + sizeBytes, 0));
    const summary = sentences(
      t('diskUsage.hasFiles', { name, n: files.length, size }),
      page.length < files.length && t('diskUsage.shown', { n: page.length }),
    );
    return { status: 'done', summary, data: page.map((file) => toFile(file, context.trusted)), total: files.length };
  },
});
