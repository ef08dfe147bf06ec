import { Fault } from '../../lib/fault.ts';
import { recordOf } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';
import type { ArrApi } from './api.ts';
import { KINDS, type ArrKind } from './kinds.ts';

// The queue is kept in memory, and filled from the download clients about once a minute. So it is empty after a start,
// and lacks the downloads of a client that did not answer, while the request for it still succeeds.

export interface Status {
  version: string;
  startedAt: number;
}

/** The health checks that fail while a download client is missing, does not answer, or is left alone after failures. */
const CLIENT_CHECKS: unknown[] = ['DownloadClientCheck', 'DownloadClientStatusCheck'];

const timeOf = (value: unknown): number => (typeof value === 'string' ? Date.parse(value) : NaN);

export const justStarted = (): Fault => new Fault('just_started', t('arr.justStarted'));

/** Rejects for another kind of server, which would ignore the request for unknown items and so hide them. */
export async function readStatus(api: ArrApi, kind: ArrKind): Promise<Status> {
  const { appName, version, startTime } = recordOf(await api.ask({ path: 'system/status' }));
  const startedAt = timeOf(startTime);
  if (typeof appName !== 'string' || typeof version !== 'string' || Number.isNaN(startedAt)) throw api.unexpected();
  // Both are shown, so they must be no more than a name and a number.
  if (!/^[a-z]{1,20}$/i.test(appName)) throw api.unexpected();
  const expected = KINDS[kind].appName;
  if (appName.toLowerCase() !== kind) {
    throw new Fault('wrong_kind', t('arr.wrongKind', { found: appName, expected }));
  }
  return { version: /^[\d.]{1,20}/.exec(version)?.[0] ?? '?', startedAt };
}

/** Rejects until the queue has been filled since the start. Both times are by the server's clock. */
export async function requireFilled(api: ArrApi, { startedAt }: Status): Promise<void> {
  const tasks = await api.list({ path: 'system/task' });
  const filledAt = timeOf(tasks.find(({ taskName }) => taskName === 'RefreshMonitoredDownloads')?.lastExecution);
  if (Number.isNaN(filledAt)) throw api.unexpected();
  if (filledAt <= startedAt) throw justStarted();
}

export async function requireClients(api: ArrApi): Promise<void> {
  const checks = await api.list({ path: 'health' });
  if (checks.some(({ source, type }) => CLIENT_CHECKS.includes(source) && type !== 'ok')) {
    throw new Fault('client_lost', t('arr.clientLost'));
  }
}
