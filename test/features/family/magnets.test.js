import fs from 'node:fs';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { family } from '../../../nodes/features/family/index.ts';
import { PHRASES } from '../../../nodes/features/family/phrases.ts';
import { torrents } from '../../../nodes/features/torrents/index.ts';
import { seedTo } from '../../../scripts/rig/peer.ts';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { withSimulation } from '../../support/simulation.js';
import { DAD, withFamily } from './home.js';

const person = (name, role, id) => ({ name, role, identities: [`chat:${id}`] });

it('stops a magnet whose files turn out to hold a program, and says so when there is no other release', () => {
  const told = [];
  function onStart(hub) {
    const downloader = hub.features.use(torrents).downloaders.find('nas');
    const waits = { stallAfterMs: 1e9, answerWithinMs: 1e6 };
    const config = { node: 'ask', downloader, libraries: {}, subfolders: {}, dailyCap: 5, phrases: PHRASES, ...waits };
    const assistant = hub.features.use(family).openAssistant(config, ({ code }) => told.push(code));
    return () => assistant.close();
  }
  const people = [person('Ann', 'owner', 1), person('Dad', 'family', 3)];
  return withSimulation({ settings: { people }, downloaders: { nas: { pollEveryMs: 1000 } }, onStart }, async (sim) => {
    const unfinished = { complete: false, progress: 0 };
    const id = sim.client.put({ name: 'Heat.1995', state: 'metadata', sizeBytes: null, ...unfinished });
    await sim.clock.advance(2000);
    // As release 0.1.0 stored a request.
    const request = {
      id: 'e-1',
      node: 'ask',
      downloader: 'nas',
      person: 'Dad',
      sender: { channel: 'chat', id: '3', kind: 'person' },
      work: { names: ['Heat'], year: 1995, kind: 'film' },
      at: sim.clock.now(),
      stage: 'downloading',
      torrents: [{ id, addedAt: sim.client.torrents.get(id).addedAt }],
      tried: ['Heat.1995'],
      reported: [],
    };
    sim.hub.journal.commit(sim.table('familyErrands').put(request.id, request));
    await sim.clock.advance(3000);
    expect([sim.client.writes, told]).toEqual([[], []]);

    const files = ['Heat.mkv', 'Codec/Setup.exe'].map((name) => `/data/Heat.1995/${name}`);
    sim.client.change(id, { state: 'downloading', sizeBytes: 1e9, remainingBytes: 1e9, files });
    await sim.finish(until(() => told.length > 0));
    expect(told).toEqual(['no_good_copy']);
    expect(sim.client.writes).toEqual([{ method: 'pause', ids: [id] }]);
    expect(sim.said.map(({ text }) => text).join()).toMatch(/Delete 1 torrent.*holds a program/s);
  });
});

describeHousehold('a magnet that holds a program', (home) => {
  const family = withFamily(home);

  it('stays out of the library, and the next release is taken', async () => {
    await family.deploy();
    const files = [['Heat.mkv'], ['Codec', 'Setup.exe']].map((path) => ({ path, size: 30_000 }));
    const bad = family.list('Heat.1995.1080p', { name: 'Heat.1995.1080p', files, listing: { asMagnet: true } });
    const good = family.list('Heat.1995.720p');
    onTestFinished(seedTo(home.daemon.peerPort, bad));
    await family.order(DAD, 'get heat');
    await family.ownerHears(/1080p holds a program/);
    await family.hears(DAD, 'ready');
    expect(fs.readdirSync(path.join(family.library, 'Heat (1995)'))).toEqual([good.name]);
  });
});
