import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { sentences, t } from '../../locales/text.ts';
import { Batch, skip } from '../torrents/batch.ts';
import type { Torrents } from '../torrents/parts.ts';
import type { DeleteWork } from './work.ts';

/** After a crash during a deletion: reports which torrents are gone, and deletes no more. */
export async function recoverDeletion(
  { items, skipped }: DeleteWork,
  _context: Context,
  { downloaders }: Pick<Torrents, 'downloaders'>,
): Promise<Outcome> {
  const batch = new Batch(skipped);
  for (const name of new Set(items.map((item) => item.downloader))) {
    const [downloader] = downloaders.select(name);
    const own = items.filter((item) => item.downloader === name);
    await downloader.fresh();
    await downloader.untilLoaded(own.map(({ id }) => id));
    for (const item of own) {
      if (downloader.find([item.id])) batch.skipped.push(skip(item, 'not_applied'));
      else batch.changed.push(item.torrent);
    }
  }
  const n = batch.changed.length;
  const outcome = batch.outcome(t('cleanup.goneBeforeInterruption', { n, total: items.length }));
  return {
    ...outcome,
    ...(n === 0 && { status: 'failed', code: 'interrupted' }),
    summary: sentences(t('cleanup.interrupted'), outcome.summary),
  };
}
