// The built runtime loads in parts, as the flows need them.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ON_FIRST_CALL } from '../../scripts/build/on-first-call.mjs';
import { serveHttp } from '../../scripts/rig/http.ts';
import { PROJECT } from '../../scripts/rig/node-red.ts';
import { reservePort } from '../../scripts/rig/ports.ts';
import { loadFlow } from '../support/load-flow.js';
import { startNodeRed, until } from '../support/node-red.js';

const { cache } = createRequire(import.meta.url);
const loadedParts = () =>
  Object.keys(cache)
    .filter((file) => file.startsWith(path.join(PROJECT, 'dist/runtime-')))
    .map((file) => path.basename(file, '.js'))
    .filter((name) => !name.startsWith('chunk-'))
    .sort();

const HUB = { id: 'hub', type: 'steward-hub', name: 'home' };
const downloader = async (kind) => ({
  id: 'dl',
  type: 'steward-downloader',
  hub: 'hub',
  name: 'nas',
  kind,
  url: `http://127.0.0.1:${await reservePort()}`,
});

it('loads no node and no feature for flows that use none', async () => {
  await loadFlow([{ id: 'end', type: 'probe', wires: [] }]);
  expect(loadedParts()).toEqual(['pack']);
});

it.each(['qbittorrent', 'deluge'])('loads only the nodes of a flow, and the adapter of %s', async (kind) => {
  await loadFlow([
    HUB,
    await downloader(kind),
    { id: 'list', type: 'steward-torrent-list', downloader: 'dl', wires: [] },
  ]);
  expect(loadedParts()).toEqual([
    `connectors-downloaders-${kind}-adapter`,
    'pack',
    'palette-downloader-runtime',
    'palette-hub-runtime',
    'palette-torrent-list-runtime',
  ]);
});

it('loads the family assistant with its node', async () => {
  const family = { id: 'family', type: 'steward-family-request', downloader: 'dl', wires: [] };
  await loadFlow([HUB, await downloader('qbittorrent'), family]);
  expect(loadedParts()).toContain('features-family-assistant');
});

it('stands in only for functions', async () => {
  const others = [];
  for (const file of ON_FIRST_CALL)
    for (const [name, value] of Object.entries(await import(path.join(PROJECT, 'nodes', file))))
      if (/^[a-z]/.test(name) && typeof value !== 'function') others.push(`${file}: ${name}`);
  expect(others).toEqual([]);
});

/** A Node-RED on a copy of the pack. `update` takes the runtime's folder away, as an install of another version does. */
async function startUpdatable() {
  const pack = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-updated-'));
  for (const name of ['dist', 'package.json'])
    fs.cpSync(path.join(PROJECT, name), path.join(pack, name), { recursive: true });
  fs.symlinkSync(path.join(PROJECT, 'node_modules'), path.join(pack, 'node_modules'));
  const red = await startNodeRed({ pack });
  onTestFinished(async () => {
    await red.stop();
    fs.rmSync(pack, { recursive: true });
  });
  function update() {
    const folder = fs.readdirSync(path.join(pack, 'dist')).find((name) => name.startsWith('runtime-'));
    fs.renameSync(path.join(pack, 'dist', folder), path.join(pack, 'dist/runtime-next'));
  }
  return { red, update };
}

it('asks for a restart, and loads nothing of the new version, when the pack is updated while it runs', async () => {
  const { red, update } = await startUpdatable();
  const running = [HUB, { id: 'plans', type: 'steward-action', hub: 'hub', tool: 'plan_list', wires: [['listed']] }];
  await red.deploy(running);

  update();
  await red.deploy([...running, { id: 'chat', type: 'steward-chat', hub: 'hub', wires: [] }]);

  const error = await until(() => red.log.find((line) => line.includes('[error]')));
  expect(error).toMatch(/steward-chat.*If it has just been updated, restart Node-RED\.$/);
  expect((await red.through('plans', {}, 'listed')).result.status).toBe('done');
});

it('sends the first item that a feed records after such an update', async () => {
  let items = '';
  const site = await serveHttp((_request, response) => response.end(`<rss><channel>${items}</channel></rss>`));
  onTestFinished(() => site.close());
  const { red, update } = await startUpdatable();
  const feed = { id: 'feed', type: 'steward-rss-trigger', hub: 'hub', every: '200ms', once: 'episode' };
  await red.deploy([HUB, { ...feed, credentials: { url: site.url }, wires: [['sent']] }]);
  await until(() => red.status('feed')?.fill === 'green');

  update();
  items = '<item><title>Show.S01E02.1080p</title><link>http://127.0.0.1/1.torrent</link></item>';
  expect((await red.next('sent')).payload).toMatchObject({ season: 1, episodes: [2] });
});
