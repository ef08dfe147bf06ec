import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { LANGUAGE_PACKS, LANGUAGES } from '../../nodes/locales/languages.ts';
import { builtIns } from '../../nodes/palette/kit/built-ins.ts';
import { translatedParts } from '../../nodes/palette/kit/example-language.ts';
import { translatedBlueprints } from '../../scripts/blueprints.ts';
import { exampleNames, readExample } from '../../scripts/rig/examples.ts';

const translated = (name, language) =>
  readExample(name).map((node) => ({ ...node, ...translatedParts(node, LANGUAGE_PACKS[language]) }));
const inChinese = (name) => translated(name, 'zh');

/** Products and commands. */
const SAME_EVERYWHERE = /^(Home Assistant|Telegram|Jellyfin|Emby|Plex|\/\w+)$/;
/** Their names are what a model calls, and who a client is. */
const NAMED_FOR_PROGRAMS = ['steward-tool', 'steward-mcp-server'];

const textsOf = (nodes) =>
  nodes
    .filter(({ type, z }) => type === 'tab' || (z && !NAMED_FOR_PROGRAMS.includes(type)))
    .flatMap((node) => [node.name, node.label, ...(node.info?.split('\n\n') ?? [])])
    .filter((text) => typeof text === 'string' && text && !SAME_EVERYWHERE.test(text));

describe.each(LANGUAGES.filter((language) => language !== 'en'))('%s', (language) => {
  const { script, argumentHints, exampleComments = {} } = LANGUAGE_PACKS[language];

  it.each(exampleNames())('has the labels and the comment of the example "%s"', (name) => {
    const shipped = textsOf(readExample(name));
    const isEnglish = (text) => (script ? !script.test(text) : shipped.includes(text));
    expect(textsOf(translated(name, language)).filter(isEnglish)).toEqual([]);
  });

  it('has no comment for a node that no example has', () => {
    const ids = exampleNames().flatMap((name) => readExample(name).map(({ id }) => id));
    expect(Object.keys(exampleComments).filter((id) => !ids.includes(id))).toEqual([]);
  });

  it('has a hint for each described argument of a tool, and no other', () => {
    const described = builtIns().tools.flatMap(({ schema }) =>
      Object.entries(schema?.properties ?? {}).flatMap(
        ([key, { description }]) => (key !== 'where' && description) || [],
      ),
    );
    expect(new Set(Object.keys(argumentHints))).toEqual(new Set(described));
  });
});

it("a translated example's comment and folders follow the names of its nodes and people", () => {
  const about = (name) => inChinese(name).find(({ type }) => type === 'comment').info;
  expect(about('Clean up with approval')).toMatch(/^点击\*\*清理\*\*左侧/);
  expect(about('Family assistant')).not.toContain('messenger');
  const nodes = inChinese('Site accounts and a cloud drive');
  expect(nodes.flatMap(({ people = [] }) => people)).toMatchObject([{ name: '主人' }]);
  expect(nodes.flatMap(({ folders = [] }) => folders)).toMatchObject([{ person: '主人' }]);
});

it("Home Assistant's translated examples are as `npm run docs` makes them", async () => {
  const files = await translatedBlueprints();
  expect(files.map(([file]) => path.basename(file))).toContain('voice.de.yaml');
  for (const [file, text] of files) expect(fs.readFileSync(file, 'utf8'), file).toBe(text);
  const [[, voice]] = files;
  expect(voice).not.toMatch(/I cannot reach|did not answer in time/);
});
