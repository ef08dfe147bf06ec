import { Fault } from '../../lib/fault.ts';
import { exchange, type HttpRequest } from '../../lib/http.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { hostOf, scrubForeign } from '../../lib/scrub.ts';
import { badSetting } from '../../lib/settings.ts';
import { SECOND } from '../../lib/units.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import { byStatus } from './status.ts';

export type Json = Record<string, unknown>;

export const recordsOf = (value: unknown): Json[] => (Array.isArray(value) ? value.filter(isRecord) : []);

/** A server's address as people paste it, without its query or last slash. */
export function baseUrlOf(pasted: string | undefined, usualScheme: 'http' | 'https'): string {
  const text = pasted?.includes('://') ? pasted : `${usualScheme}://${pasted ?? ''}`;
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || text.includes('@')) {
    throw badSetting('url', t('services.badBaseUrl'));
  }
  return url.origin + url.pathname.replace(/\/+$/, '');
}

export const wrongKey = (url: string): Fault =>
  new Fault('wrong_password', t('services.wrongKey', { host: hostOf(url) ?? '?' }));

/** Quotes the server's own words, without any link or path in them. */
export function refusedBy(url: string, message: string, code = 'rejected'): Fault {
  const said = plain(scrubForeign(message));
  return new Fault(code, t('services.refused', { host: hostOf(url) ?? '?', reason: said }));
}

export const unexpectedReply = (url: string): Fault =>
  new Fault('bad_reply', t('services.unexpectedReply', { host: hostOf(url) ?? '?' }));

function apiFault(url: string, status: number, isJson: boolean): Fault {
  const host = hostOf(url) ?? '?';
  const rejected = () => new Fault('rejected', t('services.apiError', { host, status }));
  return byStatus(status, {
    unauthorized: () => wrongKey(url),
    // A 403 that is a web page comes from a firewall in front of the API, whatever the key.
    loginRefused: () => (isJson ? wrongKey(url) : rejected()),
    rateLimited: () => new Fault('rate_limited', t('services.apiRateLimited', { host })),
    notFound: () => new Fault('wrong_url', t('services.noSuchApi', { host })),
    redirect: () => new Fault('wrong_url', t('services.apiRedirects', { host, status })),
    other: rejected,
  })();
}

export interface JsonRequest extends Pick<HttpRequest, 'url' | 'method' | 'headers' | 'signal'> {
  /** Sent as JSON, by POST. */
  json?: object;
}

/** Resolves with a JSON object. No fault quotes the reply, which may hold a passkey. */
export async function askJson({ json, ...request }: JsonRequest): Promise<Json> {
  const { status, body } = await exchange({
    ...request,
    ...(json && { method: 'POST', body: JSON.stringify(json) }),
    headers: { accept: 'application/json', ...(json && { 'content-type': 'application/json' }), ...request.headers },
    timeoutMs: 30 * SECOND,
    maxBytes: 10e6,
  });
  const reply = parseJson(body.toString());
  if (status >= 300) throw apiFault(request.url, status, isRecord(reply));
  if (!isRecord(reply)) throw unexpectedReply(request.url);
  return reply;
}
