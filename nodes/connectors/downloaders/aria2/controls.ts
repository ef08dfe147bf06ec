import { isRecord } from '../../../lib/json.ts';
import { t } from '../../../locales/text.ts';
import { lacks, unsupported } from '../abilities.ts';
import type { ControlAdapter, QueueMove } from '../contract.ts';
import { checkedIds } from '../shared/arguments.ts';
import { badReply } from '../shared/faults.ts';
import { currentJobs, getJobs, type Job } from './jobs.ts';
import type { Aria2Session, RpcCall } from './session.ts';
import { numberOf } from './translation.ts';

const POSITIONS: Record<QueueMove, [number, string]> = {
  top: [0, 'POS_SET'],
  up: [-1, 'POS_CUR'],
  down: [1, 'POS_CUR'],
  bottom: [0, 'POS_END'],
};

export function aria2Controls(session: Aria2Session): ControlAdapter {
  const { client } = session.server;
  const noCategories = (): Promise<never> => Promise.reject(lacks(client, 'category'));

  /** In the order of the queue, which holds only those that wait or are paused. */
  async function queued(unchecked: readonly string[]): Promise<{ job: Job; place: number }[]> {
    const ids = new Set(checkedIds(unchecked));
    const jobs = ids.size > 0 ? [...currentJobs(await getJobs(session)).values()] : [];
    return jobs
      .filter(({ status }) => status === 'waiting' || status === 'paused')
      .map((job, place) => ({ job, place }))
      .filter(({ job }) => ids.has(job.infoHash));
  }

  return {
    controls: { turtle: false, category: false, recheck: false, reannounce: false, speedStepBytes: 1 },
    categoryMoves: noCategories,
    setCategory: noCategories,
    startCheck: () => Promise.reject(lacks(client, 'recheck')),

    async label(ids, { add = [] }) {
      if (checkedIds(ids).length > 0 && add.length > 0) throw unsupported(t('downloaders.noLabels', { client }));
    },

    async limits() {
      const options = await session.call('getGlobalOption');
      if (!isRecord(options)) throw badReply(session.server);
      const limitOf = (way: string): number | null => numberOf(options[`max-overall-${way}-limit`]) || null;
      return { down: limitOf('download'), up: limitOf('upload'), turtle: null };
    },

    async setLimits({ down, up, turtle }) {
      if (typeof turtle === 'boolean') throw lacks(client, 'turtle');
      await session.call('changeGlobalOption', {
        ...(down !== undefined && { 'max-overall-download-limit': String(down ?? 0) }),
        ...(up !== undefined && { 'max-overall-upload-limit': String(up ?? 0) }),
      });
    },

    queuePlaces: async (ids) => new Map((await queued(ids)).map(({ job, place }) => [job.infoHash, place])),

    async queue(ids, to) {
      const calls = (await queued(ids)).map(({ job }): RpcCall => ['changePosition', job.gid, ...POSITIONS[to]]);
      // They move one by one, and are to keep their order.
      if (calls.length > 0) await session.tryAll(to === 'top' || to === 'down' ? calls.toReversed() : calls);
    },
  };
}
