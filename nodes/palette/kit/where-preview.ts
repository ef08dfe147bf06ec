import { STATES, type Torrent } from '../../connectors/downloaders/contract.ts';
import { torrentList } from '../../features/torrents/list.ts';
import { Fault } from '../../lib/fault.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { objectSetting, textSetting } from '../../lib/settings.ts';
import { formatSize } from '../../lib/units.ts';
import { t, verbatim, type Text } from '../../locales/text.ts';
import { form as downloaderForm } from '../downloader/form.ts';
import { withTemporaryHub } from '../downloader/temporary-hub.ts';
import { configOf, type NodeSettings } from './define.ts';
import { deployedNodes } from './deployed-nodes.ts';
import type { ProvidedDownloader } from './downloader.ts';
import type { FormCheck, UnsavedForm } from './form-checks.ts';
import { credentialsOf } from './form.ts';

interface Matches extends ProvidedDownloader {
  config: Record<string, unknown>;
  where: unknown;
  matching: Torrent[];
  /** Calls a tool that lists torrents, within the form's conditions. */
  list: (tool: string, args: object) => Promise<{ data: Torrent[]; summary: Text }>;
}

/** Which of the matches the node would send, in their order, and why not all. */
type Selection = (matches: Matches) => Promise<{ sent: Torrent[]; note?: Text }>;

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

export const sizeOf = (torrents: readonly Torrent[]): string =>
  formatSize(torrents.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0));

async function preview(provided: ProvidedDownloader, config: Record<string, unknown>, select: Selection) {
  const { hub, downloader } = provided;
  const listWithin = async (
    where: unknown,
    tool = torrentList.name,
    args: object = { downloader: downloader.name },
  ) => {
    // A node's own tool exists only at a flow's door.
    const door = hub.catalogue.find(tool)?.internal ? 'flow' : 'editor';
    const outcome = await hub.gate.attempt({ door, caller: 'flow', tool, args, within: [where] });
    const { status, code = status, data = [] } = outcome;
    const summary = hub.redaction.translations(outcome.summary);
    if (status === 'done') return { data: data as Torrent[], summary };
    throw new Fault(code, summary);
  };
  const where = withoutBlanks(objectSetting(config.where, 'where'));
  hub.conditions.compile(where);
  const [{ data: torrents }, { data: matching }] = await Promise.all([listWithin({}), listWithin(where)]);
  const list: Matches['list'] = (tool, args) => listWithin(where, tool, args);
  const { sent, note } = await select({ ...provided, config, where, matching, list });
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
  return {
    summary: t('formChecks.whereMatches', { n, all, size: sizeOf(matching) }),
    notes: note ? [note] : [],
    rows: sent.slice(0, MOST_ROWS).map(({ name, sizeBytes }) => ({
      name: plain(name),
      note: verbatim(sizeBytes === null ? '' : formatSize(sizeBytes)),
    })),
    offers,
  };
}

/** The downloader's settings as they were deployed, with their variables not filled in. */
function deployedDownloader({ RED, config }: UnsavedForm): NodeSettings | undefined {
  const saved = deployedNodes(RED, 'downloader').find(({ id }) => id === config.downloader);
  const credentials = recordOf(RED.nodes.getCredentials(String(config.downloader))) as NodeSettings['credentials'];
  return saved && { config: configOf(downloaderForm, saved), credentials };
}

const connectionOf = ({ config, credentials }: NodeSettings): string =>
  JSON.stringify([
    config.hub,
    config.paths,
    ...[config.kind, config.url, config.ca].map(textSetting),
    ...Object.keys(credentialsOf(downloaderForm)).map((key) => textSetting(credentials[key])),
  ]);

/** Counts what a node's `where` matches on its downloader as the editor has it, and suggests the values that occur there. */
export const previewWhere =
  (select: Selection): FormCheck =>
  async (unsaved) => {
    const { RED, config, use, request } = unsaved;
    const edited = isRecord(request.downloader) && unsaved.read(downloaderForm, request.downloader);
    const deployed = deployedDownloader(unsaved);
    const isBuilt = RED.nodes.getNode(String(config.downloader)) !== null;
    if (isBuilt && (!edited || (deployed && connectionOf(deployed) === connectionOf(edited))))
      return preview(use<ProvidedDownloader>('downloader'), config, select);
    if (!edited || edited.config.url === '') return { summary: t('formChecks.chooseDownloader') };

    // As in a connection test, a stored secret goes to another address only when a button is pressed.
    const isConfirmed = [deployed?.config.url, request.confirmedUrl].includes(edited.config.url);
    if (edited.hasStoredSecret && !isConfirmed) return { summary: t('formChecks.urlChanged'), asks: true };
    const found = await withTemporaryHub(edited, recordOf(request.hub), (provided) =>
      preview(provided, config, select),
    );
    return { ...found, notes: [...found.notes, t('formChecks.notDeployed')] };
  };

/** For a node that watches, and so cannot use every condition. */
export const previewWatched = previewWhere(async ({ hub, where, matching }) => {
  hub.conditions.compileFilter(where);
  return { sent: matching };
});
