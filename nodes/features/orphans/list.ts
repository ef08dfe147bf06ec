import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments } from '../../lib/schema.ts';
import { sentences, t } from '../../locales/text.ts';
import { pageArguments, pageOf } from '../torrents/paging.ts';
import { DOWNLOADER_ARGUMENT } from '../torrents/view.ts';
import type { OrphanParts } from './parts.ts';
import { amountOfOrphans, overCap, search, toItem, withoutRepeats } from './search.ts';

export const orphanList = defineReadTool({
  name: 'orphan_list',
  description: "Lists the files in the downloaders' orphan folders that no torrent uses.",
  effect: 'read',
  schema: Arguments({ downloader: DOWNLOADER_ARGUMENT, ...pageArguments() }),
  async run(args, { principal, trusted }, parts: OrphanParts) {
    if (principal.ownOnly) return { status: 'done', summary: t('orphans.none'), data: [], total: 0 };
    const { orphans: found, recent, uncertain } = await search(parts, parts.downloaders.select(args.downloader), false);
    const orphans = withoutRepeats(found);
    const page = pageOf(orphans, args, trusted);
    const summary = sentences(
      orphans.length === 0 ? t('orphans.none') : t('orphans.found', { amount: amountOfOrphans(orphans) }),
      page.length < orphans.length && t('orphans.shown', { n: page.length }),
      recent > 0 && t('orphans.recent', { n: recent }),
      uncertain > 0 && t('orphans.uncertain', { n: uncertain }),
      overCap(parts, orphans),
    );
    return { status: 'done', summary, data: page.map((each) => toItem(each, trusted)), total: orphans.length };
  },
});
