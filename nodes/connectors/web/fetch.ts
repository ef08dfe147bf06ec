import { unescape } from 'node:querystring';
import { Fault, Refusal } from '../../lib/fault.ts';
import { exchange, retryAfterMs, type HttpReply } from '../../lib/http.ts';
import { hostOf } from '../../lib/scrub.ts';
import { formatDuration, SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { decodeText } from './charset.ts';
import { isMagnet, readMagnet } from '../torrent-files/magnet.ts';
import { MAX_TORRENT_BYTES } from '../torrent-files/torrent-file.ts';
import { byStatus } from './status.ts';
import { pageKind } from './web-page.ts';

export interface GetRequest {
  url: string;
  headers?: Record<string, string>;
  cookie?: string | undefined;
  /** For all hops together. */
  timeoutMs: number;
  maxBytes: number;
  signal?: AbortSignal | undefined;
}

/** `url` is where the reply came from, without a login. `host` is the only part of it that may be shown. */
export type Fetched = { reply: HttpReply; url: string; host: string } | { magnet: string };

const MAX_REDIRECTS = 8;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
export const FETCH_TIMEOUT_MS = 30 * SECOND;

function webAddress(link: string, base?: URL): URL | null {
  const url = URL.canParse(link, base?.href) ? new URL(link, base) : null;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : null;
}

/** True for the same origin, and for the step from http to https on the same host and the standard ports. */
const maySendLogin = (first: URL, next: URL): boolean =>
  first.origin === next.origin || (next.protocol === 'https:' && next.port === '' && next.host === first.host);

function loginHeaders(url: URL, cookie: string | undefined): Record<string, string> {
  const headers: Record<string, string> = {};
  if (url.username || url.password)
    headers.authorization = `Basic ${Buffer.from(unescape(`${url.username}:${url.password}`)).toString('base64')}`;
  const line = cookie?.trim().replace(/^cookie:\s*/i, '');
  if (line && /[^ -~]/.test(line)) {
    throw new Refusal('bad_cookie', t('services.badCookie'));
  }
  if (line) headers.cookie = line;
  return headers;
}

/**
 * A GET that follows redirects, over http(s) only. The cookie and a login in the URL go to the first origin and to no
 * other. Any final status is a reply. Rejects only with a `Fault` that holds no more of a URL than its host.
 */
export async function getFollowing(request: GetRequest): Promise<Fetched> {
  const first = webAddress(request.url.trim());
  if (!first) throw new Refusal('bad_link', t('services.badLink'));
  const login = loginHeaders(first, request.cookie);
  const deadline = performance.now() + request.timeoutMs;
  let url = first;
  for (let hop = 0; ; hop += 1) {
    url.username = '';
    url.password = '';
    const host = hostOf(url.href) ?? '?';
    const reply = await exchange({
      url: url.href,
      headers: { accept: '*/*', ...request.headers, ...(maySendLogin(first, url) ? login : {}) },
      timeoutMs: Math.max(1, deadline - performance.now()),
      maxBytes: request.maxBytes,
      signal: request.signal,
    });
    const { location } = reply.headers;
    if (!REDIRECTS.has(reply.status) || !location) return { reply, url: url.href, host };
    // Node hands over header bytes as Latin-1, while servers write names in them as UTF-8.
    const target = decodeText(Buffer.from(location, 'latin1'));
    if (isMagnet(target)) return { magnet: target };
    const next = webAddress(target, url);
    if (!next) {
      throw new Fault('bad_redirect', t('services.badRedirect', { host }));
    }
    if (hop === MAX_REDIRECTS) throw new Fault('too_many_redirects', t('services.tooManyRedirects', { host }));
    url = next;
  }
}

/** The server asks for a pause. `retryAfterMs` is its own figure, unbounded, or `null` if it gave none. */
export class BusyFault extends Fault {
  readonly retryAfterMs: number | null;

  constructor(host: string, status: number, retryAfterMs: number | null) {
    const [code, id, idWithWait] =
      status === 503
        ? (['unavailable', 'services.unavailable', 'services.unavailableWait'] as const)
        : (['rate_limited', 'services.rateLimited', 'services.rateLimitedWait'] as const);
    super(
      code,
      retryAfterMs === null
        ? t(id, { host, status })
        : t(idWithWait, { host, status, wait: formatDuration(retryAfterMs) }),
    );
    this.retryAfterMs = retryAfterMs;
  }
}

/** Why a web page came instead of what was asked for, or `null` if the text is no web page. */
export function pageFault(text: string, host: string | null): Fault | null {
  const site = host === null ? t('services.unnamedSite') : t('services.namedSite', { host });
  switch (pageKind(text)) {
    case 'login':
      return new Fault('login_page', t('services.loginPage', { site }));
    case 'challenge':
      return new Fault('bot_check', t('services.botCheck', { site }));
    case 'page':
      return new Fault('web_page', t('services.webPage', { site }));
    case null:
      return null;
  }
}

const openingOf = (reply: HttpReply): string => decodeText(reply.body.subarray(0, 200_000));

/** The fault for a status outside 2xx. It quotes nothing that the server wrote. */
export function statusFault(reply: HttpReply, host: string, nowMs: number): Fault {
  const { status } = reply;
  const busy = () => new BusyFault(host, status, retryAfterMs(reply.headers['retry-after'], nowMs));
  const unlessBotCheck = (code: string, text: Text) => (): Fault => {
    const page = pageFault(openingOf(reply), host);
    return page?.code === 'bot_check' ? page : new Fault(code, text);
  };
  const notFound = unlessBotCheck('not_found', t('services.notFound', { host, status }));
  return byStatus(status, {
    rateLimited: busy,
    unavailable: busy,
    loginRefused: unlessBotCheck('login_refused', t('services.loginRefused', { host, status })),
    notFound,
    gone: notFound,
    other: unlessBotCheck('http_error', t('services.httpError', { host, status })),
  })();
}

/**
 * Fetches what a release's link leads to: bytes for `readTorrentFile`, or the magnet to which Prowlarr and Jackett
 * redirect. A magnet is passed through. Rejects only with a `Fault` that names the cause and the host.
 */
export async function fetchTorrent(
  link: string,
  options: { signal?: AbortSignal | undefined; cookie?: string | undefined; timeoutMs?: number } = {},
): Promise<{ file: Buffer } | { magnet: string }> {
  const { signal, cookie, timeoutMs = FETCH_TIMEOUT_MS } = options;
  const fetched = isMagnet(link)
    ? { magnet: link }
    : await getFollowing({ url: link, cookie, signal, timeoutMs, maxBytes: MAX_TORRENT_BYTES });
  if ('magnet' in fetched) return { magnet: readMagnet(fetched.magnet).link };
  const { reply, host } = fetched;
  if (reply.status < 200 || reply.status > 299) throw statusFault(reply, host, Date.now());
  if (/^d\d/.test(reply.body.toString('latin1', 0, 2))) return { file: reply.body };
  const text = openingOf(reply);
  if (isMagnet(text)) return { magnet: readMagnet(text).link };
  throw pageFault(text, host) ?? new Refusal('bad_torrent', t('services.notATorrent', { host }));
}
