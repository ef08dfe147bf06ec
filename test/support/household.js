import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { systemClock } from '../../nodes/lib/clock.ts';
import { openAdapter } from '../../nodes/connectors/downloaders/kinds.ts';
import { CLIENTS, PROGRAMS, startDaemon } from '../../scripts/rig/daemon.ts';
import { readExample } from '../../scripts/rig/examples.ts';
import { makeTorrent, orderFor, writeContents } from '../../scripts/rig/torrents.ts';
import { startNodeRed, until } from './node-red.js';
import { describeWith } from './programs.js';
import { startProxy } from './proxy.js';

export const OWNER = { name: 'Owner', role: 'owner', identities: ['chat:1'] };

/** The properties of a downloader node that logs in to this daemon. */
export const settingsFor = ({ kind, url, username, password }, more) => ({
  kind,
  url,
  credentials: { username, password },
  ...more,
});

/** A real daemon as its own user sees it, apart from the pack's nodes. */
export function clientOf(daemon) {
  const adapter = openAdapter(daemon.kind, { ...daemon, timeoutMs: 20_000, clock: systemClock });
  const outside = (folder) => daemon.outsidePath?.(folder) ?? folder;
  let turn = Promise.resolve();
  const client = {
    adapter,
    list: () => (turn = turn.catch(() => {}).then(() => adapter.list({ whole: true }))),
    find: async ({ id }) => (await client.list()).find((entry) => entry.id === id),
    waitFor(torrent, test) {
      let last;
      return until(
        async () => [(last = await client.find(torrent))].find((entry) => entry && test(entry)),
        () => `${torrent.name} to be ${test}, but it is ${JSON.stringify(last)}`,
      );
    },
    waitUntilGone: (torrent) => until(async () => !(await client.find(torrent)), `${torrent.name} to be gone`),
    /** Adds a generated torrent. With `finished`, its files are in place and it seeds. */
    async put({ finished = false, paused = false, labels = [], folder, ...options }) {
      const torrent = makeTorrent({ size: 40_000, ...options });
      if (finished) writeContents(torrent, outside(folder ?? daemon.dataDir));
      await adapter.add(orderFor(torrent, { folder, labels, paused }));
      await client.waitFor(
        torrent,
        ({ state }) => state === (paused ? 'paused' : finished ? 'seeding' : 'downloading'),
      );
      return torrent;
    },
    /** Whether all of a torrent's files are on disk. */
    hasFiles: (torrent, folder = daemon.dataDir) =>
      [...torrent.contents.keys()].every((file) => fs.existsSync(path.join(outside(folder), file))),
    async clear() {
      const ids = (await client.list()).map(({ id }) => id);
      await adapter.remove(ids, false);
      await until(async () => (await client.list()).length === 0);
    },
  };
  return client;
}

/**
 * Runs a suite on each real daemon, with one Node-RED and a recording proxy between them. `home.deploy(nodes)` starts
 * over with a new hub `hub` (whose owner is `chat:1`), a downloader `dl` named `nas` and a chat node `chat`, which sends to the
 * probes `said` and `free`.
 */
export function describeHousehold(name, suite, kinds = Object.keys(PROGRAMS)) {
  for (const kind of kinds) {
    describeWith(CLIENTS[kind], `${name}, on ${kind}`, () => {
      const home = {
        kind,
        async deploy(nodes, { hub = {}, downloader = {}, keepTorrents = false } = {}) {
          home.hubName = `home-${randomBytes(4).toString('hex')}`;
          home.proxy.mode = 'pass';
          home.flow = [
            { id: 'hub', type: 'steward-hub', name: home.hubName, people: [OWNER], ...hub },
            {
              id: 'dl',
              type: 'steward-downloader',
              hub: 'hub',
              name: 'nas',
              ...settingsFor(home.daemon, { url: home.proxy.url, ...downloader }),
            },
            { id: 'chat', type: 'steward-chat', hub: 'hub', channel: 'chat', wires: [['said'], ['free']] },
            ...nodes,
          ];
          await home.red.deployAnew(home.flow, () => keepTorrents || home.client.clear());
          home.proxy.requests.length = 0;
        },
        /** Starts over with a shipped example on the daemon, with probes in place of its debug nodes. */
        async runExample(example, changes = {}) {
          const downloader = settingsFor(home.daemon, changes['steward-downloader']);
          const nodes = readExample(example, { ...changes, 'steward-downloader': downloader });
          await home.red.deployAnew(
            nodes.filter(({ type }) => type !== 'debug'),
            () => home.client.clear(),
          );
        },
        /** Sends a chat message, and resolves with the reply to it. */
        say(senderId, payload) {
          const turn = randomBytes(4).toString('hex');
          home.red.send('chat', { senderId, payload, turn });
          return home.red.next('said', (msg) => msg.turn === turn);
        },
        /** The next approval prompt. */
        prompt: (test = () => true) => home.red.next('said', (msg) => msg.prompt && test(msg)),
        /** The requests that could have changed something in the daemon. */
        writes: () =>
          home.proxy.requests.filter(({ path: route, body }) =>
            /torrents\/(add|delete|pause|stop|resume|start|setLocation)|"torrent[-_](add|remove|stop|start|set[-_]location)|core\.(add_torrent|remove_|pause_|resume_|move_)|aria2\.(add|remove|force|pause|unpause)|>(load\.|d\.(erase|stop|start)<)/.test(
              route + body.slice(0, 400),
            ),
          ),
        audit: () => home.red.audit(home.hubName),
      };
      beforeAll(async () => {
        [home.daemon, home.red] = await Promise.all([startDaemon({ kind }), startNodeRed()]);
        home.proxy = await startProxy(home.daemon);
        home.client = clientOf(home.daemon);
      });
      afterAll(async () => {
        await home.red?.stop();
        home.client?.adapter.close();
        await home.proxy?.close();
        await home.daemon?.stop();
      });
      suite(home);
    });
  }
}
