import { sleep, systemClock } from '../../../lib/clock.ts';
import { Fault } from '../../../lib/fault.ts';
import type { HttpReply } from '../../../lib/http.ts';
import { isRecord, parseJson } from '../../../lib/json.ts';
import { t } from '../../../locales/text.ts';
import type { Connection } from '../contract.ts';
import { addressOf } from '../shared/address.ts';
import { badReply, failedStatus, refusedPassword, rejected, wrongServer, type ClientAtHost } from '../shared/faults.ts';
import { ConnectionPool } from '../shared/connection-pool.ts';
import { shareLogin, type SharedLogin } from '../shared/login.ts';
import { listOf, textOf } from '../shared/values.ts';

interface Login {
  cookie: string;
}

/** A failure comes as HTTP 200. */
interface Answer {
  result: unknown;
  error: { code: unknown; message: string } | undefined;
}

const NOT_LOGGED_IN = 1;
const UNKNOWN_METHOD = 2;
/** When somebody else has just connected it, the web page learns the daemon's methods a moment later. */
const METHOD_WAITS_MS = [200, 800];

/** Calls to deluge-web, which has a login of its own and passes them on to the daemon that it is connected to. */
export class DelugeSession {
  readonly server: ClientAtHost;
  readonly #path: string;
  readonly #password: string;
  readonly #pool: ConnectionPool;
  readonly #login: SharedLogin<Login>;
  #connecting: Promise<void> | undefined;

  constructor(connection: Connection) {
    const address = addressOf(connection);
    const { path, host, password } = address;
    this.server = { client: 'Deluge', host };
    this.#path = `${path.replace(/\/(json|index\.html)$/, '')}/json`;
    this.#password = password;
    this.#pool = new ConnectionPool(address, connection);
    this.#login = shareLogin(connection.clock, () => this.#logIn());
  }

  get closing(): AbortSignal {
    return this.#pool.signal;
  }

  async call(method: string, ...params: unknown[]): Promise<unknown> {
    // A call to a daemon that has gone is never answered, so the connection is checked each time.
    await (this.#connecting ??= this.#connect().finally(() => (this.#connecting = undefined)));
    let answer = await this.#ask(method, params);
    for (const waitMs of METHOD_WAITS_MS) {
      if (answer.error?.code !== UNKNOWN_METHOD) break;
      await sleep(systemClock, waitMs, this.closing);
      answer = await this.#ask(method, params);
    }
    return this.#resultOf(answer);
  }

  close(): void {
    this.#pool.close();
  }

  #resultOf({ result, error }: Answer): unknown {
    if (!error) return result;
    // The sentence comes last, after a Python traceback.
    throw rejected(this.server, /.*(?:'>|Error): ([^\n]*)/s.exec(error.message.slice(-2000))?.[1] ?? error.message);
  }

  async #ask(method: string, params: unknown[]): Promise<Answer> {
    const send = async ({ cookie }: Login): Promise<Answer> => {
      const reply = await this.#post(method, params, cookie);
      if (reply.status !== 200) throw failedStatus(this.server, reply.status);
      const answer = answerIn(reply);
      if (!answer) throw badReply(this.server);
      return answer;
    };
    const login = await this.#login.get();
    const answer = await send(login);
    if (answer.error?.code !== NOT_LOGGED_IN) return answer;
    this.#login.expire(login);
    return send(await this.#login.get());
  }

  async #logIn(): Promise<Login> {
    const reply = await this.#post('auth.login', [this.#password]);
    const result = reply.status === 200 ? answerIn(reply)?.result : undefined;
    if (result === false) throw refusedPassword(this.server, this.#password);
    if (result !== true) throw wrongServer(this.server, reply.status);
    return { cookie: reply.cookies.map((cookie) => cookie.split(';')[0]).join('; ') };
  }

  /** The web page does not connect to its daemon by itself, nor again after the daemon restarts. */
  async #connect(): Promise<void> {
    const web = async (method: string, ...params: unknown[]): Promise<unknown> =>
      this.#resultOf(await this.#ask(`web.${method}`, params));
    if ((await web('connected')) === true) return;
    const { host } = this.server;
    const daemons = listOf(await web('get_hosts'));
    // A guess could send a deletion to another machine.
    if (daemons.length !== 1) {
      throw new Fault('unreachable', t('downloaders.noDaemonChosen', { host }));
    }
    await web('connect', listOf(daemons[0])[0]);
    if ((await web('connected')) === true) return;
    throw new Fault('unreachable', t('downloaders.daemonUnreachable', { host }));
  }

  #post(method: string, params: unknown[], cookie?: string): Promise<HttpReply> {
    // 2.0 refuses a content type that names a charset.
    const headers = { 'content-type': 'application/json', ...(cookie && { cookie }) };
    return this.#pool.send(this.#path, headers, JSON.stringify({ id: 1, method, params }));
  }
}

function answerIn({ body }: HttpReply): Answer | undefined {
  const answer = parseJson(body.toString());
  if (!isRecord(answer) || !('result' in answer)) return undefined;
  const { result, error } = answer;
  return { result, error: isRecord(error) ? { code: error.code, message: textOf(error.message) } : undefined };
}
