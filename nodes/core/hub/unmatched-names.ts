import * as Type from '@sinclair/typebox';
import type { Broadcast } from '../../lib/broadcast.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t, type Text } from '../../locales/text.ts';
import type { NamedRecords } from '../features/feature.ts';
import type { Journal } from '../journal/journal.ts';
import type { News } from '../notices/news.ts';
import type { HubSettings } from './settings.ts';

interface UnmatchedParts {
  settings: HubSettings;
  journal: Journal;
  alerts: Broadcast<News>;
}

/** An alert for each name that has records but is not in the settings, keyed by `people/<name>` or `quotas/<name>`. */
function findUnmatched(settings: HubSettings, records: readonly NamedRecords[]): Map<string, Text> {
  const found = new Map<string, Text>();
  for (const [kind, message] of [
    ['quotas', 'core.unmatchedQuota'],
    ['people', 'core.unmatchedPerson'],
  ] as const) {
    const unlisted = records.filter(
      (each) => each.kind === kind && !settings[kind].some(({ name }) => name === each.name),
    );
    for (const name of new Set(unlisted.map((each) => each.name))) {
      const own = unlisted.filter((each) => each.name === name);
      const list = commaList(own.map(({ what }) => what));
      found.set(`${kind}/${name}`, t(message, { name: plain(name, 80), records: list }));
    }
  }
  return found;
}

/**
 * Tells the owner of records whose name is not in the settings. Each name is reported once while it stays unmatched.
 */
export function reportUnmatched({ settings, journal, alerts }: UnmatchedParts, records: readonly NamedRecords[]): void {
  const told = journal.table('unmatchedNames', Type.Literal(true));
  const unmatched = findUnmatched(settings, records);
  journal.commitOrDefer(...[...told.rows.keys()].filter((key) => !unmatched.has(key)).map((key) => told.drop(key)));
  for (const [key, summary] of unmatched) {
    if (told.rows.has(key)) continue;
    alerts.send({ event: 'state', summary });
    journal.commitOrDefer(told.put(key, true));
  }
}
