import { isRecord } from '../../lib/json.ts';
import type { Redaction } from './redaction.ts';

const HIDDEN = '[hidden]';
const SECRET_NAME =
  /pass(word|wd|key|phrase)|secret|token|(api|auth|rss|private).?key|cookie|authorization|(^|_)(pass|code)$/i;
const PATH_NAME = /(path|folder|filename)$/i;
/** A path may hold spaces, so it is taken to run to the next quote, separator or line end. */
const PATH = /(?<![\w:/.])(?:~?\/(?![\d\s/])[^\s/"']{1,255}\/|~\/|[a-z]:[\\/](?!\/)|\\\\\w)[^"'\n:,;，。；]*/gi;

/** Takes secrets, links, approval commands and paths out of text that a user's tool wrote. */
export const screenText = (text: string, redaction: Redaction): string =>
  redaction
    .text(text)
    .replace(/(\/(?:confirm|abort)[ :]+|STEWARD_(?:CONFIRM|ABORT)_)\S+/gi, `$1${HIDDEN}`)
    .replace(/(key|pass|password|token|secret)(=|": ?")[^\s&"']+/gi, `$1$2${HIDDEN}`)
    .replace(PATH, '[path]');

/** The same for JSON, where a field's name can also tell what it holds. */
export function screen(json: string, redaction: Redaction): unknown {
  return JSON.parse(json, (name, value: unknown) => {
    if (value === null || typeof value === 'number' || typeof value === 'boolean') return value;
    if (SECRET_NAME.test(name)) return HIDDEN;
    if (typeof value === 'string')
      return PATH_NAME.test(name) && /[\\/]/.test(value) ? '[path]' : screenText(value, redaction);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [screenText(key, redaction), item]));
  });
}
