import * as packs from './index.ts';
import type { LanguagePack } from './language-pack.ts';

export type Language = keyof typeof packs;

export const LANGUAGE_PACKS: Readonly<Record<Language, LanguagePack>> = packs;

/** English first. */
export const LANGUAGES = [...new Set(['en', ...Object.keys(packs)])] as readonly Language[];

/** The language that a tag such as `zh`, `zh-CN` or `en-US` names, if the pack has it. */
export const findLanguage = (tag: unknown): Language | undefined =>
  typeof tag === 'string' ? LANGUAGES.find((code) => LANGUAGE_PACKS[code].aliases.test(tag.trim())) : undefined;
