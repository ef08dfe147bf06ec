import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { t, type Text } from '../../locales/text.ts';
import { whatIsDownloading } from '../torrents/voice/progress-intents.ts';
import {
  idsOf,
  listAll,
  MOST_NAMED,
  sayFailure,
  sayName,
  sayNames,
  sayRate,
  spokenReport,
} from '../torrents/voice/speech.ts';
import { defineTorrentIntent } from '../torrents/voice/torrent-intent.ts';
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
  const report = spokenReport(
    stalls.status === 'done' && listing.whole,
    n === 0 ? t('voice.nothingStuck') : t('voice.stuck', { n, titles: sayNames(stuck) }),
    // When everything stops together it is an outage, and no single torrent counts as stalled.
    n === 0 &&
      listing.torrents.length > 0 &&
      listing.torrents.every(({ downloadRate }) => downloadRate === 0) &&
      t('voice.nothingMoving'),
  );
  return { ...report, about: idsOf(stuck) };
}

/** The client's own words are never said, since they may hold paths. */
function causeOf({ state, complete, downloadRate, unregistered, seeders, error }: Torrent) {
  if (state === 'error') return /space|quota|空间/i.test(error ?? '') ? 'diskFull' : 'error';
  if (state !== 'downloading' && state !== 'seeding') return state;
  if (complete) return 'finished';
  if (downloadRate) return 'running';
  if (unregistered) return 'unregistered';
  if (error) return 'tracker';
  return seeders === 0 ? 'noSeeders' : 'noPeers';
}

const sayCause = (speaker: Speaker, torrent: Torrent): Text =>
  t('speech.cause', {
    title: sayName(torrent),
    cause: causeOf(torrent),
    rate: sayRate(speaker, torrent.downloadRate ?? 0),
  });

async function whyNothingMoves(speaker: Speaker): Promise<SpokenReply> {
  const listing = await listAll(speaker, { complete: false }, 'downloadRate');
  if (!('torrents' in listing)) return listing;
  const { torrents, whole } = listing;
  if (torrents.length === 0) return spokenReport(whole, t('speech.allFinished'));
  const still = torrents.filter((torrent) => causeOf(torrent) !== 'running');
  const all = still.length > 0 ? still : torrents;
  const named = all.slice(0, MOST_NAMED);
  const more = all.length - named.length;
  const causes = named.map((torrent) => sayCause(speaker, torrent));
  return { ...spokenReport(whole, ...causes, more > 0 && t('speech.moreBesides', { n: more })), about: idsOf(named) };
}

export const STALL_INTENTS: Intent<unknown>[] = [
  { name: 'stuck', forFamily: true, answer: whatIsStuck },
  defineTorrentIntent({
    name: 'whyNotMoving',
    takesPronoun: true,
    act: async (speaker, { torrents }) => spokenReport(true, ...torrents.map((torrent) => sayCause(speaker, torrent))),
    actOnAll: whyNothingMoves,
  }),
];
