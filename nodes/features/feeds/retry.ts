import { backOffMs } from '../../lib/back-off.ts';
import { DAY, MINUTE } from '../../lib/units.ts';
import { failuresOf, isTooBig, type ItemRecord } from './record.ts';

export const MOST_TRIES = 10;
/** This many retries are made at the next poll. Each later one waits twice as long as the one before. */
export const PROMPT_RETRIES = 3;
const USUAL_EVERY_MS = 15 * MINUTE;
const LOW_SPACE_INTERVALS = 4;

/** How long after a try the next one is due. Each fetches the .torrent anew, and trackers count that. */
export function retryWaitMs(record: ItemRecord, everyMs: number): number {
  const firstMs = everyMs || USUAL_EVERY_MS;
  if (record.code === 'quota_full') return DAY;
  if (record.code === 'low_space') return LOW_SPACE_INTERVALS * firstMs;
  return backOffMs(Math.max(0, failuresOf(record) - PROMPT_RETRIES), { firstMs });
}

export interface RetryContext {
  now: number;
  everyMs: number;
  /** The poll was asked for, and not scheduled. */
  isManual: boolean;
  /** The first poll since a deploy, which may have changed where the item goes. */
  isFirst: boolean;
  fits(needs: NonNullable<ItemRecord['needs']>): boolean;
}

/** Whether a refused item is sent again now. A try that is `early` was asked for, and does not count. */
export function nextTry(record: ItemRecord, context: RetryContext): 'due' | 'early' | undefined {
  const { code, needs, dueAt = 0, tries = 0 } = record;
  if (needs && context.fits(needs)) return 'due';
  if (isTooBig(record)) return undefined;
  const leftMs = dueAt - context.now;
  // A longer wait was stored while the clock was wrong.
  if (leftMs <= 0 || leftMs > retryWaitMs(record, context.everyMs)) return 'due';
  if (context.isManual) return 'early';
  if (code === 'quota_full') return context.isFirst || !needs ? 'due' : undefined;
  if (code === 'low_space') return context.isFirst || tries <= PROMPT_RETRIES ? 'due' : undefined;
  return failuresOf(record) <= PROMPT_RETRIES ? 'due' : undefined;
}
