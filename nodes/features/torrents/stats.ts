import { STATES, type State, type Torrent } from '../../connectors/downloaders/contract.ts';
import { defineReadTool } from '../../core/gate/tool.ts';
import { Arguments } from '../../lib/schema.ts';
import { formatSize } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import type { Torrents } from './parts.ts';
import { DOWNLOADER_ARGUMENT, visibleTorrents, readLists } from './view.ts';

export interface DownloaderStats {
  downloader: string;
  total: number;
  states: Record<State, number>;
  sizeBytes: number;
  remainingBytes: number;
  downloadRate: number;
  uploadRate: number;
  freeBytes: number | null;
}

type Counted = Pick<Torrent, 'state' | 'sizeBytes' | 'remainingBytes' | 'downloadRate' | 'uploadRate'>;

export function statsOf(downloader: string, torrents: Iterable<Counted>, freeBytes: number | null): DownloaderStats {
  const states = Object.fromEntries(STATES.map((state) => [state, 0])) as Record<State, number>;
  const stats = {
    downloader,
    total: 0,
    states,
    sizeBytes: 0,
    remainingBytes: 0,
    downloadRate: 0,
    uploadRate: 0,
    freeBytes,
  };
  for (const torrent of torrents) {
    stats.total += 1;
    states[torrent.state] += 1;
    for (const field of ['sizeBytes', 'remainingBytes', 'downloadRate', 'uploadRate'] as const)
      stats[field] += torrent[field] ?? 0;
  }
  return stats;
}

const describe = ({ downloader, total, states, downloadRate, uploadRate, freeBytes }: DownloaderStats): Text =>
  t('torrents.stats', {
    downloader,
    total,
    downloading: states.downloading + states.metadata,
    downloadRate: formatSize(downloadRate),
    seeding: states.seeding,
    uploadRate: formatSize(uploadRate),
    paused: states.paused,
    errored: states.error,
    space: freeBytes === null ? t('torrents.spaceUnknown') : t('torrents.spaceFree', { size: formatSize(freeBytes) }),
  });

export const downloaderStats = defineReadTool({
  name: 'downloader_stats',
  description: 'Gives counts by state, speeds and free space for each downloader.',
  effect: 'read',
  schema: Arguments({ downloader: DOWNLOADER_ARGUMENT }),
  async run(args, context, parts: Torrents) {
    const fresh = await readLists(parts.downloaders.select(args.downloader));
    const data = await Promise.all(
      fresh.lists.map(async (list) => {
        const entries = visibleTorrents(parts, { lists: [list], unanswered: [] }, context).map(({ entry }) => entry);
        return statsOf(list.downloader.name, entries, await list.downloader.probe.freeSpace().catch(() => null));
      }),
    );
    return {
      status: fresh.unanswered.length > 0 ? 'partial' : 'done',
      summary: sentences(...data.map(describe), ...fresh.unanswered),
      data,
    };
  },
});
