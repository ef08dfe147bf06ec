import { Fault } from '../../../lib/fault.ts';
import type { HttpReply } from '../../../lib/http.ts';
import { parseJson } from '../../../lib/json.ts';
import { t } from '../../../locales/text.ts';
import type { Connection } from '../contract.ts';
import { addressOf, type ClientAddress } from '../shared/address.ts';
import {
  badReply,
  banned,
  failedStatus,
  missingPassword,
  wrongServer,
  wrongPassword,
  type ClientAtHost,
} from '../shared/faults.ts';
import { ConnectionPool } from '../shared/connection-pool.ts';
import { shareLogin, type SharedLogin } from '../shared/login.ts';

export type RequestForm = Record<string, string> | FormData;

/** One login's cookies. The name is `SID`, `QBT_SID_<port>` since 5.2, or whatever the user set. */
type CookieJar = Map<string, string>;

const VERSION = /^v?\d+\.\d+[\w.+-]{0,30}$/;

const isSuccess = (reply: HttpReply): boolean => reply.status >= 200 && reply.status < 300;

/** Calls to the Web API, logged in. */
export class QbittorrentSession {
  readonly server: ClientAtHost;
  readonly #address: ClientAddress;
  readonly #base: string;
  readonly #apiKey: string;
  readonly #pool: ConnectionPool;
  readonly #login: SharedLogin<CookieJar>;

  constructor(connection: Connection) {
    this.#address = addressOf(connection);
    this.#base = `${this.#address.path.replace(/\/(api\/v2(\/.*)?|index\.html)$/, '')}/api/v2/`;
    this.#apiKey = connection.apiKey?.trim() ?? '';
    if (/[^!-~]/.test(this.#apiKey)) {
      throw new Fault('bad_setting', t('downloaders.malformedApiKey'));
    }
    this.server = { client: 'qBittorrent', host: this.#address.host };
    this.#pool = new ConnectionPool(this.#address, connection);
    this.#login = shareLogin(connection.clock, () => this.#logIn());
  }

  get closing(): AbortSignal {
    return this.#pool.signal;
  }

  /** Gives any status but 401. A 403 means that the call did not run, so it is sent again after one new login. */
  async send(endpoint: string, form?: RequestForm): Promise<HttpReply> {
    const jar = await this.#login.get();
    let reply = await this.#request(jar, endpoint, form);
    if (reply.status === 403) {
      this.#login.expire(jar);
      reply = await this.#request(await this.#login.get(), endpoint, form);
    }
    if (reply.status === 401) throw this.#unauthorized(reply);
    return reply;
  }

  /** The body of a reply that reports success. */
  bodyOf(reply: HttpReply): string {
    if (!isSuccess(reply)) throw failedStatus(this.server, reply.status);
    return reply.body.toString();
  }

  jsonOf<Shape>(reply: HttpReply, isShape: (value: unknown) => value is Shape): Shape {
    const value = parseJson(this.bodyOf(reply));
    if (!isShape(value)) throw badReply(this.server);
    return value;
  }

  async version(): Promise<string> {
    const version = this.bodyOf(await this.send('app/version')).trim();
    if (!VERSION.test(version)) throw badReply(this.server);
    return version.replace(/^v/, '');
  }

  close(): void {
    this.#pool.close();
  }

  async #logIn(): Promise<CookieJar> {
    const jar: CookieJar = new Map();
    // Asking first costs no attempt. It shows whether a login is needed, keeps the password from a server that is not
    // qBittorrent, and tells the 401 for a foreign Host from the 401 that 5.2 gives a wrong password.
    const probe = await this.#request(jar, 'app/version');
    if (probe.status === 200 && VERSION.test(probe.body.toString().trim())) return jar;
    if (probe.status === 401) throw this.#unauthorized(probe);
    if (probe.status !== 403) throw wrongServer(this.server, probe.status);
    const { username, password, host } = this.#address;
    if (this.#apiKey && !this.#pool.sendsProxyLogin) throw wrongKey(this.server);
    if (this.#apiKey && !password) throw new Fault('wrong_password', t('proxy.keyCannotPass', { host }));
    if (!password) throw missingPassword(this.server);

    const reply = await this.#request(jar, 'auth/login', { username, password });
    const verdict = reply.body.toString().trim();
    if (reply.status === 204 || (reply.status === 200 && verdict === 'Ok.')) return jar;
    if (reply.status === 401 || (reply.status === 200 && verdict === 'Fails.')) throw wrongPassword(this.server);
    throw reply.status === 403 ? banned(this.server) : wrongServer(this.server, reply.status);
  }

  async #request(jar: CookieJar, endpoint: string, form?: RequestForm): Promise<HttpReply> {
    const headers: Record<string, string> = {};
    if (this.#apiKey) headers.authorization = `Bearer ${this.#apiKey}`;
    if (jar.size > 0) headers.cookie = [...jar.values()].join('; ');
    const body = form === undefined || form instanceof FormData ? form : encode(form);
    if (typeof body === 'string') headers['content-type'] = 'application/x-www-form-urlencoded';
    const reply = await this.#pool.send(this.#base + endpoint, headers, body);
    // With authentication bypassed any reply can open a session, and deltas need its cookie.
    for (const cookie of reply.cookies) {
      const [pair = '', name] = /^([^=;]+)=[^;]*/.exec(cookie) ?? [];
      if (name) jar.set(name, pair);
    }
    return reply;
  }

  #unauthorized(reply: HttpReply): Fault {
    const { host } = this.server;
    if (reply.headers['www-authenticate']) return wrongServer(this.server, reply.status);
    // From 5.2, a proxy's login that is passed on counts as a wrong password, so it must not be tried again.
    if (this.#pool.sendsProxyLogin) return new Fault('wrong_password', t('proxy.refusedByQbittorrent', { host }));
    return new Fault('wrong_url', t('downloaders.qbittorrentHostRefused', { host }));
  }
}

/** A space goes as %20, which every version reads the same way. */
const encode = (form: Record<string, string>): string => new URLSearchParams(form).toString().replaceAll('+', '%20');

const wrongKey = ({ host }: ClientAtHost): Fault => new Fault('wrong_password', t('downloaders.wrongApiKey', { host }));
