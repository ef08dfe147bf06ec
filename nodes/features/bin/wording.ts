import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { PlanItem } from '../../core/plans/draft.ts';
import { skipList } from '../../core/plans/prompt.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';
import { iso } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { needsApprovalToErase, type BinItem, type BinResult } from './contents.ts';

const MOST_NOTES = 5;
/** Skips for these are nobody's choice. */
const FAULT_CODES = ['cannot_check', 'unreachable', 'timeout', 'not_applied', 'state_unwritable', 'internal'];

/** "3 items (1.2 GB)" */
export const amountOfItems = (items: readonly Pick<BinItem, 'sizeBytes'>[]): Text =>
  t('bin.amount', {
    n: items.length,
    size: formatSize(items.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0)),
  });

/** An item as a tool gives it. */
export function showItem(item: BinItem, { trusted, principal }: Context, redaction: Redaction) {
  const { kind, id, downloader, name, sizeBytes, freedBytes, withFiles, planId, owner, reason, path } = item;
  return {
    id,
    downloader,
    kind,
    name,
    sizeBytes,
    freedBytes,
    withFiles,
    owner,
    planId,
    reason: reason ? redaction.render(reason, principal.language) : null,
    binnedAt: iso(item.binnedAt),
    restorableUntil: iso(item.dueAt),
    needsApproval: needsApprovalToErase(item),
    ...(trusted && { path }),
  };
}
export type ShownItem = ReturnType<typeof showItem>;

export const planItemOf = ({ id, downloader, name, sizeBytes, withFiles, reason }: BinItem): PlanItem => ({
  id,
  downloader,
  name: plain(name),
  sizeBytes,
  reason,
  ...(!withFiles && { note: t('bin.entryOnly') }),
});

/** `did` says what changed, with no full stop. */
export function outcomeOfResult({ done, skipped, notes = [] }: BinResult, did: Text): Outcome<never> {
  const lead =
    skipped.length > 0
      ? t('torrents.doneAndSkipped', { did, skipped: skipList(skipped, 5) })
      : t('common.sentence', { text: did });
  const summary = sentences(lead, ...notes.slice(0, MOST_NOTES));
  const code = skipped.find((each) => each.code !== 'left_out')?.code;
  if (code === undefined) return { status: 'done', summary, skipped };
  if (done.length > 0) return { status: 'partial', summary, skipped };
  return {
    status: code === 'unknown' ? 'unknown' : FAULT_CODES.includes(code) ? 'failed' : 'refused',
    code,
    summary,
    skipped,
  };
}

export const erasedOutcome = (result: BinResult): Outcome<never> =>
  outcomeOfResult(
    result,
    result.done.length > 0 ? t('bin.erased', { amount: amountOfItems(result.done) }) : t('bin.erasedNothing'),
  );
