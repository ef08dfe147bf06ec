import { t } from '../../../locales/text.ts';
import { lacks, unsupported } from '../abilities.ts';
import type { ControlAdapter } from '../contract.ts';
import { changedLabels } from '../labels.ts';
import { checkedCategory, checkedChange, checkedIds } from '../shared/arguments.ts';
import { rejected } from '../shared/faults.ts';
import { CUSTOM, decodeList, encodeList } from './custom-fields.ts';
import type { RpcCall, RtorrentSession } from './session.ts';

/** A higher rate is refused, or overflows and switches the limit off. */
const MOST_RATE = 2 ** 30;

export async function callForEach(session: RtorrentSession, ids: readonly string[], calls: (id: string) => RpcCall[]) {
  return session.callAll(checkedIds(ids).flatMap(calls));
}

export function rtorrentControls(session: RtorrentSession): ControlAdapter {
  const { client } = session.server;

  /** Rewrites both of a torrent's lists of labels. The first of `shown` is its category. */
  async function relabel(
    unchecked: readonly string[],
    change: (shown: string[], own: string[]) => [shown: string[], own: string[]],
  ): Promise<void> {
    const ids = checkedIds(unchecked);
    const fields = await callForEach(session, ids, (id) => [
      ['d.custom1', id],
      ['d.custom', id, CUSTOM.labels],
    ]);
    const writes = ids.flatMap((id, n) => {
      const before = [decodeList(fields[2 * n]), decodeList(fields[2 * n + 1])] as const;
      const [shown, own] = change(...before).map(encodeList) as [string, string];
      const calls: RpcCall[] = [['d.custom.set', id, CUSTOM.labels, own]];
      if (shown !== encodeList(before[0])) calls.push(['d.custom1.set', id, shown]);
      // Otherwise a crash of rTorrent would lose a protect label.
      return [...calls, ['d.save_resume', id] satisfies RpcCall];
    });
    await session.callAll(writes);
  }

  function refuseQueue(ids: readonly string[]): void {
    if (checkedIds(ids).length > 0) throw unsupported(t('controls.noQueue', { client }));
  }

  return {
    controls: { turtle: false, category: true, recheck: true, reannounce: true, speedStepBytes: 1024 },
    categoryMoves: async (ids) => (checkedIds(ids), new Map()),
    queuePlaces: async (ids) => (refuseQueue(ids), new Map()),
    queue: async (ids) => refuseQueue(ids),
    startCheck: async (ids) => {
      await callForEach(session, ids, (id) => [['d.check_hash', id]]);
    },

    async label(ids, unchecked) {
      const change = checkedChange(unchecked);
      const isKept = (label: string, n: number): boolean => n === 0 || !change.remove.includes(label);
      await relabel(ids, (shown, own) => [shown.filter(isKept), changedLabels(own, change)]);
    },

    async setCategory(ids, category) {
      checkedCategory(category);
      // With no category, Flood's other tags become labels, since the first of them would be the new one.
      await relabel(ids, ([, ...tags], own) => (category ? [[category, ...tags], own] : [[], [...own, ...tags]]));
    },

    async limits() {
      const [down, up] = await session.callAll([
        ['throttle.global_down.max_rate', ''],
        ['throttle.global_up.max_rate', ''],
      ]);
      return { down: Number(down) || null, up: Number(up) || null, turtle: null };
    },

    async setLimits({ turtle, ...rates }) {
      if (typeof turtle === 'boolean') throw lacks(client, 'turtle');
      const given = Object.entries(rates).filter(([, rate]) => rate !== undefined);
      if (given.some(([, rate]) => (rate ?? 0) > MOST_RATE)) throw rejected(session.server, '> 1 GiB/s');
      await session.callAll(given.map(([way, rate]) => [`throttle.global_${way}.max_rate.set`, '', rate ?? 0]));
    },
  };
}
