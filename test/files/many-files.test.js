import { expect, it } from 'vitest';
import { makeTorrent } from '../../scripts/rig/torrents.ts';
import { withSimulation } from '../support/simulation.js';

const files = Array.from({ length: 5001 }, (_, n) => ({ path: [`${n}.txt`], size: 1 }));

it.each([
  ['a file on the disk', (client, path) => client.strays.push(path)],
  [
    "another torrent's unwritten file",
    (client, path) => client.put({ name: 'Many', files: [path], progress: 0, complete: false }),
  ],
])('finds %s in the way of the last of many files', (_what, block) =>
  withSimulation({}, async (sim) => {
    block(sim.client, '/data/Many/5000.txt');
    const { file, id } = makeTorrent({ name: 'Many', files });
    const { data } = await sim.call('torrent_add', { file: file.toString('base64') });
    expect(data).toMatchObject([{ path: `/data/${id.slice(0, 8)}/Many` }]);
  }),
);
