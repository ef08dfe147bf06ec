import type { Ajv, ErrorObject, ValidateFunction } from 'ajv';
import type { Cancel } from '../../lib/clock.ts';
import { Fault, Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { compileUserSchema } from './user-schema.ts';
import type { Tool } from './tool.ts';

const LONGEST_CUSTOM_ARGS = 16_000;

/** Every tool of a hub, each declared once. */
export class Catalogue {
  readonly #tools = new Map<string, Tool>();
  readonly #validators = new WeakMap<Tool, Promise<ValidateFunction>>();
  #ajv: Promise<Ajv> | undefined;

  add(tool: Tool): Cancel {
    if (this.#tools.has(tool.name)) {
      throw new Fault('bad_setting', `There is already a tool named ${tool.name}.`, `已经有名为 ${tool.name} 的工具。`);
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
    this.#ajv ??= import('ajv').then(({ Ajv }) => new Ajv({ allowUnionTypes: true, validateSchema: false }));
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
  throw new Refusal(
    'bad_arguments',
    `${tool.name}: the arguments must be JSON of at most ${LONGEST_CUSTOM_ARGS} characters.`,
    `${tool.name}：参数必须是不超过 ${LONGEST_CUSTOM_ARGS} 个字符的 JSON。`,
  );
}

function refusalFor(tool: Tool, error: ErrorObject | undefined): Refusal {
  const params: Record<string, unknown> = error?.params ?? {};
  const key = params.additionalProperty ?? params.missingProperty;
  const steps = [...(error?.instancePath.split('/').slice(1) ?? []), ...(typeof key === 'string' ? [key] : [])];
  const at = plain(steps.join('.'), 60) || 'args';
  const refusal = (en: string, zh: string): Refusal =>
    new Refusal('bad_arguments', `${tool.name}: ${at} ${en}.`, `${tool.name}：${at} ${zh}。`);
  if (error?.keyword === 'additionalProperties') return refusal('is not a known key', '不是已知的参数');
  if (error?.keyword === 'required') return refusal('is missing', '不能缺少');
  const allowed = Array.isArray(params.allowedValues) ? ` (${params.allowedValues.join(', ')})` : '';
  return refusal(`${error?.message ?? 'is not valid'}${allowed}`, `的值无效（${error?.message ?? ''}${allowed}）`);
}
