import { STATES, type Torrent } from '../../connectors/downloaders/contract.ts';
import { torrentList } from '../../features/torrents/list.ts';
import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { objectSetting } from '../../lib/settings.ts';
import { formatSize } from '../../lib/units.ts';
import { t, verbatim } from '../../locales/text.ts';
import type { ProvidedDownloader } from './downloader.ts';
import type { FormCheck } from './form-checks.ts';

const MOST_ROWS = 5;
const MAX_SUGGESTIONS = 200;

/** Counts what a node's `where` matches on its downloader, and suggests the values that occur there. */
export const previewWhere: FormCheck = async ({ RED, config, use }) => {
  if (!RED.nodes.getNode(String(config.downloader))) {
    return {
      summary: t('formChecks.deployToPreview'),
    };
  }
  const { hub, downloader } = use<ProvidedDownloader>('downloader');
  const listing = await hub.gate.run(torrentList, {
    door: 'flow',
    caller: 'flow',
    args: { downloader: downloader.name },
  });
  if (listing.status !== 'done')
    throw new Fault(listing.code ?? listing.status, hub.redaction.translations(listing.summary));
  const torrents = listing.data ?? [];
  const occurring = (valuesOf: (torrent: Torrent) => string[] | string | null): string[] =>
    [...new Set(torrents.flatMap((torrent) => valuesOf(torrent) ?? []))].sort().slice(0, MAX_SUGGESTIONS);
  const offers = {
    state: [...STATES],
    label: occurring(({ labels }) => labels),
    site: occurring(({ site }) => site),
    owner: occurring(({ owner }) => owner),
  };
  // An empty condition is skipped, not refused: the user is filling it in, and needs the suggestions now.
  const filled = Object.entries(objectSetting(config.where, 'where')).filter(([, value]) => value !== '');
  const match = hub.conditions.compile(Object.fromEntries(filled));
  const matching = torrents.filter((torrent) => match(torrent, hub.clock.now()));
  const [n, all] = [matching.length.toLocaleString('en'), torrents.length.toLocaleString('en')];
  const size = formatSize(matching.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0));
  return {
    summary: t('formChecks.whereMatches', { n, all, size }),
    rows: matching.slice(0, MOST_ROWS).map(({ name, sizeBytes }) => ({
      name: plain(name),
      note: verbatim(sizeBytes === null ? '' : formatSize(sizeBytes)),
    })),
    offers,
  };
};
