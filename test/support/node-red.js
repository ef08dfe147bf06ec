import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { endProcess, launchNodeRed, linkPack } from '../../scripts/rig/node-red.ts';
import { reservePort } from '../../scripts/rig/ports.ts';

/** Generous, since suites share the machine. */
export const PATIENCE_MS = Number(process.env.STEWARD_TEST_PATIENCE_MS ?? 45_000);

/** Resolves with the first truthy value of `look`. */
export async function until(look, what = look.toString(), ms = PATIENCE_MS) {
  for (const deadline = Date.now() + ms; ; await sleep(25)) {
    const found = await look();
    if (found) return found;
    if (Date.now() > deadline) throw new Error(`Timed out waiting for ${typeof what === 'function' ? what() : what}`);
  }
}

const isConfig = (node) =>
  !('wires' in node) && node.type !== 'tab' && node.type !== 'comment' && node.type !== 'group';

const clockAhead = (userDir, clockOffsetMs) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL('../faults/preload.cjs', import.meta.url)))}`,
  STEWARD_FAULTS: JSON.stringify({ folder: path.join(userDir, 'steward'), clockOffsetMs }),
});

/** Puts loose nodes on a tab, adds a probe for each wire that leads nowhere, and catches errors at `caught`. */
export function completeFlow(nodes) {
  const tabs = nodes.filter((node) => node.type === 'tab');
  const z = tabs[0]?.id ?? 'tab';
  const catcher = { id: 'catcher', type: 'catch', scope: null, wires: [['caught']] };
  const all = [...nodes, catcher];
  const loose = new Set(
    all.flatMap((node) => node.wires?.flat() ?? []).filter((id) => !all.some((node) => node.id === id)),
  );
  all.push(...[...loose].map((id) => ({ id, type: 'probe', wires: [] })));
  const placed = all.map((node, n) =>
    isConfig(node) || node.type === 'tab'
      ? node
      : { z, x: 150 + 220 * (n % 4), y: 60 + 70 * Math.floor(n / 4), ...node },
  );
  return [...(tabs.length > 0 ? [] : [{ id: z, type: 'tab', label: 'Test' }]), ...placed];
}

/**
 * A real Node-RED process with the built pack. In `deploy`, a node with `wires` is a flow node, one without is a config
 * node, `credentials` may be given inline, and any wire to an unknown id ends in a probe of that id. The options
 * are those of `launchNodeRed`, such as `mounts`, `obeysModes` and `pack`.
 */
export async function startNodeRed({ userDir: given, ...options } = {}) {
  const userDir = given ?? fs.mkdtempSync(path.join(os.tmpdir(), 'steward-node-red-'));
  if (!given) linkPack(userDir);
  const port = await reservePort();
  const unread = new Map();
  const shown = new Map();
  let child;
  let starts = 0;

  const red = {
    userDir,
    url: `http://127.0.0.1:${port}`,
    /** Every line that Node-RED has printed. */
    log: [],
    /** Every status shown, as `{id, fill, text}`. */
    statuses: [],
    /** Every message that reached a probe, as `{at, msg}`. */
    seen: [],
    headers: {},
    get pid() {
      return child.pid;
    },
    get running() {
      return child.exitCode === null && child.signalCode === null;
    },

    /** With `laterMs`, its wall clock is that far ahead until the next start. */
    async start({ laterMs } = {}) {
      const before = starts;
      const nodesDir = fileURLToPath(new URL('probe', import.meta.url));
      const settings = { nodesDir, credentialSecret: 'only for tests', ...options.settings };
      const onSpawn = (spawned) => spawned.on('message', hear);
      child = await launchNodeRed({
        ...options,
        ...(laterMs && { env: { ...options.env, ...clockAhead(userDir, laterMs) } }),
        userDir,
        port,
        settings,
        onSpawn,
        onLog: (line) => red.log.push(line),
      });
      await until(() => starts > before, 'flows to start');
    },
    /** `kill -9`. */
    kill: () => endProcess(child, 'SIGKILL'),
    async restart() {
      await red.kill();
      await red.start();
    },
    async stop() {
      await endProcess(child, 'SIGTERM');
      if (!given) fs.rmSync(userDir, { recursive: true, force: true });
    },

    /** `type` is `full`, `flows` or `nodes`. */
    async deploy(nodes, type = 'full') {
      const before = starts;
      const logged = red.log.length;
      const reply = await red.request('flows', {
        body: completeFlow(nodes),
        headers: { 'node-red-deployment-type': type },
      });
      if (reply.status !== 204) throw new Error(`Deploy failed: ${reply.status} ${reply.text}`);
      await until(
        () => starts > before,
        () => `flows to start:\n${red.log.slice(-20).join('\n')}`,
      );
      if (red.log.slice(logged).join().includes('Circular config'))
        throw new Error('A config node has its own id as a value.');
    },
    /** Stops the old flows, forgets what they sent and showed, and runs `between` before the new ones start. */
    async deployAnew(nodes, between) {
      await red.deploy([]);
      await between?.();
      unread.clear();
      shown.clear();
      await red.deploy(nodes);
    },
    async request(route, { body, headers } = {}) {
      const reply = await fetch(`${red.url}/${route}`, {
        method: body === undefined ? 'GET' : 'POST',
        headers: {
          connection: 'close',
          'content-type': 'application/json',
          accept: 'application/json',
          ...red.headers,
          ...headers,
        },
        body: body === undefined ? undefined : JSON.stringify(body),
      });
      const text = await reply.text();
      return { status: reply.status, text, json: /^[[{]/.test(text) ? JSON.parse(text) : undefined };
    },

    /** Hands a message to a node's input. */
    send: (to, msg = {}) => void child.send({ to, msg }),
    /** The messages at a probe that `next` has not taken. */
    unread: (at) => unread.get(at) ?? [],
    /** Takes the first unread message at a probe that passes the test. */
    async next(at, test = () => true, ms) {
      const others = () => JSON.stringify([...unread].filter(([, list]) => list.length > 0)).slice(0, 3000);
      const msg = await until(
        () => red.unread(at).find(test),
        () => `a message at ${at}; unread: ${others()}\n${red.log.slice(-8).join('\n')}`,
        ms,
      );
      unread.set(
        at,
        red.unread(at).filter((each) => each !== msg),
      );
      return msg;
    },
    /** Hands a message to a node, and takes the next one at a probe. */
    through: (to, msg, at) => (red.send(to, msg), red.next(at)),
    /** What a node shows now. */
    status: (id) => shown.get(id),
    stateFile: (hub, name) => path.join(userDir, 'steward', hub, name),
    /** The audit of a hub, oldest first. */
    audit(hub) {
      const files = fs
        .readdirSync(red.stateFile(hub, ''))
        .filter((name) => name.startsWith('audit'))
        .sort();
      return files
        .flatMap((name) => fs.readFileSync(red.stateFile(hub, name), 'utf8').split('\n').filter(Boolean))
        .map((line) => JSON.parse(line));
    },
  };

  function hear({ at, msg, started, id, status }) {
    if (started) starts += 1;
    if (status) {
      shown.set(id, { id, ...status });
      red.statuses.push(shown.get(id));
    }
    if (!at) return;
    red.seen.push({ at, msg });
    unread.set(at, [...red.unread(at), msg]);
  }

  await red.start();
  return red;
}
