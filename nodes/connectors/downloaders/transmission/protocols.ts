import { isRecord, parseJson, recordOf } from '../../../lib/json.ts';
import { listOf, textOf } from '../shared/values.ts';

export type Arguments = Record<string, unknown>;

/** `result` is `success`, or the daemon's reason in its own language. */
export interface Answer {
  result: string;
  arguments: Arguments;
}

/** A way to put a call on the wire. The adapter uses the old protocol's names, whichever is spoken. */
export interface Protocol {
  encode(method: string, args: Arguments): string;
  /** `undefined` for a body that is no answer. */
  decode(body: string): Answer | undefined;
}

/**
 * 3.00 escapes an emoji with five hex digits, which JSON reads as a letter of polytonic Greek and a digit. A label or
 * folder that holds one would never match. Escaped backslashes are matched too, only to step over them.
 */
function withEmoji(json: string): string {
  if (!json.includes('\\u1f')) return json;
  return json.replace(/\\(?:\\|u(1f[\da-f]{3}))/g, (escape, hex?: string) =>
    hex ? String.fromCodePoint(Number.parseInt(hex, 16)) : escape,
  );
}

const OLD_RPC: Protocol = {
  encode: (method, args) => JSON.stringify({ method, arguments: args }),
  decode(body) {
    const { result, arguments: answer } = recordOf(parseJson(withEmoji(body)));
    return typeof result === 'string' ? { result, arguments: recordOf(answer) } : undefined;
  },
};

const snakeCase = (name: string): string => name.replace(/-|(?=[A-Z])/g, '_').toLowerCase();
const kebabCase = (name: string): string => name.replaceAll('_', '-');
const camelCase = (name: string): string => name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());

const withKeys = (object: unknown, rename: (key: string) => string): Arguments =>
  Object.fromEntries(Object.entries(recordOf(object)).map(([key, value]) => [rename(key), value]));

/** The columns that hold objects with keys of several words that we read. */
const NESTED_COLUMNS = ['files', 'trackerStats'];

/** Renames in place, since a table may have tens of thousands of rows. */
function renameTable(table: unknown[]): void {
  if (!table.every(Array.isArray) || !table[0]) return;
  const names = table[0].map((name) => camelCase(textOf(name)));
  table[0] = names;
  for (const column of NESTED_COLUMNS.map((name) => names.indexOf(name)).filter((at) => at >= 0)) {
    for (const row of table.slice(1) as unknown[][]) {
      const cell = row[column];
      if (Array.isArray(cell)) row[column] = cell.map((each) => withKeys(each, camelCase));
    }
  }
}

/** Every name is in snake case here. The old ones have hyphens, except for a torrent's fields. */
const JSON_RPC: Protocol = {
  encode(method, args) {
    const params = withKeys(args, snakeCase);
    if (Array.isArray(params.fields)) params.fields = params.fields.map((field) => snakeCase(textOf(field)));
    if (params.ids === 'recently-active') params.ids = 'recently_active';
    return JSON.stringify({ jsonrpc: '2.0', id: 1, method: snakeCase(method), params });
  },
  decode(body) {
    const { result, error } = recordOf(parseJson(body));
    if (isRecord(error))
      return { result: textOf(recordOf(error.data).error_string) || textOf(error.message), arguments: {} };
    if (!isRecord(result)) return undefined;
    const answer = withKeys(result, kebabCase);
    renameTable(listOf(answer.torrents));
    if (answer['torrent-added']) answer['torrent-added'] = withKeys(answer['torrent-added'], camelCase);
    return { result: 'success', arguments: answer };
  },
};

const FIRST_WITH_JSON_RPC = 6;

/** From 4.1.0 a daemon gives its RPC version with its session id, and deprecates the old protocol. */
export const protocolFor = (rpcVersion: string | undefined): Protocol =>
  Number.parseInt(rpcVersion ?? '', 10) >= FIRST_WITH_JSON_RPC ? JSON_RPC : OLD_RPC;
