import { findLanguage, LANGUAGE_PACKS, type Language } from '../../nodes/locales/languages.ts';
import { translatedParts } from '../../nodes/palette/kit/example-language.ts';
import type { FlowNode } from '../rig/examples.ts';
import { CHINESE } from './chinese.ts';

/** The one that was asked for, or else the system's. Throws for one that the pack lacks. */
export function chooseLanguage(asked: string | undefined, env: NodeJS.ProcessEnv): Language {
  const system = env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  const language = findLanguage(asked ?? system.replace(/[.@].*/, ''));
  if (asked !== undefined && !language) throw new Error(`The pack has no language "${asked}".`);
  return language ?? 'en';
}

/** One of the demo's English texts, in its language and with its `{blanks}` filled in. */
export const translate = (text: string, language: Language, blanks: Record<string, string> = {}): string =>
  ((language === 'zh' ? CHINESE[text] : undefined) ?? text).replace(
    /\{(\w+)\}/g,
    (mark, name: string) => blanks[name] ?? mark,
  );

/** The demo's flows, with their hub, labels and comments in one language. */
export function inLanguage(nodes: readonly FlowNode[], language: Language): FlowNode[] {
  const pack = LANGUAGE_PACKS[language];
  const exampleLabels = { ...pack.exampleLabels, ...(language === 'zh' && CHINESE) };
  return nodes.map((node) => ({
    ...node,
    ...translatedParts(node, { ...pack, exampleLabels }),
    ...(node.type === 'steward-hub' && { language }),
  }));
}
