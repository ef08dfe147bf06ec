import { Fault } from '../../../lib/fault.ts';
import { recordOf } from '../../../lib/json.ts';
import { isAbsolute, joinPath, tidyPath } from '../../../lib/paths.ts';
import { chunksOf } from '../../../lib/slices.ts';
import { t } from '../../../locales/text.ts';
import type { Connection } from '../contract.ts';
import { badReply, failedStatus, missingPassword, rejected, wrongPassword, wrongServer } from '../shared/faults.ts';
import type { ClientAtHost } from '../shared/faults.ts';
import { shareLogin, type SharedLogin } from '../shared/login.ts';
import { listOf, textOf } from '../shared/values.ts';
import { openTransport, type Transport } from './transport.ts';
import { decodeResponse, encodeCall, type Answer, type Value } from './xml-rpc.ts';

/** The first parameter is a torrent's id, or `''` for the client. rTorrent takes the others as data, except in `load.*`. */
export type RpcCall = [method: string, ...params: Value[]];

interface Login {
  path: string;
  /** What rTorrent's relative paths, and its `~`, stand for. */
  workingFolder: string;
  home: string;
}

/** rTorrent refuses a request of more than 512 KiB, unless that is raised. */
const CALLS_AT_ONCE = 1000;

const batchOf = (calls: readonly RpcCall[]): Value => calls.map(([methodName, ...params]) => ({ methodName, params }));

/** rTorrent has no login, but a web server in front of it may. A first call tests that, and finds the endpoint. */
export class RtorrentSession {
  readonly server: ClientAtHost;
  readonly #transport: Transport;
  readonly #login: SharedLogin<Login>;
  /** The login was refused, which is not tried again. */
  #refusal: Fault | undefined;

  constructor(connection: Connection) {
    this.#transport = openTransport(connection);
    this.server = { client: 'rTorrent', host: this.#transport.host };
    this.#login = shareLogin(connection.clock, () => this.#logIn());
  }

  get closing(): AbortSignal {
    return this.#transport.closing;
  }

  async call(...[method, ...params]: RpcCall): Promise<unknown> {
    const { status, answer } = await this.#post((await this.#login.get()).path, encodeCall(method, params));
    if (status !== 200) throw failedStatus(this.server, status);
    if (!answer) throw badReply(this.server);
    if ('fault' in answer) throw rejected(this.server, textOf(recordOf(answer.fault).faultString));
    return answer.result;
  }

  /** Each call's result, or `undefined` for one whose torrent has gone. Any other fault rejects, after all have run. */
  async callAll(calls: readonly RpcCall[]): Promise<unknown[]> {
    const answers: unknown[] = [];
    for (const chunk of chunksOf(calls, CALLS_AT_ONCE)) {
      const result = listOf(await this.call('system.multicall', batchOf(chunk)));
      if (result.length !== chunk.length) throw badReply(this.server);
      answers.push(...result);
    }
    return answers.map((answer) => {
      if (Array.isArray(answer)) return answer[0] as unknown;
      const reason = textOf(recordOf(answer).faultString);
      if (!/info-hash/i.test(reason)) throw rejected(this.server, reason);
      return undefined;
    });
  }

  /** Gives a function that makes one of rTorrent's paths a full one. */
  async pathResolver(): Promise<(path: string) => string> {
    const { workingFolder, home } = await this.#login.get();
    return (path) =>
      isAbsolute(path)
        ? tidyPath(path)
        : /^~(\/|$)/.test(path)
          ? joinPath(home, `.${path.slice(1)}`)
          : joinPath(workingFolder, path);
  }

  close(): void {
    this.#transport.close();
  }

  async #logIn(): Promise<Login> {
    const call = encodeCall('system.multicall', [batchOf([['system.cwd'], ['system.env', '', 'HOME']])]);
    let worstStatus = 0;
    for (const path of this.#transport.paths) {
      const { status, answer } = await this.#post(path, call);
      const [workingFolder, home] = answer && 'result' in answer ? listOf(answer.result).map(listOf) : [];
      if (workingFolder) return { path, workingFolder: textOf(workingFolder[0]), home: textOf(home?.[0]) };
      worstStatus = Math.max(worstStatus, status);
    }
    throw wrongServer(this.server, worstStatus);
  }

  async #post(path: string, call: string): Promise<{ status: number; answer: Answer | undefined }> {
    if (this.#refusal) throw this.#refusal;
    const { status, headers, body } = await this.#transport.post(path, call);
    const challenge = status === 401 ? (headers['www-authenticate'] ?? '') : '';
    if (/\bbasic\b/i.test(challenge))
      throw (this.#refusal = (this.#transport.hasLogin ? wrongPassword : missingPassword)(this.server));
    if (/\bdigest\b/i.test(challenge))
      throw (this.#refusal = new Fault('wrong_url', t('downloaders.digestLogin', { host: this.server.host })));
    return { status, answer: await decodeResponse(body.toString()).catch(() => undefined) };
  }
}
