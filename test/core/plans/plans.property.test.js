import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { idFor } from '../../support/fake-client.js';
import { withSimulation } from '../../support/simulation.js';

const TTL_MS = 300_000;
const NAMES = ['a', 'b', 'c', 'd', 'e'];
const FILES = ['/data/1', '/data/2', '/data/pack/3', '/data/pack/4', '/data/pack', '/other/1'];
const AGENT = { channel: 'chat', id: '2', kind: 'agent' };

const settingsWith = ({ owner = 'owner', helper = 'deleter' } = {}) => ({
  roles: [{ name: 'deleter', tools: ['operator', 'torrent_delete'] }],
  people: [
    { name: 'Owner', role: owner, identities: ['chat:1'] },
    { name: 'Helper', role: helper, identities: ['chat:2'] },
  ],
});

const name = fc.constantFrom(...NAMES);
const files = fc.uniqueArray(fc.constantFrom(...FILES), { minLength: 1, maxLength: 2 });
const which = fc.nat(3);
const step = fc.oneof(
  {
    weight: 5,
    arbitrary: fc.record({
      is: fc.constant('ask'),
      names: fc.subarray(NAMES),
      deleteFiles: fc.boolean(),
      caller: fc.constantFrom('flow', AGENT),
    }),
  },
  {
    weight: 6,
    arbitrary: fc.record({
      is: fc.constant('confirm'),
      which,
      by: fc.constantFrom('1', '1', '1', '2', '9'),
      times: fc.integer({ min: 1, max: 3 }),
    }),
  },
  fc.record({ is: fc.constantFrom('sidebar', 'deny', 'crash while running', 'twin while running'), which }),
  fc.record({ is: fc.constantFrom('wait', 'jump'), ms: fc.constantFrom(1000, 200_000, 400_000) }),
  fc.record({ is: fc.constantFrom('crash', 'outage', 'yes') }),
  fc.record({
    is: fc.constant('deploy'),
    owner: fc.constantFrom('owner', 'owner', 'operator'),
    helper: fc.constantFrom('deleter', 'assistant'),
  }),
  fc.record({ is: fc.constant('replace'), name, files }),
);

const place = (client, torrent, paths) => client.put({ name: torrent, path: paths[0], roots: paths, files: paths });
const overlap = (a, b) => a === b || a.startsWith(`${b}/`) || b.startsWith(`${a}/`);

