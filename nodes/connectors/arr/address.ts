import { baseUrlOf } from '../web/json-api.ts';

/** What may follow the URL base in a pasted address: the API, or a page of the web interface. */
const AFTER_BASE = [
  /\/api(\/v\d+(\/.*)?)?$/i,
  /\/(activity\/(queue|history|blocklist)|wanted\/(missing|cutoffunmet)|add\/(new|import|discover)(\/\d+)?)$/i,
  /\/(settings|system)(\/(?!sonarr|radarr)[a-z]+){0,3}$/i,
  /\/(calendar|collections|login)$/i,
  /\/(series|movie)\/(?!sonarr|radarr)[^/]+$/i,
];

/** The server's address with its URL base, from an address as people paste it. */
export function arrBaseUrl(pasted: string | undefined): string {
  const { origin, pathname } = new URL(baseUrlOf(pasted?.trim(), 'http'));
  const path = pathname.replace(/\/{2,}/g, '/').replace(/\/$/, '');
  const rest = AFTER_BASE.find((pattern) => pattern.test(path));
  return origin + (rest ? path.replace(rest, '') : path);
}
