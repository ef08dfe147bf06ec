import { Fault } from '../../lib/fault.ts';
import { exchange, type HttpReply } from '../../lib/http.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { hostOf } from '../../lib/scrub.ts';
import { SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { unexpectedReply, wrongKey, type Json } from '../web/json-api.ts';
import { byStatus } from '../web/status.ts';
import { pageKind } from '../web/web-page.ts';

export interface ApiRequest {
  method?: 'GET' | 'POST' | 'DELETE';
  /** Below `/api/v3/`. */
  path: string;
  query?: Record<string, string | number | boolean>;
  json?: object;
  timeoutMs?: number;
}

const TIMEOUT_MS = 20 * SECOND;
const MOST_BYTES = 50e6;

/** Version 3 of the API that Sonarr and Radarr share. No fault quotes a reply. */
export class ArrApi {
  readonly #baseUrl: string;
  readonly #apiKey: string;
  readonly #signal: AbortSignal | undefined;

  constructor(baseUrl: string, apiKey: string, signal: AbortSignal | undefined) {
    this.#baseUrl = baseUrl;
    this.#apiKey = apiKey;
    this.#signal = signal;
  }

  /** The fault for a reply of another shape. */
  unexpected(): Fault {
    return unexpectedReply(this.#baseUrl);
  }

  /** Resolves with the reply's JSON, or with `undefined` if it is empty. */
  async ask(request: ApiRequest): Promise<unknown> {
    const path = `/api/v3/${request.path}`;
    let reply = await this.#send(this.#baseUrl + path, request);
    const moved = this.#underUrlBase(reply, path);
    if (moved) reply = await this.#send(moved, request);
    if (reply.status >= 300) throw this.#statusFault(reply.status);
    const text = reply.body.toString();
    const json = parseJson(text);
    if (json !== undefined || text.trim() === '') return json;
    if (pageKind(text) === null) throw this.unexpected();
    throw new Fault('web_page', t('arr.webPage', { host: hostOf(this.#baseUrl) ?? '?' }));
  }

  async list(request: ApiRequest): Promise<Json[]> {
    const list = await this.ask(request);
    if (!Array.isArray(list) || !list.every(isRecord)) throw this.unexpected();
    return list;
  }

  /**
   * A server that has a URL base redirects to it. Only that is followed: the same origin and the same call. The query is
   * never taken from the redirect, since a removal without it erases the files.
   */
  #underUrlBase({ status, headers: { location } }: HttpReply, path: string): string | undefined {
    if ((status !== 307 && status !== 308) || !location || !URL.canParse(location, this.#baseUrl)) return undefined;
    const { origin, pathname } = new URL(location, this.#baseUrl);
    return origin === new URL(this.#baseUrl).origin && pathname.endsWith(path) ? origin + pathname : undefined;
  }

  #send(url: string, { method = 'GET', query, json, timeoutMs = TIMEOUT_MS }: ApiRequest): Promise<HttpReply> {
    const pairs = Object.entries(query ?? {}).map(([name, value]): [string, string] => [name, String(value)]);
    return exchange({
      url: query ? `${url}?${new URLSearchParams(pairs).toString()}` : url,
      method,
      headers: {
        accept: 'application/json',
        'x-api-key': this.#apiKey,
        ...(json && { 'content-type': 'application/json' }),
      },
      ...(json && { body: JSON.stringify(json) }),
      timeoutMs,
      maxBytes: MOST_BYTES,
      signal: this.#signal,
    });
  }

  #statusFault(status: number): Fault {
    const host = hostOf(this.#baseUrl) ?? '?';
    return byStatus(status, {
      unauthorized: wrongKey(this.#baseUrl),
      notFound: new Fault('wrong_url', t('services.noSuchApi', { host })),
      redirect: new Fault('wrong_url', t('services.apiRedirects', { host, status })),
      clientError: new Fault('rejected', t('services.apiError', { host, status })),
      other: new Fault('server_error', t('services.apiError', { host, status })),
    });
  }
}
