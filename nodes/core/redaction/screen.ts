// To screen is to take out what must not leave by a door. How much that is depends on who wrote it and who reads it.
import { isRecord } from '../../lib/json.ts';
import { scrubForeign } from '../../lib/scrub.ts';
import { HIDDEN, hidePrintedSecrets, isSecretField } from '../../lib/secret-names.ts';
import type { Answer } from '../gate/outcome.ts';
import {
  HIDDEN_PATH,
  hideCommandCodes,
  hideKeys,
  hidePaths,
  hideTypedCodes,
  scrubIfForeign,
  withoutControls,
} from './filters.ts';
import type { Redaction } from './redaction.ts';

const PATH_NAME = /(path|folder|filename)$/i;

/** For text that a program wrote: takes out secrets, links, approval commands and paths. */
export const screenText = (text: string, redaction: Redaction): string =>
  hidePaths(hidePrintedSecrets(hideCommandCodes(redaction.text(text))));

/** The same for JSON, where a field's name can also tell what it holds. */
export function screenJson(json: string, redaction: Redaction): unknown {
  return JSON.parse(json, (name, value: unknown) => {
    if (value === null || typeof value === 'number' || typeof value === 'boolean') return value;
    if (isSecretField(name)) return HIDDEN;
    if (typeof value === 'string')
      return PATH_NAME.test(name) && /[\\/]/.test(value) ? HIDDEN_PATH : screenText(value, redaction);
    if (!isRecord(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [screenText(key, redaction), item]));
  });
}

/** For what a person typed, before a model reads it: takes out secrets, links, approval codes and keys. */
export const screenTyped = (text: string, redaction: Redaction): string =>
  hideKeys(hideTypedCodes(redaction.text(text))).trim();

/** For what a model wrote, before a person reads it: takes out control characters, secrets and links. */
export const screenModelText = (text: string, redaction: Redaction): string =>
  redaction.text(withoutControls(text)).trim();

/** Fields whose sentences may quote a client, a tracker or the system. */
const PROSE = /^(summary|reason|error|lastError|message)$/;
const DEEPEST = 12;

function screenValue(value: unknown, redaction: Redaction, key = '', depth = 0): unknown {
  if (typeof value === 'string') {
    const text = redaction.text(value);
    return PROSE.test(key) ? hideKeys(scrubIfForeign(text)) : text;
  }
  if (typeof value !== 'object' || value === null) return typeof value === 'bigint' ? String(value) : value;
  if (depth >= DEEPEST) return '…';
  if (Array.isArray(value)) return value.map((item) => screenValue(item, redaction, key, depth + 1));
  if (!isRecord(value)) return value instanceof Date ? value : '…';
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [redaction.text(name), screenValue(item, redaction, name, depth + 1)]),
  );
}

/** For an answer, before a model reads it: takes secrets and links out of all of it, and keys and paths out of its prose. */
export function screenAnswer(answer: Answer, redaction: Redaction): Answer {
  const summary = answer.code === 'internal' ? scrubForeign(answer.summary) : answer.summary;
  return screenValue({ ...answer, summary }, redaction) as Answer;
}
