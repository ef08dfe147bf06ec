import type { Agent } from 'node:http';
import { linkedAbort } from './abort.ts';
import { codeOf, Fault } from './fault.ts';
import { fitsInHeap } from './heap.ts';
import { onFirstUse } from './load-library.ts';
import { hostOf } from './scrub.ts';
import { formatDuration, formatSize, SECOND } from './units.ts';
import { t } from '../locales/text.ts';

export interface HttpRequest {
  url: string;
  method?: 'GET' | 'POST' | 'DELETE';
  headers?: Record<string, string>;
  body?: string | Buffer | FormData;
  /** For the whole exchange, so that a reply which hangs half-way also ends. */
  timeoutMs: number;
  /** The most that the body may hold after decompression. */
  maxBytes: number;
  signal?: AbortSignal | undefined;
  /** A keep-alive agent for the URL's scheme. Without one the socket closes after the call. */
  agent?: Agent | undefined;
}

export interface HttpReply {
  status: number;
  /** Names are lower-case. */
  headers: Record<string, string | undefined>;
  cookies: string[];
  body: Buffer;
}

/**
 * Uses only axios's HTTP adapter. A full instance merges its settings into each request, which takes as long as a local
 * reply.
 */
const loadAxios = onFirstUse(() =>
  import('axios').then(({ getAdapter, AxiosHeaders }) => ({ send: getAdapter('http'), AxiosHeaders })),
);

/**
 * One exchange. Any status is a reply, and redirects are not followed. Rejects only with a `Fault` (`timeout`,
 * `closed`, `too_large`, `certificate`, `unreachable`, `bad_reply`) that names the host and nothing else of the URL.
 */
export async function exchange(request: HttpRequest): Promise<HttpReply> {
  const reply = await receive(request);
  if (fitsInHeap(reply.body)) return reply;
  const [host, size] = [hostOf(request.url) ?? '?', formatSize(reply.body.length)];
  throw new Fault('too_large', t('common.replyExceedsHeap', { host, size }));
}

async function receive(request: HttpRequest): Promise<HttpReply> {
  const { send, AxiosHeaders } = await loadAxios();
  const stop = linkedAbort(request.signal);
  const timer = setTimeout(stop.abort, request.timeoutMs);
  try {
    const reply = await send({
      url: request.url,
      method: request.method ?? 'GET',
      headers: new AxiosHeaders({
        'user-agent': 'torrent-steward',
        accept: 'application/json, text/plain, */*',
        ...request.headers,
      }),
      data: request.body,
      signal: stop.signal,
      httpAgent: request.agent ?? false,
      httpsAgent: request.agent ?? false,
      // A proxy from the environment would see the logins of hosts on the home network.
      proxy: false,
      maxRedirects: 0,
      maxContentLength: request.maxBytes,
      responseType: 'arraybuffer',
      validateStatus: null,
    });
    const headers = Object.fromEntries(Object.entries(reply.headers).map(([name, value]) => [name, String(value)]));
    return { status: reply.status, headers, cookies: reply.headers['set-cookie'] ?? [], body: reply.data as Buffer };
  } catch (error) {
    throw faultOfExchange(error, request, stop.signal.aborted);
  } finally {
    clearTimeout(timer);
    stop.unlink();
  }
}

export function faultOfExchange(error: unknown, request: HttpRequest, aborted: boolean): Fault {
  const host = hostOf(request.url) ?? '?';
  const code = codeOf(error) ?? 'no answer';
  if (request.signal?.aborted) return new Fault('closed', t('common.callStopped', { host }));
  if (aborted) {
    const timeout = formatDuration(request.timeoutMs);
    return new Fault('timeout', t('common.timedOut', { host, timeout }));
  }
  if (error instanceof Error && error.message.includes('maxContentLength')) {
    const limit = formatSize(request.maxBytes);
    return new Fault('too_large', t('common.replyTooLarge', { host, limit }));
  }
  if (/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|ERR_TLS/.test(code)) {
    return new Fault('certificate', t('common.untrustedCertificate', { host, code }));
  }
  if (/^(Z_|HPE_|EPROTO|ERR_SSL|ERR_BAD_RESPONSE)/.test(code)) {
    return new Fault('bad_reply', t('common.unreadableReply', { host, code }));
  }
  return new Fault(
    'unreachable',
    t(code === 'ECONNREFUSED' ? 'common.connectionRefused' : 'common.unreachable', { host, code }),
  );
}

/** A `Retry-After` header, which holds seconds or a date. */
export function retryAfterMs(header: unknown, nowMs: number): number | null {
  const value = typeof header === 'string' ? header.trim() : '';
  if (/^\d{1,10}(\.\d+)?$/.test(value)) return Math.round(Number(value) * SECOND);
  // The oldest of HTTP's three date forms names no zone, and means GMT.
  const until = /\d:\d\d:\d\d/.test(value)
    ? Date.parse(/gmt|z$|[+-]\d{4}$/i.test(value) ? value : `${value} GMT`)
    : NaN;
  return Number.isNaN(until) ? null : Math.max(0, until - nowMs);
}
