import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../nodes/lib/units.ts';
import { PASSKEY } from '../../support/feed-server.js';
import { item, onDisk, withFeeds, withQuota } from './with-feeds.js';

const step = (name, weight, ...values) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...values) });
const STEP = fc.oneof(
  // A size of 0 is a dead link, and 9000 is too big.
  step(
    'publish',
    6,
    fc.nat(5),
    fc.constantFrom('720p', '1080p', '480p', 'CAM'),
    fc.constantFrom(0, 1000, 2000, 2500, 9000),
  ),
  step('poll', 5, fc.constantFrom('all', 'all', 'first', 'none')),
  step('dropOff', 2),
  step('finishAndClear', 1),
  step('outage', 1, fc.boolean()),
  step('deploy', 1, fc.constantFrom(3000, 4000, 8000)),
  step('kill', 2, fc.constantFrom(0, HOUR, 2 * DAY)),
  step('jump', 2, fc.constantFrom(-400 * DAY, -HOUR, HOUR, 400 * DAY)),
);
const FOLLOWING = { once: 'episode', prefer: '1080p, 720p', waitFor: '2h' };

async function play({ sim, site, poll, add, look, told }, steps, unitOf) {
  const [passed, arrived] = [new Set(), []];
  let published = 0;
  const addAndNote = async (release) => {
    if ((await add(release)).status === 'done') arrived.push(release.title);
  };
  const actions = {
    publish(episode, quality, size) {
      const title = `Show.S01E0${episode + 1}.${quality}-G${(published += 1)}x`;
      site.items.a.push(size === 0 ? { title } : item(title, size));
    },
    /** Of what is sent, only `reaching` gets to the add. */
    poll(reaching) {
      for (const { title } of site.items.a) if (!title.includes('CAM')) passed.add(title);
      let count = 0;
      return poll((release) => (reaching === 'all' || (reaching === 'first' && count++ === 0)) && addAndNote(release));
    },
    dropOff: () => site.items.a.splice(0, 3),
    async finishAndClear() {
      sim.client.down = false;
      for (const torrent of sim.client.torrents.values()) Object.assign(torrent, { complete: true, state: 'seeding' });
      await look(MINUTE);
      sim.client.torrents.clear();
      await look(3 * MINUTE);
    },
    outage: (down) => (sim.client.down = down),
    deploy: (maxTotal) => sim.deploy(withQuota(3000, maxTotal)),
    kill: (downMs) => sim.crash(downMs),
    jump: (ms) => sim.clock.jump(ms),
  };
  for (const [name, ...values] of steps) await actions[name](...values);

  site.items.a = [];
  await actions.deploy(1e6);
  await actions.finishAndClear();
  for (let quiet = 0; quiet < 2;) {
    sim.clock.jump(2 * DAY);
    await sim.clock.advance(MINUTE);
    quiet = (await actions.poll('all')).length === 0 ? quiet + 1 : 0;
  }
  const excuses = told()
    .filter((text) => !text.includes('waits for room'))
    .join('\n');
  const came = arrived.map(unitOf);
  expect([...passed].filter((title) => !came.includes(unitOf(title)) && !excuses.includes(title))).toEqual([]);
  expect(came).toEqual([...new Set(came)]);
  expect(excuses).not.toContain('no longer lists');
  expect(onDisk(sim)).not.toContain(PASSKEY);
}

it.each([
  ['item', {}, (title) => title],
  ['episode', FOLLOWING, (title) => title.slice(0, 'Show.S01E01'.length)],
])('each %s that passes the filters is added once, or the owner is told why not', (_, rules, unitOf) => {
  const feeds = { a: { filters: { exclude: 'cam', ...rules }, leadsToAdd: () => true } };
  const property = fc.asyncProperty(fc.array(STEP, { minLength: 25, maxLength: 50 }), (steps) =>
    withFeeds(feeds, (rig) => play(rig, steps, unitOf)),
  );
  return fc.assert(property, { seed: 15, numRuns: 12, endOnFailure: true });
});
