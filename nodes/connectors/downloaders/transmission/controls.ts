import { ALL_CONTROLS, lacks } from '../abilities.ts';
import type { ControlAdapter } from '../contract.ts';
import { changedLabels } from '../labels.ts';
import { checkedChange, checkedIds } from '../shared/arguments.ts';
import { badReply } from '../shared/faults.ts';
import { amountOf, sameTexts, textOf } from '../shared/values.ts';
import { getRows, writeTo } from './queries.ts';
import type { Arguments } from './protocols.ts';
import type { TransmissionSession } from './session.ts';

const KILOBYTE = 1000;
const LIMIT_FIELDS = ['speed-limit-down', 'speed-limit-down-enabled', 'speed-limit-up', 'speed-limit-up-enabled'];

function limitIn(settings: Arguments, key: string): number | null {
  const kilobytes = settings[`${key}-enabled`] === true ? amountOf(settings[key]) : null;
  return kilobytes === null ? null : kilobytes * KILOBYTE;
}

function settingsFor(key: string, limit: number | null | undefined): Arguments {
  if (limit === undefined) return {};
  return { [`${key}-enabled`]: limit !== null, ...(limit !== null && { [key]: Math.ceil(limit / KILOBYTE) }) };
}

export function transmissionControls(session: TransmissionSession): ControlAdapter {
  const noCategories = (): Promise<never> => Promise.reject(lacks(session.server.client, 'category'));
  return {
    controls: { ...ALL_CONTROLS, category: false, speedStepBytes: KILOBYTE },
    categoryMoves: noCategories,
    setCategory: noCategories,

    // A call replaces the whole list, so each torrent's own is read first.
    async label(unchecked, asked) {
      const [ids, change] = [checkedIds(unchecked), checkedChange(asked)];
      if (ids.length === 0) return;
      const groups = new Map<string, { labels: string[]; hashes: string[] }>();
      for (const row of await getRows(session, ['id', 'hashString', 'labels'], ids)) {
        if (!Array.isArray(row.labels)) throw badReply(session.server);
        const labels = changedLabels(row.labels.map(textOf), change);
        if (sameTexts(labels, row.labels)) continue;
        const group = groups.get(labels.join()) ?? { labels, hashes: [] };
        group.hashes.push(textOf(row.hashString));
        groups.set(labels.join(), group);
      }
      for (const { labels, hashes } of groups.values()) await writeTo(session, 'torrent-set', hashes, { labels });
    },

    async limits() {
      const now = await session.call('session-get', { fields: [...LIMIT_FIELDS, 'alt-speed-enabled'] });
      return {
        down: limitIn(now, 'speed-limit-down'),
        up: limitIn(now, 'speed-limit-up'),
        turtle: now['alt-speed-enabled'] === true,
      };
    },

    async setLimits({ down, up, turtle }) {
      await session.call('session-set', {
        ...settingsFor('speed-limit-down', down),
        ...settingsFor('speed-limit-up', up),
        ...(typeof turtle === 'boolean' && { 'alt-speed-enabled': turtle }),
      });
    },

    async queuePlaces(unchecked) {
      const ids = checkedIds(unchecked);
      const rows = ids.length > 0 ? await getRows(session, ['id', 'hashString', 'queuePosition'], ids) : [];
      return new Map(rows.map((row) => [textOf(row.hashString).toLowerCase(), Number(row.queuePosition)]));
    },

    queue: (ids, to) => writeTo(session, `queue-move-${to}`, ids),
    startCheck: (ids) => writeTo(session, 'torrent-verify', ids),
  };
}
