import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { t, type Text } from '../../locales/text.ts';

/** From this many, failures are more likely one lost disk or one tracker's outage than so many dead torrents. */
const MANY_FAILURES = 5;

const downloadersOf = (torrents: readonly ListedTorrent[]): Downloader[] => [
  ...new Set(torrents.map(({ downloader }) => downloader)),
];

const hasFailed = ({ error, state }: Entry): boolean => error !== null || state === 'error';

function failedTogether(torrents: readonly ListedTorrent[]): Text[] {
  const failed = torrents.filter(({ entry }) => hasFailed(entry));
  const together = downloadersOf(failed).flatMap(({ snapshot }) =>
    [...(snapshot?.entries.values() ?? [])].filter(hasFailed),
  ).length;
  return together < MANY_FAILURES ? [] : [t('cleanup.failedTogether', { together, inPlan: failed.length })];
}

const mostOfADownloader = (torrents: readonly ListedTorrent[]): Text[] =>
  downloadersOf(torrents).flatMap((downloader) => {
    const n = torrents.filter((torrent) => torrent.downloader === downloader).length;
    const total = downloader.snapshot?.entries.size ?? n;
    if (n < 2 || n * 2 <= total) return [];
    return t(n === total ? 'cleanup.coversAll' : 'cleanup.coversMost', { downloader: downloader.name, n, total });
  });

/** Signs that a deletion as a whole may be a mistake. */
export const warningsFor = (torrents: readonly ListedTorrent[]): Text[] => [
  ...failedTogether(torrents),
  ...mostOfADownloader(torrents),
];
