// Records a built release in test/fixtures/<version>/surface: `node test/package/surface/record.js [its checkout]`.
// Run test/fixtures/write.js first, which will not write into a folder that exists.
import fs from 'node:fs';
import path from 'node:path';
import { format } from 'prettier';
import { PROJECT } from '../../../scripts/rig/node-red.ts';
import { observeSurface } from './observe.js';
import { resultCodes } from './offer.js';

const pack = path.resolve(process.argv[2] ?? PROJECT);
const { version } = JSON.parse(fs.readFileSync(path.join(pack, 'package.json'), 'utf8'));
const target = path.join(PROJECT, 'test/fixtures', version, 'surface');
if (fs.existsSync(target)) throw new Error(`The surface of ${version} is recorded, and must stay as it is.`);

const files = { ...(await observeSurface(pack)), 'result-codes.json': resultCodes(pack) };
const failure = Object.values(files).find((content) => content instanceof Error);
if (failure) throw failure;
for (const [name, content] of Object.entries(files)) {
  const file = path.join(target, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, await format(JSON.stringify(content), { parser: 'json', printWidth: 160 }));
}
