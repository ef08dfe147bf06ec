import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import type { Intent, Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { formatDuration, MINUTE, SECOND } from '../../../lib/units.ts';
import { sentences, t, type Text } from '../../../locales/text.ts';
import { sayTitle, spokenTitleOf } from '../../../media/spoken/title.ts';
import { idsOf, listAll, MOST_NAMED, percentOf, sayList, sayName, spokenReport } from './speech.ts';
import { defineTorrentIntent } from './torrent-intent.ts';

const sayEta = (seconds: number): Text => formatDuration(Math.max(seconds * SECOND, 2 * MINUTE));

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
  const report = spokenReport(
    listing.whole,
    active.length === 0
      ? t('voice.nothingDownloading')
      : t('voice.downloading', { titles: sayList(named, active.length) }),
    idle > 0 && t('voice.waiting', { n: idle }),
  );
  return { ...report, about: idsOf(active) };
}

/** Says whether one torrent is ready, or how far it has got. */
function readiness({ isFamily }: Speaker, torrent: Torrent, title: Text): Text {
  if (torrent.complete) return t('voice.ready', { title });
  if (isFamily) return t('voice.notReadyForFamily', { title });
  const seconds = torrent.etaSeconds ?? 0;
  return sentences(
    t('voice.notReady', { title, percent: percentOf(torrent) }),
    torrent.state === 'paused' && t('voice.isPaused'),
    torrent.state === 'error' && t('voice.hasError'),
    torrent.state === 'downloading' && seconds > 0 && t('voice.timeLeft', { duration: sayEta(seconds) }),
  );
}

async function timeLeftOfAll(speaker: Speaker): Promise<SpokenReply> {
  if (speaker.isFamily) return whatIsDownloading(speaker);
  const listing = await listAll(speaker, { complete: false }, 'etaSeconds');
  if (!('torrents' in listing)) return listing;
  const timed = listing.torrents.filter(({ state, etaSeconds }) => state === 'downloading' && etaSeconds);
  const [first, last] = [timed[0], timed.at(-1)];
  const untimed = listing.torrents.length - timed.length;
  const timeOf = (torrent: Torrent) => ({ title: sayName(torrent), duration: sayEta(torrent.etaSeconds ?? 0) });
  const report = spokenReport(
    listing.whole,
    listing.torrents.length === 0 && t('voice.nothingDownloading'),
    first !== undefined && t('speech.doneIn', timeOf(first)),
    last !== undefined && last !== first && t('speech.lastDoneIn', { ...timeOf(last), n: timed.length }),
    untimed > 0 && t('speech.noTimeKnown', { n: untimed }),
  );
  return { ...report, about: idsOf(timed) };
}

const progressIntent = (name: string, actOnAll: typeof whatIsDownloading): Intent<unknown> =>
  defineTorrentIntent({
    name,
    forFamily: true,
    takesPronoun: name === 'timeLeft',
    async act(speaker, { torrents }) {
      const titleOf = (torrent: Torrent) => sayTitle(spokenTitleOf(torrent.name), { withYear: torrents.length > 1 });
      return spokenReport(true, ...torrents.map((torrent) => readiness(speaker, torrent, titleOf(torrent))));
    },
    actOnAll,
  });

export const PROGRESS_INTENTS: Intent<unknown>[] = [
  { name: 'downloading', forFamily: true, answer: whatIsDownloading },
  progressIntent('ready', whatIsDownloading),
  progressIntent('timeLeft', timeLeftOfAll),
];
