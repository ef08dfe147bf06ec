import { describe, expect, it } from 'vitest';
import { compilePattern } from '../../../nodes/connectors/feeds/pattern.ts';
import { checkPattern } from '../../../nodes/connectors/feeds/pattern-syntax.ts';
import { parseSize } from '../../../nodes/lib/units.ts';
import { LANGUAGE_PACKS } from '../../../nodes/locales/languages.ts';
import { render } from '../../../nodes/locales/text.ts';
import { builtIns } from '../../../nodes/palette/kit/built-ins.ts';
import { unclearSize } from '../../../nodes/palette/kit/unclear-sizes.ts';

describe("the editor's check of a pattern agrees with the engine", () => {
  const good = String.raw`/s\d+e\d+/ /film\(/ /[(]/ /[^)]+/ /(?i)a/ /(?P<n>a)b/ /(?<n>a)/ /(?s:.)/ /\p{Han}+/ /a{1,2}/
    /[[:alpha:](]/ /\Q(\E/ /a+?b*?/ /(a|)/ /^\[Grp\]/ /\\(a)/ /\x41+/ film(`;
  const bad = String.raw`/film(/ /film)/ /)(/ /[a/ /a /*a/ /a**/ /(?=a)/ /(?<!a)b/ /(a)\1/ /a{2,1}/ /a/x /(?a)/ /[z-a]/`;

  it.each(good.split(/\s+/))('takes %s', (pattern) => {
    for (const check of [compilePattern, checkPattern]) expect(() => check(pattern, 'include')).not.toThrow();
  });

  it.each(bad.split(/\s+/))('refuses %s', (pattern) => {
    for (const check of [compilePattern, checkPattern]) expect(() => check(pattern, 'include')).toThrow('include');
  });
});

describe('an ambiguous size', () => {
  it.each(['20', 20, '２０', '1.5', '1.500 MB', '1.234GiB', '12.000 kb'])('is %s', (size) => {
    expect(render(unclearSize(size, 'maxSize'), 'en')).toContain('is ambiguous');
  });

  it.each(['', 0, '0', '20 B', '20 GB', '1.5 MB', '0.500 GB', '1500 MB', '1.2340 GB', '1,5 TB'])(
    'is not %s',
    (size) => {
      expect(unclearSize(size, 'maxSize')).toBeUndefined();
    },
  );

  it.each(['1.500 MB', '1.234 GB', '100.000 kB'])('%s is offered a clear form of what it means now', (size) => {
    const [, same, other] = /Write (.+) or (.+)\.$/.exec(render(unclearSize(size, 'x'), 'en'));
    expect([parseSize(same), parseSize(other)]).toEqual([parseSize(size), 1000 * parseSize(size)]);
    expect([unclearSize(same, 'x'), unclearSize(other, 'x')]).toEqual([undefined, undefined]);
  });
});

it('every built-in tool and argument has a label', () => {
  const { toolLabels, argumentLabels } = LANGUAGE_PACKS.en.messages;
  const { tools } = builtIns();
  expect(new Set(Object.keys(toolLabels))).toEqual(new Set([...tools.map(({ name }) => name), 'memory_save']));
  expect(new Set(Object.keys(argumentLabels))).toEqual(
    new Set(tools.flatMap(({ schema }) => Object.keys(schema.properties))),
  );
});
