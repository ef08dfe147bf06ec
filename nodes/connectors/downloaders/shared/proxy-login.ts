import { basicLogin } from '../../../lib/basic-login.ts';
import { Fault } from '../../../lib/fault.ts';
import type { HttpReply } from '../../../lib/http.ts';
import { t } from '../../../locales/text.ts';
import type { Connection } from '../contract.ts';
import type { ClientAddress } from './address.ts';

type Headers = Record<string, string>;

const challengeIn = ({ status, headers }: HttpReply): string =>
  (status === 401 && /\bbasic\b.*/i.exec(headers['www-authenticate'] ?? '')?.[0]) || '';

/**
 * The basic login of a reverse proxy in front of a client. It takes the place of the client's own `Authorization`
 * header, since a request has only one.
 */
export class ProxyLogin {
  /** A login inside the URL may be meant for the client, so it is sent only once a proxy has asked for one. */
  isInUse: boolean;
  readonly #authorization: string | undefined;
  readonly #host: string;
  /** A refused login is not sent again, since proxies ban an address too. */
  #refusal: Fault | undefined;

  constructor({ host, loginInUrl }: ClientAddress, { proxyUsername = '', proxyPassword = '' }: Connection) {
    this.isInUse = proxyUsername !== '' || proxyPassword !== '';
    this.#authorization = this.isInUse ? basicLogin(proxyUsername, proxyPassword) : loginInUrl;
    this.#host = host;
  }

  async send(headers: Headers, request: (headers: Headers) => Promise<HttpReply>): Promise<HttpReply> {
    const authorization = this.#authorization;
    if (authorization === undefined || authorization === headers.authorization) return request(headers);
    if (this.#refusal) throw this.#refusal;
    if (!this.isInUse) {
      const reply = await request(headers);
      if (!challengeIn(reply)) return reply;
      this.isInUse = true;
    }
    const reply = await request({ ...headers, authorization });
    const challenge = challengeIn(reply);
    if (!challenge) return reply;
    const id = /realm="?transmission/i.test(challenge) ? 'proxy.refusedByTransmission' : 'proxy.refused';
    throw (this.#refusal = new Fault('wrong_password', t(id, { host: this.#host })));
  }
}
