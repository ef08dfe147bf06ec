// A real Node-RED with the built pack and the probe, which answers one question at a time.
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Answer } from '../../nodes/core/gate/outcome.ts';
import type { Daemon } from '../rig/daemon.ts';
import { endProcess, launchNodeRed, PROJECT } from '../rig/node-red.ts';
import { reservePort } from '../rig/ports.ts';

export interface FlowNode {
  id: string;
  type: string;
  credentials?: object;
  [property: string]: unknown;
}

interface Commands {
  /** Milliseconds from the start of the process until the flows ran. */
  started(): number;
  /** The same, until the node `list` first saw its downloader. */
  connected(): number;
  /** Gives each node the message, and waits for so many messages at the probe. `length` and `result` are of the last. */
  time(order: { to: string[]; msg?: object; replies: number }): {
    ms: number;
    length: number | undefined;
    result: Omit<Answer, 'data'> | undefined;
  };
  /** Gives each node a message, and waits for a reply to each. A reply has the names in its payload. */
  names(to: string[]): Record<string, { names: string[]; result: Omit<Answer, 'data'> }>;
  /** The paths of the HTTP requests made since the last call. */
  requests(): string[];
  cpuMs(): number;
  /** After a full collection. */
  heapBytes(): number;
  /** The most that a full collection has left since the last call. The first call starts one every 100 ms. */
  mostHeapBytes(): number;
  /** Since the last call. The first call starts the watch, which itself costs time. */
  longestBlockMs(): number;
  advanceClock(ms: number): void;
}

export interface Red {
  /** The hub's state folder. */
  folder: string;
  /** The editor's. */
  url: string;
  ask<Name extends keyof Commands>(
    command: Name,
    ...argument: Parameters<Commands[Name]>
  ): Promise<ReturnType<Commands[Name]>>;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

const PATIENCE_MS = 600_000;

export const HUB: FlowNode = { id: 'hub', type: 'steward-hub', name: 'bench' };

/** A node of the pack whose first output leads to the probe. */
export function node(id: string, type: string, properties: object): FlowNode {
  return { id, type: `steward-${type}`, z: 'tab', x: 0, y: 0, wires: [['probe']], ...properties };
}

export function downloader(daemon: Pick<Daemon, 'kind' | 'url' | 'username' | 'password'>, pollEvery?: string) {
  const { kind, url, username, password } = daemon;
  const credentials = { username, password };
  // As patient as the peer: qBittorrent 4.5 can stall for a quarter of a minute with this many seeds.
  const connection = { kind, url, pollEvery, timeout: '60s', credentials };
  return { id: 'dl', type: 'steward-downloader', hub: 'hub', name: 'nas', ...connection };
}

interface RedOptions {
  /** May fill the state folder. */
  prepare?: ((folder: string) => void) | undefined;
  /** The built checkout to install, if not this one. */
  pack?: string;
  /** Caps the heap at 256 MB, as on a small machine. */
  isSmall?: boolean;
  /** Watches the event loop from the moment at which the flows run. */
  watchesBlocks?: boolean;
}

/** With no nodes, it is a bare Node-RED in which the pack is not installed. */
export async function startRed(nodes: FlowNode[], options: RedOptions = {}): Promise<Red> {
  const { prepare, pack = PROJECT, isSmall, watchesBlocks } = options;
  const userDir = fs.mkdtempSync(path.join(os.tmpdir(), 'steward-bench-'));
  const folder = path.join(userDir, 'steward/bench');
  const link = path.join(userDir, 'node_modules/@torrent-steward/node-red');
  if (nodes.length > 0) {
    fs.mkdirSync(path.dirname(link), { recursive: true });
    fs.symlinkSync(pack, link, 'dir');
  }
  prepare?.(folder);
  const flows = [
    { id: 'tab', type: 'tab' },
    { id: 'probe', type: 'probe', z: 'tab', x: 0, y: 0, wires: [] },
    { id: 'catch', type: 'catch', z: 'tab', x: 0, y: 0, wires: [['probe']] },
    ...nodes.map(({ credentials: _credentials, ...rest }) => rest),
  ];
  const secrets = Object.fromEntries(nodes.map(({ id, credentials }) => [id, credentials]));
  fs.writeFileSync(path.join(userDir, 'flows.json'), JSON.stringify(flows));
  fs.writeFileSync(path.join(userDir, 'flows_cred.json'), JSON.stringify(secrets));

  const port = await reservePort();
  const settings = { nodesDir: fileURLToPath(new URL('probe', import.meta.url)), credentialSecret: false };
  const onLog = (line: string): void => {
    if (/\[(error|warn)\] \[steward/.test(line)) console.error(line);
  };
  const env = { ...(isSmall && { NODE_OPTIONS: '--max-old-space-size=256' }), WATCH_BLOCKS: watchesBlocks ? '1' : '' };
  const launch = () => launchNodeRed({ userDir, port, settings, env, onLog });
  let child = await launch();
  return {
    folder,
    url: `http://127.0.0.1:${port}`,
    async ask(command, ...[argument]) {
      child.send({ command, argument });
      const answered = new AbortController();
      const signal = AbortSignal.any([answered.signal, AbortSignal.timeout(PATIENCE_MS)]);
      const ended = once(child, 'exit', { signal }).then(() => [{ error: 'Node-RED has died.' }]);
      const [{ result, error }] = await Promise.race([once(child, 'message', { signal }), ended]).finally(() =>
        answered.abort(),
      );
      if (error) throw new Error(error);
      return result;
    },
    async restart() {
      await endProcess(child, 'SIGTERM');
      child = await launch();
    },
    async stop() {
      await endProcess(child, 'SIGTERM');
      fs.rmSync(userDir, { recursive: true, force: true });
    },
  };
}

/** Times one message through a node. A wrong answer is no measurement, so it throws unless the payload has this length. */
export async function timeList(red: Red, id: string, expected: number): Promise<number> {
  const { ms, length } = await red.ask('time', { to: [id], replies: 1 });
  if (length !== expected) throw new Error(`The node "${id}" gave ${length} entries, not ${expected}.`);
  return ms;
}

export async function denyPlan(red: Red, planId: string): Promise<void> {
  const denial = await fetch(`${red.url}/steward/plans/${planId}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ approve: false }),
  });
  const answer = await denial.text();
  if (!answer.includes('"denied"')) throw new Error(`The plan was not denied: ${answer}`);
}
