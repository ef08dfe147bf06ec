import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { formatDuration, MINUTE, SECOND } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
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
    const { en, zh } = sayName(torrent);
    const percent = percentOf(torrent);
    return speaker.isFamily ? words(en, zh) : words(`${en} at ${percent} percent`, `${zh}已完成${percent}%`);
  });
  const { en, zh } = sayList(named, active.length);
  const idle = listing.torrents.length - active.length;
  return spokenReport(
    listing.whole,
    active.length === 0
      ? words('Nothing is downloading.', '现在没有在下载的东西。')
      : words(`Downloading ${en}.`, `正在下载：${zh}。`),
    idle > 0 &&
      words(
        `${count(idle, 'unfinished download')} ${idle === 1 ? 'is' : 'are'} waiting.`,
        `另有${idle}个没下完的在等待。`,
      ),
  );
}

/** How far one torrent is. */
function readiness({ isFamily }: Speaker, torrent: Torrent, { en, zh }: Text): Text {
  if (torrent.complete) return words(`Yes, ${en} has finished downloading.`, `${zh}已经下好了。`);
  if (isFamily) return words(`Not yet, ${en} is still on its way.`, `${zh}还没下好，请再等一等。`);
  const percent = percentOf(torrent);
  const etaMs = (torrent.etaSeconds ?? 0) * SECOND;
  const left = formatDuration(Math.max(etaMs, 2 * MINUTE));
  return sentences(
    words(`Not yet, ${en} is at ${percent} percent.`, `${zh}还没下好，已完成${percent}%。`),
    torrent.state === 'paused' && words('It is paused.', '现在是暂停的。'),
    torrent.state === 'error' && words('It has stopped with an error.', '它出错停下了。'),
    torrent.state === 'downloading' && etaMs > 0 && words(`About ${left.en} to go.`, `大约还要 ${left.zh}。`),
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
