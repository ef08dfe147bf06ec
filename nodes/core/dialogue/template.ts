import { memoize } from '../../lib/recent.ts';

/** A parsed template. `locales/grammar.ts` describes how they are written. */
export type TemplateNode =
  | { kind: 'letters'; text: string }
  | { kind: 'space' }
  | { kind: 'sequence' | 'choice' | 'anyOrder'; parts: TemplateNode[] }
  | { kind: 'rule'; name: string; repeats: boolean }
  | { kind: 'slot'; list: string; name: string };

const TOKEN = /<[^<>]+>\*?|\{[^{}]+\}|\s+|[^()[\]|;<>{}\s]+|./gu;
const NOTHING: TemplateNode = { kind: 'sequence', parts: [] };

/** Throws on a bracket that is not closed, or a character that no sentence can hold. */
export const parseTemplate = memoize(Infinity, (source: string): TemplateNode => {
  const tokens = source.match(TOKEN) ?? [];
  const malformed = () => new Error(`Malformed sentence template: ${source}`);

  function single(token: string): TemplateNode {
    if (token === '(') return groupUntil(')');
    if (token === '[') return { kind: 'choice', parts: [groupUntil(']'), NOTHING] };
    if (token.trim() === '') return { kind: 'space' };
    const [, rule, star] = /^<(.+)>(\*?)$/.exec(token) ?? [];
    if (rule) return { kind: 'rule', name: rule, repeats: star === '*' };
    const [, list, name] = /^\{(\w+)(?::(\w+))?\}$/.exec(token) ?? [];
    if (list) return { kind: 'slot', list, name: name ?? list };
    if (/[^\p{Ll}\p{Lo}\p{N}\p{M}]/u.test(token)) throw malformed();
    return { kind: 'letters', text: token };
  }

  function groupUntil(closing: string | undefined): TemplateNode {
    const groups: TemplateNode[][] = [[]];
    const separators = new Set<string>();
    for (let token = tokens.shift(); token !== closing; token = tokens.shift()) {
      if (token === undefined) throw malformed();
      if (token !== '|' && token !== ';') groups.at(-1)?.push(single(token));
      else if (separators.add(token).size === 1) groups.push([]);
      else throw malformed();
    }
    const parts = groups.map(
      (each): TemplateNode => (each.length === 1 && each[0]) || { kind: 'sequence', parts: each },
    );
    return { kind: separators.has(';') ? 'anyOrder' : 'choice', parts };
  }

  return groupUntil(undefined);
});
