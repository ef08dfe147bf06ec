import { createHash } from 'node:crypto';
import { isRecord, parseJson } from '../../lib/json.ts';

export const FORMAT = 1;
export const HEADER = `${JSON.stringify({ format: FORMAT })}\n`;

/** A rewrite takes a fraction of the time when rows share a line, and so a checksum. */
const ROWS_PER_LINE = 100;

/** Sets a row, or with `null` removes it. */
export type Change = readonly [table: string, key: string, value: unknown];

export interface ParsedJournal {
  /** Where the last whole line ends. What follows is a write that was cut, and so never acknowledged. */
  wholeBytes: number;
  problem?: { kind: 'damaged'; line: number } | { kind: 'newer'; format: number };
}

const checksum = (json: string): string => createHash('sha256').update(json).digest('hex').slice(0, 8);

export function encodeLine(changes: readonly Change[]): string {
  const json = JSON.stringify(changes);
  return `{"sum":"${checksum(json)}","changes":${json}}\n`;
}

/** The changes of a line that was just made, as a later start will read them. */
export const changesOf = (line: string): Change[] => (JSON.parse(line) as { changes: Change[] }).changes;

function decodeLine(line: string): Change[] | undefined {
  const [, sum, json] = /^\{"sum":"([0-9a-f]{8})","changes":(\[.*\])\}\s*$/s.exec(line) ?? [];
  return json !== undefined && checksum(json) === sum ? (JSON.parse(json) as Change[]) : undefined;
}

/** Hands over each transaction up to the first line that is damaged. Only one line at a time is in memory as text. */
export function readJournal(bytes: Buffer, apply: (changes: Change[]) => void): ParsedJournal {
  const wholeBytes = bytes.lastIndexOf('\n') + 1;
  // With no whole line, only the start of our own header is a torn write. Anything else is somebody's data.
  if (wholeBytes === 0 && HEADER.startsWith(bytes.toString().replaceAll('\0', ''))) return { wholeBytes };
  let end = wholeBytes === 0 ? bytes.length : bytes.indexOf('\n');
  const header = parseJson(bytes.toString('utf8', 0, end).trim());
  const format = isRecord(header) ? header.format : undefined;
  if (typeof format === 'number' && format > FORMAT) return { wholeBytes, problem: { kind: 'newer', format } };
  if (format !== FORMAT) return { wholeBytes, problem: { kind: 'damaged', line: 1 } };
  for (let line = 2; end + 1 < wholeBytes; line += 1) {
    const text = bytes.toString('utf8', end + 1, (end = bytes.indexOf('\n', end + 1)));
    if (text.trim() === '') continue;
    const changes = decodeLine(text);
    if (!changes) return { wholeBytes, problem: { kind: 'damaged', line } };
    apply(changes);
  }
  return { wholeBytes };
}

/** A whole journal of these rows. They are listed at once, so later changes to the tables do not show in it. */
export function linesOf(tables: Iterable<[name: string, rows: ReadonlyMap<string, unknown>]>): Iterable<string> {
  const listed = Array.from(tables, ([name, rows]) => ({ name, keys: [...rows.keys()], values: [...rows.values()] }));
  function* lines(): Generator<string> {
    yield HEADER;
    for (const { name, keys, values } of listed)
      for (let from = 0; from < keys.length; from += ROWS_PER_LINE)
        yield encodeLine(keys.slice(from, from + ROWS_PER_LINE).map((key, n) => [name, key, values[from + n]]));
  }
  return lines();
}
