import { badSetting, countSetting, flagSetting, listSetting, textSetting } from '../../lib/settings.ts';
import { plain } from '../../lib/plain.ts';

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
  throw badSetting(
    'token',
    `must be ${SHORTEST_TOKEN} or more ASCII characters, no spaces; press Generate`,
    `必须是至少 ${SHORTEST_TOKEN} 个不含空格的 ASCII 字符，请点击“生成”`,
  );
}

function readPath(value: unknown): string {
  const path = `/${(textSetting(value) ?? '').split('/').filter(Boolean).join('/')}`;
  if (/^(\/[\w~-][\w.~-]*)+$/.test(path)) return path;
  throw badSetting('path', 'must be a plain path, such as steward/mcp', '必须是普通路径，例如 steward/mcp');
}

function readOrigin(text: string): string {
  const origin = text.toLowerCase().replace(/\/$/, '');
  if (/^[a-z][a-z\d+.-]*:\/\/[^\s/*?#@]+$/.test(origin)) return origin;
  const shown = plain(text, 40);
  throw badSetting('origins:', `"${shown}" must be a scheme and a host`, `“${shown}”必须由协议和主机名组成`);
}

/** `saved` has its defaults filled in. A node with no name goes by its id. */
export function readClientSettings(
  saved: Record<string, unknown>,
  token: string | undefined,
  id: string,
): ClientSettings {
  const name = textSetting(saved.name) ?? id;
  if (name.length > 100) throw badSetting('name', 'must be at most 100 characters', '不能超过 100 个字符');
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
