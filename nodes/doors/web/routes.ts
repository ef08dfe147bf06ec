import { createHash, timingSafeEqual } from 'node:crypto';
import type { ServerResponse } from 'node:http';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { RateLimiter } from '../../lib/rate-limiter.ts';
import { hostOf } from '../../lib/scrub.ts';
import { badSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { reject, type Request } from './http.ts';
import type { ClientSettings } from './settings.ts';

export type Trouble = 'bad_token' | 'bad_origin' | 'rate_limited';

export interface Client {
  settings: ClientSettings;
  /** Clients of one household need names of their own. */
  household: object;
  serve(request: Request, response: ServerResponse): void;
  /** Hears of a few requests a minute that were turned away, however many there are. */
  onTrouble(trouble: Trouble): void;
}

interface Entry {
  client: Client;
  digest: Buffer;
  requests: RateLimiter;
  complaints: RateLimiter;
}

const FAILURES_PER_MINUTE = 10;
const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];

/** Digests are of one length, so comparing them tells nothing about a token's. */
const digestOf = (token: string): Buffer => createHash('sha256').update(token).digest();

/** `Host` is no guide: after DNS rebinding it names the attacker's site, as `Origin` does. */
const takesOrigin = ({ client }: Entry, origin: string | undefined): boolean =>
  origin === undefined || LOOPBACK.includes(hostOf(origin) ?? '') || client.settings.origins.includes(origin);

/**
 * The MCP clients, or the terminals, of one Node-RED, found by path and token. Express cannot take a route away, so
 * one middleware looks here for as long as Node-RED runs.
 */
export class Routes {
  readonly #clock: Clock;
  readonly #entries = new Set<Entry>();
  /** For all strangers together, since behind a proxy they all have one address. A good token never draws on it. */
  readonly #failures: RateLimiter;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.#failures = new RateLimiter(clock, FAILURES_PER_MINUTE);
  }

  add(client: Client): Cancel {
    const { name, path, token, rateLimit } = client.settings;
    for (const { client: other } of this.#entries) {
      if (other.settings.path === path && other.settings.token === token)
        throw badSetting('token', t('web.mcpTokenTaken'));
      if (other.household === client.household && other.settings.name === name)
        throw badSetting('name', t('web.mcpNameTaken'));
    }
    const entry = {
      client,
      digest: digestOf(token),
      requests: new RateLimiter(this.#clock, rateLimit),
      complaints: new RateLimiter(this.#clock, 1),
    };
    this.#entries.add(entry);
    return () => void this.#entries.delete(entry);
  }

  /** False when the path is not one of ours. */
  take(request: Request, response: ServerResponse): boolean {
    const [path = '', ...query] = (request.url ?? '').split('?');
    const here = [...this.#entries].filter(({ client }) =>
      [path, path.replace(/\/$/, '')].includes(client.settings.path),
    );
    if (here.length === 0) return false;
    response.setHeader('cache-control', 'no-store');
    const entry = holderOfToken(here, request, new URLSearchParams(query.join('?')));
    if (entry) this.#admit(entry, request, response);
    else this.#turnAway(here, request, response);
    return true;
  }

  #admit(entry: Entry, request: Request, response: ServerResponse): void {
    const { client, requests, complaints } = entry;
    const foreign = !takesOrigin(entry, request.headers.origin);
    if (!foreign && requests.take()) return client.serve(request, response);
    if (complaints.take()) client.onTrouble(foreign ? 'bad_origin' : 'rate_limited');
    if (foreign) reject(response, 403, 'This origin is not allowed.');
    else reject(response, 429, 'Too many requests.', requests.waitSeconds);
  }

  #turnAway(here: Entry[], request: Request, response: ServerResponse): void {
    if (!this.#failures.take()) return reject(response, 429, 'Too many failed attempts.', this.#failures.waitSeconds);
    here[0]?.client.onTrouble('bad_token');
    if (here.some((entry) => takesOrigin(entry, request.headers.origin)))
      reject(response, 401, 'The token is missing or wrong.');
    else reject(response, 403, 'This origin is not allowed.');
  }
}

/** Only the first place that holds a token counts, and it is compared with every client's. */
function holderOfToken(here: Entry[], { headers }: Request, query: URLSearchParams): Entry | undefined {
  const inHeader =
    String(headers['x-steward-token'] ?? '') || /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
  const digest = digestOf(inHeader ?? query.get('token') ?? '');
  const [holder] = here.filter((entry) => timingSafeEqual(entry.digest, digest));
  return inHeader !== undefined || holder?.client.settings.tokenInUrl ? holder : undefined;
}
