import { Refusal } from '../../lib/fault.ts';
import { scrubLinks } from '../../lib/scrub.ts';
import { t } from '../../locales/text.ts';
import type { Redaction } from '../redaction/redaction.ts';

/** With the rest of a prompt, this fits one Telegram message. */
const MOST_SHOWN = 3000;

/**
 * Prompts drop invisible characters and cut links down to their host, and either could hide something from an
 * approver. So the first are spelled out, and links are written so that they are neither cut nor clickable.
 */
const visible = (text: string): string =>
  text
    .replace(
      /(?![\n\t])[\p{Cc}\p{Cs}\p{Cf}\p{Default_Ignorable_Code_Point}]/gu,
      (hidden) => `\\u{${hidden.codePointAt(0)?.toString(16)}}`,
    )
    .replaceAll('://', ':∕∕')
    .replace(/(magnet):/gi, '$1꞉')
    .replace(/%(3a%2f%2f)/gi, '％$1');

/** A draft's `details`: one entry for each field, whole. What cannot be shown whole is refused. */
export function detailsOf(fields: Iterable<[string, unknown]>, redaction: Redaction): string[] {
  // Further lines are indented, so that a value cannot pass for another field.
  const exact = Array.from(fields, ([name, value]) =>
    `${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`.replace(/\r?\n|[\p{Zl}\p{Zp}]/gu, '\n  '),
  );
  const details = exact.map(visible);
  if (details.join('\n').length > MOST_SHOWN) {
    throw new Refusal('too_long', t('approvals.tooLongToShow', { most: MOST_SHOWN }));
  }
  if ([...exact, ...details].some((text) => redaction.text(text) !== scrubLinks(text))) {
    throw new Refusal('holds_secret', t('approvals.holdsSecret'));
  }
  return details;
}
