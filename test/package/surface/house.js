import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startDaemon } from '../../../scripts/rig/daemon.ts';
import { startMosquitto } from '../../../scripts/rig/mosquitto.ts';
import { makeTorrent } from '../../../scripts/rig/torrents.ts';
import { startTorznab } from '../../../scripts/rig/torznab.ts';
import { startWebSeed } from '../../../scripts/rig/web-seed.ts';
import { startMailServer } from '../../core/notices/mail-server.js';
import { joinBroker } from '../../doors/mqtt/peer.js';
import { startOpenList } from '../../support/drive-stand-ins.js';
import { startFeedServer } from '../../support/feed-server.js';
import { clientOf } from '../../support/household.js';
import { startNodeRed, until } from '../../support/node-red.js';
import { startProxy } from '../../support/proxy.js';
import { startScriptedModel } from '../../support/scripted-model.js';
import { startSite } from '../../support/site-stand-ins.js';
import { flowOf } from './flow.js';

/** Options for a torrent that has the same id at every run. */
const fixed = (name, size = 40_000) => ({ name, data: Buffer.alloc(size, name) });

/** What the daemon holds at the start, oldest first. */
const TORRENTS = {
  kept: { ...fixed('Harbour.Lights.1998.720p.mkv'), finished: true, labels: ['keep'] },
  first: { ...fixed('Meridian.2019.1080p.mkv', 50_000), finished: true },
  second: { ...fixed('Meridian.2021.1080p.mkv', 60_000), paused: true },
  stalled: fixed('流浪地球.2019.1080p.mkv', 70_000),
};

/** No two torrents are added in the same second, so "newest first" has one answer. */
async function fill(daemon) {
  const client = clientOf(daemon);
  const torrents = {};
  for (const [key, options] of Object.entries(TORRENTS)) {
    const times = (await client.list()).map(({ addedAt }) => addedAt);
    for (;;) {
      torrents[key] = await client.put(options);
      if (!times.includes((await client.find(torrents[key])).addedAt)) break;
      await client.adapter.remove([torrents[key].id], false);
      await client.waitUntilGone(torrents[key]);
      await sleep(300);
    }
  }
  client.adapter.close();
  return torrents;
}

/**
 * Runs `use` on a Node-RED with the pack in that folder, its hub in that language, and servers of its own on loopback.
 * Everybody on the hub speaks its language, except Guest.
 */
export async function withHouse(pack, language, use) {
  const endings = [];
  const start = async (starting) => {
    const server = await starting;
    endings.push(() => (server.stop ?? server.leave ?? server.close)());
    return server;
  };
  const house = { pack, language, otherLanguage: language === 'en' ? 'zh' : 'en' };
  try {
    const starts = Object.entries({
      red: startNodeRed({ pack, env: { TZ: 'UTC' } }),
      daemon: startDaemon({ kind: 'transmission', password: '' }),
      broker: startMosquitto(),
      mail: startMailServer(),
      feed: startFeedServer(),
      indexer: startTorznab(),
      seed: startWebSeed(),
      model: startScriptedModel(),
      site: startSite('gazelle', { uploaded: 3e8, downloaded: 1e8 }),
      drive: startOpenList({ '/cloud/Sunrise.mkv': 5e6, '/cloud/Albums/Tides.flac': 2e6 }),
    }).map(async ([name, starting]) => {
      house[name] = await start(starting);
      if (name === 'daemon') house.torrents = await fill(house.daemon);
    });
    await Promise.allSettled(starts);
    await Promise.all(starts);
    house.proxy = await start(startProxy(house.daemon));
    house.peer = await start(joinBroker(house.broker));
    Object.assign(house, actionsOf(house));
    await open(house);
    return await use(house);
  } finally {
    await Promise.all(endings.map((end) => end()));
  }
}

