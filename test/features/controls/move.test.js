import { expect, it } from 'vitest';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { withSimulation } from '../../support/simulation.js';

const person = (name, role, quota) => ({ name, role, identities: [`chat:${name}`], quota });
const as = (id, kind = 'person') => ({ channel: 'chat', id, kind });
const HOME = {
  settings: {
    people: [person('owner', 'owner'), person('helper', 'operator', 'a'), person('mum', 'family', 'a')],
    quotas: ['a', 'b'].map((name) => ({ name, folder: `/steward-test/${name}`, maxTotal: '1.5 GB' })),
  },
  downloaders: { nas: {}, other: {} },
};
const moves = (sim) => sim.client.writes.filter(({ method }) => method === 'move');
const move = (sim, id, folder, caller) => sim.call('torrent_move', { ids: [id], folder }, caller);
const used = async (sim) => (await sim.call('quota_status', {})).data.map(({ usedBytes }) => usedBytes);

it("never takes another torrent's files away, nor lands on them, in any downloader", () =>
  withSimulation(HOME, async (sim) => {
    const { client, clients } = sim;
    const twin = client.put({ name: 'Twin' });
    clients.other.put({ name: 'Twin', id: 'f'.repeat(40) });
    const film = client.put({ name: 'Film', sizeBytes: 7 });
    client.put({ name: 'Other', path: '/steward-test/lib/film', sizeBytes: 5 });
    const unfinished = client.put({ name: 'Half', complete: false, state: 'downloading' });
    const codes = [];
    for (const id of [twin, film, unfinished]) codes.push((await move(sim, id, '/steward-test/lib')).code);
    for (const folder of ['/data/Film/inside', 'relative', '/a/../etc'])
      codes.push((await move(sim, film, folder)).code);
    expect(codes).toEqual(['shared_files', 'target_taken', 'unfinished', 'bad_folder', 'bad_folder', 'bad_folder']);
    clients.other.down = true;
    expect((await move(sim, film, '/steward-test/free')).status).toBe('failed');
    expect(moves(sim)).toEqual([]);
  }));

it('lands on no file that only the downloader can see, but may join a folder', () =>
  withSimulation(HOME, async (sim) => {
    const single = sim.client.put({ name: 'Film.mkv' });
    const album = sim.client.put({ name: 'Album', files: ['/data/Album/1.flac', '/data/Album/2.flac'] });
    sim.client.strays = ['a/Film.mkv', 'a/Album/2.flac', 'b/Album/cover.jpg'].map(
      (path) => `/steward-test/lib/${path}`,
    );
    for (const id of [single, album]) expect((await move(sim, id, '/steward-test/lib/a')).code).toBe('target_taken');
    expect(moves(sim)).toEqual([]);
    for (const id of [single, album]) expect((await move(sim, id, '/steward-test/lib/b')).status).toBe('done');
  }));

it('moves only one of two that would land on each other, and repeats nothing', () =>
  withSimulation(HOME, async (sim) => {
    const ids = ['1', '2'].map((n) =>
      sim.client.put({ name: 'Film', id: n.repeat(40), sizeBytes: Number(n), path: `/data/${n}/Film` }),
    );
    for (let round = 0; round < 2; round += 1) {
      expect(await sim.call('torrent_move', { ids, folder: '/steward-test/lib' })).toMatchObject({
        status: 'partial',
        data: [{ path: '/steward-test/lib/Film' }],
        skipped: [{ id: ids[1], code: 'target_taken' }],
      });
    }
    expect(moves(sim)).toHaveLength(1);
  }));

it("keeps others inside the torrent's own quota, which goes on counting it wherever it goes", () =>
  withSimulation(HOME, async (sim) => {
    const { id, file } = makeTorrent({ name: 'Mine', size: 1000 });
    await sim.call('torrent_add', { file: file.toString('base64') }, as('mum'));
    sim.client.change(id, { complete: true, state: 'seeding' });
    expect((await move(sim, id, '/steward-test/a/x', as('mum'))).code).toBe('not_allowed');
    for (const caller of [as('helper'), as('owner', 'agent'), as('owner', 'device')])
      for (const folder of ['/etc', '/steward-test/b'])
        expect((await move(sim, id, folder, caller)).code).toBe('bad_folder');
    expect((await move(sim, id, '/steward-test/a/x', as('owner', 'agent'))).status).toBe('pending');
    expect(moves(sim)).toEqual([]);
    expect((await move(sim, id, '/steward-test/a/x', as('helper'))).status).toBe('done');
    expect((await move(sim, id, '/steward-test/lib', as('owner'))).status).toBe('done');
    expect(await used(sim)).toEqual([1000, 0]);
  }));

it("counts what enters a quota's folder, and refuses what does not fit", () =>
  withSimulation(HOME, async (sim) => {
    const [first, second] = ['First', 'Second'].map((name) => sim.client.put({ name }));
    expect((await move(sim, first, '/steward-test/b')).status).toBe('done');
    expect((await move(sim, second, '/steward-test/b')).code).toBe('quota_full');
    expect(await used(sim)).toEqual([0, 1e9]);
  }));
