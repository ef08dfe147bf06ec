import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { plain } from '../../lib/plain.ts';
import { DAY } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Caveat } from './guards/guard.ts';
import { withTrackersRead, type Guarded } from './guards/index.ts';
import type { CleanupParts } from './parts.ts';

/** From this many, failures are more likely one lost disk or one tracker's outage than so many dead torrents. */
const MANY_FAILURES = 5;
/** This many are enough if they are most of a tracker's torrents. */
const FEWEST_TOGETHER = 3;

const downloadersOf = (torrents: readonly ListedTorrent[]): Downloader[] => [
  ...new Set(torrents.map(({ downloader }) => downloader)),
];

/** How many torrents it has outside the bin. */
export const countListed = ({ binned }: CleanupParts, downloader: Downloader): number =>
  [...(downloader.snapshot?.entries.values() ?? [])].filter((entry) => !binned.has({ downloader, entry })).length;

/** Unregistered torrents are judged for each tracker. */
const hasFailed = ({ error, state, unregistered }: Entry): boolean =>
  (error !== null && !unregistered) || state === 'error';

function failedTogether(torrents: readonly ListedTorrent[]): Text[] {
  const failed = torrents.filter(({ entry }) => hasFailed(entry));
  const together = downloadersOf(failed).flatMap(({ snapshot }) =>
    [...(snapshot?.entries.values() ?? [])].filter(hasFailed),
  ).length;
  return together < MANY_FAILURES ? [] : [t('cleanup.failedTogether', { together, inPlan: failed.length })];
}

/**
 * A tracker in maintenance can disown all its torrents. That is judged over the whole hub and the last day's bin, so
 * that it also shows when they are deleted a few at a time.
 */
async function disownedTogether(parts: CleanupParts, torrents: readonly ListedTorrent[]): Promise<Text[]> {
  const { inventory, binned, clock } = parts;
  const sites = new Set(torrents.flatMap(({ entry }) => (entry.unregistered ? (entry.site ?? []) : [])));
  if (sites.size === 0) return [];
  const listed = inventory.torrents().filter((each) => sites.has(each.entry.site ?? '') && !binned.has(each));
  const lately = binned.rows().filter(({ binnedAt }) => clock.now() - binnedAt < DAY);
  const planned = new Map(torrents.map(({ entry }) => [entry.id, entry]));
  const lastKnown = [...listed.map(({ entry }) => planned.get(entry.id) ?? entry), ...lately];
  const areKnownToBeMany = (site: string): boolean =>
    lastKnown.filter((each) => each.site === site && each.unregistered).length >= MANY_FAILURES;
  // Asking about every torrent of a large tracker takes seconds.
  const known = [...sites].every(areKnownToBeMany)
    ? lastKnown
    : [...(await withTrackersRead(listed)).map(({ entry }) => entry), ...lately];
  return [...sites].flatMap((site) => {
    const own = known.filter((each) => each.site === site);
    const n = own.filter(({ unregistered }) => unregistered).length;
    const isMany = n >= MANY_FAILURES || (n >= FEWEST_TOGETHER && n * 2 > own.length);
    return isMany ? t('cleanup.disownedTogether', { site: plain(site, 60), n, total: own.length }) : [];
  });
}

const CAVEATS: Record<Caveat, (n: number) => Text> = {
  seed_time_unknown: (n) => t('cleanup.seedTimeUnknown', { n }),
  unfinished: (n) => t('cleanup.neverFinished', { n }),
};

const caveatWarnings = (caveats: readonly Caveat[]): Text[] =>
  [...new Set(caveats)].map((caveat) => CAVEATS[caveat](caveats.filter((each) => each === caveat).length));

const mostOfADownloader = (parts: CleanupParts, torrents: readonly ListedTorrent[]): Text[] =>
  downloadersOf(torrents).flatMap((downloader) => {
    const n = torrents.filter((torrent) => torrent.downloader === downloader).length;
    const total = countListed(parts, downloader);
    if (n < 2 || n * 2 <= total) return [];
    return t(n === total ? 'cleanup.coversAll' : 'cleanup.coversMost', { downloader: downloader.name, n, total });
  });

/** Signs that a deletion as a whole may be a mistake. */
export const warningsFor = async (
  parts: CleanupParts,
  { allowed, caveats }: Guarded<ListedTorrent>,
): Promise<Text[]> => [
  ...failedTogether(allowed),
  ...(await disownedTogether(parts, allowed)),
  ...mostOfADownloader(parts, allowed),
  ...caveatWarnings(allowed.flatMap((torrent) => caveats.get(torrent) ?? [])),
];
