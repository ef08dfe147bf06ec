// The steps that the tools on a list of ids share.
import { lacks, type Control } from '../../connectors/downloaders/abilities.ts';
import type { Downloader, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { Draft } from '../../core/plans/draft.ts';
import { causeOf, codeOf } from '../../lib/fault.ts';
import type { Text } from '../../locales/text.ts';
import {
  amountOf,
  Batch,
  planItem,
  skipBecause,
  skipMissing,
  toPlanned,
  type PlannedTorrent,
} from '../torrents/batch.ts';
import type { Torrents } from '../torrents/parts.ts';
import { findByIds, NOTHING_SELECTED, readLists } from '../torrents/view.ts';

export interface TorrentWork<Item = PlannedTorrent> {
  items: Item[];
  skipped: Skip[];
}

export const MOST_IDS = 100_000;

/** The torrents that the caller may see, as they are now, and a skip for each other id. */
export async function findTorrents(
  parts: Torrents,
  { ids, downloader }: { ids: readonly string[]; downloader?: string | undefined },
  context: Context,
): Promise<{ found: ListedTorrent[]; skipped: Skip[] }> {
  const fresh = await readLists(parts.downloaders.select(downloader));
  const { found, missing } = findByIds(parts, fresh, ids, context);
  return { found, skipped: skipMissing(missing, fresh) };
}

/** Those for which `reasonNotTo` gives nothing. The others are added to `skipped`. */
export function without<Listed extends ListedTorrent>(
  torrents: readonly Listed[],
  skipped: Skip[],
  reasonNotTo: (listed: Listed) => Skip | undefined,
): Listed[] {
  return torrents.filter((listed) => {
    const reason = reasonNotTo(listed);
    if (reason) skipped.push(reason);
    return !reason;
  });
}

interface PlanSteps {
  /** Gives those to act on, and adds the others to `skipped`. */
  choose(found: ListedTorrent[], skipped: Skip[]): ListedTorrent[] | Promise<ListedTorrent[]>;
  action(amount: Text): Text;
  outcomeOf(batch: Batch): Outcome;
}

/** The draft for a list of ids, or the outcome if nothing is left to do. */
export async function planOnIds(
  parts: Torrents,
  args: { ids: readonly string[]; downloader?: string | undefined },
  context: Context,
  steps: PlanSteps,
): Promise<Draft<TorrentWork> | Outcome> {
  if (args.ids.length === 0) return { status: 'done', summary: NOTHING_SELECTED, data: [] };
  const { found, skipped } = await findTorrents(parts, args, context);
  const chosen = await steps.choose(found, skipped);
  if (chosen.length === 0) return steps.outcomeOf(new Batch(skipped));
  const action = steps.action(amountOf(chosen.map(({ entry }) => entry)));
  return { action, items: chosen.map(planItem), skipped, work: { items: chosen.map(toPlanned), skipped } };
}

/** The planned torrents that are still there. The list is read again if the plan has waited. */
export async function findAllAgain(
  parts: Torrents,
  downloader: Downloader,
  items: readonly PlannedTorrent[],
  batch: Batch,
  context: Context,
): Promise<ListedTorrent[]> {
  if (context.approved) await downloader.fresh();
  return items.flatMap((planned) => batch.findAgain(parts, downloader, planned, context) ?? []);
}

export const idsOf = (torrents: readonly ListedTorrent[]): string[] => torrents.map(({ entry }) => entry.id);

/** A skip for a torrent whose client lacks the control. Those on other clients go on. */
export function skipIfLacking({ downloader, entry }: ListedTorrent, control: Control): Skip | undefined {
  if (downloader.probe.controls[control]) return undefined;
  const { code, text } = lacks(downloader.name, control);
  return skipBecause(entry, code, text);
}

/** Runs a step on each downloader's torrents, and skips those of one whose step refuses with `unsupported`. */
export async function whereSupported<Result>(
  torrents: readonly ListedTorrent[],
  skipped: Skip[],
  step: (downloader: Downloader, own: ListedTorrent[]) => Promise<Result[]>,
): Promise<Result[]> {
  const results: Result[][] = [];
  for (const downloader of new Set(torrents.map((listed) => listed.downloader))) {
    const own = torrents.filter((listed) => listed.downloader === downloader);
    try {
      results.push(await step(downloader, own));
    } catch (error) {
      if (codeOf(error) !== 'unsupported') throw error;
      for (const { entry } of own) skipped.push(skipBecause(entry, 'unsupported', causeOf(error)));
    }
  }
  return results.flat();
}
