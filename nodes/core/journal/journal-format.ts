import { createHash } from 'node:crypto';
import { isRecord, parseJson } from '../../lib/json.ts';

export const FORMAT = 1;
export const HEADER = `${JSON.stringify({ format: FORMAT })}\n`;

/** Sets a row, or with `null` removes it. */
export type Change = readonly [table: string, key: string, value: unknown];

export interface ParsedJournal {
  transactions: Change[][];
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

/** Reads up to the first line that is damaged. */
export function readJournal(bytes: Buffer): ParsedJournal {
  const wholeBytes = bytes.lastIndexOf('\n') + 1;
  const [first = '', ...rest] = bytes.toString('utf8', 0, wholeBytes).split('\n').slice(0, -1);
  const parsed: ParsedJournal = { transactions: [], wholeBytes };
  // With no whole line, only the start of our own header is a torn write. Anything else is somebody's data.
  if (wholeBytes === 0 && HEADER.startsWith(bytes.toString().replaceAll('\0', ''))) return parsed;
  const header = parseJson((wholeBytes === 0 ? bytes.toString() : first).trim());
  const format = isRecord(header) ? header.format : undefined;
  if (typeof format === 'number' && format > FORMAT) return { ...parsed, problem: { kind: 'newer', format } };
  if (format !== FORMAT) return { ...parsed, problem: { kind: 'damaged', line: 1 } };
  for (const [index, line] of rest.entries()) {
    if (line.trim() === '') continue;
    const changes = decodeLine(line);
    if (!changes) return { ...parsed, problem: { kind: 'damaged', line: index + 2 } };
    parsed.transactions.push(changes);
  }
  return parsed;
}
