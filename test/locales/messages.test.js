import fs from 'node:fs';
import path from 'node:path';
import { IntlMessageFormat } from 'intl-messageformat';
import { describe, expect, it } from 'vitest';
import { LANGUAGE_PACKS, LANGUAGES } from '../../nodes/locales/languages.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { messagesUsedIn } from '../../scripts/build/used-messages.mjs';

const messagesOf = (language) =>
  new Map(
    Object.entries(LANGUAGE_PACKS[language].messages).flatMap(([area, messages]) =>
      Object.entries(messages).map(([name, message]) => [`${area}.${name}`, message]),
    ),
  );
const english = messagesOf('en');

const parse = (message, language) => new IntlMessageFormat(message, language, undefined, { ignoreTag: true }).getAst();

/** The parser's element types that name no parameter: literal text, and `#`. */
const UNNAMED = new Set([0, 7]);
const paramsIn = (elements) =>
  elements.flatMap(({ type, value, options = {} }) =>
    UNNAMED.has(type) ? [] : [value, ...Object.values(options).flatMap((branch) => paramsIn(branch.value))],
  );

describe.each(LANGUAGES)('the messages in %s', (language) => {
  const messages = messagesOf(language);

  it('parse as ICU', () => {
    for (const [id, message] of messages) expect(() => parse(message, language), id).not.toThrow();
  });

  it("have exactly English's ids", () => {
    expect(
      [...messages.keys()].filter((id) => !english.has(id)),
      'unknown',
    ).toEqual([]);
    expect(
      [...english.keys()].filter((id) => !messages.has(id)),
      'missing',
    ).toEqual([]);
  });

  it('use no parameter that the English message lacks', () => {
    const unknown = [...messages].flatMap(([id, message]) => {
      const known = paramsIn(parse(english.get(id) ?? '', 'en'));
      return paramsIn(parse(message, language)).flatMap((param) => (known.includes(param) ? [] : `${id}: ${param}`));
    });
    expect(unknown).toEqual([]);
  });

  it('show every value that the English message shows', () => {
    // Type 1 is a bare parameter. One that only chooses a plural or a branch may be of no use in another language.
    const shownIn = (elements) => elements.flatMap(({ type, value }) => (type === 1 ? value : []));
    const lost = [...messages].flatMap(([id, message]) => {
      const used = paramsIn(parse(message, language));
      return shownIn(parse(english.get(id) ?? '', 'en')).flatMap((param) =>
        used.includes(param) ? [] : `${id}: ${param}`,
      );
    });
    expect(lost).toEqual([]);
  });
});

it('every message is used in the source', () => {
  const nodes = path.join(PROJECT, 'nodes');
  const sources = fs.readdirSync(nodes, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const isUsed = messagesUsedIn(sources.map((file) => fs.readFileSync(path.join(nodes, file), 'utf8')).join('\n'));
  expect([...english.keys()].filter((id) => !isUsed(id))).toEqual([]);
});

it('a message counts as used by its whole id, or by a template that starts or ends it', () => {
  const isUsed = messagesUsedIn("t('chat.help'); t(`chat.status${name}`); t(`${id}Later`); chat.other;");
  const ids = ['chat.help', 'chat.helpLine', 'chat.helpLater', 'chat.statusDone', 'chat.other', 'chat.otherLater'];
  expect(ids.filter(isUsed)).toEqual(['chat.help', 'chat.helpLater', 'chat.statusDone']);
});
