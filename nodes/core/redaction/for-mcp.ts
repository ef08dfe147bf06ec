import { firstThatFit } from '../../lib/truncate.ts';
import type { Answer } from '../gate/outcome.ts';
import type { Redaction } from './redaction.ts';
import { screenJson, screenText } from './screen.ts';

/** About 10,000 tokens, and room for the usual page of 50 torrents. */
const MOST_DATA_CHARACTERS = 32_000;
const MOST_SKIPS = 20;
/** These may quote a client or the system, and so a path. */
const PROSE = ['summary', 'reason', 'error'];

/** Cuts a list or text to as much as fits. Any other value that is too large becomes the start of its JSON. */
function truncateData(data: unknown): unknown {
  const json = JSON.stringify(data ?? null);
  if (json.length <= MOST_DATA_CHARACTERS) return data;
  const items: unknown[] = Array.isArray(data) ? data : [];
  const fitting = firstThatFit(items, MOST_DATA_CHARACTERS - 1, (item) => JSON.stringify(item).length);
  if (fitting.length > 0) return fitting;
  return `${(typeof data === 'string' ? data : json).slice(0, MOST_DATA_CHARACTERS)}…`;
}

/** The JSON that an MCP client gets of an answer: redacted throughout, and bounded. `offset` is given for a tool that has pages. */
export function answerJsonForMcp(answer: Answer, redaction: Redaction, offset: number | undefined): string {
  const whole = JSON.parse(JSON.stringify(answer), (key, value: unknown) => {
    // The audit quotes other callers' arguments.
    if (key === 'args') return screenJson(JSON.stringify(value), redaction);
    if (typeof value !== 'string') return value;
    return PROSE.includes(key) ? screenText(value, redaction) : redaction.text(value);
  }) as Answer;
  const data = truncateData(whole.data);
  const total = whole.total ?? (Array.isArray(whole.data) && data !== whole.data ? whole.data.length : undefined);
  const nextOffset = offset !== undefined && Array.isArray(data) ? offset + data.length : Infinity;
  return JSON.stringify({
    ...whole,
    data,
    total,
    skipped: whole.skipped?.slice(0, MOST_SKIPS),
    ...(nextOffset < (total ?? 0) && { nextOffset }),
    ...((data !== whole.data || (whole.skipped?.length ?? 0) > MOST_SKIPS) && { truncated: true }),
  });
}
