import { readCookieHost, type CookieHost } from '../../connectors/web/site-login.ts';
import { hostOf } from '../../lib/scrub.ts';
import { badSetting, listSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { NodeSettings } from '../kit/define.ts';

function offsetMinutes(value: unknown): number | undefined {
  const text = textSetting(value);
  if (text === undefined) return undefined;
  const [, sign, hours, minutes = 0] = /^(?:utc|gmt)?\s*([+-]?)(0?\d|1[0-4])(?::?([0-5]\d))?$/i.exec(text) ?? [];
  if (hours === undefined) throw badSetting('utcOffset', t('nodes.badUtcOffset'));
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function cookieHostsOf(value: unknown): CookieHost[] {
  return listSetting(value)
    .flatMap((each) => each.split(/\s+/))
    .map((text) => {
      const host = readCookieHost(text);
      if (!host) throw badSetting('cookieHosts', t('services.notCookieHosts'));
      return host;
    });
}

/** Where a feed is, and how to read it. */
export function readSource({ config, credentials }: NodeSettings) {
  const url = credentials.url?.trim() ?? '';
  const host = /^https?:\/\//i.test(url) ? hostOf(url) : null;
  if (host === null) throw badSetting('url', t('nodes.notFeedUrl'));
  const name = textSetting(config.name) ?? host;
  return {
    name,
    url,
    cookie: credentials.cookie,
    cookieHosts: cookieHostsOf(config.cookieHosts),
    zoneOffsetMinutes: offsetMinutes(config.utcOffset),
  };
}