async function open(house) {
  const { red, feed, indexer, seed, folder, torrentNamed } = house;
  for (const name of ['family', 'films', 'small']) fs.mkdirSync(folder(name));
  fs.writeFileSync(folder('small/other.bin'), Buffer.alloc(80_000));
  feed.items.news = ['Nightly.News.1080p', 'Morning.Show.480p'].map((title) => ({
    title,
    torrent: torrentNamed(title),
  }));
  const aurora = makeTorrent({ ...fixed('Aurora.2019.1080p.mkv'), webSeed: seed.url });
  seed.serve(aurora);
  indexer.listings.push(
    { title: 'Aurora.2019.1080p', torrent: aurora },
    { title: 'Solstice.1984.1080p', sizeBytes: 1e6, seeders: 9 },
    { title: 'Solstice.2020.1080p', sizeBytes: 1e6, seeders: 8 },
    { title: 'Colossus.2018.1080p', torrent: torrentNamed('Colossus.2018.1080p.mkv', 6e6) },
    { title: 'Driftwood.2022.CAM', sizeBytes: 1e6 },
  );
  await red.deploy(flowOf(house));
  await house.peer.last('steward/status', (status) => status === 'online');
}

function actionsOf(house) {
  const { red, daemon } = house;
  let marks = 0;
  const actions = {
    folder: (name) => path.join(daemon.dataDir, name),
    torrentNamed: (name, size) => makeTorrent(fixed(name, size)),
    /** Hands a message to a node, and resolves with the first that comes of it, and `at`, the probe that it reached. */
    async send(to, msg = {}) {
      const topic = `mark ${(marks += 1)}`;
      red.send(to, { ...msg, topic });
      const look = () => red.seen.find((each) => each.msg.topic === topic && !each.msg.prompt);
      // Most answers come sooner than `until` would look again, and there are hundreds.
      for (let tries = 0; tries < 20 && !look(); tries += 1) await sleep(2);
      const { at, msg: answer } = await until(look, `an answer from ${to} to ${JSON.stringify(msg).slice(0, 200)}`);
      return { at, ...answer };
    },
    call: (tool, args, sender) => actions.send(`do ${tool}`, { args, sender }),
    type: (senderId, payload) => actions.send('chat', { senderId, payload }),
    /** The chat message that asks the owner about a plan. */
    prompt: ({ planId }) => red.next('chat 1', (msg) => msg.prompt?.planId === planId && msg.senderId === 'owner'),
    /** Answers a plan's prompt with `/confirm` or `/abort`. */
    async decide(result, command) {
      const asked = await actions.prompt(result);
      const { payload } = await actions.type('owner', `${command} ${asked.prompt.code}`);
      return { prompt: asked.payload, reply: payload };
    },
    /** Waits until the pack sees a torrent in that state. */
    reaches: ({ id }, state) =>
      until(async () => (await actions.call('torrent_list', { ids: [id] })).payload[0]?.state === state),
    /** A request to Node-RED, which has `json` only if the answer is JSON. */
    async http(method, route, body, headers) {
      const reply = await fetch(`${red.url}/${route}`, {
        method,
        headers: { connection: 'close', 'content-type': 'application/json', ...headers },
        body: typeof body === 'object' ? JSON.stringify(body) : body,
      });
      const text = await reply.text();
      const isJson = reply.headers.get('content-type')?.startsWith('application/json');
      return { status: reply.status, headers: reply.headers, ...(isJson ? { json: JSON.parse(text) } : { text }) };
    },
  };
  return actions;
}

/** `{[name]: await answer(value, name)}`, one after the other. In a list, each text is its own name. */
export async function each(cases, answer) {
  const answers = {};
  for (const [name, value] of Array.isArray(cases) ? cases.map((text) => [text, text]) : Object.entries(cases))
    answers[name] = await answer(value, name);
  return answers;
}

/** The answers to a list of texts, asked one after the other. */
export async function inOrder(texts, answer) {
  const answers = [];
  for (const text of texts) answers.push(await answer(text));
  return answers;
}
