// Sentences that a language's own templates allow, so that a new language needs no list here.
import * as fc from 'fast-check';
import { parseTemplate } from '../../nodes/core/dialogue/template.ts';

/** How many rules and lists may lie inside each other. Deeper ones are left out. */
const DEPTH = 6;

/** Sentences of these intents. `titles` are said wherever a torrent is named. */
export function sentencesOf(grammar, intents, titles) {
  const templates = intents.flatMap(({ name }) => (grammar.intents[name] ?? []).flatMap(({ sentences }) => sentences));
  const choices = fc.array(fc.nat(9999), { minLength: 60, maxLength: 60 });
  return fc.tuple(fc.constantFrom(...templates), choices).map(([start, numbers]) => {
    let used = 0;
    const pick = (options) => options[numbers[used++ % numbers.length] % options.length];
    const fill = (template = '', depth) => (depth > DEPTH ? '' : say(parseTemplate(template), depth + 1));

    function say(node, depth) {
      const all = (between) => node.parts.map((part) => say(part, depth)).join(between);
      if (node.kind === 'letters') return node.text;
      if (node.kind === 'space') return ' ';
      if (node.kind === 'sequence') return all('');
      if (node.kind === 'anyOrder') return all(' ');
      if (node.kind === 'choice') return say(pick(node.parts), depth);
      if (node.kind === 'rule') return node.repeats ? ' ' : fill(grammar.rules?.[node.name], depth);
      if (node.list === 'number') return pick(['2', '30']);
      if (['torrents', 'except', 'title'].includes(node.list))
        return ` ${pick([...titles, fill(grammar.rules?.everything, depth)])} `;
      return fill(grammar.amounts?.[node.list] ?? pick(Object.keys(grammar.lists?.[node.list] ?? { '': 0 })), depth);
    }

    return fill(start, 0)
      .replace(/\s+/g, ' ')
      .replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, '')
      .trim();
  });
}
