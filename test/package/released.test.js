import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { PROGRAMS, startDaemon } from '../../scripts/rig/daemon.ts';
import { startMosquitto } from '../../scripts/rig/mosquitto.ts';
import { linkPack, PROJECT } from '../../scripts/rig/node-red.ts';
import { liveRows, liveTables, OWNER, RELEASES, torrentNamed } from '../fixtures/released.js';
import { clientOf } from '../support/household.js';
import { startNodeRed, until } from '../support/node-red.js';
import { describeWith } from '../support/programs.js';
import { startScriptedModel } from '../support/scripted-model.js';
import { startFeedServer } from '../support/feed-server.js';

function opening(version) {
  const FIXTURE = path.join(PROJECT, 'test/fixtures', version);
  const STATE = path.join(FIXTURE, 'steward/home');
  const saved = JSON.parse(fs.readFileSync(path.join(FIXTURE, 'flows.json'), 'utf8'));
  const pending = liveRows(STATE).flatMap(([table, , plan]) =>
    table === 'plans' && plan.state === 'pending' ? plan : [],
  );

  let red, daemon, broker, site, model, userDir, flow;
  let turn = 0;
  const ask = (to, msg) => {
    const mark = (turn += 1);
    red.send(to, { ...msg, mark });
    return red.next('out', (answer) => answer.mark === mark);
  };

  beforeAll(async () => {
    userDir = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-released-'));
    linkPack(userDir);
    fs.cpSync(path.join(FIXTURE, 'steward'), path.join(userDir, 'steward'), { recursive: true });
    // Node-RED wakes up a minute after the plans were made.
    const clockOffsetMs = pending[0].createdAt + 60_000 - Date.now();
    const env = {
      NODE_OPTIONS: `--require ${JSON.stringify(path.join(PROJECT, 'test/faults/preload.cjs'))}`,
      STEWARD_FAULTS: JSON.stringify({ folder: path.join(userDir, 'steward'), clockOffsetMs }),
    };
    [red, daemon, broker, site, model] = await Promise.all([
      startNodeRed({ userDir, env }),
      startDaemon({ kind: 'transmission', password: '' }),
      startMosquitto(),
      startFeedServer(),
      startScriptedModel(),
    ]);
    const client = clientOf(daemon);
    await client.put({ name: 'Owned', data: torrentNamed('Owned').contents.get('Owned') });
    client.adapter.close();
    site.items.news = ['Seen', 'New'].map((title) => ({ title, torrent: torrentNamed(title) }));
    // Another release of the episode that was taken.
    site.items.series = [{ title: 'Show.S01E01.720p', torrent: torrentNamed('Show.S01E01.720p') }];
    model.script('It is saved.', 'The blue one.');

    // A flow file holds no credentials, and its servers are gone. All else is as it was saved.
    const urls = { downloader: daemon.url, 'mqtt-bridge': broker.url, llm: model.node.url };
    const secrets = { apiKey: 'planted-key', token: 'planted-token'.repeat(3) };
    const credentials = { ...secrets, username: 'steward', password: 'planted-password' };
    flow = saved
      .filter(({ type }) => !['catch', 'debug'].includes(type))
      .map((node) => ({
        ...node,
        ...(node.url && { url: urls[node.id] ?? site.url }),
        credentials: { ...credentials, url: site.feedUrl(node.name) },
      }));
    await red.deploy(flow);
  });
  afterAll(async () => {
    await red?.stop();
    await Promise.all([daemon?.stop(), broker?.stop(), site?.close(), model?.close()]);
    fs.rmSync(userDir, { recursive: true, force: true });
  });

  it('has every table and node type of that release, and every node starts', () => {
    expect([...liveTables(STATE)]).toEqual(expect.arrayContaining(RELEASES[version].tables));
    expect(new Set(saved.map(({ type }) => type).filter((type) => type.startsWith('steward-'))).size).toBe(
      RELEASES[version].nodeTypes,
    );
    // The webhook's address was a credential.
    const complaints = red.log.filter((line) => /\[(error|warn)\] \[steward-/.test(line));
    expect(complaints.filter((line) => !line.includes('webhook'))).toEqual([]);
  });

  it('still knows whose a torrent is', async () => {
    expect((await ask('torrent-list', {})).payload).toMatchObject([{ name: 'Owned', owner: 'Owner' }]);
  });

  it('does not repeat what the feed has seen', async () => {
    await red.next('out', ({ result, payload }) => result?.event === 'release' && payload.title === 'New');
    for (const { id, type } of flow)
      if (type === 'steward-rss-trigger') await until(() => red.status(id)?.fill === 'green');
    expect(red.unread('out').filter(({ result }) => result?.event === 'release')).toEqual([]);
  });

  it('keeps its plans waiting, and runs one when it is approved', async () => {
    expect(pending.map(({ tool }) => tool)).toEqual(['torrent_delete', 'confirm']);
    for (const { id: planId } of pending)
      expect((await ask('action', { payload: { planId }, sender: OWNER })).result.status).toBe('pending');
    const nextPrompt = () => red.next('out', (msg) => msg.prompt?.planId === pending[1].id);
    // Only what 0.1.0 wrote cannot be told from a backup.
    if (version !== '0.1.0') expect((await nextPrompt()).payload).toContain('restored backup');
    await ask('chat', { senderId: '1', payload: '/pending' });
    const { prompt } = await nextPrompt();
    await ask('chat', { senderId: '1', payload: `/confirm ${prompt.code}` });
    expect((await red.next('out', ({ payload }) => payload?.door === 'garage')).result.status).toBe('done');
  });

  it('gives the agent its history and memory, and tells the outcome that it still owed', async () => {
    await red.next('out', ({ payload }) => typeof payload === 'string' && payload.includes('It is saved.'));
    await ask('chat', { senderId: '1', payload: 'Which is my favourite?' });
    const { messages } = model.requests.at(-1).body;
    expect(JSON.stringify(messages)).toContain('My favourite is the blue one');
    expect(messages[0].content).toContain('Prefers subtitles.');
  });

  it('reads the old audit', async () => {
    await red.deploy(flow.map((node) => (node.id === 'action' ? { ...node, tool: 'audit_list' } : node)));
    const { payload } = await ask('action', { payload: { who: 'mqtt:script' } });
    expect(payload).toMatchObject([{ door: 'mqtt', tool: 'torrent_resume' }]);
  });

  it('refuses a journal of a newer format, and leaves it untouched', async () => {
    await red.deploy([]);
    const file = red.stateFile('home', 'journal.jsonl');
    const newer = fs.readFileSync(path.join(STATE, 'journal.jsonl'), 'utf8').replace('"format":1', '"format":999');
    fs.writeFileSync(file, `${newer}half a line`);
    await red.deploy(flow);
    const { result } = await ask('torrent-add', { payload: torrentNamed('Later').file });
    expect(result).toMatchObject({ status: 'refused', code: 'state_newer' });
    await until(() => red.log.some((line) => line.includes('upgrade the pack')));
    await red.deploy([]);
    expect(fs.readFileSync(file, 'utf8')).toBe(`${newer}half a line`);
  });
}

it('has fixtures of this version', () => expect(RELEASES).toHaveProperty([manifest.version]));

for (const version of Object.keys(RELEASES))
  describeWith([PROGRAMS.transmission, 'mosquitto'], `what ${version} wrote`, () => opening(version));
