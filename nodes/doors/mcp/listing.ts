import type { Tool as ListedTool } from '@modelcontextprotocol/server';
import { isRecord, recordOf } from '../../lib/json.ts';
import type { Tool } from '../../core/gate/tool.ts';
import { referredTo } from '../../core/gate/user-schema.ts';

type Schema = Record<string, unknown>;

const TYPES = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];
const BOUNDS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];
const ANY_TYPE = ['string', 'number', 'boolean', 'object'];

const ANSWER_SCHEMA = {
  type: 'object',
  properties: {
    status: { type: 'string' },
    summary: { type: 'string' },
    code: { type: 'string' },
    planId: { type: 'string' },
    total: { type: 'integer' },
    nextOffset: { type: 'integer' },
  },
  required: ['status', 'summary'],
};

const NEEDS_APPROVAL_NOTE = ' Returns pending and a planId: nothing happens until a person approves.';

export function listingOf(tool: Tool): ListedTool {
  const reads = tool.effect === 'read';
  return {
    name: tool.name,
    description: reads ? tool.description : tool.description + NEEDS_APPROVAL_NOTE,
    inputSchema: { ...ofType('object', tool.schema, tool.schema), type: 'object' },
    outputSchema: ANSWER_SCHEMA,
    annotations: { readOnlyHint: reads, destructiveHint: tool.effect === 'irreversible', idempotentHint: reads },
  };
}

/**
 * Home Assistant drops the whole list when it cannot convert one schema: one with no type, a reference, `allOf`,
 * `uniqueItems`, an array without `items`, or a pattern that Python does not take. So a listed schema keeps to a small
 * vocabulary and may be looser than the real one, which the gate still checks.
 */
function simplified(given: unknown, root: Schema): Schema {
  const { $ref, allOf, ...own } = recordOf(given);
  const [base] = [referredTo(root, $ref) ?? [], allOf ?? []].flat();
  if (isRecord(base)) return simplified({ ...base, ...own }, root);

  const notes = [
    own.description,
    typeof own.format === 'string' && `Format: ${own.format}.`,
    typeof own.pattern === 'string' && `Matches ${own.pattern}`,
    own.default !== undefined && `Default: ${JSON.stringify(own.default)}.`,
  ].filter((note) => typeof note === 'string');
  const branches = own.anyOf ?? own.oneOf;
  const choices =
    own.type === undefined && !own.properties && Array.isArray(branches) && branches.length > 0
      ? branches.map((branch) => simplified(branch, root))
      : typesOf(own).map((type) => ofType(type, own, root));
  return {
    ...(choices.length === 1 ? choices[0] : { anyOf: choices }),
    ...(notes.length > 0 && { description: notes.join(' ') }),
  };
}

const valuesOf = (schema: Schema): unknown[] =>
  Array.isArray(schema.enum) ? schema.enum : 'const' in schema ? [schema.const] : [];

function typesOf(schema: Schema): string[] {
  const stated = TYPES.filter((type) => [schema.type].flat().includes(type));
  if (stated.length > 0) return stated;
  if (schema.properties) return ['object'];
  if (schema.items) return ['array'];
  const implied = ANY_TYPE.filter((type) => valuesOf(schema).some((value) => typeof value === type));
  return implied.length > 0 ? implied : ANY_TYPE;
}

function ofType(type: string, schema: Schema, root: Schema): Schema {
  if (type === 'object') {
    const properties = Object.entries(recordOf(schema.properties));
    const required = properties.map(([key]) => key).filter((key) => [schema.required].flat().includes(key));
    return {
      type,
      properties: Object.fromEntries(properties.map(([key, property]) => [key, simplified(property, root)])),
      ...(required.length > 0 && { required }),
      additionalProperties: schema.additionalProperties !== false || 'patternProperties' in schema,
    };
  }
  const values = valuesOf(schema).filter((value) => typeof value === (type === 'integer' ? 'number' : type));
  return {
    type,
    ...(type === 'array' && { items: simplified(schema.items, root) }),
    ...(values.length > 0 && { enum: values }),
    ...Object.fromEntries(BOUNDS.flatMap((key) => (typeof schema[key] === 'number' ? [[key, schema[key]]] : []))),
  };
}
