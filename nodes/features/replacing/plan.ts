import { refused } from '../../core/gate/answers.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t, type Text } from '../../locales/text.ts';
import type { CleanupParts } from '../cleanup/parts.ts';
import { planDeletion } from '../cleanup/plan.ts';
import type { DeleteWork } from '../cleanup/work.ts';
import { Batch, skip } from '../torrents/batch.ts';
import { grabsOf, type WholeQueues } from './grabs.ts';
import type { ReplaceItem, ReplaceWork } from './work.ts';

const MOST_NAMED = 5;

/** By torrent id: its grabs, or why it has none. Twins on two downloaders are one grab, and are skipped together. */
async function findGrabs({ downloaders }: CleanupParts, { items }: DeleteWork, queues: WholeQueues) {
  const grabs = new Map<string, ReplaceItem['grabs']>();
  const skipped = new Map<string, Skip>();
  for (const item of items) {
    const [downloader] = downloaders.select(item.downloader);
    const entry = downloader.find([item.id]);
    const found = entry ? await grabsOf({ downloader, entry }, queues) : skip(item, 'gone');
    if (!Array.isArray(found)) skipped.set(item.id, found);
    else
      grabs.set(
        item.id,
        found.map(({ server, row }) => ({ server: server.name, downloadId: row.downloadId })),
      );
  }
  for (const id of skipped.keys()) grabs.delete(id);
  return { grabs, skipped: [...skipped.values()] };
}

function finishedWarning(items: readonly ReplaceItem[]): Text[] {
  const names = items.filter(({ torrent }) => torrent.complete).map(({ name }) => plain(name, 80));
  const shown = commaList([...names.slice(0, MOST_NAMED), names.length > MOST_NAMED && '…']);
  return names.length > 0 ? [t('replacing.finished', { n: names.length, names: shown })] : [];
}

/** A deletion with files, of just those torrents that a server has grabbed and that every other guard lets go. */
export async function planReplacement(
  args: { ids: string[]; downloader?: string },
  context: Context,
  parts: CleanupParts,
): Promise<Draft<ReplaceWork> | Outcome> {
  const planFor = (ids: string[]) =>
    planDeletion({ ...args, ids, deleteFiles: true }, context, parts, { evenIfQueued: true });
  const queues = args.ids.length > 0 ? (await parts.arrQueues.readWhole()).rows : undefined;
  if (queues?.size === 0) return refused('no_arr', t('replacing.noServer'));
  const all = await planFor(args.ids);
  if (!('work' in all)) return all;

  const { grabs, skipped: notGrabs } = await findGrabs(parts, all.work, queues ?? new Map());
  const earlier = notGrabs.length > 0 ? [...all.work.skipped, ...notGrabs] : [];
  // Planned again, since a torrent that now stays may share files with one that goes.
  const deletion = notGrabs.length > 0 ? await planFor([...grabs.keys()]) : all;
  const skipped = [...earlier, ...(deletion.skipped ?? [])];
  if (!('work' in deletion)) return new Batch(skipped).outcome(t('replacing.replacedNothing'));

  const items = deletion.work.items.map((item) => ({ ...item, grabs: grabs.get(item.id) ?? [] }));
  const { standingCount: _standingCount, ...draft } = deletion;
  return {
    ...draft,
    action: t('replacing.action', { n: new Set(items.map(({ id }) => id)).size, deletion: draft.action }),
    warnings: [...finishedWarning(items), ...(draft.warnings ?? [])],
    notes: [...(draft.notes ?? []), ...(draft.work.binMs === undefined ? [] : [t('replacing.staysBlocklisted')])],
    skipped,
    work: { ...draft.work, items, skipped },
  };
}
