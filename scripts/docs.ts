// `npm run docs`: writes the tables that are made from the catalogue, and the translated blueprints.
import fs from 'node:fs';
import { translatedBlueprints } from './blueprints.ts';
import { referenceTables } from './reference.ts';

for (const [file, text] of [...(await referenceTables()), ...(await translatedBlueprints())])
  fs.writeFileSync(file, text);
