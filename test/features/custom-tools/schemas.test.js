import { describe, expect, it } from 'vitest';
import { listingOf } from '../../../nodes/doors/mcp/listing.ts';
import { Catalogue } from '../../../nodes/core/gate/catalogue.ts';
import { readUserSchema } from '../../../nodes/core/gate/user-schema.ts';
import { ODD_SCHEMAS } from './odd-schemas.js';

const catalogue = new Catalogue();
const toolOf = (schema) => ({
  name: 'own',
  description: '',
  effect: 'read',
  custom: true,
  schema: readUserSchema(schema),
});
const withProperty = (a) => ({ properties: { a } });

/** Each level refers twice to the next, so a check would take 2^n steps. */
const doubling = Object.fromEntries(
  Array.from({ length: 40 }, (_, n) => [
    `d${n}`,
    n < 39 ? { allOf: Array(2).fill({ $ref: `#/$defs/d${n + 1}` }) } : {},
  ]),
);

function expectSimple(schema) {
  if (schema.anyOf) return schema.anyOf.forEach(expectSimple);
  expect(schema.type).toEqual(expect.any(String));
  for (const key of Object.keys(schema))
    expect(key).toMatch(/^(type|description|enum|properties|required|additionalProperties|items|(min|max)\w+)$/);
  if (schema.type === 'array') expectSimple(schema.items);
  Object.values(schema.properties ?? {}).forEach(expectSimple);
}

describe("a user's schema", () => {
  it.each(Object.entries(ODD_SCHEMAS))('is enforced whole, and listed simply: %s', async (_, { schema, good, bad }) => {
    const tool = toolOf(schema);
    await catalogue.validate(tool, good);
    await expect(catalogue.validate(tool, bad)).rejects.toMatchObject({ code: 'bad_arguments' });
    await expect(catalogue.validate(tool, { ...good, extra: 1 })).rejects.toThrow('extra is not a known key');
    expectSimple(listingOf(tool).inputSchema);
  });

  it('is listed with its references written out', () => {
    const room = { type: 'string', enum: ['hall', 'attic'] };
    expect(listingOf(toolOf(ODD_SCHEMAS.referring.schema)).inputSchema.properties).toEqual({ room, other: room });
  });

  it.each([
    ['is not of an object', { type: 'string' }],
    ['misspells a keyword', { requird: ['a'] }],
    ['has a wrong value', { required: 'a' }],
    ['has null for a schema', withProperty(null)],
    ['is asynchronous', { $async: true }],
    ['refers to itself', withProperty({ $ref: '#' })],
    ['refers to a server', withProperty({ $ref: 'https://example.test/schema' })],
    ['doubles at each level', { $defs: doubling, ...withProperty({ $ref: '#/$defs/d0' }) }],
    ['has a broken pattern', withProperty({ pattern: '(' })],
    ['needs backtracking', withProperty({ pattern: '(a)\\1' })],
    ['has a huge pattern', withProperty({ pattern: 'a{999}b{999}c{999}' })],
  ])('is refused if it %s, and cannot break a list before that', async (_, schema) => {
    const declare = async () => {
      const tool = toolOf(schema);
      expectSimple(listingOf(tool).inputSchema);
      await catalogue.checkSchema(tool);
    };
    await expect(declare()).rejects.toMatchObject({ code: 'bad_setting' });
  });
});
