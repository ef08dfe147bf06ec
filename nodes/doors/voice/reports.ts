import { formatDuration, formatSize, MINUTE, SECOND } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { Torrent } from '../../connectors/downloaders/contract.ts';
import { succeeded } from '../../core/gate/tool.ts';
import type { DownloaderStats } from '../../features/torrents/list.ts';
import type { QuotaUse } from '../../features/quotas/quotas.ts';
import { excuse, listAll, NOT_ALL_SEEN, sayList, type Reply, type Talk } from './talk.ts';
import { sayTitle, titleOf } from '../../media/spoken/title.ts';

const MOST_NAMED = 3;
const UNITS: Record<string, string> = { B: '', kB: 'kilo', MB: 'mega', GB: 'giga', TB: 'tera', PB: 'peta' };

const nameOf = (torrent: Torrent): Text => sayTitle(titleOf(torrent.name));
const percentOf = (torrent: Torrent): number => Math.floor(torrent.progress * 100);

const report = (whole: boolean, ...parts: (Text | false)[]): Reply => ({
  status: whole ? 'done' : 'partial',
  summary: sentences(...parts, !whole && NOT_ALL_SEEN),
});

export async function whatIsDownloading(talk: Talk): Promise<Reply> {
  const listing = await listAll(talk, { complete: false });
  if (!('torrents' in listing)) return listing;
  const active = listing.torrents
    .filter(({ state }) => state === 'downloading' || state === 'metadata')
    .sort((a, b) => b.progress - a.progress);
  const named = active.slice(0, MOST_NAMED).map((torrent) => {
    const { en, zh } = nameOf(torrent);
    const percent = percentOf(torrent);
    return talk.family ? words(en, zh) : words(`${en} at ${percent} percent`, `${zh}已完成${percent}%`);
  });
  const { en, zh } = sayList(named, active.length);
  const idle = listing.torrents.length - active.length;
  return report(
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

export async function whatIsStuck(talk: Talk): Promise<Reply> {
  // A stall is the owner's to deal with.
  if (talk.family) return whatIsDownloading(talk);
  const stalls = await talk.call('stall_list', {});
  if (!succeeded(stalls.status)) return excuse(talk, stalls);
  const listing = await listAll(talk, { state: ['error', 'downloading', 'metadata'] });
  if (!('torrents' in listing)) return listing;
  const failed = listing.torrents.filter(({ state }) => state === 'error');
  const stalled = stalls.data as Torrent[];
  const stuck = [...new Map([...stalled, ...failed].map((torrent) => [torrent.id, torrent])).values()];
  const n = stuck.length;
  const { en, zh } = sayList(stuck.slice(0, MOST_NAMED).map(nameOf), n);
  return report(
    stalls.status === 'done' && listing.whole,
    n === 0
      ? words('Nothing is stuck.', '没有卡住的下载。')
      : words(`${count(n, 'download')} ${n === 1 ? 'is' : 'are'} stuck: ${en}.`, `有${n}个下载卡住了：${zh}。`),
    // When everything stops together it is an outage, and no single torrent counts as stalled.
    n === 0 &&
      listing.torrents.length > 0 &&
      listing.torrents.every(({ downloadRate }) => downloadRate === 0) &&
      words('But no download is moving right now.', '不过现在所有下载都没有速度。'),
  );
}

function saySize({ spoken }: Talk, bytes: number): Text {
  const size = formatSize(Math.max(0, bytes));
  const [amount, unit = 'B'] = size.split(' ');
  return words(spoken ? count(Number(amount), `${UNITS[unit]}byte`) : size, size);
}

function roomInWords({ remainingBytes, maxTotalBytes }: QuotaUse): Text {
  if (remainingBytes <= 0) return words('Your space is full.', '你的空间已经满了。');
  return remainingBytes < maxTotalBytes / 10
    ? words('Your space is nearly full.', '你的空间快满了。')
    : words('There is still room.', '还有空间。');
}

export async function spaceLeft(talk: Talk): Promise<Reply> {
  const unknown = words('I cannot tell how much space is left.', '我查不到还剩多少空间。');
  if (talk.family || !talk.may('downloader_stats')) {
    const quotas = await talk.call('quota_status', {});
    if (!succeeded(quotas.status)) return excuse(talk, quotas);
    const [own, ...others] = quotas.data as QuotaUse[];
    return report(true, own && others.length === 0 ? roomInWords(own) : unknown);
  }
  const [stats, quotas] = await Promise.all([
    talk.call('downloader_stats', {}),
    talk.may('quota_status') ? talk.call('quota_status', {}) : undefined,
  ]);
  if (!succeeded(stats.status)) return excuse(talk, stats);
  const all = stats.data as DownloaderStats[];
  const disks = all.flatMap(({ downloader, freeBytes }) => {
    if (freeBytes === null) return [];
    const { en, zh } = saySize(talk, freeBytes);
    const name = plain(downloader, 30);
    return all.length === 1
      ? words(`${en} free.`, `还剩 ${zh}。`)
      : words(`${en} free on ${name}.`, `${name} 还剩 ${zh}。`);
  });
  const shares = ((quotas?.data ?? []) as QuotaUse[]).slice(0, MOST_NAMED).map(({ name, remainingBytes }) => {
    const { en, zh } = saySize(talk, remainingBytes);
    return words(`The ${plain(name, 30)} quota has ${en} left.`, `配额“${plain(name, 30)}”还剩 ${zh}。`);
  });
  return report(stats.status === 'done', ...(disks.length > 0 ? disks : [unknown]), ...shares);
}

/** How far one torrent is. */
export function readiness({ family }: Talk, torrent: Torrent, { en, zh }: Text): Text {
  if (torrent.complete) return words(`Yes, ${en} has finished downloading.`, `${zh}已经下好了。`);
  if (family) return words(`Not yet, ${en} is still on its way.`, `${zh}还没下好，请再等一等。`);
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
