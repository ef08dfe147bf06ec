import { shortDigest } from '../../connectors/feeds/keys.ts';
import { isSecretParameter } from '../../lib/secret-names.ts';
import { looksLikeAKey } from './access.ts';

/** Parameters that choose what a feed lists, however much their names or values look like a key's. */
const SEARCH = /^(?:q|s|query|term|cat)$|keyword|search|author/i;
const SHORTEST_KEY = 6;

/** An address without its passkeys, and the passkeys by where they stood. */
function split(address: string): { rest: string; keys: Map<string, string> } {
  const { host, pathname, searchParams } = new URL(address);
  const keys = new Map<string, string>();
  const path = pathname.split(/[/.]/).map((part, n) => (looksLikeAKey(part) && keys.set(`/${n}`, part) ? '' : part));
  const query = [...searchParams].filter(([name, value]) => {
    const isKey = !SEARCH.test(name) && (isSecretParameter(name) || looksLikeAKey(value));
    if (isKey) keys.set(name, value);
    return !isKey;
  });
  return { rest: JSON.stringify([host, path, query.map(String).sort()]), keys };
}

/** Hashes of a feed's URL: of all of it, of all but its login and passkeys, and of its host. */
export const digestsOf = (url: string): { address: string; place: string; host: string } => ({
  address: shortDigest(url),
  place: shortDigest(split(url).rest),
  host: shortDigest(new URL(url).host),
});

/** A link of a feed whose URL has changed, with the new passkeys in place of the old. */
export function withNewKeys(link: string, oldUrl: string, newUrl: string): string {
  const [before, now] = [split(oldUrl), split(newUrl)];
  if (before.rest !== now.rest) return link;
  let changed = link;
  for (const [where, old] of before.keys) {
    const key = now.keys.get(where);
    if (key !== undefined && old.length >= SHORTEST_KEY)
      changed = changed.replaceAll(encodeURIComponent(old), () => encodeURIComponent(key));
  }
  return changed;
}
