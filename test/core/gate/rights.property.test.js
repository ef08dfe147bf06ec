import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { Fault } from '../../../nodes/lib/fault.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { idFor } from '../../support/fake-client.js';
import { withSimulation } from '../../support/simulation.js';

const ROLES = ['owner', 'operator', 'assistant', 'family'];
const settings = {
  quotas: [{ name: 'small' }],
  roles: [
    {
      name: 'kin',
      tools: ['family', 'torrent_pause', 'torrent_delete', 'downloader_stats', 'audit_list', 'plan_draft'],
    },
  ],
  people: [
    ...ROLES.map((role) => ({
      name: role,
      role,
      identities: [`chat:${role}`],
      quota: role === 'family' ? 'small' : '',
    })),
    ...['mum', 'dad'].map((name) => ({ name, role: 'kin', identities: [`chat:${name}`], quota: 'small' })),
  ],
};
const person = (id, kind = 'person') => ({ channel: 'chat', id, kind });

it('nobody sees or changes a torrent outside their view', async () => {
  const owners = fc.array(fc.constantFrom('mum', 'dad', 'nobody'), { minLength: 2, maxLength: 5 });
  const property = fc.asyncProperty(
    owners,
    fc.constantFrom('person', 'device', 'agent'),
    fc.constantFrom('deploy', 'crash', 'neither'),
    (layout, kind, between) =>
      withSimulation({ settings }, async (sim) => {
        const torrents = layout.map((owner, n) => ({
          owner,
          ...makeTorrent({ name: `${owner}-film-${n}`, size: 100 }),
        }));
        for (const { owner, file } of torrents) {
          await sim.call('torrent_add', { file: file.toString('base64') }, owner === 'nobody' ? 'flow' : person(owner));
        }
        await sim[between]?.();
        const [mum, ids] = [person('mum', kind), torrents.map(({ id }) => id)];
        const own = torrents.filter(({ owner }) => owner === 'mum').map(({ id }) => id);
        sim.client.writes.length = 0;
        const list = await sim.call('torrent_list', {}, mum);
        expect(new Set(list.data.map(({ id }) => id))).toEqual(new Set(own));
        expect((await sim.call('downloader_stats', {}, mum)).data[0].total).toBe(own.length);
        const answers = [
          list,
          await sim.say('mum', '/torrents film'),
          await sim.call('audit_list', {}, mum),
          await sim.call('plan_draft', { tool: 'torrent_delete', args: { ids } }, mum),
        ];
        for (const tool of ['torrent_pause', 'torrent_delete']) {
          answers.push(await sim.call(tool, { ids }, mum));
          const { planId } = answers.at(-1);
          if (!planId) continue;
          expect((await sim.call('plan_status', { planId }, person('dad'))).code).toBe('unknown_plan');
          await sim.say('owner', `/confirm ${sim.codeFor(planId, 'owner')}`);
        }
        expect(new Set(sim.client.writes.flatMap((write) => write.ids))).toEqual(new Set(own));
        expect(JSON.stringify([answers, sim.outcomes])).not.toMatch(/dad-film|nobody-film/);
      }),
  );
  await fc.assert(property, { seed: 7, numRuns: 40 });
});

it('planted secrets reach no answer, prompt, audit line or log', async () => {
  const secret = fc.stringMatching(/^[a-f0-9]{12}[g-z]{8}$/);
  const carrier = fc.constantFrom(
    (key) => `https://t.example/${key}/announce`,
    (key) => `http://t.example/rss?torrent_pass=${key}`,
    (key) => `https://user:${key}@t.example/`,
    (key) => `magnet:?xt=urn:btih:${idFor('m')}&tr=${encodeURIComponent(`http://t.example/${key}`)}`,
  );
  const statuses = new Set();
  const property = fc.asyncProperty(
    secret,
    secret,
    carrier,
    fc.constantFrom('flow', person('owner'), person('owner', 'agent'), person('stranger')),
    (passkey, password, carry, caller) =>
      withSimulation({ settings }, async (sim) => {
        sim.hub.redaction.learn(password);
        const link = carry(passkey);
        const id = sim.client.put({ name: 'Film', path: '/secret-folder/Film' });
        const magnet = `magnet:?xt=urn:btih:${idFor('x')}&tr=${encodeURIComponent(link)}`;
        const shown = [];
        for (const [tool, args] of [
          ['torrent_add', { link: magnet }],
          ['torrent_add', { link, password, [link]: 1 }],
          ['torrent_list', { where: { minAge: link } }],
          ['torrent_list', { downloader: link }],
          ['torrent_pause', { ids: [link, password] }],
          ['torrent_delete', { ids: [id] }],
          ['confirm', { question: `Fetch ${link} as ${password}` }],
          [link, {}],
          ['audit_list', {}],
        ]) {
          shown.push(await sim.call(tool, args, caller, { door: tool === 'confirm' ? 'flow' : 'mqtt' }));
        }
        sim.client.before = () =>
          Promise.reject(new Fault('rejected', { en: `Bad login ${password} at ${link}`, zh: link }));
        shown.push(await sim.call('torrent_list', {}, caller), await sim.say('owner', `/pause ${link}`));
        for (const { status } of shown) statuses.add(status);
        const audit = fs.readFileSync(path.join(sim.folder, 'audit-2026-06.jsonl'), 'utf8');
        const codes = sim.said.flatMap(({ prompt }) => prompt?.code ?? []);
        const journal = fs.readFileSync(path.join(sim.folder, 'journal.jsonl'), 'utf8');
        for (const planted of [passkey, password, 'secret-folder'])
          expect(JSON.stringify([shown, sim.said, sim.log, audit])).not.toContain(planted);
        for (const code of codes) expect(JSON.stringify([shown, sim.log, audit, journal])).not.toContain(code);
      }),
  );
  await fc.assert(property, { seed: 5, numRuns: 40 });
  expect([...statuses]).toEqual(expect.arrayContaining(['done', 'pending', 'refused', 'failed']));
});
