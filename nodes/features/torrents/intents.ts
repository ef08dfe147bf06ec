import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { formatDuration, MINUTE, SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { sayTitle } from '../../media/spoken/title.ts';
import { defineNamedIntent } from './named-intent.ts';
import { listAll, MOST_NAMED, sayList, sayName, spokenReport } from './speech.ts';

const percentOf = (torrent: Torrent): number => Math.floor(torrent.progress * 100);

export async function whatIsDownloading(speaker: Speaker): Promise<SpokenReply> {
  const listing = await listAll(speaker, { complete: false });
  if (!('torrents' in listing)) return listing;
  const active = listing.torrents
    .filter(({ state }) => state === 'downloading' || state === 'metadata')
    .sort((a, b) => b.progress - a.progress);
  const named = active.slice(0, MOST_NAMED).map((torrent) => {
    const title = sayName(torrent);
    return speaker.isFamily ? title : t('voice.titleAtPercent', { title, percent: percentOf(torrent) });
  });
  const idle = listing.torrents.length - active.length;
  return spokenReport(
    listing.whole,
    active.length === 0
      ? t('voice.nothingDownloading')
      : t('voice.downloading', { titles: sayList(named, active.length) }),
    idle > 0 && t('voice.waiting', { n: idle }),
  );
}

/** Says whether one torrent is ready, or how far it has got. */
function readiness({ isFamily }: Speaker, torrent: Torrent, title: Text): Text {
  if (torrent.complete) return t('voice.ready', { title });
  if (isFamily) return t('voice.notReadyForFamily', { title });
  const etaMs = (torrent.etaSeconds ?? 0) * SECOND;
  const duration = formatDuration(Math.max(etaMs, 2 * MINUTE));
  return sentences(
    t('voice.notReady', { title, percent: percentOf(torrent) }),
    torrent.state === 'paused' && t('voice.isPaused'),
    torrent.state === 'error' && t('voice.hasError'),
    torrent.state === 'downloading' && etaMs > 0 && t('voice.timeLeft', { duration }),
  );
}

export const downloadingIntent: Intent = { name: 'downloading', answer: whatIsDownloading };

export const readyIntent = defineNamedIntent({
  name: 'ready',
  async act(speaker, chosen) {
    const withYear = chosen.length > 1;
    const each = chosen.map(({ torrent, title }) => readiness(speaker, torrent, sayTitle(title, { withYear })));
    return { status: 'done', summary: sentences(...each) };
  },
  actOnAll: whatIsDownloading,
});
