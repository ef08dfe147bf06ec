import type { ValidateFunction } from 'ajv';
import { causeOf } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting } from '../../lib/settings.ts';
import { render, t } from '../../locales/text.ts';

type Schema = Record<string, unknown>;

/** Counted with every `$ref` expanded, so a recursive schema always exceeds the limit. */
const MOST_VALUES = 1000;
const MOST_DEPTH = 30;
const LONGEST_TEXT = 20_000;
/** For all of a schema's patterns together. Matching time grows with their steps times the length of the text. */
const MOST_PATTERN_STEPS = 2000;

/** These would make a check asynchronous, or point a reference somewhere that is not counted. */
const BARRED = ['$async', '$id', '$anchor', '$dynamicRef', '$dynamicAnchor', '$recursiveRef', '$recursiveAnchor'];

const tooLarge = (): Error => badSetting('schema', t('core.schemaTooLarge'));

/** What a `$ref` such as `#/$defs/address` points at. Any other kind gives `undefined`. */
export function referredTo(root: Schema, reference: unknown): Schema | undefined {
  const [, section = '', name = ''] = /^#\/(\$defs|definitions)\/([\w.-]+)$/.exec(String(reference)) ?? [];
  const definitions = root[section];
  const target = isRecord(definitions) && Object.hasOwn(definitions, name) ? definitions[name] : undefined;
  return isRecord(target) ? target : undefined;
}

/**
 * A user's schema as a tool declares it: an object that, unless it says otherwise, allows no other keys. Throws
 * `bad_setting` for one that could not be walked or checked in bounded time.
 */
export function readUserSchema({ $id: _id, ...given }: Schema): Schema {
  const schema: Schema = { type: 'object', properties: {}, additionalProperties: false, ...given };
  if (schema.type !== 'object' || !isRecord(schema.properties)) throw badSetting('schema', t('core.schemaNotAnObject'));
  let values = 0;
  const walk = (value: unknown, depth: number): void => {
    if (++values > MOST_VALUES || depth > MOST_DEPTH) throw tooLarge();
    if (typeof value !== 'object' || value === null) return;
    for (const [key, item] of Object.entries(value)) {
      if (BARRED.includes(key)) throw badSetting('schema', t('core.schemaBarredKey', { key }));
      const next: unknown = key === '$ref' ? referredTo(schema, item) : item;
      if (key === '$ref' && !next) throw badSetting('schema', t('core.schemaOutsideReference'));
      walk(next, depth + 1);
    }
  };
  walk(schema, 0);
  if (JSON.stringify(schema).length > LONGEST_TEXT) throw tooLarge();
  return schema;
}

/** Each schema gets a compiler of its own, so that none can affect another. Patterns run in linear time. */
export async function compileUserSchema({ $schema: dialect, ...schema }: Schema): Promise<ValidateFunction> {
  const [{ Ajv }, { Ajv2020 }, { RE2JS }] = await Promise.all([
    import('ajv'),
    import('ajv/dist/2020.js'),
    import('re2js'),
  ]);
  let steps = 0;
  const regExp = (source: string) => {
    const expression = RE2JS.compile(RE2JS.translateRegExp(source));
    steps += expression.programSize();
    if (steps > MOST_PATTERN_STEPS) throw new Error('its patterns are too large');
    // Ajv tells patterns apart by their text.
    return { test: (text: string) => expression.test(text), toString: () => source };
  };
  try {
    const ajv = new (/draft-0\d/.test(String(dialect)) ? Ajv : Ajv2020)({
      strictTypes: false,
      strictTuples: false,
      allowMatchingProperties: true,
      validateFormats: false,
      ownProperties: true,
      logger: false,
      code: { regExp: Object.assign(regExp, { code: 're2js' }) },
    });
    return ajv.compile(schema);
  } catch (error) {
    const why = plain(render(causeOf(error), 'en').replace('schema is invalid: ', ''), 200);
    throw badSetting('schema', t('core.schemaInvalid', { why }));
  }
}
