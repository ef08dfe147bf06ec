import { scrubLinks } from './scrub.ts';

/** What a person reads exists in both languages, side by side in the code that says it. */
export interface Words {
  readonly en: string;
  readonly zh: string;
}

export type Language = keyof Words;

export const words = (en: string, zh: string): Words => ({ en, zh });

/** Text that is not translated, such as a name. */
export const verbatim = (text: string): Words => ({ en: text, zh: text });

/** Joins whole sentences, leaving out the absent ones. */
export function sentences(...parts: (Words | false | undefined)[]): Words {
  const present = parts.filter((part): part is Words => Boolean(part));
  return words(present.map((part) => part.en).join(' '), present.map((part) => part.zh).join(''));
}

export function lines(parts: readonly Words[]): Words {
  return words(parts.map((part) => part.en).join('\n'), parts.map((part) => part.zh).join('\n'));
}

/** "1 torrent", "3 torrents". */
export const count = (n: number, noun: string): string => `${n} ${noun}${n === 1 ? '' : 's'}`;

/** Reads a setting such as `zh`, `zh-CN` or `en-US`. Blank gives `undefined`. */
export function languageOf(tag: unknown): Language | undefined {
  if (typeof tag !== 'string' || tag.trim() === '') return undefined;
  return /^(zh|cn|chinese|中文|简体)/i.test(tag.trim()) ? 'zh' : 'en';
}

const LOOK_ALIKES: Record<string, string> = { '<': '‹', '>': '›', '[': '(', ']': ')', '`': "'", _: ' ', '|': ' ' };

/**
 * Makes outside text, such as a torrent's name, safe to show in a prompt or summary: one line, bounded, with no
 * control, bidi or markup characters, and nothing that a messenger turns into a command or a link with a scheme.
 */
export function plain(text: string, maxLength = 120): string {
  // Links go first: once bent out of shape, they would get past redaction.
  const flat = scrubLinks(text)
    .replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, ' ')
    .replace(/[\p{Cf}\p{Cs}*~\\]/gu, '')
    .replace(/[<>[\]`|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])/gu, (mark) => LOOK_ALIKES[mark] ?? '')
    .replace(/(?<![\p{L}\p{N}])\/(?=\S)/gu, '∕')
    .replace(/\s+/g, ' ')
    .trim();
  if (flat.length <= maxLength) return flat;
  const letters = Array.from(flat);
  return letters.length > maxLength ? `${letters.slice(0, maxLength - 1).join('')}…` : flat;
}
