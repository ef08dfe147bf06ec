import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { sentences, t } from '../../locales/text.ts';
import { Batch, skip } from '../torrents/batch.ts';
import type { Torrents } from '../torrents/parts.ts';
import { isStopped } from './put-in-bin.ts';
import { undoUntil } from './wording.ts';
import type { DeleteWork } from './work.ts';

/** After a crash during a deletion: reports which torrents are gone or in the bin, and deletes no more. */
export async function recoverDeletion(
  { items, skipped, binMs }: DeleteWork,
  { plan }: Context,
  { downloaders, binned }: Pick<Torrents, 'downloaders' | 'binned'>,
): Promise<Outcome> {
  const batch = new Batch(skipped);
  let dueAt: number | undefined;
  for (const name of new Set(items.map((item) => item.downloader))) {
    const [downloader] = downloaders.select(name);
    const own = items.filter((item) => item.downloader === name);
    await (binMs === undefined ? downloader.fresh() : downloader.caughtUp());
    await downloader.untilLoaded(own.map(({ id }) => id));
    for (const item of own) {
      const entry = downloader.find([item.id]);
      const row = entry && isStopped(entry) ? binned.rowOf(name, entry) : undefined;
      const isBinned = row !== undefined && row.planId === plan?.id;
      if (isBinned) dueAt = row.dueAt;
      if (entry && !isBinned) batch.skipped.push(skip(item, 'not_applied'));
      else batch.changed.push(item.torrent);
    }
  }
  const n = batch.changed.length;
  const outcome = batch.outcome(t('cleanup.goneBeforeInterruption', { n, total: items.length }));
  return {
    ...outcome,
    ...(n === 0 && { status: 'failed', code: 'interrupted' }),
    summary: sentences(t('cleanup.interrupted'), outcome.summary, dueAt !== undefined && undoUntil(dueAt)),
  };
}
