import { basicLoginIn } from '../../../lib/basic-login.ts';
import { Fault } from '../../../lib/fault.ts';
import { hostOf } from '../../../lib/scrub.ts';
import { t } from '../../../locales/text.ts';
import type { Connection } from '../contract.ts';

export interface ClientAddress {
  origin: string;
  /** Empty, or a sub-path without a trailing slash. It may hold a key, so it is never shown. */
  path: string;
  /** What a fault may name. */
  host: string;
  username: string;
  password: string;
  /** As an `Authorization` header. */
  loginInUrl: string | undefined;
}

/** Reads a URL as people paste it. A login inside it fills in for settings that are left empty. */
export function addressOf(connection: Pick<Connection, 'url' | 'ca' | 'username' | 'password'>): ClientAddress {
  const text = String(connection.url ?? '').trim();
  const secure = Boolean(connection.ca?.trim());
  const pasted = /^[a-z][a-z\d+.-]*:\/\//i.test(text)
    ? text
    : `${secure ? 'https' : 'http'}://${text.replace(/^\/\//, '')}`;
  const url = URL.canParse(pasted) && !/^(\/[^/]|https?:?\/[^/]|https?\/\/)/i.test(text) ? new URL(pasted) : undefined;
  // A stray @ means that an unescaped password was taken for the host and path.
  if (!url || !/^https?:$/.test(url.protocol) || `${url.pathname}${url.search}${url.hash}`.includes('@')) {
    throw new Fault('bad_setting', t('downloaders.badUrl'));
  }
  if (secure && url.protocol === 'http:') {
    throw new Fault('bad_setting', t('downloaders.certificateWithoutHttps'));
  }
  return {
    origin: url.origin,
    path: url.pathname.replace(/\/{2,}/g, '/').replace(/\/$/, ''),
    host: hostOf(url.origin) ?? '?',
    username: connection.username || decoded(url.username),
    password: connection.password || decoded(url.password),
    loginInUrl: basicLoginIn(url),
  };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}
