import { basicLogin } from '../../../lib/basic-login.ts';
import { Fault } from '../../../lib/fault.ts';
import type { HttpReply } from '../../../lib/http.ts';
import { isRecord, parseJson } from '../../../lib/json.ts';
import { t } from '../../../locales/text.ts';
import type { Connection } from '../contract.ts';
import { addressOf } from '../shared/address.ts';
import {
  badReply,
  banned,
  failedStatus,
  missingPassword,
  rejected,
  wrongServer,
  wrongPassword,
  type ClientAtHost,
} from '../shared/faults.ts';
import { ConnectionPool } from '../shared/connection-pool.ts';
import { shareLogin, type SharedLogin } from '../shared/login.ts';
import { protocolFor, type Answer, type Arguments, type Protocol } from './protocols.ts';

interface Login {
  sessionId: string;
  protocol: Protocol;
}

const SESSION_HEADER = 'x-transmission-session-id';

/** Calls a daemon in the newest protocol that it speaks. */
export class TransmissionSession {
  readonly server: ClientAtHost;
  /** Rises with each new session id: after a restart, which renumbers the torrents, and about once an hour. */
  generation = 0;
  readonly #path: string;
  readonly #authorization: string | undefined;
  /**
   * The daemon sends a reply in pieces of 16 KB without TCP_NODELAY, so on a used socket the last piece waits 40 ms for
   * a delayed ACK (seen on the 4.1 beta). A new socket does not. HTTPS means a proxy, where keeping one is cheaper.
   */
  readonly #reusesSockets: boolean;
  readonly #pool: ConnectionPool;
  readonly #login: SharedLogin<Login>;
  /** A login that was refused in mid-session. It is handed to the shared login instead of being tried again. */
  #refusal: Fault | undefined;

  constructor(connection: Connection) {
    const address = addressOf(connection);
    const { origin, path, host, username, password } = address;
    this.server = { client: 'Transmission', host };
    this.#path = rpcPath(path);
    if (username || password) this.#authorization = basicLogin(username, password);
    this.#reusesSockets = origin.startsWith('https:');
    this.#pool = new ConnectionPool(address, connection);
    this.#login = shareLogin(connection.clock, () => this.#logIn());
  }

  async call(method: string, args: Arguments): Promise<Arguments> {
    const answer = await this.attempt(method, args);
    if (answer.result !== 'success') throw rejected(this.server, answer.result);
    return answer.arguments;
  }

  /** A failure comes as HTTP 200, with a sentence in `result`. */
  async attempt(method: string, args: Arguments): Promise<Answer> {
    let sent = await this.#send(method, args);
    // A 409 means that the call did not run.
    if (sent.reply.status === 409) sent = await this.#send(method, args);
    const { reply, protocol } = sent;
    if (reply.status !== 200) throw failedStatus(this.server, reply.status);
    const answer = protocol.decode(reply.body.toString());
    if (!answer) throw badReply(this.server);
    return answer;
  }

  close(): void {
    this.#pool.close();
  }

  async #send(method: string, args: Arguments): Promise<{ reply: HttpReply; protocol: Protocol }> {
    const login = await this.#login.get();
    const reply = await this.#post(login.protocol.encode(method, args), login.sessionId);
    const refusal = this.#refusalIn(reply);
    if (refusal?.code === 'wrong_password') this.#refusal = refusal;
    if (refusal || reply.status === 409) this.#login.expire(login);
    if (refusal) throw refusal;
    return { reply, protocol: login.protocol };
  }

  async #logIn(): Promise<Login> {
    const reply = this.#refusal ?? (await this.#post('{"method":"session-get","arguments":{"fields":["version"]}}'));
    if (reply instanceof Fault) throw reply;
    const sessionId = reply.headers[SESSION_HEADER];
    // A proxy that adds the session id itself lets the first call through.
    const passed = reply.status === 200 && isRecord(parseJson(reply.body.toString()));
    if (!passed && !(reply.status === 409 && sessionId))
      throw this.#refusalIn(reply) ?? wrongServer(this.server, reply.status);
    this.generation += 1;
    return { sessionId: sessionId ?? '', protocol: protocolFor(reply.headers['x-transmission-rpc-version']) };
  }

  #post(body: string, sessionId?: string): Promise<HttpReply> {
    const headers: Record<string, string> = { 'content-type': 'application/json' };
    if (this.#authorization) headers.authorization = this.#authorization;
    if (!this.#reusesSockets) headers.connection = 'close';
    if (sessionId) headers[SESSION_HEADER] = sessionId;
    return this.#pool.send(this.#path, headers, body);
  }

  #refusalIn({ status, body, headers }: HttpReply): Fault | undefined {
    const { host } = this.server;
    if (status === 401) {
      const challenge = headers['www-authenticate'];
      if (!challenge) return wrongServer(this.server, status);
      if (!/transmission/i.test(challenge)) return new Fault('wrong_password', t('proxy.refused', { host }));
      return this.#authorization ? wrongPassword(this.server) : missingPassword(this.server);
    }
    if (status === 421) {
      return new Fault('wrong_url', t('downloaders.transmissionHostRefused', { host }));
    }
    if (status !== 403) return undefined;
    if (body.includes('unsuccessful login')) return banned(this.server);
    if (!/transmission/i.test(headers.server ?? '') && !body.includes('whitelist'))
      return wrongServer(this.server, status);
    return new Fault('rejected', t('downloaders.addressNotAllowed', { host }));
  }
}

/** `web` and `rpc` sit side by side, under `/transmission/` unless `rpc-url` moves them. */
function rpcPath(pasted: string): string {
  const base = /^(.*)\/(?:rpc|web(?:\/index\.html)?)$/.exec(pasted)?.[1];
  if (base !== undefined) return `${base}/rpc`;
  return pasted.endsWith('/transmission') ? `${pasted}/rpc` : `${pasted}/transmission/rpc`;
}
