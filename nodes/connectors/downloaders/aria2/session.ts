import type { Fault } from '../../../lib/fault.ts';
import type { HttpReply } from '../../../lib/http.ts';
import { isRecord, parseJson, recordOf } from '../../../lib/json.ts';
import type { Connection } from '../contract.ts';
import { addressOf } from '../shared/address.ts';
import { badReply, failedStatus, refusedPassword, rejected, wrongServer, type ClientAtHost } from '../shared/faults.ts';
import { ConnectionPool } from '../shared/connection-pool.ts';
import { shareLogin, type SharedLogin } from '../shared/login.ts';
import { textOf } from '../shared/values.ts';

export type RpcCall = [method: string, ...params: unknown[]];

const isUnauthorized = (error: unknown): boolean => isRecord(error) && error.message === 'Unauthorized';

/**
 * aria2 has no login: the secret goes with every call. A single call tests it first, so that a wrong secret is sent
 * only once.
 */
export class Aria2Session {
  readonly server: ClientAtHost;
  readonly #path: string;
  readonly #secret: string;
  readonly #pool: ConnectionPool;
  readonly #login: SharedLogin<object>;
  /** The secret was refused in mid-session. */
  #refusal: Fault | undefined;

  constructor(connection: Connection) {
    // Web pages for aria2 show its WebSocket address, which is the same endpoint.
    const url = String(connection.url ?? '').replace(/^\s*ws(s?):\/\//i, 'http$1://');
    const address = addressOf({ ...connection, url });
    const { path, host, password } = address;
    this.server = { client: 'aria2', host };
    this.#path = `${path.replace(/\/(json)?rpc$/, '')}/jsonrpc`;
    this.#secret = password;
    this.#pool = new ConnectionPool(address, connection);
    this.#login = shareLogin(connection.clock, () => this.#logIn());
  }

  get closing(): AbortSignal {
    return this.#pool.signal;
  }

  async call(...call: RpcCall): Promise<unknown> {
    const [result] = await this.callAll([call]);
    return result;
  }

  /** aria2 changes nothing between the calls of one request. */
  async callAll(calls: readonly RpcCall[]): Promise<unknown[]> {
    return (await this.tryAll(calls)).map((answer) => {
      if (Array.isArray(answer)) return answer[0] as unknown;
      throw isRecord(answer) ? rejected(this.server, textOf(answer.message)) : badReply(this.server);
    });
  }

  /** One request, or none for no calls. A call that fails stops no other. Each answer is `[result]` or an error. */
  async tryAll(calls: readonly RpcCall[]): Promise<unknown[]> {
    if (calls.length === 0) return [];
    await this.#login.get();
    if (this.#refusal) throw this.#refusal;
    const batch = calls.map(([method, ...params]) => ({ methodName: `aria2.${method}`, params: this.#signed(params) }));
    const reply = await this.#post('system.multicall', [batch]);
    if (reply.status !== 200) throw failedStatus(this.server, reply.status);
    const { result } = answerIn(reply);
    if (!Array.isArray(result) || result.length !== calls.length) throw badReply(this.server);
    if (result.some(isUnauthorized)) throw (this.#refusal = refusedPassword(this.server, this.#secret));
    return result;
  }

  close(): void {
    this.#pool.close();
  }

  async #logIn(): Promise<object> {
    const reply = await this.#post('aria2.getVersion', this.#signed([]));
    const { result, error } = answerIn(reply);
    if (isUnauthorized(error)) throw refusedPassword(this.server, this.#secret);
    if (!isRecord(result)) throw wrongServer(this.server, reply.status);
    return result;
  }

  #signed(params: unknown[]): unknown[] {
    return [`token:${this.#secret}`, ...params];
  }

  #post(method: string, params: unknown[]): Promise<HttpReply> {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method, params });
    return this.#pool.send(this.#path, { 'content-type': 'application/json' }, body);
  }
}

function answerIn({ body }: HttpReply): Record<string, unknown> {
  return recordOf(parseJson(body.toString()));
}
