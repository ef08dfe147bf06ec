import { createHash, timingSafeEqual } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { hostOf } from '../../lib/scrub.ts';
import { badSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import { reject, type WebRequest } from './http.ts';
import type { ClientSettings } from './settings.ts';

/** Why a request was turned away before it reached its client. */
export type Rejection = 'bad_token' | 'bad_origin' | 'rate_limited';

export interface TokenClient {
  settings: ClientSettings;
  /** Clients that share this object need different names. Without it, the name need not be unique. */
  nameScope?: object;
  serve(request: WebRequest, response: ServerResponse): void;
  /** Called for rejected requests, but only a few times a minute however many there are. */
  onRejected(rejection: Rejection): void;
}

interface Route {
  client: TokenClient;
  digest: Buffer;
  requests: RateLimiter;
  reports: RateLimiter;
}

const FAILURES_PER_MINUTE = 10;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Digests all have one length, so comparing them does not reveal the length of a token. */
const digestOf = (token: string): Buffer => createHash('sha256').update(token).digest();

/** The `Host` header cannot be trusted for this: after DNS rebinding it names the attacker's site, as `Origin` does. */
const allowsOrigin = ({ client }: Route, origin: string | undefined): boolean =>
  origin === undefined || LOOPBACK.includes(hostOf(origin) ?? '') || client.settings.origins.includes(origin);

/** The clients of one kind, found by path and token. Checks the token, the origin and the rate of each request. */
export class TokenRoutes {
  readonly #tokenTaken: Text;
  readonly #clock: Clock;
  readonly #routes = new Set<Route>();
  /** Counts all failed tokens together, since behind a proxy all callers have one address. A good token is never held up. */
  readonly #failures: RateLimiter;

  /** `tokenTaken` says what is wrong with a token that another client has on the same path. */
  constructor(clock: Clock, tokenTaken: Text) {
    this.#tokenTaken = tokenTaken;
    this.#clock = clock;
    this.#failures = new RateLimiter(clock, FAILURES_PER_MINUTE);
  }

  add(client: TokenClient): Cancel {
    const { name, path, token, rateLimit } = client.settings;
    for (const { client: other } of this.#routes) {
      if (other.settings.path === path && other.settings.token === token) throw badSetting('token', this.#tokenTaken);
      if (client.nameScope && other.nameScope === client.nameScope && other.settings.name === name)
        throw badSetting('name', t('web.mcpNameTaken'));
    }
    const route = {
      client,
      digest: digestOf(token),
      requests: new RateLimiter(this.#clock, rateLimit),
      reports: new RateLimiter(this.#clock, 1),
    };
    this.#routes.add(route);
    return () => void this.#routes.delete(route);
  }

  serves(request: WebRequest): boolean {
    return this.#routesAt(request).length > 0;
  }

  /** False when the path is not one of ours. */
  handle(request: WebRequest, response: ServerResponse): boolean {
    const [, ...query] = (request.url ?? '').split('?');
    const candidates = this.#routesAt(request);
    if (candidates.length === 0) return false;
    response.setHeader('cache-control', 'no-store');
    const route = routeOfToken(candidates, request, new URLSearchParams(query.join('?')));
    if (route) this.#admit(route, request, response);
    else this.#turnAway(candidates, request, response);
    return true;
  }

  #routesAt({ url = '' }: WebRequest): Route[] {
    const [path = ''] = url.split('?');
    return [...this.#routes].filter(({ client }) => [path, path.replace(/\/$/, '')].includes(client.settings.path));
  }

  #admit(route: Route, request: WebRequest, response: ServerResponse): void {
    const { client, requests, reports } = route;
    const foreign = !allowsOrigin(route, request.headers.origin);
    if (!foreign && requests.take()) return client.serve(request, response);
    if (reports.take()) client.onRejected(foreign ? 'bad_origin' : 'rate_limited');
    if (foreign) reject(response, 403, 'This origin is not allowed.');
    else reject(response, 429, 'Too many requests.', requests.waitSeconds);
  }

  #turnAway(candidates: Route[], request: WebRequest, response: ServerResponse): void {
    if (!this.#failures.take()) return reject(response, 429, 'Too many failed attempts.', this.#failures.waitSeconds);
    candidates[0]?.client.onRejected('bad_token');
    if (candidates.some((route) => allowsOrigin(route, request.headers.origin)))
      reject(response, 401, 'The token is missing or wrong.');
    else reject(response, 403, 'This origin is not allowed.');
  }
}

/** Only the first place that holds a token counts, and it is compared with every client's. */
function routeOfToken(candidates: Route[], { headers }: WebRequest, query: URLSearchParams): Route | undefined {
  const inHeader =
    String(headers['x-steward-token'] ?? '') || /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const digest = digestOf(inHeader ?? query.get('token') ?? '');
  const [holder] = candidates.filter((route) => timingSafeEqual(route.digest, digest));
  return inHeader !== undefined || holder?.client.settings.tokenInUrl ? holder : undefined;
}
