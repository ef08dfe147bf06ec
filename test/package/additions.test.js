// A feature and a language are each added to a copy of the source, as a newcomer would, and tried in a real Node-RED.
import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { PROGRAMS, startDaemon } from '../../scripts/rig/daemon.ts';
import { startMosquitto } from '../../scripts/rig/mosquitto.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { connect, mcpServer } from '../doors/mcp/client.js';
import { joinBroker } from '../doors/mqtt/peer.js';
import { settingsFor } from '../support/household.js';
import { startNodeRed } from '../support/node-red.js';
import { describeWith } from '../support/programs.js';
import { call, startScriptedModel } from '../support/scripted-model.js';

const node = (script, args, cwd) =>
  promisify(execFile)(process.execPath, [script, ...args], { cwd }).catch((error) => {
    throw new Error(error.stdout + error.stderr);
  });

/** Builds the pack with a folder of `additions` copied in. Each of `lines` is `[file, after, line]`, for one list. */
async function buildWith(addition, lines) {
  const pack = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-addition-'));
  onTestFinished(() => fs.rmSync(pack, { recursive: true, force: true }));
  for (const name of ['nodes', 'scripts', 'icons', 'examples', 'package.json', 'tsconfig.json'])
    fs.cpSync(path.join(PROJECT, name), path.join(pack, name), { recursive: true });
  fs.symlinkSync(path.join(PROJECT, 'node_modules'), path.join(pack, 'node_modules'));
  fs.cpSync(path.join(import.meta.dirname, 'additions', addition), path.join(pack, 'nodes'), { recursive: true });
  for (const [name, after, line] of lines) {
    const file = path.join(pack, 'nodes', name);
    fs.writeFileSync(
      file,
      fs.readFileSync(file, 'utf8').replace(after, (found) => `${found}\n${line}\n`),
    );
  }
  await node('scripts/build.mjs', [], pack);
  return pack;
}

async function typeCheck(pack, files) {
  const config = { extends: './tsconfig.json', include: [], files: files.map((file) => `nodes/${file}`) };
  fs.writeFileSync(path.join(pack, 'addition.json'), JSON.stringify(config));
  await node('node_modules/typescript/bin/tsc', ['-p', 'addition.json'], pack);
}

async function startHome(pack, hub, nodes = []) {
  const [red, daemon, broker] = await Promise.all([
    startNodeRed({ pack }),
    startDaemon({ kind: 'transmission' }),
    startMosquitto(),
  ]);
  const peer = await joinBroker(broker);
  onTestFinished(async () => {
    await Promise.all([red.stop(), peer.leave()]);
    await Promise.all([daemon.stop(), broker.stop()]);
  });
  await red.deploy([
    { id: 'hub', type: 'steward-hub', name: 'home', ...hub },
    { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...settingsFor(daemon), pollEvery: '200ms' },
    { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [['said'], []] },
    { id: 'bridge', type: 'steward-mqtt-bridge', hub: 'hub', url: broker.url, role: 'operator', wires: [[]] },
    ...nodes,
  ]);
  await peer.last('steward/status', (status) => status === 'online');
  return {
    red,
    peer,
    say: async (senderId, payload) => (await red.through('chat', { senderId, payload }, 'said')).payload,
    entities: async () => (await peer.last('homeassistant/device/steward_downloader_nas/config')).components,
  };
}

const OWNER = { name: 'Owner', role: 'owner', identities: ['chat:1'] };

describeWith([PROGRAMS.transmission, 'mosquitto'], 'one new folder', () => {
  it('gives a feature to every door, and keeps its table through a restart', async () => {
    const pack = await buildWith('notes', [
      ['features/index.ts', /^/, "import { notes } from './notes/index.ts';"],
      ['features/index.ts', '= [', 'notes,'],
      ['locales/en/messages/index.ts', /^/, "export * from './notes.ts';"],
      ['locales/en/sentences/questions.ts', "Grammar['intents'] = {", "countNotes: [say('how many notes are there')],"],
    ]);
    await typeCheck(pack, ['features/index.ts', 'features/notes/mistakes.ts']);
    const model = await startScriptedModel();
    onTestFinished(() => model.close());
    const { red, peer, say, entities } = await startHome(pack, { people: [OWNER] }, [
      { id: 'add', type: 'steward-action', hub: 'hub', tool: 'note_add', wires: [['out'], ['out']] },
      mcpServer('mcp', { role: 'operator' }),
      model.node,
      { id: 'agent', type: 'steward-agent-call', hub: 'hub', model: model.node.id, wires: [['out']] },
    ]);

    expect((await red.through('add', { payload: { text: 'flow' } }, 'out')).result.summary).toBe('Kept "flow".');
    expect(await say('1', '/help')).toContain('/note <text>: keep a note');
    expect(await say('1', '/note chat')).toBe('Kept "chat".');
    expect(await say('1', 'How many notes are there?')).toBe('There are 2 notes.');
    expect((await peer.ask('panel', 'note_add', { text: 1 })).code).toBe('bad_arguments');
    expect((await peer.ask('panel', 'note_add', { text: 'mqtt' })).status).toBe('done');
    expect((await peer.say('hall', 'tell me how many notes are there')).summary).toBe('There are 3 notes.');

    const mcp = await connect(red, 'mcp');
    expect((await mcp.call('note_add', { text: 'mcp' })).status).toBe('pending');
    const { payload, prompt } = await red.next('said');
    expect(payload).toContain('Keep the note "mcp"?');
    expect(await say('1', `/confirm ${prompt.code}`)).toBe('Kept "mcp".');

    model.script(call('note_list'), 'Four.');
    await red.through('agent', { payload: 'Read my notes' }, 'out');
    expect(model.requests.at(-1).body.messages.at(-1).content).toContain('There are 4 notes.');

    expect((await entities()).notes).toMatchObject({ name: 'Notes', state_topic: 'steward/downloader/nas' });
    await peer.last('steward/downloader/nas', (state) => state.notes === 4);
    await red.restart();
    expect(await say('1', 'how many notes are there')).toBe('There are 4 notes.');
  });

  it('gives a language to people, speakers, Home Assistant and the editor, with English for what it lacks', async () => {
    const pack = await buildWith('french', [['locales/index.ts', /$/, "export { fr } from './fr/index.ts';"]]);
    await typeCheck(pack, ['hub.ts']);
    const people = [OWNER, { name: 'Guest', role: 'operator', identities: ['chat:2'], language: 'en' }];
    const { red, peer, say, entities } = await startHome(pack, { language: 'fr-CA', people });

    expect(await say('1', '/torrents')).toBe('Aucun torrent ne correspond.');
    expect(await say('2', '/torrents')).toBe('No torrents match.');
    expect(await say('1', '/rss')).toBe('Found 0 feeds.');
    expect((await peer.say('hall', "Dis-moi, qu'est-ce qui se télécharge ?")).summary).toBe('Rien ne se télécharge.');
    expect((await entities()).download_speed.name).toBe('Vitesse de réception');

    const { json: strings } = await red.request('locales/@torrent-steward/node-red/steward?lng=fr');
    expect(strings).toMatchObject({ language: 'fr', pause: { name: { label: 'Nom' } } });
    const { text: html } = await red.request('nodes', { headers: { accept: 'text/html', 'accept-language': 'fr' } });
    expect(html).toContain('Met des torrents en pause.');
    expect(html).toContain('<option value="fr"');
  });
});
