import { setMaxListeners } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import { exchange, type HttpReply, type HttpRequest } from '../../../lib/http.ts';
import type { Connection } from '../contract.ts';
import type { ClientAddress } from './address.ts';
import { ProxyLogin } from './proxy-login.ts';
import { certificatesOf } from './trust.ts';

/** A full list of 50,000 torrents from qBittorrent 5, with long names and trackers, is about half of this. */
export const MAX_REPLY_BYTES = 256 * 1024 * 1024;
/** qBittorrent drops a socket that idles for 7 s. Closing ours first means that no call is sent into a dying one. */
const IDLE_SOCKET_MS = 4000;
const MAX_SOCKETS = 8;
/** What axios sets for each request. Any other value costs two system calls a request. */
const KEEP_ALIVE_MS = 60_000;

/** The kept-alive sockets to one downloader. */
export class ConnectionPool {
  readonly #origin: string;
  readonly #timeoutMs: number;
  readonly #agent: http.Agent;
  readonly #proxyLogin: ProxyLogin;
  readonly #closing = new AbortController();

  constructor(address: ClientAddress, connection: Connection) {
    const [{ origin }, { timeoutMs, ca }] = [address, connection];
    this.#proxyLogin = new ProxyLogin(address, connection);
    this.#origin = origin;
    this.#timeoutMs = timeoutMs;
    const options = {
      keepAlive: true,
      keepAliveMsecs: KEEP_ALIVE_MS,
      timeout: IDLE_SOCKET_MS,
      maxSockets: MAX_SOCKETS,
    };
    this.#agent = origin.startsWith('https:')
      ? new https.Agent({ ...options, ...(ca?.trim() && { ca: certificatesOf(ca) }) })
      : new http.Agent(options);
    setMaxListeners(0, this.#closing.signal);
  }

  get signal(): AbortSignal {
    return this.#closing.signal;
  }

  get sendsProxyLogin(): boolean {
    return this.#proxyLogin.isInUse;
  }

  /** A request with a body is a POST. */
  send(path: string, headers: Record<string, string>, body?: HttpRequest['body']): Promise<HttpReply> {
    return this.#proxyLogin.send(headers, (withLogin) =>
      exchange({
        url: this.#origin + path,
        method: body === undefined ? 'GET' : 'POST',
        headers: withLogin,
        body,
        timeoutMs: this.#timeoutMs,
        maxBytes: MAX_REPLY_BYTES,
        signal: this.signal,
        agent: this.#agent,
      }),
    );
  }

  close(): void {
    this.#closing.abort();
    this.#agent.destroy();
  }
}
