import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { describe, expect, onTestFinished } from 'vitest';
import { systemClock } from '../../../nodes/lib/clock.ts';
import { openAdapter } from '../../../nodes/connectors/downloaders/kinds.ts';
import { locationsOf } from '../../../nodes/files/content.ts';
import { CLIENTS } from '../../../scripts/rig/daemon.ts';
import { closing } from '../../support/closing.js';
import { PATIENCE_MS } from '../../support/node-red.js';
import { startProxy } from '../../support/proxy.js';
import { describeWith } from '../../support/programs.js';

/** Runs a suite on the build on PATH, and on the one in each root that STEWARD_DAEMON_ROOTS names, if it holds one. */
export function describeBuilds(title, suite, kinds = Object.keys(CLIENTS)) {
  const roots = (process.env.STEWARD_DAEMON_ROOTS ?? '').split(':').filter(Boolean);
  for (const kind of kinds) {
    describeWith(CLIENTS[kind], `${title}: ${kind} on PATH`, () => suite({ kind }));
    const holds = (root) => existsSync(join(root, 'usr/bin', CLIENTS[kind][0]));
    for (const root of roots.filter(holds))
      describe(`${title}: ${kind} of ${basename(root)}`, () => suite({ kind, root }));
  }
}

/** An adapter that is closed when the test ends. */
export function connect({ kind, url, username, password }, overrides = {}) {
  const adapter = openAdapter(kind, { url, username, password, timeoutMs: 20_000, clock: systemClock, ...overrides });
  onTestFinished(() => adapter.close());
  return adapter;
}

/** An adapter behind a recording proxy. Both are closed when the test ends. */
export async function connectByProxy(daemon, overrides = {}, proxyOptions = {}) {
  const proxy = await closing(startProxy(daemon, proxyOptions));
  return { proxy, adapter: connect(daemon, { url: proxy.url, ...overrides }) };
}

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 100 });

export const among = async (adapter, ids) => (await adapter.list({ whole: true })).filter(({ id }) => ids.includes(id));

/** Waits until the list shows a torrent with these properties, and gives its entry. */
export async function listed(adapter, { id, ids = [id] }, properties) {
  let entry;
  await eventually(async () => (entry = (await adapter.list()).find((each) => ids.includes(each.id)))).toMatchObject(
    properties,
  );
  return entry;
}

/** Waits until the whole list shows none of these ids. */
export const unlisted = (adapter, ids) => eventually(() => among(adapter, ids)).toEqual([]);

/** Every path at which the client says that a torrent's files are or will be. `null` if it gives no list. */
export async function filePaths(adapter, id) {
  await adapter.list();
  const list = (await adapter.files([id])).get(id);
  return list?.files.flatMap((file) => locationsOf(list, file).map(({ path }) => path)) ?? null;
}

export const faultOf = (call) =>
  call.then(
    () => expect.unreachable('The call should have failed.'),
    (fault) => fault,
  );

/** Real time, plus whatever is skipped. */
export function skippingClock() {
  let skippedMs = 0;
  return {
    ...systemClock,
    now: () => Date.now() + skippedMs,
    steady: () => performance.now() + skippedMs,
    skip: (ms) => void (skippedMs += ms),
  };
}

/** Calls the daemon's own API, as a person in its web page would. */
export async function asAnotherClient({ kind, url, username, password }, action, args) {
  if (kind === 'qbittorrent') {
    const post = (endpoint, form, headers) =>
      fetch(`${url}/api/v2/${endpoint}`, {
        method: 'POST',
        body: form instanceof FormData ? form : new URLSearchParams(form),
        headers,
      });
    const cookie = (await post('auth/login', { username, password })).headers.getSetCookie()[0].split(';')[0];
    const reply = await post(action, args, { cookie });
    expect(reply.ok).toBe(true);
    return reply.text();
  }
  if (kind === 'rtorrent') {
    const params = args.map((each) => `<param><value><string>${each}</string></value></param>`).join('');
    const body = `<?xml version="1.0"?><methodCall><methodName>${action}</methodName><params>${params}</params></methodCall>`;
    const headers = { authorization: `Basic ${btoa(`${username}:${password}`)}` };
    const answer = await (await fetch(`${url}/RPC2`, { method: 'POST', body, headers })).text();
    expect(answer).toContain('<params>');
    return answer.replace(/<[^>]*>/g, '').trim();
  }
  if (kind === 'deluge' || kind === 'aria2') {
    const post = (method, params, cookie = '') =>
      fetch(`${url}/${kind === 'deluge' ? 'json' : 'jsonrpc'}`, {
        method: 'POST',
        body: JSON.stringify({ id: 1, method, params }),
        headers: { 'content-type': 'application/json', cookie },
      });
    const reply = await (kind === 'deluge'
      ? post(action, args, (await post('auth.login', [password])).headers.getSetCookie()[0].split(';')[0])
      : post(`aria2.${action}`, [`token:${password}`, ...args]));
    const { result, error } = await reply.json();
    expect(error).toBeFalsy();
    return result;
  }
  const headers = { authorization: `Basic ${btoa(`${username}:${password}`)}` };
  const body = JSON.stringify({ method: action, arguments: args });
  const post = () => fetch(`${url}/transmission/rpc`, { method: 'POST', body, headers });
  headers['x-transmission-session-id'] = (await post()).headers.get('x-transmission-session-id');
  const answer = await (await post()).json();
  expect(answer.result).toBe('success');
  return answer.arguments;
}
