import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments } from '../../lib/schema.ts';
import { sentences, t } from '../../locales/text.ts';
import { nameTorrents } from '../torrents/event-wording.ts';
import type { Torrents } from '../torrents/parts.ts';
import { DOWNLOADER_ARGUMENT, isVisible, readLists, toTorrent } from '../torrents/view.ts';
import type { Stalls } from './stalls.ts';

export const stallList = defineReadTool({
  name: 'stall_list',
  description: 'Lists the torrents that should be downloading but have got no new data for a long time.',
  effect: 'read',
  schema: Arguments({ downloader: DOWNLOADER_ARGUMENT }),
  async run({ downloader }, context, parts: Torrents & { stalls: Stalls }) {
    const { lists, unanswered } = await readLists(parts.downloaders.select(downloader));
    const names = lists.map((list) => list.downloader.name);
    const data = names
      .flatMap((name) => parts.stalls.stalled(name))
      .filter((listed) => isVisible(parts, listed, context))
      .map((listed) => toTorrent(parts, listed, context.trusted));
    const found = data.length === 0 ? t('stalls.noneStalled') : t('stalls.listed', { torrents: nameTorrents(data) });
    const outages = names
      .filter((name) => parts.stalls.inOutage(name))
      .map((name) => t('stalls.inOutage', { downloader: name }));
    return {
      status: unanswered.length > 0 ? 'partial' : 'done',
      summary: sentences(found, ...outages, ...unanswered),
      data,
    };
  },
});
