import { bytesOf } from '../../connectors/models/messages.ts';
import { firstThatFit } from '../../lib/truncate.ts';
import type { Answer } from '../gate/outcome.ts';

const itemBytes = (item: unknown): number => bytesOf(item ?? null);

/** An answer as JSON for a model. One that is too large says what is missing, so a part never passes for the whole. */
export function answerJsonWithin(answer: Answer, mostBytes: number): string {
  if (bytesOf(answer) <= mostBytes) return JSON.stringify(answer);
  const { data, skipped = [], summary, ...rest } = answer;
  const head = {
    ...rest,
    summary: summary.slice(0, mostBytes / 12),
    ...(skipped.length > 0 && {
      skipped: firstThatFit(skipped, mostBytes / 8, itemBytes),
      skippedTotal: skipped.length,
    }),
  };
  const room = Math.max(0, mostBytes - bytesOf(head) - 160);
  if (data === undefined || bytesOf(data) <= room) return JSON.stringify({ ...head, data });
  if (Array.isArray(data)) {
    const shown = firstThatFit(data, room, itemBytes);
    const note = `Only the first ${shown.length} of these ${data.length} fit. Narrow the request, or page with offset.`;
    return JSON.stringify({ ...head, data: shown, note });
  }
  const dataStart = JSON.stringify(data).slice(0, room / 3);
  return JSON.stringify({ ...head, dataStart, note: 'The data is too long; this is its start.' });
}
