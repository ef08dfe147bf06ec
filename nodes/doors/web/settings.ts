import { plain } from '../../lib/plain.ts';
import { badSetting, countSetting, flagSetting, listSetting, textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';

export interface ClientSettings {
  name: string;
  path: string;
  role: string;
  extraTools: string[];
  token: string;
  tokenInUrl: boolean;
  origins: string[];
  /** Requests a minute. */
  rateLimit: number;
}

const SHORTEST_TOKEN = 16;

function readToken(saved: string | undefined): string {
  const token = saved?.trim() ?? '';
  if (token.length >= SHORTEST_TOKEN && /^[!-~]+$/.test(token)) return token;
  throw badSetting('token', t('web.badToken', { least: SHORTEST_TOKEN }));
}

function readPath(value: unknown): string {
  const path = `/${(textSetting(value) ?? '').split('/').filter(Boolean).join('/')}`;
  if (/^(\/[\w~-][\w.~-]*)+$/.test(path)) return path;
  throw badSetting('path', t('web.badPath'));
}

function readOrigin(text: string): string {
  const origin = text.toLowerCase().replace(/\/$/, '');
  if (/^[a-z][a-z\d+.-]*:\/\/[^\s/*?#@]+$/.test(origin)) return origin;
  const shown = plain(text, 40);
  throw badSetting('origins:', t('web.badOrigin', { origin: shown }));
}

/** `saved` has its defaults filled in. A node with no name goes by its id. */
export function readClientSettings(
  saved: Record<string, unknown>,
  token: string | undefined,
  id: string,
): ClientSettings {
  const name = textSetting(saved.name) ?? id;
  if (name.length > 100) throw badSetting('name', t('web.nameTooLong'));
  return {
    name,
    path: readPath(saved.path),
    role: textSetting(saved.role) ?? '',
    extraTools: listSetting(saved.extraTools),
    token: readToken(token),
    tokenInUrl: flagSetting(saved.tokenInUrl, 'tokenInUrl'),
    origins: listSetting(saved.origins).map(readOrigin),
    rateLimit: countSetting(saved.rateLimit, 'rateLimit', 1) ?? 1,
  };
}
