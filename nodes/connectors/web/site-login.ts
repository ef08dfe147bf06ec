import { basicLoginIn } from '../../lib/basic-login.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';

/** A further host that gets a site's cookie. */
export interface CookieHost {
  hostname: string;
  /** Left out, any port. */
  port?: number | undefined;
  /** It gets the cookie of an https site over plain http too. */
  allowsHttp?: boolean | undefined;
}

/** What a site's feed and links need in order to be read. */
export interface SiteLogin {
  /** An http(s) address on the site. A login inside it goes to its origin only. */
  url: string;
  cookie?: string | undefined;
  cookieHosts?: readonly CookieHost[] | undefined;
}

/** Reads `dl.site.example`, with or without a scheme, port or path. `undefined` for what is no single host. */
export function readCookieHost(text: string): CookieHost | undefined {
  const address = text.includes('://') ? text : `https://${text}`;
  if (!/^https?:\/\/[^@]+$/i.test(address) || !URL.canParse(address)) return undefined;
  const { hostname, protocol } = new URL(address);
  if (!/^(?:[\w-]+(?:\.[\w-]+)*|\[[\da-f:]+\])$/.test(hostname)) return undefined;
  // `URL` leaves out a port that is the scheme's own.
  const port = /^[^/]*\/\/[^/?#]*:(\d+)(?:$|[/?#])/.exec(address)?.[1];
  return { hostname, port: port === undefined ? undefined : Number(port), allowsHttp: protocol === 'http:' };
}

/** True for the same origin, and for the step from http to https on the same host and the standard ports. */
const isOwnOrigin = (site: URL, url: URL): boolean =>
  site.origin === url.origin || (url.protocol === 'https:' && url.port === '' && url.host === site.host);

export const isDowngrade = (site: URL, url: URL): boolean => site.protocol === 'https:' && url.protocol === 'http:';

/** Whether an address is on the site's own origin or on one of its cookie hosts. */
export function isOnSite({ url: address, cookieHosts = [] }: SiteLogin, url: URL): boolean {
  const site = new URL(address);
  const port = Number(url.port || (url.protocol === 'https:' ? 443 : 80));
  const matches = (host: CookieHost): boolean =>
    host.hostname === url.hostname && (host.port ?? port) === port && (host.allowsHttp || !isDowngrade(site, url));
  return isOwnOrigin(site, url) || cookieHosts.some(matches);
}

/** The `Authorization` header for an address, from the first of `sites` that is its origin and has a login. */
export const authorizationFor = (url: URL, sites: readonly URL[]): string | undefined =>
  sites.map((site) => (isOwnOrigin(site, url) ? basicLoginIn(site) : undefined)).find(Boolean);

/** A cookie as people copy it, as the value of a header. Throws if it cannot be sent. */
export function cookieLine(cookie = ''): string {
  const line = cookie.trim().replace(/^cookie:\s*/i, '');
  if (/[^ -~]/.test(line)) throw new Refusal('bad_cookie', t('services.badCookie'));
  return line;
}
