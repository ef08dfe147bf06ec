// What people read stays a `Text` until a door renders it in its reader's language.
import { IntlMessageFormat } from 'intl-messageformat';
import { LANGUAGE_PACKS, LANGUAGES, type Language } from './languages.ts';
import type { MessageId, ParamNames } from './message-types.ts';

export type { Language };

/** Finished text by language: what was stored, and what users wrote. English stands in for a language that it lacks. */
export type Translations = Readonly<{ en: string } & Partial<Record<Language, string>>>;

export type Text = Message | Joined | Translations;

type Param = string | number | boolean | Text;

/** As JSON it is its translations, so that a stored row depends on no id that a later release may change. */
abstract class Unrendered {
  toJSON(this: Text): Translations {
    return translationsOf(this);
  }
}

class Message extends Unrendered {
  readonly id: MessageId;
  readonly params: Readonly<Record<string, Param>>;

  constructor(id: MessageId, params: Record<string, Param>) {
    super();
    this.id = id;
    this.params = params;
  }
}

class Joined extends Unrendered {
  readonly parts: readonly (Text | string)[];
  readonly separator: Text | string;

  constructor(parts: readonly (Text | string)[], separator: Text | string) {
    super();
    this.parts = parts;
    this.separator = separator;
  }
}

type ParamsOf<Id extends MessageId> = [ParamNames<Id>] extends [never] ? [] : [Record<ParamNames<Id>, Param>];

/** A message of `locales/<language>/messages`. A parameter can be a text itself. */
export const t = <Id extends MessageId>(id: Id, ...[params]: ParamsOf<Id>): Text => new Message(id, params ?? {});

/** Text that is not translated, such as a name. */
export const verbatim = (text: string): Translations => ({ en: text });

type Part = Text | string | false | undefined;

/** Leaves out the absent parts. */
export const join = (parts: readonly Part[], separator: Text | string): Text =>
  new Joined(
    parts.filter((part) => part !== false && part !== undefined),
    separator,
  );

export const sentences = (...parts: Part[]): Text => join(parts, t('common.betweenSentences'));

export const lines = (parts: readonly Part[]): Text => join(parts, '\n');

/** "a, b, c" */
export const commaList = (parts: readonly Part[]): Text => join(parts, t('common.betweenItems'));

/** A message without parameters stays as it is. */
function compile(id: MessageId, language: Language): IntlMessageFormat | string {
  const [area = '', name = ''] = id.split('.');
  const from = LANGUAGE_PACKS[language].messages[area]?.[name] === undefined ? 'en' : language;
  const source = LANGUAGE_PACKS[from].messages[area]?.[name] ?? id;
  return source.includes('{') ? new IntlMessageFormat(source, from, undefined, { ignoreTag: true }) : source;
}

const compiled: Partial<Record<Language, Partial<Record<MessageId, IntlMessageFormat | string>>>> = {};

function format({ id, params }: Message, language: Language): string {
  const message = ((compiled[language] ??= {})[id] ??= compile(id, language));
  if (typeof message === 'string') return message;
  const values: Record<string, string | number> = {};
  for (const [param, value] of Object.entries(params))
    values[param] =
      typeof value === 'object' ? render(value, language) : typeof value === 'boolean' ? String(value) : value;
  return String(message.format(values));
}

export function render(text: Text | string, language: Language): string {
  if (typeof text === 'string') return text;
  if ('params' in text) return format(text, language);
  if ('parts' in text) return text.parts.map((part) => render(part, language)).join(render(text.separator, language));
  return text[language] ?? text.en;
}

/** Builds a text from what it is in each language. */
export const inEachLanguage = (textIn: (language: Language) => string): Translations =>
  Object.fromEntries(LANGUAGES.map((language) => [language, textIn(language)])) as Translations;

/** A text in every language, each changed if asked. */
export const translationsOf = (text: Text, change = (rendered: string) => rendered): Translations =>
  inEachLanguage((language) => change(render(text, language)));
