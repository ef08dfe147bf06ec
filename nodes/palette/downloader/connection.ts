import { createHash } from 'node:crypto';
import type { Adapter, Connection } from '../../connectors/downloaders/contract.ts';
import { openAdapter } from '../../connectors/downloaders/kinds.ts';
import { locationOf } from '../../connectors/downloaders/location.ts';
import type { Clock } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { Queues } from '../../lib/queues.ts';
import { durationSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { NodeSettings } from '../kit/define.ts';

/**
 * An adapter tries a refused login once, but every full deploy makes a new adapter, and qBittorrent bans an address
 * after five. The second try is for a password that was put right on the client's side.
 */
const MOST_REFUSALS = 2;

/** By a hash of the login, for as long as Node-RED runs. */
const refusals = new Map<string, number>();

function refusingAdapter(): Adapter {
  const fault = new Fault('wrong_password', t('nodes.passwordNotRetried'));
  return new Proxy({} as Adapter, {
    get: (_, method) => () => (method === 'close' ? undefined : Promise.reject(fault)),
  });
}

export const kindOf = ({ config }: NodeSettings): string => textSetting(config.kind)?.toLowerCase() ?? '';

/** The same for every way of writing one client's URL. `undefined` where there is no secret to send. */
function loginKey(kind: string, connection: Connection): string | undefined {
  const { url, ca, username, password, apiKey, proxyUsername, proxyPassword } = connection;
  const loginInUrl = /([^/]*)@/.exec(url)?.[1];
  if (!password && !apiKey && !proxyPassword && !loginInUrl) return undefined;
  return createHash('sha256')
    .update(
      JSON.stringify([
        locationOf(kind, url, ca) ?? url,
        loginInUrl,
        username,
        password,
        apiKey,
        proxyUsername,
        proxyPassword,
      ]),
    )
    .digest('hex');
}

/**
 * Opens an adapter, unless this very login has been refused `mostRefusals` times. Call `recordState` at each change of
 * the connection's state.
 */
export function connect(
  settings: NodeSettings,
  clock: Clock,
  mostRefusals = MOST_REFUSALS,
): { adapter: Adapter; recordState: (code: string | undefined) => void } {
  const { config, credentials } = settings;
  const { username, password, apiKey, proxyUsername, proxyPassword } = credentials;
  const logins = { username, password, apiKey, proxyUsername, proxyPassword };
  const [kind, url] = [kindOf(settings), textSetting(config.url) ?? ''];
  const timeoutMs = durationSetting(config.timeout, 'timeout', { leastMs: 50 }) ?? 0;
  const connection = { url, ...logins, ca: textSetting(config.ca), timeoutMs, clock };
  const key = loginKey(kind, connection);
  if (key !== undefined && (refusals.get(key) ?? 0) >= mostRefusals)
    return { adapter: refusingAdapter(), recordState: () => undefined };
  return {
    adapter: openAdapter(kind, connection),
    recordState(code) {
      if (key === undefined) return;
      if (code === undefined) refusals.delete(key);
      if (code === 'wrong_password') refusals.set(key, (refusals.get(key) ?? 0) + 1);
    },
  };
}

const checks = new Queues();

/** The editor's checks of one URL take turns, so that quick ones cannot send a refused login again. */
export const inTurn = <T>({ config }: NodeSettings, check: () => Promise<T>): Promise<T> =>
  checks.add(String(config.url), check);
