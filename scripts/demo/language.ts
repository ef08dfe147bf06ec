import fs from 'node:fs';
import { findLanguage, LANGUAGE_PACKS, LANGUAGES, type Language } from '../../nodes/locales/languages.ts';
import { translatedParts } from '../../nodes/palette/kit/example-language.ts';
import type { FlowNode } from '../rig/examples.ts';
import { exampleNames, readExample } from '../rig/examples.ts';

/** What a language's `demo.ts` exports. It is no part of the pack, which would otherwise carry it. */
interface DemoTexts {
  lines?: Record<string, string>;
  comments?: Record<string, string>;
}

const TEXTS: Partial<Record<Language, DemoTexts>> = {};
for (const language of LANGUAGES) {
  const file = new URL(`../../nodes/locales/${language}/demo.ts`, import.meta.url);
  if (fs.existsSync(file)) TEXTS[language] = (await import(file.href)) as DemoTexts;
}

const SHIPPED_COMMENTS = new Set(exampleNames().flatMap((name) => readExample(name).map(({ info }) => info)));

/** The one that was asked for, or else the system's. Throws for one that the pack lacks. */
export function chooseLanguage(asked: string | undefined, env: NodeJS.ProcessEnv): Language {
  const system = env.LC_ALL || env.LC_MESSAGES || env.LANG || new Intl.DateTimeFormat().resolvedOptions().locale;
  const language = findLanguage(asked ?? system.replace(/[.@].*/, ''));
  if (asked !== undefined && !language) throw new Error(`The pack has no language "${asked}".`);
  return language ?? 'en';
}

/** One of the demo's English texts, in its language and with its `{blanks}` filled in. */
export const translate = (text: string, language: Language, blanks: Record<string, string> = {}): string =>
  (TEXTS[language]?.lines?.[text] ?? text).replace(/\{(\w+)\}/g, (mark, name: string) => blanks[name] ?? mark);

/** The demo's flows, with their hub, labels and comments in one language. */
export function inLanguage(nodes: readonly FlowNode[], language: Language): FlowNode[] {
  const pack = LANGUAGE_PACKS[language];
  const exampleLabels = { ...pack.exampleLabels, ...TEXTS[language]?.lines };
  // Unless the demo has rewritten it, a comment is the example's.
  const commentsFor = ({ info }: FlowNode) => ({
    ...pack.exampleComments,
    ...(!SHIPPED_COMMENTS.has(info) && TEXTS[language]?.comments),
  });
  return nodes.map((node) => ({
    ...node,
    ...translatedParts(node, { ...pack, exampleLabels, exampleComments: commentsFor(node) }),
    ...(node.type === 'steward-hub' && { language }),
  }));
}
