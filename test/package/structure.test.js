import fs from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { PROJECT } from '../../scripts/rig/node-red.ts';

const read = (...steps) => fs.readFileSync(path.join(PROJECT, ...steps), 'utf8');
const sources = fs
  .readdirSync(path.join(PROJECT, 'nodes'), { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'));
const folderOf = (file) => file.split(path.sep)[0];

it("only features and the inventory call a downloader's writes", () => {
  const callers = sources.filter((file) =>
    /downloader\.(pause|resume|remove|add|move|relocate|recheck)\(/.test(read('nodes', file)),
  );
  expect(new Set(callers.map(folderOf))).toEqual(new Set(['features', 'files']));
});
