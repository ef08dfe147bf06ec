import { findLanguage, type Language } from '../../nodes/locales/languages.ts';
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

/** An example's comment has English paragraphs and then Chinese ones, which name the nodes in English. */
function chinesePartOf(info: string): string {
  const paragraphs = info.split('\n\n').filter((paragraph) => /[。，]/.test(paragraph));
  return paragraphs.join('\n\n').replace(/(?<=\*\*|“)[A-Z][\w ]+(?=\*\*|”)/g, (name) => translate(name, 'zh'));
}

/** The demo's flows, with their hub, labels and comments in one language. */
export function inLanguage(nodes: readonly FlowNode[], language: Language): FlowNode[] {
  return nodes.map((node) => {
    if (node.type === 'steward-hub') {
      const people = (node.people as { name: string }[]).map((each) => ({
        ...each,
        name: translate(each.name, language),
      }));
      return { ...node, language, people };
    }
    if (language !== 'zh' || (node.type !== 'tab' && node.z === undefined)) return node;
    const { name, label, info } = node;
    return {
      ...node,
      ...(typeof name === 'string' && { name: translate(name, language) }),
      ...(typeof label === 'string' && { label: translate(label, language) }),
      ...(typeof info === 'string' && { info: chinesePartOf(info) }),
    };
  });
}
