import { formatDuration } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { Entry } from '../../connectors/downloaders/contract.ts';

const MOST_NAMED = 5;

/** One torrent by its name; several by their count and first few names. */
export function naming(entries: readonly Pick<Entry, 'name'>[]): Text {
  const names = entries.slice(0, MOST_NAMED).map(({ name }) => plain(name, entries.length === 1 ? 120 : 60));
  const n = entries.length;
  if (n === 1) return words(names.join(), names.join());
  const more = n > MOST_NAMED;
  return words(
    `${count(n, 'torrent')} (${names.join(', ')}${more ? ', …' : ''})`,
    `${n} 个种子（${names.join('、')}${more ? '等' : ''}）`,
  );
}

export function stalledWords(downloader: string, entries: readonly Entry[], afterMs: number): Text {
  const [{ en, zh }, time] = [naming(entries), formatDuration(afterMs)];
  const lack = entries.every(({ state }) => state === 'metadata')
    ? words('no metadata', '没有取得元数据')
    : words('no new data', '没有收到新数据');
  return words(
    `Stalled on ${downloader}, with ${lack.en} for ${time.en}: ${en}.`,
    `${downloader} 上的下载卡住了，已有 ${time.zh}${lack.zh}：${zh}。`,
  );
}

export function movingWords(downloader: string, entries: readonly Entry[]): Text {
  const { en, zh } = naming(entries);
  return words(`No longer stalled on ${downloader}: ${en}.`, `${downloader} 上的下载已恢复：${zh}。`);
}

export function standstillWords(downloader: string, entries: readonly Entry[]): Text {
  const { en, zh } = naming(entries);
  return words(
    `Outage: nothing moves on ${downloader}, so check its network or VPN. Waiting: ${en}.`,
    `故障：${downloader} 上的传输全部停止，请检查它的网络或 VPN。正在等待：${zh}。`,
  );
}

export const unreachableWords = (downloader: string, cause: Text): Text =>
  sentences(words(`Outage: ${downloader} cannot be reached.`, `故障：无法连接 ${downloader}。`), cause);

export const outageOverWords = (downloader: string): Text =>
  words(`The outage of ${downloader} is over.`, `${downloader} 的故障已结束。`);

const EVENT_WORDS = {
  added: (at: string) => words(`Added to ${at}`, `已添加到 ${at}`),
  completed: (at: string) => words(`Finished on ${at}`, `${at} 已下载完成`),
  errored: (at: string) => words(`In trouble on ${at}`, `${at} 上出错`),
  removed: (at: string) => words(`Removed from ${at}`, `已从 ${at} 移除`),
};

export function eventWords(event: keyof typeof EVENT_WORDS, downloader: string, entries: readonly Entry[]): Text {
  const [what, { en, zh }] = [EVENT_WORDS[event](downloader), naming(entries)];
  const error = event === 'errored' && plain(entries.find((entry) => entry.error !== null)?.error ?? '', 200);
  return sentences(
    words(`${what.en}: ${en}.`, `${what.zh}：${zh}。`),
    !!error && words(`The cause given is "${error}".`, `给出的原因是“${error}”。`),
  );
}

export const FAILED_TOGETHER = words(
  'They failed together, which points to a lost disk or a tracker outage; check that before deleting any.',
  '它们是同时出错的，多半是磁盘掉线或站点故障；删除之前请先排查。',
);
