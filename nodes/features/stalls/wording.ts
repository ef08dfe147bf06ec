import type { Entry } from '../../connectors/downloaders/contract.ts';
import { formatDuration } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { nameTorrents } from '../torrents/event-wording.ts';

export function stalledWords(downloader: string, entries: readonly Entry[], afterMs: number): Text {
  const [{ en, zh }, time] = [nameTorrents(entries), formatDuration(afterMs)];
  const lack = entries.every(({ state }) => state === 'metadata')
    ? words('no metadata', '没有取得元数据')
    : words('no new data', '没有收到新数据');
  return words(
    `Stalled on ${downloader}, with ${lack.en} for ${time.en}: ${en}.`,
    `${downloader} 上的下载卡住了，已有 ${time.zh}${lack.zh}：${zh}。`,
  );
}

export function movingWords(downloader: string, entries: readonly Entry[]): Text {
  const { en, zh } = nameTorrents(entries);
  return words(`No longer stalled on ${downloader}: ${en}.`, `${downloader} 上的下载已恢复：${zh}。`);
}

export function standstillWords(downloader: string, entries: readonly Entry[]): Text {
  const { en, zh } = nameTorrents(entries);
  return words(
    `Outage: nothing moves on ${downloader}, so check its network or VPN. Waiting: ${en}.`,
    `故障：${downloader} 上的传输全部停止，请检查它的网络或 VPN。正在等待：${zh}。`,
  );
}

export const unreachableWords = (downloader: string, cause: Text): Text =>
  sentences(words(`Outage: ${downloader} cannot be reached.`, `故障：无法连接 ${downloader}。`), cause);

export const outageOverWords = (downloader: string): Text =>
  words(`The outage of ${downloader} is over.`, `${downloader} 的故障已结束。`);