it('a plan runs at most once, within what was approved, and spares shared files', async () => {
  const seen = { removals: 0, withFiles: 0, refusedApprovals: 0 };
  const property = fc.asyncProperty(
    fc.array(files, { minLength: 5, maxLength: 5 }),
    fc.array(step, { minLength: 4, maxLength: 16, size: 'max' }),
    async (layout, steps) => {
      let clock;
      await withSimulation({ settings: settingsWith() }, async (sim) => {
        const { client } = sim;
        clock = sim.clock;
        NAMES.forEach((each, n) => place(client, each, layout[n]));
        const plans = [];
        let roles = { owner: 'owner', helper: 'deleter' };
        let allowedWrites = 0;

        /** Runs an attempt to approve, and holds what it wrote against the model. */
        const attempt = async (plan, entitled, act) => {
          const live = entitled && !plan.over && clock.now() < plan.expiresAt;
          const mayRun = live && (plan.caller === 'flow' || roles.helper === 'deleter');
          await act();
          const writes = client.writes.slice(allowedWrites);
          allowedWrites = client.writes.length;
          plan.over ||= live;
          if (!mayRun) {
            seen.refusedApprovals += 1;
            return expect(writes).toEqual([]);
          }
          const ids = writes.flatMap((write) => write.ids);
          expect(new Set(ids).size).toBe(ids.length);
          for (const { ids: sent, gone, deleteFiles, survivors } of writes) {
            seen.removals += 1;
            expect(sent.length).toBeGreaterThan(0);
            for (const { id, addedAt, path } of gone)
              expect(plan.shown).toContainEqual(
                expect.objectContaining({ id, addedAt, ...(plan.caller === 'flow' && { path }) }),
              );
            if (!deleteFiles) continue;
            seen.withFiles += 1;
            expect(plan.deleteFiles).toBe(true);
            const used = survivors.flatMap((torrent) => torrent.files);
            expect(
              gone.flatMap((torrent) => torrent.files).filter((file) => used.some((other) => overlap(file, other))),
            ).toEqual([]);
          }
        };
        const approveInEditor = (plan) => sim.hub.approvals.decideInEditor(plan.id, 'admin', true, 'en');

        for (const next of steps) {
          const plan = plans.at(-1 - ((next.which ?? 0) % Math.max(1, plans.length)));
          if (next.is === 'ask') {
            const { caller, deleteFiles } = next;
            const answer = await sim.call('torrent_delete', { ids: next.names.map(idFor), deleteFiles }, caller);
            const expiresAt = clock.now() + TTL_MS;
            // An agent that repeats a request gets the plan that it has.
            if (answer.status === 'pending' && !plans.some(({ id }) => id === answer.planId))
              plans.push({
                id: answer.planId,
                caller,
                deleteFiles,
                shown: answer.data,
                expiresAt,
                code: sim.codeFor(answer.planId),
              });
          } else if (next.is === 'confirm' && plan?.code) {
            const entitled = next.by === '1' && roles.owner === 'owner';
            await attempt(plan, entitled, async () => {
              const replies = await Promise.all(
                Array.from({ length: next.times }, () => sim.say(next.by, `/confirm ${plan.code}`)),
              );
              // Replies with a used code count as wrong tries, and can kill the codes of other plans.
              if (replies.every(({ code }) => code === 'bad_code' || code === 'too_many_tries'))
                await sim.hub.approvals.decideInEditor(entitled ? plan.id : '', 'admin', false, 'en');
            });
          } else if (next.is === 'sidebar' && plan) {
            await attempt(plan, true, () => sim.finish(Promise.all([approveInEditor(plan), approveInEditor(plan)])));
          } else if (next.is === 'deny' && plan) {
            await sim.hub.approvals.decideInEditor(plan.id, 'admin', false, 'en');
            plan.over = true;
          } else if (next.is === 'crash while running' && plan) {
            await attempt(plan, true, async () => {
              const reached = new Promise((resolve) => {
                client.before = (method) =>
                  client.writes.length > allowedWrites || (method === 'remove' && next.which > 1)
                    ? new Promise(() => resolve())
                    : undefined;
              });
              await sim.finish(Promise.race([approveInEditor(plan), reached]));
              client.before = () => {};
              await sim.crash();
            });
          } else if (next.is === 'twin while running' && plan) {
            client.before = (method, [ids]) =>
              void (
                method === 'files' &&
                !client.torrents.has(idFor('twin')) &&
                place(client, 'twin', client.torrents.get(ids[0]).files)
              );
            await attempt(plan, true, () => sim.finish(approveInEditor(plan)));
            client.before = () => {};
          } else if (next.is === 'wait') await clock.advance(next.ms);
          else if (next.is === 'jump') clock.jump(next.ms);
          else if (next.is === 'crash') await sim.crash();
          else if (next.is === 'outage') client.down = !client.down;
          else if (next.is === 'yes') await sim.say('1', 'yes');
          else if (next.is === 'deploy') await sim.deploy(settingsWith((roles = next)));
          else if (next.is === 'replace') {
            await clock.advance(1000);
            place(client, next.name, next.files);
          }
          expect(client.writes).toHaveLength(allowedWrites);
        }

        await clock.advance(2 * TTL_MS);
        expect(client.writes).toHaveLength(allowedWrites);
        expect(sim.outcomes.map(({ planId }) => planId).sort((a, b) => a.localeCompare(b))).toEqual(
          plans.map(({ id }) => id).sort((a, b) => a.localeCompare(b)),
        );
      });
      expect([...clock.timers]).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 20261225, numRuns: 150 });
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10);
});
