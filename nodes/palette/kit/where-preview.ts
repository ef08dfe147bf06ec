import { STATES, type Torrent } from '../../connectors/downloaders/contract.ts';
import { torrentList } from '../../features/torrents/list.ts';
import { Fault } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { objectSetting } from '../../lib/settings.ts';
import { formatSize } from '../../lib/units.ts';
import { t, verbatim } from '../../locales/text.ts';
import type { ProvidedDownloader } from './downloader.ts';
import type { FormCheck } from './form-checks.ts';

const MOST_ROWS = 5;
const MAX_SUGGESTIONS = 200;

/** A blank condition or group is skipped, not refused: the user is filling it in, and needs the suggestions now. */
function withoutBlanks(where: unknown): unknown {
  if (!isRecord(where)) return where;
  const isFilled = (value: unknown): boolean =>
    value !== '' && !((isRecord(value) || Array.isArray(value)) && Object.keys(value).length === 0);
  const entries = Object.entries(where).map(([key, value]) => [
    key,
    key === 'anyOf' && Array.isArray(value) ? value.map(withoutBlanks).filter(isFilled) : withoutBlanks(value),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => isFilled(value)));
}

/** Counts what a node's `where` matches on its downloader, and suggests the values that occur there. */
export const previewWhere: FormCheck = async ({ RED, config, use }) => {
  if (!RED.nodes.getNode(String(config.downloader))) {
    return {
      summary: t('formChecks.deployToPreview'),
    };
  }
  const { hub, downloader } = use<ProvidedDownloader>('downloader');
  const list = async (where: unknown): Promise<Torrent[]> => {
    const call = { door: 'editor', caller: 'flow' as const, args: { downloader: downloader.name }, within: [where] };
    const { status, code = status, summary, data = [] } = await hub.gate.run(torrentList, call);
    if (status === 'done') return data;
    throw new Fault(code, hub.redaction.translations(summary));
  };
  const where = withoutBlanks(objectSetting(config.where, 'where'));
  hub.conditions.compile(where);
  const [torrents, matching] = await Promise.all([list({}), list(where)]);
  const occurring = (valuesOf: (torrent: Torrent) => string[] | string | null): string[] =>
    [...new Set(torrents.flatMap((torrent) => valuesOf(torrent) ?? []))].sort().slice(0, MAX_SUGGESTIONS);
  const offers = {
    state: [...STATES],
    label: occurring(({ labels }) => labels),
    category: occurring(({ category }) => category),
    site: occurring(({ site }) => site),
    owner: occurring(({ owner }) => owner),
  };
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
