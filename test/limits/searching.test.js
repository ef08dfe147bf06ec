import { expect } from 'vitest';
import { sites } from '../../nodes/features/sites/index.ts';
import { closing } from '../support/closing.js';
import { serveJson } from '../support/site-stand-ins.js';
import { addDrive } from './support/drive.js';
import { OWNER, refused, startHouse } from './support/house.js';
import { addIndexer } from './support/indexer.js';
import { area } from './support/manual.js';

area('Searching', {
  async 'An indexer'() {
    const sim = await startHouse();
    const indexer = await addIndexer(sim, 51, { pageSize: 10 });
    expect(await sim.begin('release_search', { query: 'x'.repeat(201) })).toMatchObject(refused('bad_arguments'));
    expect(indexer.requests).toEqual([]);
    expect((await sim.begin('release_search', { query: 'film'.padEnd(200) })).total).toBe(50);
    expect(indexer.requests.flatMap(({ offset }) => offset ?? [])).toEqual(['0', '10', '20', '30', '40']);
  },

  async "A site's or a drive's reply"() {
    const sim = await startHouse();
    let reply;
    const { url } = await closing(serveJson(() => [200, reply]));
    addDrive(sim, url);
    sim.use(sites).sites.add({ name: 'Alpha', kind: 'unit3d', url, apiKey: 'key', trackers: [] });
    const ask = async () => {
      await sim.clock.advance(3_600_000);
      return [await sim.begin('site_info', {}), await sim.begin('drive_search', { query: 'film' }, OWNER)];
    };
    const good = JSON.stringify({ code: 200, data: { uploaded: 2, downloaded: 1 } });
    const tooLarge = [{ code: 'too_large' }, { code: 'too_large' }];
    reply = good.padEnd(10e6 + 1);
    expect(await ask()).toMatchObject(tooLarge);
    // Once parsed, this would take 20 times its size.
    reply = `[${'{},'.repeat(3_333_332)}{}]`;
    expect(await ask()).toMatchObject(tooLarge);
    reply = good.padEnd(10e6);
    expect(await ask()).toMatchObject([{ status: 'done' }, { status: 'done' }]);
  },
});
