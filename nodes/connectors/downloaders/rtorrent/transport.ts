import { setMaxListeners } from 'node:events';
import { basicLogin } from '../../../lib/basic-login.ts';
import type { HttpReply } from '../../../lib/http.ts';
import type { Connection } from '../contract.ts';
import { addressOf } from '../shared/address.ts';
import { ConnectionPool } from '../shared/connection-pool.ts';
import { exchangeScgi, httpUrlOf, scgiAddressOf, type ScgiAddress } from './scgi.ts';

/** Carries XML-RPC to rTorrent. */
export interface Transport {
  host: string;
  /** Where it may answer, the likeliest first. */
  paths: string[];
  hasLogin: boolean;
  closing: AbortSignal;
  post(path: string, body: string): Promise<Pick<HttpReply, 'status' | 'headers' | 'body'>>;
  close(): void;
}

const RUTORRENT_PLUGIN = '/plugins/httprpc/action.php';

/** People paste the endpoint, ruTorrent's page, or only the host. */
function pathsFor(pasted: string): string[] {
  const path = pasted.replace(/\/index\.(html|php)$/i, '');
  if (/(\.php|rpc\d*)$/i.test(path)) return [path];
  if (/rutorrent$/i.test(path)) return [path + RUTORRENT_PLUGIN, `${path}/plugins/rpc/rpc.php`];
  return [`${path}/RPC2`, path + RUTORRENT_PLUGIN, `${path}/rutorrent${RUTORRENT_PLUGIN}`, path || '/'];
}

/** The URL without what tells one way to an rTorrent from another on the same port. */
export function plainUrlOf(url: string): string {
  const scgi = scgiAddressOf(url);
  return scgi ? httpUrlOf(scgi) : url.replace(/(\/RPC2|(\/rutorrent)?\/plugins\/\w+\/\w+\.php|\/rutorrent)\/?$/i, '');
}

function overHttp(connection: Connection): Transport {
  const address = addressOf(connection);
  const { host, path, username, password } = address;
  const pool = new ConnectionPool(address, connection);
  const hasLogin = username !== '' || password !== '';
  const headers = { 'content-type': 'text/xml', ...(hasLogin && { authorization: basicLogin(username, password) }) };
  const post: Transport['post'] = (at, body) => pool.send(at, headers, body);
  return { host, paths: pathsFor(path), hasLogin, closing: pool.signal, post, close: () => pool.close() };
}

function overScgi(address: ScgiAddress, { timeoutMs }: Connection): Transport {
  const closing = new AbortController();
  const { signal } = closing;
  setMaxListeners(0, signal);
  const post: Transport['post'] = (_path, body) => exchangeScgi(address, body, { timeoutMs, signal });
  const host = new URL(httpUrlOf(address)).hostname;
  return { host, paths: [''], hasLogin: false, closing: signal, post, close: () => closing.abort() };
}

export function openTransport(connection: Connection): Transport {
  const scgi = scgiAddressOf(String(connection.url ?? ''));
  return scgi ? overScgi(scgi, connection) : overHttp(connection);
}
