import { Fault, Refusal } from '../../lib/fault.ts';
import { exchange, retryAfterMs, type HttpReply } from '../../lib/http.ts';
import { hostOf } from '../../lib/scrub.ts';
import { formatDuration, SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { decodeText } from './charset.ts';
import { isMagnet, readMagnet } from '../torrent-files/magnet.ts';
import { MAX_TORRENT_BYTES } from '../torrent-files/torrent-file.ts';
import { RedirectCookies } from './redirect-cookies.ts';
import { authorizationFor, cookieLine, isDowngrade, isOnSite, type SiteLogin } from './site-login.ts';
import { byStatus } from './status.ts';
import { pageKind } from './web-page.ts';

export interface GetRequest {
  url: string;
  headers?: Record<string, string>;
  /** Of the site that listed the URL. It is used only if the URL is on that site. */
  login?: SiteLogin | undefined;
  /** For all hops together. */
  timeoutMs: number;
  maxBytes: number;
  signal?: AbortSignal | undefined;
}

export interface FinalReply {
  reply: HttpReply;
  /** Where the reply came from, without a login. */
  url: string;
  /** The only part of `url` that may be shown. */
  host: string;
  /** The first host that did not get the site's cookie, as the setting `cookieHosts` would name it. */
  withoutCookie: string | undefined;
}

export type Fetched = FinalReply | { magnet: string };

const MAX_REDIRECTS = 8;
const REDIRECTS = new Set([301, 302, 303, 307, 308]);
export const FETCH_TIMEOUT_MS = 30 * SECOND;

function webAddress(link: string, base?: URL): URL | null {
  const url = URL.canParse(link, base?.href) ? new URL(link, base) : null;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : null;
}

/**
 * A GET that follows redirects, over http(s) only. A login goes to its own origin, and the cookie to the site's
 * hosts, and neither to any other. Any final status is a reply. Rejects only with a `Fault` that holds no more of a
 * URL than its host.
 */
export async function getFollowing(request: GetRequest): Promise<Fetched> {
  const first = webAddress(request.url.trim());
  if (!first) throw new Refusal('bad_link', t('services.badLink'));
  const site = request.login ?? { url: first.href };
  const cookie = cookieLine(site.cookie);
  // A link to another host may not lead back to the site with its login.
  const startsOnSite = isOnSite(site, first);
  const logins = [new URL(first), ...(startsOnSite ? [new URL(site.url)] : [])];
  const cookies = new RedirectCookies();
  let withoutCookie: string | undefined;
  const deadline = performance.now() + request.timeoutMs;
  let url = first;
  for (let hop = 0; ; hop += 1) {
    url.username = '';
    url.password = '';
    const host = hostOf(url.href) ?? '?';
    const onSite = startsOnSite && isOnSite(site, url);
    if (cookie && !onSite) withoutCookie ??= isDowngrade(new URL(site.url), url) ? `http://${host}` : host;
    const scope = onSite ? '' : url.host;
    const authorization = authorizationFor(url, logins);
    const sent = await cookies.header(scope, url, onSite ? cookie : '');
    const reply = await exchange({
      url: url.href,
      headers: {
        accept: '*/*',
        ...request.headers,
        ...(authorization && { authorization }),
        ...(sent && { cookie: sent }),
      },
      timeoutMs: Math.max(1, deadline - performance.now()),
      maxBytes: request.maxBytes,
      signal: request.signal,
    });
    const { location } = reply.headers;
    if (!REDIRECTS.has(reply.status) || !location) return { reply, url: url.href, host, withoutCookie };
    // Node hands over header bytes as Latin-1, while servers write names in them as UTF-8.
    const target = decodeText(Buffer.from(location, 'latin1'));
    if (isMagnet(target)) return { magnet: target };
    const next = webAddress(target, url);
    if (!next) {
      throw new Fault('bad_redirect', t('services.badRedirect', { host }));
    }
    if (hop === MAX_REDIRECTS) throw new Fault('too_many_redirects', t('services.tooManyRedirects', { host }));
    await cookies.keep(scope, url, reply.cookies);
    url = next;
  }
}

/** The server asks for a pause. `retryAfterMs` is its own figure, unbounded, or `null` if it gave none. */
export class BusyFault extends Fault {
  readonly retryAfterMs: number | null;

  constructor(host: string, status: number, retryAfterMs: number | null, reason?: Text) {
    const [code, id, idWithWait] =
      status === 503
        ? (['unavailable', 'services.unavailable', 'services.unavailableWait'] as const)
        : (['rate_limited', 'services.rateLimited', 'services.rateLimitedWait'] as const);
    const text =
      retryAfterMs === null
        ? t(id, { host, status })
        : t(idWithWait, { host, status, wait: formatDuration(retryAfterMs) });
    super(code, reason ? sentences(text, reason) : text);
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

/** The fault for a status outside 2xx. It quotes nothing that the server wrote, but a pause takes a `reason`. */
export function statusFault(reply: HttpReply, host: string, nowMs: number, reason?: Text): Fault {
  const { status } = reply;
  const busy = () => new BusyFault(host, status, retryAfterMs(reply.headers['retry-after'], nowMs), reason);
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

/** What a site may answer when a cookie is missing. */
const LOGIN_CODES = new Set(['login_refused', 'login_page', 'web_page', 'bot_check', 'bad_torrent']);

/** Adds to a fault that a missing cookie could explain which host did not get it. */
export function withCookieAdvice(error: unknown, { withoutCookie: host }: FinalReply): unknown {
  if (host === undefined || !(error instanceof Fault) || !LOGIN_CODES.has(error.code)) return error;
  const text = sentences(error.text, t('services.cookieNotSent', { host }));
  return error instanceof Refusal ? new Refusal(error.code, text) : new Fault(error.code, text);
}

/**
 * Fetches what a release's link leads to: bytes for `readTorrentFile`, or the magnet to which Prowlarr and Jackett
 * redirect. A magnet is passed through. Rejects only with a `Fault` that names the cause and the host.
 */
export async function fetchTorrent(
  link: string,
  options: { signal?: AbortSignal | undefined; login?: SiteLogin | undefined; timeoutMs?: number } = {},
): Promise<{ file: Buffer } | { magnet: string }> {
  const { signal, login, timeoutMs = FETCH_TIMEOUT_MS } = options;
  const fetched = isMagnet(link)
    ? { magnet: link }
    : await getFollowing({ url: link, login, signal, timeoutMs, maxBytes: MAX_TORRENT_BYTES });
  if ('magnet' in fetched) return { magnet: readMagnet(fetched.magnet).link };
  const { reply, host } = fetched;
  if (reply.status < 200 || reply.status > 299) throw withCookieAdvice(statusFault(reply, host, Date.now()), fetched);
  if (/^d\d/.test(reply.body.toString('latin1', 0, 2))) return { file: reply.body };
  const text = openingOf(reply);
  if (isMagnet(text)) return { magnet: readMagnet(text).link };
  const fault = pageFault(text, host) ?? new Refusal('bad_torrent', t('services.notATorrent', { host }));
  throw withCookieAdvice(fault, fetched);
}
