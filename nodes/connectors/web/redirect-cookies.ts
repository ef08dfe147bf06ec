import type { CookieJar } from 'tough-cookie';

const nameOf = (pair: string): string => pair.split('=', 1).join().trim();

/**
 * The cookies that servers set during one chain of redirects. Each scope has a jar of its own, since a jar alone would
 * share a cookie between ports, and between hosts that the owner has not named.
 */
export class RedirectCookies {
  readonly #jars = new Map<string, CookieJar>();

  async keep(scope: string, url: URL, setCookies: readonly string[]): Promise<void> {
    if (setCookies.length === 0) return;
    const { CookieJar } = await import('tough-cookie');
    const jar = this.#jars.get(scope) ?? new CookieJar(undefined, { looseMode: true });
    this.#jars.set(scope, jar);
    for (const cookie of setCookies) await jar.setCookie(cookie, url, { ignoreError: true });
  }

  /** The `Cookie` header for a request. What a server has set replaces a cookie of that name in `configured`. */
  async header(scope: string, url: URL, configured: string): Promise<string> {
    const set = (await this.#jars.get(scope)?.getCookies(url)) ?? [];
    if (set.length === 0) return configured;
    const kept = configured.split(/;\s*/).filter((pair) => pair !== '' && !set.some(({ key }) => key === nameOf(pair)));
    return [...kept, ...set.map((cookie) => cookie.cookieString())].join('; ');
  }
}
