import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import type { QuotaUse } from './quotas.ts';
import { excuse, MOST_NAMED, spokenReport } from '../torrents/speech.ts';
import { downloaderStats } from '../torrents/stats.ts';
import { quotaStatus } from './status.ts';

const UNITS: Record<string, string> = { B: '', kB: 'kilo', MB: 'mega', GB: 'giga', TB: 'tera', PB: 'peta' };

function saySize({ isHeardAloud }: Speaker, bytes: number): Text {
  const size = formatSize(Math.max(0, bytes));
  const [amount, unit = 'B'] = size.split(' ');
  return words(isHeardAloud ? count(Number(amount), `${UNITS[unit]}byte`) : size, size);
}

function roomInWords({ remainingBytes, maxTotalBytes }: QuotaUse): Text {
  if (remainingBytes <= 0) return words('Your space is full.', '你的空间已经满了。');
  return remainingBytes < maxTotalBytes / 10
    ? words('Your space is nearly full.', '你的空间快满了。')
    : words('There is still room.', '还有空间。');
}

async function spaceLeft(speaker: Speaker): Promise<SpokenReply> {
  const unknown = words('I cannot tell how much space is left.', '我查不到还剩多少空间。');
  if (speaker.isFamily || !speaker.may(downloaderStats)) {
    const quotas = await speaker.call(quotaStatus, {});
    if (!succeeded(quotas.status)) return excuse(speaker, quotas);
    const [own, ...others] = quotas.data ?? [];
    return spokenReport(true, own && others.length === 0 ? roomInWords(own) : unknown);
  }
  const [stats, quotas] = await Promise.all([
    speaker.call(downloaderStats, {}),
    speaker.may(quotaStatus) ? speaker.call(quotaStatus, {}) : undefined,
  ]);
  if (!succeeded(stats.status)) return excuse(speaker, stats);
  const all = stats.data ?? [];
  const disks = all.flatMap(({ downloader, freeBytes }) => {
    if (freeBytes === null) return [];
    const { en, zh } = saySize(speaker, freeBytes);
    const name = plain(downloader, 30);
    return all.length === 1
      ? words(`${en} free.`, `还剩 ${zh}。`)
      : words(`${en} free on ${name}.`, `${name} 还剩 ${zh}。`);
  });
  const shares = (quotas?.data ?? []).slice(0, MOST_NAMED).map(({ name, remainingBytes }) => {
    const { en, zh } = saySize(speaker, remainingBytes);
    return words(`The ${plain(name, 30)} quota has ${en} left.`, `配额“${plain(name, 30)}”还剩 ${zh}。`);
  });
  return spokenReport(stats.status === 'done', ...(disks.length > 0 ? disks : [unknown]), ...shares);
}

export const spaceIntent: Intent = { name: 'space', answer: spaceLeft };
