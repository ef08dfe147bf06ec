import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { FEATURES } from '../../../nodes/features/index.ts';
import { addConditions, conditionFields, validateWhere } from '../../../nodes/palette/editor/conditions.ts';
import { PROJECT } from '../../../scripts/rig/node-red.ts';

const features = path.join(PROJECT, 'nodes/features');
const files = fs.readdirSync(features).map((name) => path.join(features, name, 'conditions.ts'));
const inEditor = await Promise.all(files.filter(fs.existsSync).map(async (file) => (await import(file)).CONDITIONS));
inEditor.forEach(addConditions);

it('the files that the build gives the editor hold the conditions that the features declare', () => {
  // A feature may match in another way than the editor checks, as `namePattern` does.
  const shapesOf = (declared) =>
    Object.fromEntries(
      declared.flatMap((each) => Object.entries(each)).map(([key, { compile: _compile, ...shape }]) => [key, shape]),
    );
  expect(shapesOf(inEditor)).toEqual(shapesOf(FEATURES.flatMap(({ conditions }) => conditions ?? [])));
});

it('the builder lists the state and completion first, and the others as declared', () => {
  const others = inEditor.flatMap((each) => Object.keys(each)).filter((key) => key !== 'state' && key !== 'complete');
  expect([...conditionFields().keys()]).toEqual(['state', 'complete', ...others]);
  expect(others).toEqual(expect.arrayContaining(['category', 'namePattern', 'stalled', 'unregistered', 'maxAge']));
});

it('the builder refuses what the runtime refuses', () => {
  expect(() => validateWhere({ minAge: '7d', complete: true })).not.toThrow();
  expect(() => validateWhere({ minAge: '7' })).toThrow('is not a duration');
  expect(() => validateWhere({ not: { anyOf: [{ minAge: '7' }] } })).toThrow('where.not.anyOf.1.minAge');
  expect(() => validateWhere({ colour: 'red' })).toThrow('is not a known condition');
});
