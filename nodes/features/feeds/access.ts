import { unescape } from 'node:querystring';
import { authorizationFor, isOnSite, type SiteLogin } from '../../connectors/web/site-login.ts';
import { isSecretParameter } from '../../lib/secret-names.ts';

/** A feed's address, and what it and its links need to be read. */
export type FeedAccess = SiteLogin;

/** An add that is about to fetch its link. */
interface StartedAdd {
  link: string;
  useLogin(login: SiteLogin): void;
}

export const looksLikeAKey = (part: string): boolean => /^[\w+=-]{16,}$/.test(part) && /\d/.test(part);

/** The parts of a feed's address and cookie that would be secrets by themselves. Ordinary words are left alone. */
export function secretsOf({ url, cookie = '' }: FeedAccess): string[] {
  const { password, pathname, searchParams } = new URL(url);
  const cookies = cookie.split(';').map((pair) => [pair.split('=', 1).join(), pair.replace(/^[^=]*=/, '').trim()]);
  const values = [...searchParams, ...cookies].flatMap(([name = '', value = '']) =>
    isSecretParameter(name) || looksLikeAKey(value) ? [value] : [],
  );
  return [url, cookie, password, unescape(password), ...values, ...pathname.split(/[/.]/).filter(looksLikeAKey)];
}

/**
 * Gives an add the login of a feed that listed its link. One that has nothing for the link's host is given too, so that
 * a fault can say that its cookie was not sent.
 */
export function lendAccess(listedBy: readonly FeedAccess[], add: StartedAdd): void {
  if (!URL.canParse(add.link)) return;
  const link = new URL(add.link);
  const applies = (access: FeedAccess): boolean =>
    (Boolean(access.cookie) && isOnSite(access, link)) || authorizationFor(link, [new URL(access.url)]) !== undefined;
  const access = listedBy.find(applies) ?? listedBy.find(({ cookie }) => cookie);
  if (access) add.useLogin(access);
}
