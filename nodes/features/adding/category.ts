import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { checkedCategory } from '../../connectors/downloaders/shared/arguments.ts';
import type { Quotas } from '../quotas/quotas.ts';
import type { AddArgs } from './arguments.ts';
import type { AddTarget } from './destination.ts';

export const categoryOf = ({ category }: AddArgs): string | undefined => category?.trim() || undefined;

/** Throws a refusal unless the client can give a new torrent this category along with its labels. */
export async function requireCategory(downloader: Downloader, args: AddArgs): Promise<void> {
  const category = categoryOf(args);
  if (category === undefined) return;
  downloader.requireControl('category');
  await downloader.require({ labels: [...(args.labels ?? []), category] });
  checkedCategory(category);
}

/**
 * An add with no quota or folder goes where the client would send its category, and counts against that folder's
 * quota. A client that moves it there only when it is complete may go on doing so, unless the folder is a quota's.
 */
export async function withCategoryFolder(
  quotas: Quotas,
  downloader: Downloader,
  args: AddArgs,
  target: AddTarget,
): Promise<AddTarget> {
  const category = categoryOf(args);
  if (category === undefined || target.quota || target.folder !== undefined) return target;
  const move = await downloader.probe.categoryFolder?.(category);
  if (!move?.folder) return target;
  const quota = quotas.covering(move.folder);
  return quota || move.when === 'now' ? { quota, folder: move.folder } : target;
}
