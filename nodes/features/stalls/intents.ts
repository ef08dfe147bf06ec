import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { t } from '../../locales/text.ts';
import { whatIsDownloading } from '../torrents/intents.ts';
import { sayFailure, listAll, MOST_NAMED, sayList, sayName, spokenReport } from '../torrents/speech.ts';
import { stallList } from './list.ts';

async function whatIsStuck(speaker: Speaker): Promise<SpokenReply> {
  // A stall is the owner's to deal with.
  if (speaker.isFamily) return whatIsDownloading(speaker);
  const stalls = await speaker.call(stallList, {});
  if (!succeeded(stalls.status)) return sayFailure(speaker, stalls);
  const listing = await listAll(speaker, { state: ['error', 'downloading', 'metadata'] });
  if (!('torrents' in listing)) return listing;
  const failed = listing.torrents.filter(({ state }) => state === 'error');
  const stalled = stalls.data ?? [];
  const stuck = [...new Map([...stalled, ...failed].map((torrent) => [torrent.id, torrent])).values()];
  const n = stuck.length;
  const titles = sayList(stuck.slice(0, MOST_NAMED).map(sayName), n);
  return spokenReport(
    stalls.status === 'done' && listing.whole,
    n === 0 ? t('voice.nothingStuck') : t('voice.stuck', { n, titles }),
    // When everything stops together it is an outage, and no single torrent counts as stalled.
    n === 0 &&
      listing.torrents.length > 0 &&
      listing.torrents.every(({ downloadRate }) => downloadRate === 0) &&
      t('voice.nothingMoving'),
  );
}

export const stuckIntent: Intent = { name: 'stuck', answer: whatIsStuck };
