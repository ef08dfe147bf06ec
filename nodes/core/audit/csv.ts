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

/** Line by line, and with a BOM, without which Excel garbles Chinese. */
export async function* auditCsv(entries: AsyncIterable<AuditEntry>): AsyncGenerator<string> {
  yield `\uFEFF${COLUMNS.join(',')}\r\n`;
  let rows = 0;
  for await (const entry of entries) {
    yield `${COLUMNS.map((column) => cell(entry[column])).join(',')}\r\n`;
    if ((rows += 1) === MOST_ROWS) return;
  }
}
