import type { Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import { sayFailure, saySize, MOST_NAMED, spokenReport } from '../torrents/voice/speech.ts';
import { downloaderStats } from '../torrents/stats.ts';
import type { QuotaUse } from './quotas.ts';
import { diskForecast, type Forecast } from './forecast.ts';
import { quotaStatus } from './status.ts';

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

function sayForecast({ kind, name, bytesPerDay, daysUntilFull }: Forecast, isOnlyDisk: boolean): Text {
  const what = t('speech.diskOrQuota', {
    kind: isOnlyDisk && kind === 'downloader' ? 'only' : kind,
    name: plain(name, 30),
  });
  if (bytesPerDay === null) return t('speech.tooFewDays', { what });
  return daysUntilFull === null ? t('speech.notFilling', { what }) : t('speech.fullIn', { what, n: daysUntilFull });
}

/** Every disk, and those quotas that are filling up, the soonest first. */
async function whenFull(speaker: Speaker): Promise<SpokenReply> {
  const outcome = await speaker.call(diskForecast, {});
  if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
  const soonest = (outcome.data ?? [])
    .filter(({ kind, daysUntilFull }) => kind === 'downloader' || daysUntilFull !== null)
    .sort((a, b) => (a.daysUntilFull ?? Number.MAX_VALUE) - (b.daysUntilFull ?? Number.MAX_VALUE));
  if (soonest.length === 0) return spokenReport(true, t('voice.spaceUnknown'));
  const isOnlyDisk = soonest.filter(({ kind }) => kind === 'downloader').length === 1;
  return spokenReport(true, ...soonest.slice(0, MOST_NAMED).map((forecast) => sayForecast(forecast, isOnlyDisk)));
}

export const SPACE_INTENTS: Intent<unknown>[] = [
  { name: 'space', forFamily: true, answer: spaceLeft },
  { name: 'diskFull', answer: whenFull },
];
