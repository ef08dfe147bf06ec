// What people type and what tools answer, as a model may read it.
import { bytesOf } from '../../connectors/models/messages.ts';
import { UNKNOWN_RELEASE } from '../../connectors/release.ts';
import { isMagnet } from '../../connectors/torrent-files/magnet.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { scrubCodes } from '../../core/plans/codes.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';
import { isRecord } from '../../lib/json.ts';
import { hostOf, scrubForeign } from '../../lib/scrub.ts';
import type { ReleaseCache } from '../adding/release-cache.ts';

export interface ScreenParts {
  redaction: Redaction;
  releases: Pick<ReleaseCache, 'show'>;
}

/** Chinese has no spaces, so its punctuation ends a link too. */
const LINK = /(?:magnet:\?|https?:\/\/)[^\s<>"，。！？；、“”（）]*[^\s<>"，。！？；、“”（）.,;!?')]/gi;
const NAMED_SECRET = /((?:passkey|authkey|rsskey|api_?key|password|pass|token|secret)\s*[=:：]\s*)[^\s&，。]+/gi;
/** A long run of letters and digits is a key, unless it stands alone and has the form of a torrent's id. */
const LONG_TOKEN = /[/=]?[a-z\d]{20,}/gi;

/** An approval code has no vowels, and is also accepted in two halves. */
const HALVES = /(?<![a-z\d])([^\Waeiou_]{4})[ -]([^\Waeiou_]{4})(?![a-z\d])/gi;

const hideKeys = (text: string): string =>
  text
    .replace(NAMED_SECRET, '$1[hidden]')
    .replace(LONG_TOKEN, (token) => (/^[a-f\d]{40}$/i.test(token) || !/\d/.test(token) ? token : '[hidden]'));

/** A link becomes a release id that `torrent_add` takes, so the model can use it without seeing its passkey. */
export function screenTyped({ redaction, releases }: ScreenParts, text: string): string {
  const offered = text.replace(LINK, (link) => {
    const { id } = releases.show({ ...UNKNOWN_RELEASE, link }, { trusted: false });
    return `[${isMagnet(link) ? 'a magnet' : `a link to ${hostOf(link) ?? 'somewhere'}`}, release id ${id}] `;
  });
  const withoutCodes = scrubCodes(redaction.text(offered)).replace(HALVES, (found, a: string, b: string) =>
    scrubCodes(a + b) === a + b ? found : '[hidden]',
  );
  return hideKeys(withoutCodes).trim();
}

/** Fields whose sentences may quote a client, a tracker or the system. */
const PROSE = /^(summary|reason|error|lastError|message)$/;
const PATH = /(?<![\w:/])(?:\/[^\s/]+\/|[a-z]:[\\/]|\\\\)/i;
const DEEPEST = 12;
const SMALLEST_RESULT_BYTES = 600;

function screened(value: unknown, redaction: Redaction, key = '', depth = 0): unknown {
  if (typeof value === 'string') {
    const text = redaction.text(value);
    if (!PROSE.test(key)) return text;
    return hideKeys(PATH.test(text) ? scrubForeign(text) : text);
  }
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? String(value) : value;
  if (depth >= DEEPEST) return '…';
  if (Array.isArray(value)) return value.map((item) => screened(item, redaction, key, depth + 1));
  if (!isRecord(value)) return value instanceof Date ? value : '…';
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [redaction.text(name), screened(item, redaction, name, depth + 1)]),
  );
}

function firstThatFit<T>(items: readonly T[], mostBytes: number): T[] {
  let room = mostBytes;
  const end = items.findIndex((item) => (room -= bytesOf(item ?? null) + 1) < 0);
  return end < 0 ? [...items] : items.slice(0, end);
}

/** A tool's answer as JSON, redacted. One that is too large says what is missing, so a part never passes for the whole. */
export function screenAnswer(redaction: Redaction, answer: Answer, mostBytes: number): string {
  const most = Math.max(mostBytes, SMALLEST_RESULT_BYTES);
  const foreign = answer.code === 'internal' ? { summary: scrubForeign(answer.summary) } : {};
  const whole = screened({ ...answer, ...foreign }, redaction) as Answer;
  if (bytesOf(whole) <= most) return JSON.stringify(whole);
  const { data, skipped = [], summary, ...rest } = whole;
  const head = {
    ...rest,
    summary: summary.slice(0, most / 12),
    ...(skipped.length > 0 && { skipped: firstThatFit(skipped, most / 8), skippedTotal: skipped.length }),
  };
  const room = Math.max(0, most - bytesOf(head) - 160);
  if (data === undefined || bytesOf(data) <= room) return JSON.stringify({ ...head, data });
  if (Array.isArray(data)) {
    const shown = firstThatFit(data, room);
    const note = `Only the first ${shown.length} of these ${data.length} fit. Narrow the request, or page with offset.`;
    return JSON.stringify({ ...head, data: shown, note });
  }
  const dataStart = JSON.stringify(data).slice(0, room / 3);
  return JSON.stringify({ ...head, dataStart, note: 'The data is too long; this is its start.' });
}
