import fs from 'node:fs';

import { expect, it } from 'vitest';
import { measure } from '../media/requests/measure.js';

const SAMPLE = new URL('../../../shared/samples/requests/requests.json', import.meta.url);

it('offers the title that each sample request means, and none for the others', async () => {
  const { catalogue, requests } = JSON.parse(fs.readFileSync(SAMPLE, 'utf8'));
  const tally = await measure(
    catalogue,
    requests.map(({ heard, means }) => [heard, means ?? '']),
  );
  expect(tally.misses).toEqual([]);
});
