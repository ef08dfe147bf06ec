import type { Ajv, ErrorObject, ValidateFunction } from 'ajv';
import type { Cancel } from '../../lib/clock.ts';
import { Fault, Refusal } from '../../lib/fault.ts';
import { onFirstUse } from '../../lib/load-library.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Tool } from './tool.ts';
import { compileUserSchema } from './user-schema.ts';

const loadAjv = onFirstUse(() => import('ajv'));

const LONGEST_CUSTOM_ARGS = 16_000;

/** Every tool of a hub, each declared once. */
export class Catalogue {
  readonly #tools = new Map<string, Tool>();
  readonly #validators = new WeakMap<Tool, Promise<ValidateFunction>>();
  #ajv: Promise<Ajv> | undefined;

  add(tool: Tool): Cancel {
    if (this.#tools.has(tool.name)) {
      throw new Fault('bad_setting', t('core.toolNameTaken', { tool: tool.name }));
    }
    this.#tools.set(tool.name, tool);
    return () => {
      if (this.#tools.get(tool.name) === tool) this.#tools.delete(tool.name);
    };
  }

  find(name: string): Tool | undefined {
    return this.#tools.get(name);
  }

  listed(): Tool[] {
    return [...this.#tools.values()].filter((tool) => !tool.internal);
  }

  /** Rejects with `bad_setting` if a user's schema cannot be used. */
  async checkSchema(tool: Tool): Promise<void> {
    await this.#validatorOf(tool);
  }

  /** Throws a refusal that names the argument, but never quotes a value. */
  async validate(tool: Tool, args: unknown): Promise<void> {
    const validate = await this.#validatorOf(tool);
    if (tool.custom) refuseUnlessSmallJson(tool, args);
    if (!validate(args)) throw refusalFor(tool, validate.errors?.[0]);
  }

  #validatorOf(tool: Tool): Promise<ValidateFunction> {
    const validator =
      this.#validators.get(tool) ?? (tool.custom ? compileUserSchema(tool.schema) : this.#compileOwn(tool));
    this.#validators.set(tool, validator);
    return validator;
  }

  async #compileOwn(tool: Tool): Promise<ValidateFunction> {
    this.#ajv ??= loadAjv().then(({ Ajv }) => new Ajv({ allowUnionTypes: true, validateSchema: false }));
    return (await this.#ajv).compile(tool.schema);
  }
}

/** With the schema's own ceiling, this bounds how long a check can take. */
function refuseUnlessSmallJson(tool: Tool, args: unknown): void {
  try {
    if (JSON.stringify(args ?? null).length <= LONGEST_CUSTOM_ARGS) return;
  } catch {
    // Circular, or nested too deeply.
  }
  throw new Refusal('bad_arguments', t('core.argumentsTooLong', { tool: tool.name, most: LONGEST_CUSTOM_ARGS }));
}

function refusalFor(tool: Tool, error: ErrorObject | undefined): Refusal {
  const params: Record<string, unknown> = error?.params ?? {};
  const key = params.additionalProperty ?? params.missingProperty;
  const steps = [...(error?.instancePath.split('/').slice(1) ?? []), ...(typeof key === 'string' ? [key] : [])];
  const at = plain(steps.join('.'), 60) || 'args';
  const refusal = (text: Text): Refusal => new Refusal('bad_arguments', text);
  if (error?.keyword === 'additionalProperties') return refusal(t('core.unknownArgument', { tool: tool.name, at }));
  if (error?.keyword === 'required') return refusal(t('core.missingArgument', { tool: tool.name, at }));
  if (error?.keyword === 'maxItems' && at === 'ids')
    return refusal(t('core.tooManyIds', { most: Number(params.limit) }));
  const allowed = Array.isArray(params.allowedValues) ? ` (${params.allowedValues.join(', ')})` : '';
  const problem = `${error?.message ?? 'is not valid'}${allowed}`;
  return refusal(t('core.invalidArgument', { tool: tool.name, at, problem }));
}
