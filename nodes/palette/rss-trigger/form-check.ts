import { fetchFeed } from '../../connectors/feeds/fetch.ts';
import { compileFilter } from '../../connectors/feeds/filter.ts';
import { feeds as feedsFeature } from '../../features/feeds/index.ts';
import { preview } from '../../features/feeds/preview.ts';
import { readRules } from '../../features/feeds/rules.ts';
import { tooBigRefusal } from '../../features/quotas/admission.ts';
import type { Hub } from '../../hub.ts';
import { plain } from '../../lib/plain.ts';
import { choiceSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { savedNodes } from '../kit/deployed-nodes.ts';
import type { FormCheck, UnsavedForm } from '../kit/form-checks.ts';
import { typeOf } from '../kit/form.ts';
import { nodesAhead } from '../kit/wires.ts';
import { readSource } from './source.ts';

const MOST_ROWS = 100;

function deployedHub(unsaved: UnsavedForm): Hub | undefined {
  try {
    return unsaved.use<Hub>('hub');
  } catch {
    return undefined;
  }
}

/** The quota of the deployed check or add that the node is wired to, unless its wires branch to several. */
function quotaAhead({ RED, id }: UnsavedForm): string | undefined {
  const [add, guard] = [typeOf({ name: 'torrent-add' }), typeOf({ name: 'quota-guard' })];
  const node = RED.nodes.getNode(id) as ReturnType<typeof RED.nodes.getNode> | null;
  const ahead = (node ? nodesAhead(RED, node, guard) : []).filter(({ type }) => type === add || type === guard);
  const saved = savedNodes(RED).filter((each) => ahead.some((next) => next.id === each.id));
  const [name, other] = new Set(saved.flatMap(({ quota }) => textSetting(quota) ?? []));
  return other === undefined ? name : undefined;
}

/** Says what the next poll would do with the live feed, under the form's settings. Nothing is marked as seen. */
export const checkForm: FormCheck = async (unsaved) => {
  const { config } = unsaved;
  const { name, ...source } = readSource(unsaved);
  const filter = await compileFilter(config);
  const rules = readRules(config);
  const firstRun = choiceSetting(config.firstRun, 'firstRun', ['skip', 'emit']);
  const now = Date.now();
  const reply = await fetchFeed({ ...source, source: name, signal: unsaved.signal, now });
  const hub = deployedHub(unsaved);
  const feeds = hub?.features.use(feedsFeature).feeds;
  const quotaName = quotaAhead(unsaved);
  const quota = hub?.settings.quotas.find((each) => each.name === quotaName);
  const rows = await preview({
    url: source.url,
    listed: reply.unchanged ? [] : reply.items,
    firstRun,
    filter,
    rules,
    now,
    feed: feeds?.all().find(({ settings }) => settings.id === unsaved.id),
    taken: feeds?.taken,
    refusalOf: (bytes) => quota && tooBigRefusal(quota, bytes)?.summary,
  });
  const [passing, coming] = [rows.filter(({ passes }) => passes), rows.filter(({ comes }) => comes)];
  // In a long feed, what would be taken must not be cut off.
  const shown = rows.length > MOST_ROWS ? [...new Set([...coming, ...passing, ...rows])].slice(0, MOST_ROWS) : rows;
  return {
    summary: t('formChecks.filtersTake', { taken: passing.length, all: rows.length }),
    notes: coming.length === passing.length ? [] : [t('feedItems.nextPollBrings', { n: coming.length })],
    rows: shown.map(({ title, why, comes }) => ({ name: plain(title), note: why, taken: comes })),
  };
};
