import { onTestFinished } from 'vitest';
import { idFor } from '../../support/fake-client.js';
import { simulate } from '../../support/simulation.js';

export const person = (id) => ({ channel: 'chat', id, kind: 'person' });
export const OWNER = person('1');
export const PEOPLE = [
  { name: 'Owner', role: 'owner', identities: ['chat:1'] },
  { name: 'Second', role: 'owner', identities: ['chat:2'] },
];

export const times = (n, make) => Array.from({ length: n }, (_, at) => make(at));
export const idsOf = (n) => times(n, idFor);
export const refused = (code) => ({ status: 'refused', code });

/** As a simulation's `call`, but no time passes. */
export const begin = (sim, tool, args, caller = 'flow', node = 'node') =>
  sim.hub.gate.call({ door: 'flow', caller, tool, args, origin: { node } });

/** A simulated hub with two owners, which closes when the test ends. */
export async function startHouse({ settings, ...options } = {}) {
  const sim = await simulate({ settings: { people: PEOPLE, ...settings }, ...options });
  onTestFinished(() => sim.close());
  return Object.assign(sim, {
    /** Gives the client `n` torrents, whose ids are `idsOf(n)`. */
    fill: (n, fields) => times(n, (at) => sim.client.put({ name: String(at), ...fields })),
    begin: (...call) => begin(sim, ...call),
    approve: ({ planId }) => sim.say('1', `/confirm ${sim.codeFor(planId)}`),
  });
}

/** Makes a fake client answer nothing, until the function that this returns is called. */
export function silence(client) {
  const { promise, resolve } = Promise.withResolvers();
  client.before = () => promise;
  return resolve;
}
