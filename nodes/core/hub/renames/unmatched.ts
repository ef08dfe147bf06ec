import type { Broadcast } from '../../../lib/broadcast.ts';
import type { NamedTable } from '../../../lib/row-ids.ts';
import { formatSize } from '../../../lib/units.ts';
import { count, words } from '../../../lib/words.ts';
import { plain } from '../../../lib/plain.ts';
import type { Text } from '../../../locales/text.ts';
import type { Errand } from '../../../features/family/requests.ts';
import type { Journal } from '../../journal/journal.ts';
import type { Holding } from '../../../features/torrents/holdings.ts';
import type { News } from '../../../features/workshop.ts';
import type { HubSettings } from '../settings.ts';
import { peopleWithFolders } from './agent-folders.ts';

interface UnmatchedParts {
  settings: HubSettings;
  folder: string;
  journal: Journal;
  alerts: Broadcast<News>;
}

function amountOf(holdings: readonly Holding[]): Text {
  const size = formatSize(holdings.reduce((sum, { bytes }) => sum + bytes, 0));
  return words(`${count(holdings.length, 'torrent')} (${size})`, `${holdings.length} 个种子（${size}）`);
}

function aboutQuota(name: string, holdings: readonly Holding[]): Text {
  const [shown, { en, zh }] = [plain(name, 80), amountOf(holdings)];
  return words(
    `The hub has no quota named "${shown}", so its ${en} no longer count. If it was renamed, change its name back to "${shown}" in the hub's form and deploy; then rename it there, which keeps its records. If it was removed, nothing needs doing.`,
    `中枢里没有名为“${shown}”的配额，它名下的 ${zh}不再计入用量。如果是改了名，请在中枢的表单里把名称改回“${shown}”并部署，再在表单里改名，记录就会保留。如果是有意删除的，则无需处理。`,
  );
}

function aboutPerson(name: string, holdings: readonly Holding[], requests: number, hasFolder: boolean): Text {
  const shown = plain(name, 80);
  const records = [
    holdings.length > 0 && amountOf(holdings),
    requests > 0 && words(count(requests, 'family request'), `${requests} 个家人请求`),
    hasFolder && words("an agent's memory or history", '助手的记忆或对话记录'),
  ].filter((record) => record !== false);
  const [en, zh] = [records.map((each) => each.en).join(', '), records.map((each) => each.zh).join('、')];
  return words(
    `The hub lists nobody named "${shown}", but has records under that name: ${en}. If they were renamed, change their name back to "${shown}" in the hub's form and deploy; then rename them there, which keeps their records. If they were removed, nothing needs doing.`,
    `中枢的名单里没有“${shown}”，但这个名称下还有记录：${zh}。如果是改了名，请在中枢的表单里把名称改回“${shown}”并部署，再在表单里改名，记录就会保留。如果是有意删除的，则无需处理。`,
  );
}

/** What to tell of each name that has records and no row, under `people/<name>` or `quotas/<name>`. */
function findUnmatched({ settings, folder, journal }: UnmatchedParts): Map<string, Text> {
  const holdings = [...journal.table<Holding>('holdings').rows.values()].filter(({ goneAt }) => goneAt === undefined);
  const errands = [...journal.table<Errand>('familyErrands').rows.values()].filter(({ stage }) => stage !== 'shelved');
  const withFolders = peopleWithFolders(folder);
  const unlisted = (kind: NamedTable, names: (string | null)[]): string[] =>
    [...new Set(names)].filter((name): name is string => !!name && !settings[kind].some((row) => row.name === name));

  const found = new Map<string, Text>();
  const quotas = holdings.map(({ quota }) => quota);
  for (const name of unlisted('quotas', quotas)) {
    const held = holdings.filter(({ quota }) => quota === name);
    found.set(`quotas/${name}`, aboutQuota(name, held));
  }
  const people = [...holdings.map(({ owner }) => owner), ...errands.map(({ person }) => person), ...withFolders];
  for (const name of unlisted('people', people)) {
    const held = holdings.filter(({ owner }) => owner === name);
    const requests = errands.filter(({ person }) => person === name).length;
    found.set(`people/${name}`, aboutPerson(name, held, requests, withFolders.has(name)));
  }
  return found;
}

/** Tells the owner of records that match no name, once for as long as that lasts. */
export function reportUnmatched(parts: UnmatchedParts): void {
  const { journal, alerts } = parts;
  const told = journal.table<true>('unmatchedNames');
  const unmatched = findUnmatched(parts);
  journal.note(...[...told.rows.keys()].filter((key) => !unmatched.has(key)).map((key) => told.drop(key)));
  for (const [key, summary] of unmatched) {
    if (told.rows.has(key)) continue;
    alerts.send({ event: 'state', summary });
    journal.note(told.put(key, true));
  }
}
