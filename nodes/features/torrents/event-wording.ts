import type { Entry } from '../../connectors/downloaders/contract.ts';
import { plain } from '../../lib/plain.ts';
import { count, words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';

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
