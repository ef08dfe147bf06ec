import { lookup } from 'node:dns/promises';
import { isIP } from 'node:net';
import os from 'node:os';
import { KINDS } from './kinds.ts';
import { addressOf } from './shared/address.ts';

/** Where a client is, without the differences in how its URL is written. */
export interface ClientLocation {
  kind: string;
  host: string;
  port: number;
  /** Under a reverse proxy. It may hold a key, so it is never shown. */
  path: string;
}

const THIS_MACHINE = 'localhost';
/** What the adapters add to a URL, or take off it. */
const CLIENTS_OWN_PATH = /\/(api\/v2(\/.*)?|index\.html|transmission(\/(web|rpc)(\/.*)?)?|json|jsonrpc|rpc|web)$/;

function tidyHost(name: string): string {
  const host = name.replace(/^\[|\]$|\.$/g, '');
  const isLoopback = /^(.+\.)?localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^::1?$|^::ffff:7f..:/.test(host);
  return isLoopback ? THIS_MACHINE : host;
}

/** `undefined` for a URL that cannot be read. */
export function locationOf(kind: string, url: string, ca?: string): ClientLocation | undefined {
  try {
    const plainUrl = KINDS.get(kind)?.plainUrlOf?.(url) ?? url;
    const { origin, path } = addressOf({ url: plainUrl.replace(/^ws(?=s?:\/\/)/i, 'http'), ca });
    const { hostname, port, protocol } = new URL(origin);
    return {
      kind,
      host: tidyHost(hostname),
      port: Number(port || (protocol === 'https:' ? 443 : 80)),
      path: path.replace(CLIENTS_OWN_PATH, ''),
    };
  } catch {
    return undefined;
  }
}

/** Whether two locations are one client if their hosts are one machine. */
export const differOnlyInHost = (a: ClientLocation, b: ClientLocation): boolean =>
  a.kind === b.kind && a.port === b.port && a.path === b.path;

/** A host's IP addresses, with one name for all of this machine's. Rejects if it cannot be looked up. */
export async function addressesOf(host: string): Promise<string[]> {
  const found = host === THIS_MACHINE || isIP(host) ? [{ address: host }] : await lookup(host, { all: true });
  const own = Object.values(os.networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
  return found.map(({ address }) => (own.includes(address) ? THIS_MACHINE : tidyHost(address)));
}
