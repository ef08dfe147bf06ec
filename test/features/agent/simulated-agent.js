import { agent as agentFeature } from '../../../nodes/features/agent/index.ts';
import { withSimulation } from '../../support/simulation.js';

const PEOPLE = [
  { name: 'Owner', role: 'owner', identities: ['chat:1', 'mqtt:study'] },
  { name: 'Helper', role: 'operator', identities: ['chat:2'] },
  { name: 'Reader', role: 'assistant', identities: ['chat:3'] },
  { name: 'Parent', role: 'family', identities: ['chat:4'], language: 'zh', quota: 'films' },
];

export const person = (id) => ({ channel: 'chat', id, kind: 'person' });

/** A step of the script, in the shape that test/support/scripted-model.js takes, as a completion. */
export function completionOf(step) {
  if (step instanceof Error) throw step;
  if (step.hang) return new Promise(() => {});
  const { text = '', calls = [] } = typeof step === 'string' ? { text: step } : step;
  const written = calls.map(({ id = '', name, args = {} }) => ({
    id,
    name,
    args: typeof args === 'string' ? args : JSON.stringify(args),
  }));
  return { reply: { role: 'assistant', text, calls: written }, cutShort: step.finish === 'length' };
}

/**
 * An operator agent on a simulated hub, with a provider in memory. It takes its replies from `steps`, and then says
 * "Fine.". `requests` is all that it was sent, and `resumed` what followed outcomes.
 */
export function withAgent({ agent: settings = {}, onStart = () => {}, ...options }, test) {
  const bench = { steps: [], requests: [], resumed: [], progress: [] };
  const provider = async (request, { onProgress }) => {
    bench.requests.push(structuredClone(request));
    const step = bench.steps.shift() ?? 'Fine.';
    onProgress({ type: 'asking' });
    const completion = await completionOf(typeof step === 'function' ? await step(request) : step);
    onProgress({ type: 'text', text: completion.reply.text });
    return completion;
  };
  bench.open = (hub, more) =>
    hub.features.use(agentFeature).openAgent({
      id: 'agent',
      name: 'helper',
      mode: 'operator',
      extraTools: ['torrent_delete'],
      skills: [],
      limits: { steps: 6, timeMs: 60_000, bytes: 80_000 },
      provider,
      onProgress: () => {},
      onResumed: (response, carry) => bench.resumed.push({ ...response, carry }),
      ...settings,
      ...more,
    });
  const start = (hub) => {
    onStart(hub);
    const agent = (bench.agent = bench.open(hub));
    return () => agent.close();
  };
  return withSimulation(
    {
      settings: {
        people: PEOPLE,
        quotas: [{ name: 'films', folder: '/data/films', maxItem: '20 GB', maxTotal: '100 GB' }],
      },
      ...options,
      onStart: start,
    },
    (sim) => {
      bench.start = (from, text) =>
        bench.agent.ask({ from, text, carry: { topic: 't' }, onProgress: (event) => bench.progress.push(event) });
      bench.ask = (from, text, ...steps) => {
        bench.steps = steps;
        return sim.finish(bench.start(from, text));
      };
      bench.confirm = async ({ answer: { planId } }, by = '1') => {
        await sim.say(by, `/confirm ${sim.codeFor(planId, by)}`);
        await sim.clock.advance(0);
      };
      return test(sim, bench);
    },
  );
}
