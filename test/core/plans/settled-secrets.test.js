import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { encodeLine, HEADER } from '../../../nodes/core/journal/journal-format.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { person, withAgent } from '../../features/agent/simulated-agent.js';
import { withSimulation } from '../../support/simulation.js';

const PASSKEY = 'c0ffee5ecret';
const LINK = `http://127.0.0.1/${PASSKEY}/announce`;
const MAGNET = `magnet:?xt=urn:btih:${'a'.repeat(40)}&tr=${encodeURIComponent(LINK)}`;
const FILE = Buffer.from(makeTorrent({ name: 'Film', size: 1000 }).file).toString('base64');
const AGENT = { channel: 'chat', id: '1', kind: 'agent' };
const FAILING_TOOL = {
  name: 'fetch',
  description: 'Fails.',
  effect: 'irreversible',
  schema: { type: 'object' },
  plan: async ({ link }) => ({ action: { en: 'Fetch', zh: '获取' }, work: link }),
  run: (link) => Promise.reject(new Error(`Cannot fetch ${link}`)),
};
const options = {
  settings: { people: [{ name: 'Owner', role: 'owner', identities: ['chat:1'] }] },
  onStart: (hub) => hub.catalogue.add(FAILING_TOOL),
};

const journalOf = (sim) => path.join(sim.folder, 'journal.jsonl');
const onDisk = (sim) =>
  fs
    .readdirSync(sim.folder, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8') : []))
    .join();
const askToDelete = (sim, carry, name = 'a') =>
  sim.call('torrent_delete', { ids: [sim.client.put({ name })] }, 'flow', { origin: { node: 'node', carry } });

const REQUESTS = [
  ['a link', PASSKEY, (sim) => sim.call('torrent_add', { link: MAGNET }, AGENT)],
  ['a .torrent', FILE, (sim) => sim.call('torrent_add', { file: FILE }, AGENT)],
  ['a link that a failing tool quotes', PASSKEY, (sim) => sim.call('fetch', { link: LINK })],
  ['msg.keep', PASSKEY, (sim) => askToDelete(sim, { keep: { key: PASSKEY } })],
  ['a link in msg.topic', PASSKEY, (sim) => askToDelete(sim, { topic: LINK })],
];
const ENDINGS = {
  approved: (sim, planId) => sim.say('1', `/confirm ${sim.codeFor(planId)}`),
  denied: (sim) => sim.say('1', '/abort'),
  expired: (sim) => sim.clock.advance(301_000),
  'expired while Node-RED was down': (sim) => sim.crash(301_000),
  async 'cut short by a crash'(sim, planId) {
    sim.hub.plans.begin(planId, 'chat:1');
    await sim.crash();
    await sim.clock.advance(60_000);
  },
};

describe.each(REQUESTS)('%s', (_, secret, ask) => {
  it.each(Object.keys(ENDINGS))('waits with its plan, and is off the disk once that is %s', (ending) =>
    withSimulation(options, async (sim) => {
      const { planId } = await ask(sim);
      await sim.deploy();
      expect(onDisk(sim)).toContain(secret);
      await ENDINGS[ending](sim, planId);
      expect(sim.outcomes).toMatchObject([{ planId }]);
      expect(onDisk(sim)).not.toContain(secret);
    }),
  );
});

it('keeps only what the message carried for a node that is not running, until it has had its outcome', () =>
  withSimulation(options, async (sim) => {
    const origin = { node: 'away', carry: { keep: 'carried-along' } };
    await sim.call('torrent_add', { link: MAGNET }, AGENT, { origin });
    await sim.say('1', '/abort');
    expect(onDisk(sim)).not.toContain(PASSKEY);
    await sim.crash();
    const heard = [];
    sim.hub.plans.listen('away', (plan) => heard.push(plan.origin));
    await sim.clock.advance(1000);
    expect(heard).toEqual([origin]);
    expect(onDisk(sim)).not.toContain('carried-along');
  }));

it("takes what an agent's message carried off the disk once the outcome is told", () =>
  withAgent({}, async (sim, bench) => {
    bench.steps = [{ calls: [{ name: 'torrent_pause', args: { ids: [sim.client.put({ name: 'a' })] } }] }];
    await bench.confirm(await sim.finish(bench.agent.ask({ from: person('1'), text: 'Go', carry: { keep: LINK } })));
    expect(bench.resumed).toMatchObject([{ carry: { keep: LINK } }]);
    expect(onDisk(sim)).not.toContain(PASSKEY);
  }));

it('clears a link that 0.1.0 left in an earlier line, and a rewrite that a crash left', () =>
  withSimulation(options, async (sim) => {
    const { planId } = await sim.call('torrent_add', { link: MAGNET }, AGENT);
    const plan = sim.hub.plans.find(planId);
    await sim.say('1', '/abort');
    const lines = [plan, sim.hub.plans.find(planId)].map((row) => encodeLine([['plans', planId, row]]));
    fs.writeFileSync(journalOf(sim), HEADER + lines.join(''));
    fs.writeFileSync(`${journalOf(sim)}.new`, LINK);
    await sim.crash();
    expect(onDisk(sim)).not.toContain(PASSKEY);
    expect((await sim.call('plan_status', { planId })).status).toBe('denied');
  }));

it('clears the link of a denied plan once the disk has room for the rewrite', () =>
  withSimulation(options, async (sim) => {
    await sim.call('torrent_add', { link: MAGNET }, AGENT);
    const full = vi.spyOn(fs, 'renameSync').mockImplementation(() => {
      throw Object.assign(new Error('no space'), { code: 'ENOSPC' });
    });
    await sim.say('1', '/abort').finally(() => full.mockRestore());
    expect(onDisk(sim)).toContain(PASSKEY);
    await askToDelete(sim, {});
    expect(onDisk(sim)).not.toContain(PASSKEY);
  }));

it('only appends for ordinary plans', () =>
  withSimulation(options, async (sim) => {
    for (const ending of Object.keys(ENDINGS)) {
      const { planId } = await askToDelete(sim, { topic: 'clean-up', _door: 'chat' }, ending);
      const before = fs.readFileSync(journalOf(sim), 'utf8');
      await ENDINGS[ending](sim, planId);
      expect(fs.readFileSync(journalOf(sim), 'utf8').slice(0, before.length)).toBe(before);
    }
  }));
