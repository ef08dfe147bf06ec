/** Valid schemas that Home Assistant could not convert as they are, each with arguments that pass and that fail. */
export const ODD_SCHEMAS = {
  referring: {
    schema: {
      $id: 'https://example.test/same',
      $defs: { room: { type: 'string', enum: ['hall', 'attic'] } },
      properties: { room: { $ref: '#/$defs/room' }, other: { allOf: [{ $ref: '#/$defs/room' }] } },
    },
    good: { room: 'hall' },
    bad: { other: 'cellar' },
  },
  untyped: {
    schema: {
      $id: 'https://example.test/same',
      properties: { anything: true, empty: {}, mode: { enum: [1, 'two', null] }, fixed: { const: 'x' } },
    },
    good: { anything: [[]], mode: null },
    bad: { fixed: 'y' },
  },
  lists: {
    schema: {
      $schema: 'http://json-schema.org/draft-07/schema#',
      properties: {
        set: { type: 'array', uniqueItems: true },
        pair: { type: 'array', items: [{ type: 'string' }, { type: 'number', multipleOf: 5 }] },
      },
    },
    good: { set: [1, 2], pair: ['a', 10] },
    bad: { set: [1, 1] },
  },
  patterned: {
    schema: {
      properties: {
        word: { type: ['string', 'null'], pattern: '^\\p{L}+$' },
        slow: { type: 'string', pattern: '^(a+)+$' },
        day: { type: 'string', format: 'date' },
      },
      anyOf: [{ required: ['word'] }, { required: ['slow'] }],
    },
    good: { word: '你好', slow: 'aaa' },
    bad: { slow: `${'a'.repeat(5000)}!` },
  },
};
