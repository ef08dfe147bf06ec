import { SECOND } from '../../../lib/units.ts';
import { t } from '../../../locales/text.ts';
import type { Guard } from './guard.ts';

/** Goes by time seeded, not time since adding. A torrent that is not known to be public counts as private. */
export const seedTimeOwed: Guard = {
  reason: 'owes_seed_time',
  warning: (n) => t('cleanup.seedTimeUnknown', { n }),
  async check({ holdings, settings, clock }, { downloader, entry }) {
    const holding = holdings.holdingOf(downloader.name, entry);
    const askedMs = holdings.askedSeedMs(downloader.name, entry);
    if ((entry.seededSeconds ?? 0) * SECOND >= Math.max(settings.privateSeedMs, askedMs)) return 'allow';
    if (entry.seededSeconds !== null || (await downloader.abilities()).seedTime) {
      if (entry.progress === 0 && !entry.downloadedBytes) return 'allow';
      const isPrivate = entry.private ?? (await downloader.probe.isPrivate?.(entry.id));
      return isPrivate === false ? 'allow' : 'block';
    }
    // This client does not count seed time, so the rule above would block every torrent for ever. It blocks only when
    // time is certainly owed: the tracker asked for longer than the torrent has been there.
    if (holding && askedMs > 0 && clock.now() - holding.reservedAt < askedMs) return 'block';
    // Such a client also forgets a torrent's progress when it restarts, so only one with no tracker surely owes none.
    return entry.site === null ? 'allow' : 'unknown';
  },
};
