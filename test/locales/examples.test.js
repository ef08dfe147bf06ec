import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { LANGUAGE_PACKS } from '../../nodes/locales/languages.ts';
import { builtIns } from '../../nodes/palette/kit/built-ins.ts';
import { translatedParts } from '../../nodes/palette/kit/example-language.ts';
import { readExample } from '../../scripts/rig/examples.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';

const { zh } = LANGUAGE_PACKS;
const names = fs.globSync('*.json', { cwd: path.join(PROJECT, 'examples') }).map((file) => path.parse(file).name);
const inChinese = (name) => readExample(name).map((node) => ({ ...node, ...translatedParts(node, zh) }));

/** Products and commands. */
const SAME_IN_CHINESE = /^(Home Assistant|Telegram|Jellyfin|Emby|Plex|\/\w+)$/;
/** Their names are what a model calls, and who a client is. */
const NAMED_FOR_PROGRAMS = ['steward-tool', 'steward-mcp-server'];

it.each(names)('the example "%s" has its labels and its comment in Chinese', (name) => {
  const nodes = inChinese(name).filter(({ type, z }) => type === 'tab' || (z && !NAMED_FOR_PROGRAMS.includes(type)));
  const texts = nodes.flatMap((node) => [node.name, node.label, ...(node.info?.split('\n\n') ?? [])]);
  const english = texts.filter((text) => typeof text === 'string' && text && !zh.script.test(text));
  expect(english.filter((text) => !SAME_IN_CHINESE.test(text))).toEqual([]);
});

it("a translated example's comment and folders follow the names of its nodes and people", () => {
  const about = (name) => inChinese(name).find(({ type }) => type === 'comment').info;
  expect(about('Clean up with approval')).toMatch(/^点击\*\*清理\*\*左侧/);
  expect(about('Family assistant')).not.toContain('messenger');
  const nodes = inChinese('Site accounts and a cloud drive');
  expect(nodes.flatMap(({ people = [] }) => people)).toMatchObject([{ name: '主人' }]);
  expect(nodes.flatMap(({ folders = [] }) => folders)).toMatchObject([{ person: '主人' }]);
});

it('Chinese has a hint for each described argument of a tool, and no other', () => {
  const described = builtIns().tools.flatMap(({ schema }) =>
    Object.entries(schema?.properties ?? {}).flatMap(
      ([key, { description }]) => (key !== 'where' && description) || [],
    ),
  );
  expect(new Set(Object.keys(zh.argumentHints))).toEqual(new Set(described));
});
