import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { endProcess, linkPack } from '../../../scripts/rig/node-red.ts';
import { Journal } from '../../../nodes/core/journal/journal.ts';
import { FORM_CHECKS_ROUTE } from '../../../nodes/palette/kit/editor-api.ts';
import { OWNER } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';

let root;
beforeEach(() => void (root = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-lock-'))));
afterEach(() => fs.rmSync(root, { recursive: true, force: true, maxRetries: 5 }));

const HOLDER = `
  import { Journal } from ${JSON.stringify(new URL('../../../nodes/core/journal/journal.ts', import.meta.url).href)};
  try {
    globalThis.journal = new Journal(process.argv[1]);
    console.log(journal.trouble?.code ?? 'open');
  } catch (error) {
    console.log(error.code);
  }
  process.stdin.resume();`;
const CONTAINER = ['unshare', '--map-root-user', '--pid', '--net', '--uts', '--ipc', '--kill-child'];
const hasContainers = spawnSync(CONTAINER[0], [...CONTAINER.slice(1), 'true']).status === 0;

/** Another process that opens the journal, and says how that went. */
async function openElsewhere(folder, { prefix = [], env } = {}) {
  const [program, ...args] = [...prefix, process.execPath, '--input-type=module', '-e', HOLDER, folder];
  const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'close');
  const kill = () => Promise.all([endProcess(child, 'SIGKILL'), closed]);
  onTestFinished(kill);
  return { said: String(await once(child.stdout, 'data')).trim(), kill };
}

function troubleOpening(folder) {
  try {
    return new Journal(folder).close();
  } catch (error) {
    return error.code;
  }
}

describe.each([
  ['on one machine', {}, true],
  ['without the flock program', { env: { PATH: '' } }, true],
  ['in containers, each as process 1', { prefix: CONTAINER }, hasContainers],
])('processes %s', (_, how, possible) => {
  it.runIf(possible)('open a folder one at a time, and at once after a kill', async () => {
    const folder = path.join(root, 'long'.repeat(50), 'home');
    const all = await Promise.all([1, 2, 3].map(() => openElsewhere(folder, how)));
    expect(all.map(({ said }) => said).sort()).toEqual(['open', 'state_in_use', 'state_in_use']);
    await all.find(({ said }) => said === 'open').kill();
    expect((await openElsewhere(folder, how)).said).toBe('open');
  });
});

it('knows a folder in use under another name, and does not take a copy of it for one', async () => {
  const [folder, link, copy] = ['home', 'link', 'copy'].map((name) => path.join(root, name));
  await openElsewhere(folder);
  fs.symlinkSync(folder, link);
  fs.cpSync(folder, copy, { recursive: true });
  expect(spawnSync('tar', ['-cf', 'backup.tar', 'home'], { cwd: root }).status).toBe(0);
  expect([folder, link, copy].map(troubleOpening)).toEqual(['state_in_use', 'state_in_use', undefined]);
});

it('a second Node-RED on a user folder says why it refuses, runs no plan and writes nothing', async () => {
  linkPack(root);
  const first = await startNodeRed({ userDir: root });
  const started = [first];
  try {
    const flow = [
      { id: 'hub', type: 'steward-hub', name: 'home', people: [OWNER] },
      { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [['said'], []] },
      { id: 'ask', type: 'steward-confirm', hub: 'hub', question: 'Open?', wires: [['yes'], ['no'], ['waits']] },
    ];
    await first.deploy(flow);
    await first.deploy(flow);
    first.send('ask', { payload: 'garage' });
    const { prompt } = await first.next('said');
    const folder = first.stateFile('home', '');
    const files = () => fs.readdirSync(folder).map((name) => [name, fs.statSync(path.join(folder, name)).mtimeMs]);
    await until(() => first.audit('home').length > 0);
    const before = files();

    const second = await startNodeRed({ userDir: root });
    started.push(second);
    await until(() => second.log.some((line) => line.includes('Another Node-RED')));
    for (const payload of [`/confirm ${prompt.code}`, `/abort ${prompt.code}`, '/pending'])
      expect((await second.through('chat', { senderId: '1', payload }, 'caught')).error.code).toBe('state_in_use');
    expect((await second.through('ask', {}, 'caught')).error.code).toBe('state_in_use');
    expect(second.status('ask')).toMatchObject({ fill: 'red', text: expect.stringContaining('Another Node-RED') });
    const tryHub = async (red) =>
      (await red.request(`${FORM_CHECKS_ROUTE}/hub`, { body: { id: 'hub', config: flow[0] } })).json;
    expect((await tryHub(first)).ok).toBe(true);
    expect((await tryHub(second)).summary.en).toContain('Another Node-RED');
    await second.stop();
    expect(files()).toEqual(before);

    await first.restart();
    first.send('chat', { senderId: '1', payload: `/confirm ${prompt.code}` });
    expect((await first.next('yes')).result.status).toBe('done');
  } finally {
    await Promise.all(started.map((red) => red.stop()));
  }
});
