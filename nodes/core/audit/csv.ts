import type { AuditEntry } from './audit.ts';

const COLUMNS = [
  'time',
  'who',
  'person',
  'kind',
  'door',
  'tool',
  'outcome',
  'code',
  'by',
  'planId',
  'summary',
  'args',
] as const;

const MOST_ROWS = 100_000;

/** A spreadsheet runs a cell that starts like a formula. Some split cells at a semicolon or tab, whatever the quotes. */
function cell(value: unknown): string {
  const text = typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
  return `"${text.replace(/(^|[;,\t\r\n])([\s"]*[=+\-@＝＋－＠])/g, "$1'$2").replaceAll('"', '""')}"`;
}

/** With a BOM, without which Excel garbles Chinese. */
export async function auditCsv(entries: AsyncIterable<AuditEntry>): Promise<string> {
  const rows = [COLUMNS.join(',')];
  for await (const entry of entries) {
    if (rows.push(COLUMNS.map((column) => cell(entry[column])).join(',')) > MOST_ROWS) break;
  }
  return `\uFEFF${rows.join('\r\n')}\r\n`;
}
