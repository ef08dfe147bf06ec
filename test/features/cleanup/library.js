import { onTestFinished } from 'vitest';
import { idFor } from '../../support/fake-client.js';
import { simulate } from '../../support/simulation.js';

export const MUM = { channel: 'chat', id: '2', kind: 'person' };
const PEOPLE = [
  { name: 'Owner', role: 'owner', identities: ['chat:1'] },
  { name: 'Mum', role: 'family', identities: ['chat:2'] },
];

export const codesOf = ({ skipped = [] }) => Object.fromEntries(skipped.map(({ name, code }) => [name, code]));

/** A simulation with these torrents, given as `{name: fields}`, and enough others that no plan covers most of them. */
export async function startLibrary(torrents, settings = {}, options = {}) {
  const sim = await simulate({ settings: { people: PEOPLE, approvalTtl: '1d', ...settings }, ...options });
  onTestFinished(() => sim.close());
  const others = Object.keys(torrents).map((_name, index) => `Other ${index}`);
  for (const name of others) sim.client.put({ name, sizeBytes: 1, ratio: 0 });
  for (const [name, fields] of Object.entries(torrents)) sim.client.put({ name, ...fields });
  const own = (list) => list.map(({ name }) => name).filter((name) => !others.includes(name));
  return Object.assign(sim, {
    entry: (name) => sim.client.torrents.get(idFor(name)),
    change: (name, fields) => sim.client.change(idFor(name), fields),
    /** The names in the client, in the pack's list, and in the bin. */
    inClient: () => own([...sim.client.torrents.values()]),
    listed: async (where) => own((await sim.call('torrent_list', { ...(where && { where }) })).data).sort(),
    inBin: async () => own((await sim.call('bin_list', {})).data).sort(),
    erased: () => own(sim.client.writes.flatMap(({ deleteFiles, gone }) => (deleteFiles ? gone : []))),
    prompts: () => sim.said.filter(({ prompt, to }) => prompt && to === '1'),
    prompt: () => sim.prompts().at(-1).text,
    ask: (names, args, more) =>
      sim.call('torrent_delete', { ids: names.map(idFor), deleteFiles: true, ...args }, 'flow', more),
    /** Resolves with the reply to the approver, which holds the outcome. */
    approve: ({ planId }, more = '') => sim.say('1', `/confirm ${sim.codeFor(planId)}${more}`),
    remove: async (names, args) => sim.approve(await sim.ask(names, args)),
    /** Lets time pass, and then a poll and what follows it. */
    async wait(ms = 0) {
      await sim.clock.advance(ms);
      for (let step = 0; step < 4; step += 1) {
        await sim.clock.advance(20_000);
        await sim.finish(new Promise((resolve) => setTimeout(resolve, 5)));
      }
    },
  });
}
