// Runs the built pack in this process, under node-red-node-test-helper. Restarts, deploys and kills need node-red.js.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { serveHttp } from '../../scripts/rig/http.ts';
import { completeFlow, until } from './node-red.js';

const require = createRequire(import.meta.url);
const helper = require('node-red-node-test-helper');
const { events, hooks } = require('node-red');
const PACK = require.resolve('../../dist/steward.js');
const RUNTIME = path.join(path.dirname(PACK), 'runtime-');

const listenersOf = (emitter) =>
  emitter.eventNames().flatMap((name) => emitter.listeners(name).map((listener) => ({ name, listener })));

/**
 * Starts a flow with empty state, and stops it when the test ends. Nodes are written as for `deploy` in node-red.js: a
 * wire to an unknown id ends in a probe of that id, and errors arrive at `caught`. `modules` register more node types.
 */
export async function loadFlow(nodes, { modules = [] } = {}) {
  const userDir = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-flow-'));
  const [unread, shown] = [new Map(), new Map()];
  const ownListeners = new Set(listenersOf(events).map(({ listener }) => listener));
  let RED;

  function prepare(api) {
    // The helper gives nodes the runtime's events, but not its hooks.
    RED = Object.assign(api, { hooks });
    RED.events.on('node-status', ({ id, status }) => shown.set(id, status));
    RED.nodes.registerType('probe', function Probe(config) {
      RED.nodes.createNode(this, config);
      this.on('input', (msg) => flow.unread(this.id).push(msg));
    });
  }

  const server = await serveHttp((request, response) =>
    RED.httpAdmin(request, response, () => RED.httpNode(request, response)),
  );
  const flow = {
    userDir,
    /** Serves the routes of the editor and of the nodes. */
    url: server.url,
    /** What the nodes have logged. */
    logged: () => helper.log().args.map(([{ msg }]) => String(msg)),
    /** Hands a message to a node's input. */
    send: (to, msg = {}) => helper.getNode(to).receive(msg),
    /** The messages at a probe that `next` has not taken. */
    unread: (at) => unread.get(at) ?? unread.set(at, []).get(at),
    /** Takes the first unread message at a probe that passes the test. */
    async next(at, test = () => true) {
      const waiting = flow.unread(at);
      const msg = await until(
        () => waiting.find(test),
        () => `a message at ${at}; unread: ${JSON.stringify([...unread])}\n${flow.logged().slice(-5).join('\n')}`,
      );
      return waiting.splice(waiting.indexOf(msg), 1)[0];
    },
    /** Hands a message to a node, and takes the next one at a probe. */
    through: (to, msg, at) => (flow.send(to, msg), flow.next(at)),
    /** What a node shows now. */
    status: (id) => shown.get(id),
    /** Waits until a node shows this text, and resolves with the colour. */
    async shows(id, text) {
      const matches = (now = '') => (typeof text === 'string' ? now === text : text.test(now));
      const { fill } = await until(
        () => matches(shown.get(id)?.text) && shown.get(id),
        () => `${id} to show ${text}, not ${shown.get(id)?.text}`,
      );
      return fill;
    },
    stop: () => helper.clearFlows(),
  };

  onTestFinished(async () => {
    await flow.stop();
    await Promise.all([helper.unload(), server.close()]);
    // Node-RED loads a pack once, so a pack never takes back its listeners, hooks or module state.
    for (const { name, listener } of listenersOf(events)) if (!ownListeners.has(listener)) events.off(name, listener);
    hooks.clear();
    for (const file of Object.keys(require.cache)) if (file.startsWith(RUNTIME)) delete require.cache[file];
    fs.rmSync(userDir, { recursive: true, force: true });
  });

  const all = structuredClone(completeFlow(nodes));
  helper.settings({ userDir });
  await helper.load(
    [prepare, require(PACK), ...modules],
    all.map(({ credentials: _credentials, ...node }) => node),
    Object.fromEntries(all.flatMap(({ id, credentials }) => (credentials ? [[id, credentials]] : []))),
  );
  return flow;
}
