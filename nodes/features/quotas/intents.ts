import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { sayFailure, MOST_NAMED, spokenReport } from '../torrents/speech.ts';
import { downloaderStats } from '../torrents/stats.ts';
import type { QuotaUse } from './quotas.ts';
import { quotaStatus } from './status.ts';

function saySize({ isHeardAloud }: Speaker, bytes: number): Text | string {
  const size = formatSize(Math.max(0, bytes));
  const [amount, unit = 'B'] = size.split(' ');
  return isHeardAloud ? t('voice.sizeAloud', { n: Number(amount), unit }) : size;
}

function roomInWords({ remainingBytes, maxTotalBytes }: QuotaUse): Text {
  if (remainingBytes <= 0) return t('voice.spaceFull');
  return remainingBytes < maxTotalBytes / 10 ? t('voice.spaceNearlyFull') : t('voice.spaceLeft');
}

async function spaceLeft(speaker: Speaker): Promise<SpokenReply> {
  const unknown = t('voice.spaceUnknown');
  if (speaker.isFamily || !speaker.may(downloaderStats)) {
    const quotas = await speaker.call(quotaStatus, {});
    if (!succeeded(quotas.status)) return sayFailure(speaker, quotas);
    const [own, ...others] = quotas.data ?? [];
    return spokenReport(true, own && others.length === 0 ? roomInWords(own) : unknown);
  }
  const [stats, quotas] = await Promise.all([
    speaker.call(downloaderStats, {}),
    speaker.may(quotaStatus) ? speaker.call(quotaStatus, {}) : undefined,
  ]);
  if (!succeeded(stats.status)) return sayFailure(speaker, stats);
  const all = stats.data ?? [];
  const disks = all.flatMap(({ downloader, freeBytes }) => {
    if (freeBytes === null) return [];
    const size = saySize(speaker, freeBytes);
    return all.length === 1
      ? t('voice.free', { size })
      : t('voice.freeOn', { size, downloader: plain(downloader, 30) });
  });
  const shares = (quotas?.data ?? [])
    .slice(0, MOST_NAMED)
    .map(({ name, remainingBytes }) =>
      t('voice.quotaLeft', { quota: plain(name, 30), size: saySize(speaker, remainingBytes) }),
    );
  return spokenReport(stats.status === 'done', ...(disks.length > 0 ? disks : [unknown]), ...shares);
}

export const spaceIntent: Intent = { name: 'space', answer: spaceLeft };
