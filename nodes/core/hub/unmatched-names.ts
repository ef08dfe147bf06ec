import * as Type from '@sinclair/typebox';
import type { Broadcast } from '../../lib/broadcast.ts';
import { plain } from '../../lib/plain.ts';
import { words } from '../../lib/words.ts';
import { commaList, type Text } from '../../locales/text.ts';
import type { NamedRecords } from '../features/feature.ts';
import type { Journal } from '../journal/journal.ts';
import type { News } from '../notices/news.ts';
import type { HubSettings } from './settings.ts';

interface UnmatchedParts {
  settings: HubSettings;
  journal: Journal;
  alerts: Broadcast<News>;
}

function aboutQuota(name: string, { en, zh }: Text): Text {
  const shown = plain(name, 80);
  return words(
    `The hub has no quota named "${shown}", so its ${en} no longer count. If it was renamed, change its name back to "${shown}" in the hub's form and deploy; then rename it there, which keeps its records. If it was removed, nothing needs doing.`,
    `中枢里没有名为“${shown}”的配额，它名下的 ${zh}不再计入用量。如果是改了名，请在中枢的表单里把名称改回“${shown}”并部署，再在表单里改名，记录就会保留。如果是有意删除的，则无需处理。`,
  );
}

function aboutPerson(name: string, { en, zh }: Text): Text {
  const shown = plain(name, 80);
  return words(
    `The hub lists nobody named "${shown}", but has records under that name: ${en}. If they were renamed, change their name back to "${shown}" in the hub's form and deploy; then rename them there, which keeps their records. If they were removed, nothing needs doing.`,
    `中枢的名单里没有“${shown}”，但这个名称下还有记录：${zh}。如果是改了名，请在中枢的表单里把名称改回“${shown}”并部署，再在表单里改名，记录就会保留。如果是有意删除的，则无需处理。`,
  );
}

/** What to tell of each name that has records and no row, under `people/<name>` or `quotas/<name>`. */
function findUnmatched(settings: HubSettings, records: readonly NamedRecords[]): Map<string, Text> {
  const found = new Map<string, Text>();
  for (const [kind, describe] of [
    ['quotas', aboutQuota],
    ['people', aboutPerson],
  ] as const) {
    const unlisted = records.filter(
      (each) => each.kind === kind && !settings[kind].some(({ name }) => name === each.name),
    );
    for (const name of new Set(unlisted.map((each) => each.name))) {
      const own = unlisted.filter((each) => each.name === name);
      found.set(`${kind}/${name}`, describe(name, commaList(own.map(({ what }) => what))));
    }
  }
  return found;
}

/** Tells the owner of records that match no name, once for as long as that lasts. */
export function reportUnmatched({ settings, journal, alerts }: UnmatchedParts, records: readonly NamedRecords[]): void {
  const told = journal.table('unmatchedNames', Type.Literal(true));
  const unmatched = findUnmatched(settings, records);
  journal.note(...[...told.rows.keys()].filter((key) => !unmatched.has(key)).map((key) => told.drop(key)));
  for (const [key, summary] of unmatched) {
    if (told.rows.has(key)) continue;
    alerts.send({ event: 'state', summary });
    journal.note(told.put(key, true));
  }
}
