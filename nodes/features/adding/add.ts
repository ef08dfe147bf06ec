import { outcomeOfError } from '../../core/gate/answers.ts';
import { defineWriteTool, type Context } from '../../core/gate/tool.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { plain } from '../../lib/plain.ts';
import { renamed } from '../../lib/row-ids.ts';
import { t } from '../../locales/text.ts';
import { refuseBinLabel } from '../torrents/binned.ts';
import { AddArgs } from './arguments.ts';
import { requireCategory } from './category.ts';
import { argsOf, contentWithoutFetching, titleOf } from './content.ts';
import { destinationOf } from './destination.ts';
import type { AddParts } from './parts.ts';
import { sendAdd } from './send.ts';
import { withContent } from './with-content.ts';

// A link is not fetched yet: an agent's request must reach no server before a person approves it.
function draftOf(parts: AddParts, { release: id, ...given }: AddArgs, context: Context): Draft<AddArgs> {
  const { downloaders, quotas } = parts;
  const release = id === undefined ? undefined : parts.releases.get(id);
  const args = release ? { ...given, ...argsOf(release) } : given;
  const content = contentWithoutFetching(args);
  const title = titleOf(content, args.link, release?.title);
  const [{ name: downloader }] = downloaders.select(args.downloader);
  const { quota } = destinationOf(quotas, args, context);
  return {
    action: quota
      ? t('adding.addInQuota', { title, downloader, quota: plain(quota.name, 60) })
      : t('adding.add', { title, downloader }),
    subject: plain(content?.name || (release?.title ?? '')),
    // An indexer may give another link to the same release at each search.
    key: release && JSON.stringify([release.source, release.sizeBytes, given]),
    work: { ...args, downloader },
  };
}

export const torrentAdd = defineWriteTool({
  name: 'torrent_add',
  description: 'Adds a magnet or a .torrent, within the quota and the free-space floor.',
  effect: 'write',
  schema: AddArgs,
  async plan(args, context, parts: AddParts) {
    try {
      const [downloader] = parts.downloaders.select(args.downloader);
      refuseBinLabel([...(args.labels ?? []), args.category]);
      await downloader.require({ labels: args.labels, freeSpace: downloader.minFreeBytes !== undefined });
      await requireCategory(downloader, args);
      return draftOf(parts, args, context);
    } catch (error) {
      if (context.trusted) parts.addEvents.ended.send({ link: args.link ?? '', outcome: outcomeOfError(error) });
      throw error;
    }
  },
  run: (args: AddArgs, context, parts) =>
    withContent(parts, args, 'add', (content) =>
      parts.downloaders.select(args.downloader)[0].keepOpenFor(sendAdd(parts, args, content, context)),
    ),
  renameWork: (args, { quotas }) => ({ ...args, quota: renamed(args.quota, quotas) }),
});
