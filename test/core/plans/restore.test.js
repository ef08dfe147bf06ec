import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { openHub } from '../../../nodes/hub.ts';
import { encodeLine, HEADER } from '../../../nodes/core/journal/journal-format.ts';
import { startNodeRed } from '../../support/node-red.js';
import { withSimulation } from '../../support/simulation.js';

const people = [
  { name: 'Owner', role: 'owner', identities: ['chat:1'], email: 'owner@example.com' },
  { name: 'Parent', role: 'family', identities: ['chat:2'], quota: 'home' },
];
const quotas = [{ name: 'home' }];
const journalIn = (folder) => path.join(folder, 'journal.jsonl');
const copy = (from, to, preserveTimestamps = false) => fs.cpSync(from, to, { recursive: true, preserveTimestamps });
const remove = (folder) => fs.rmSync(folder, { recursive: true });

const RESTORES = {
  'deleting and copying': (backup, folder) => (remove(folder), copy(backup, folder)),
  'deleting and copying with times': (backup, folder) => (remove(folder), copy(backup, folder, true)),
  'copying over it': (backup, folder) => copy(backup, folder),
  'cp -a over it': (backup, folder) => execFileSync('cp', ['-a', `${backup}/.`, folder]),
  'copying only what differs, as rsync does'(backup, folder) {
    const read = (file) => fs.existsSync(file) && fs.readFileSync(file, 'utf8');
    for (const name of fs.readdirSync(backup)) {
      const [from, to] = [path.join(backup, name), path.join(folder, name)];
      if (read(from) !== read(to)) copy(from, to, true);
    }
  },
  'writing into each file': (backup, folder) => {
    for (const name of fs.readdirSync(backup))
      fs.writeFileSync(path.join(folder, name), fs.readFileSync(path.join(backup, name)));
  },
  'renaming the copy into place': (backup, folder) => (remove(folder), fs.renameSync(backup, folder)),
  'copying the journal alone': (backup, folder) => fs.copyFileSync(journalIn(backup), journalIn(folder)),
  'renaming the journal alone': (backup, folder) => fs.renameSync(journalIn(backup), journalIn(folder)),
};

/** Adds `tokens`, `backUp()` of the running hub, and `whileStopped(work)`. */
function withBackups(test) {
  const tokens = [];
  const onStart = ({ approvals }) => approvals.tokenIssued.listen(({ token }) => tokens.push(token));
  return withSimulation({ settings: { people, quotas }, onStart }, (sim) => {
    const backup = `${sim.folder}-backup`;
    const whileStopped = async (work) => {
      await sim.finish(sim.hub.close());
      work(backup, sim.folder);
      await sim.deploy();
    };
    return test(Object.assign(sim, { tokens, whileStopped, backUp: () => copy(sim.folder, backup, true) }));
  });
}

async function askToDelete(sim, name = 'Film') {
  const { planId } = await sim.call('torrent_delete', { ids: [sim.client.put({ name })], deleteFiles: true });
  return { planId, code: sim.codeFor(planId), token: sim.tokens.at(-1) };
}

describe.each(Object.entries(RESTORES))('state restored by %s', (_, restore) => {
  it('asks again about a denied plan, and only the new code or link approves it', () =>
    withBackups(async (sim) => {
      const { planId, code, token } = await askToDelete(sim);
      sim.backUp();
      await sim.say('1', `/abort ${code}`);
      await sim.whileStopped(restore);

      expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
      expect(await sim.hub.approvals.decideByToken(token, true)).toBeUndefined();
      expect(sim.client.writes).toEqual([]);
      const prompts = () => sim.said.filter(({ prompt }) => prompt).map(({ text }) => text);
      expect(prompts()).toEqual([expect.not.stringContaining('backup'), expect.stringContaining('backup')]);
      expect(sim.hub.approvals.planForToken(sim.tokens[1]).plan.id).toBe(planId);
      await sim.crash();
      expect(prompts()).toHaveLength(2);
      expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).status).toBe('done');
    }));

  it('does not run a plan a second time for its used code', () =>
    withBackups(async (sim) => {
      const { planId } = await sim.call('confirm', { question: 'Open the garage?' });
      const code = sim.codeFor(planId);
      sim.backUp();
      await sim.say('1', `/confirm ${code}`);
      await sim.whileStopped(restore);
      expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
      expect(sim.outcomes.map(({ status }) => status)).toEqual(['done']);
    }));

  it('does not bring back a code that /pending replaced', () =>
    withBackups(async (sim) => {
      const { code } = await askToDelete(sim);
      sim.backUp();
      await sim.say('1', '/pending');
      await sim.whileStopped(restore);
      expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
    }));
});

it('asks again when the folder is moved back after a copy has run in its place', () =>
  withBackups(async (sim) => {
    const { planId, code } = await askToDelete(sim);
    await sim.whileStopped((aside, folder) => (fs.renameSync(folder, aside), copy(aside, folder, true)));
    await sim.say('1', '/abort');
    // File times move in steps of up to 10 ms.
    await sleep(20);
    await sim.whileStopped(RESTORES['renaming the copy into place']);
    expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
    expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).status).toBe('done');
  }));

it('does not run a plan that was running in the copy', () =>
  withBackups(async (sim) => {
    const { planId, code } = await askToDelete(sim);
    sim.hub.plans.begin(planId, 'chat:1');
    sim.backUp();
    await sim.whileStopped(RESTORES['deleting and copying']);
    await sim.clock.advance(60_000);
    expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
    expect([sim.hub.plans.find(planId).state, sim.client.writes]).toEqual(['settled', []]);
  }));

