import { scrubLinks } from './scrub.ts';
import { truncate } from './truncate.ts';

const LOOK_ALIKES: Record<string, string> = { '<': '‹', '>': '›', '[': '(', ']': ')', '`': "'", _: ' ', '|': ' ' };

/**
 * Makes outside text, such as a torrent's name, safe to show in a prompt or summary: one line, bounded, with no
 * control, bidi or markup characters, and nothing that a messenger turns into a command or a link with a scheme.
 */
export function plain(text: string, maxLength = 120): string {
  // Links go first: once their characters are replaced, redaction would not recognise them.
  const flat = scrubLinks(text)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\p{Cf}\p{Cs}*~\\]/gu, '')
    .replace(/[<>[\]`|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (mark) => LOOK_ALIKES[mark] ?? '')
    .replace(/(?<![\p{L}\p{N}])\/(?=\S)/gu, '∕')
    .replace(/\s+/g, ' ')
    .trim();
  return truncate(flat, maxLength);
}