it('still asks again when it stops before it has asked', () =>
  withBackups(async (sim) => {
    const { planId, code } = await askToDelete(sim);
    sim.backUp();
    await sim.finish(sim.hub.close());
    RESTORES['deleting and copying'](`${sim.folder}-backup`, sim.folder);
    await sim.finish(openHub({ settings: sim.hub.settings, folder: sim.folder, clock: sim.clock, log() {} }).close());
    await sim.deploy();
    expect(sim.codeFor(planId)).not.toBe(code);
    expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).status).toBe('done');
  }));

it('takes no plain yes for a restored plan, since it may answer the old prompt', () =>
  withBackups(async (sim) => {
    const agent = { channel: 'chat', id: '1', kind: 'agent' };
    const { planId } = await sim.call('torrent_pause', { ids: [sim.client.put({ name: 'Film' })] }, agent);
    sim.backUp();
    await sim.say('1', 'no');
    await sim.whileStopped(RESTORES['copying over it']);
    expect((await sim.say('1', 'yes')).code).toBe('code_needed');
    expect(sim.said.findLast(({ prompt }) => prompt).text).not.toContain('"yes"');
    expect((await sim.say('1', `/confirm ${sim.codeFor(planId)}`)).status).toBe('done');
  }));

it("puts a family member's restored plan to the owners, who can type a code", () =>
  withBackups(async (sim) => {
    const link = `magnet:?xt=urn:btih:${'a'.repeat(40)}`;
    await sim.call('torrent_add', { link }, { channel: 'chat', id: '2', kind: 'agent' });
    sim.backUp();
    await sim.whileStopped(RESTORES['deleting and copying']);
    expect(sim.said.filter(({ prompt }) => prompt).map(({ to }) => to)).toEqual(['1', '2', '1']);
  }));

it('takes no old code after a restore while it runs', () =>
  withBackups(async (sim) => {
    const { code } = await askToDelete(sim);
    const other = await askToDelete(sim, 'Other');
    sim.backUp();
    await sim.say('1', `/abort ${code}`);
    copy(`${sim.folder}-backup`, sim.folder);
    expect((await sim.say('1', `/confirm ${other.code}`)).code).toBe('state_changed');
    await sim.deploy();
    expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
    expect(sim.client.writes).toEqual([]);
  }));

it('keeps codes and links over backups, deploys, crashes and the end of other plans, and leaves no file behind', () =>
  withBackups(async (sim) => {
    const [kept, denied, expired] = [await askToDelete(sim), await askToDelete(sim, 'b'), await askToDelete(sim, 'c')];
    sim.backUp();
    await sim.say('1', `/abort ${denied.code}`);
    await sim.deploy();
    await sim.crash();
    expect(sim.hub.approvals.planForToken(expired.token).plan.id).toBe(expired.planId);
    expect((await sim.say('1', `/confirm ${kept.code}`)).status).toBe('done');
    expect(sim.said.filter(({ prompt }) => prompt)).toHaveLength(3);
    await sim.clock.advance(600_000);
    expect(fs.readdirSync(sim.folder).sort()).toEqual(['audit-2026-06.jsonl', 'journal.jsonl']);
  }));

describe('a plan that 0.1.0 stored', () => {
  async function upgrade(sim) {
    const asked = await askToDelete(sim);
    const { marker: _marker, ...plan } = sim.hub.plans.find(asked.planId);
    await sim.whileStopped((backup, folder) => {
      fs.mkdirSync(backup);
      fs.writeFileSync(journalIn(backup), HEADER + encodeLine([['plans', plan.id, plan]]));
      RESTORES['deleting and copying'](backup, folder);
    });
    return asked;
  }

  it('keeps its code', () =>
    withBackups(async (sim) => {
      const { code } = await upgrade(sim);
      await sim.crash();
      expect((await sim.say('1', `/confirm ${code}`)).status).toBe('done');
    }));

  it.each([
    ['before', () => {}, 'copying over it'],
    ['after', (sim) => sim.backUp(), 'deleting and copying'],
  ])('loses its code when a copy from %s the upgrade is restored', (_, backUp, restore) =>
    withBackups(async (sim) => {
      const { code } = await upgrade(sim);
      backUp(sim);
      await sim.say('1', `/abort ${code}`);
      await sim.whileStopped(RESTORES[restore]);
      expect((await sim.say('1', `/confirm ${code}`)).code).toBe('bad_code');
    }),
  );
});

it('in Node-RED, a code survives a kill but not a restore, and the new one works', async () => {
  const red = await startNodeRed();
  onTestFinished(() => red.stop());
  await red.deploy([
    { id: 'hub', type: 'steward-hub', name: 'home', people, quotas },
    { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [['said'], []] },
    { id: 'ask', type: 'steward-confirm', hub: 'hub', question: 'Open?', wires: [['yes'], ['no'], ['waits']] },
  ]);
  const nextCode = async () => (await red.next('said', ({ prompt }) => prompt)).prompt.code;
  const say = async (payload) => {
    red.send('chat', { senderId: '1', payload });
    return (await red.next('said', ({ result }) => result)).result;
  };
  red.send('ask', {});
  const code = await nextCode();
  await red.kill();
  execFileSync('tar', ['-cf', 'backup.tar', 'steward'], { cwd: red.userDir });
  await red.start();
  expect((await say(`/abort ${code}`)).status).toBe('denied');
  await red.kill();
  execFileSync('tar', ['-xf', 'backup.tar'], { cwd: red.userDir });
  await red.start();
  expect((await say(`/confirm ${code}`)).code).toBe('bad_code');
  expect((await say(`/confirm ${await nextCode()}`)).status).toBe('done');
});
