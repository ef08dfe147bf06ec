import { HIDDEN, hideQuotedSecrets } from './secret-names.ts';

/** The host of a link, which is all of it that may be shown: keys hide in paths as well as in queries. */
export function hostOf(link: string): string | null {
  try {
    const host = new URL(link.trim()).hostname.toLowerCase();
    // A few trackers put the key in the host name.
    return host.replace(/^[a-z\d]{24,}\.(?=.+\.)/, '') || null;
  } catch {
    return null;
  }
}

/** Cuts every URL down to its scheme and host, and every magnet to its scheme. */
export function scrubLinks(text: string): string {
  if (!/:\/\/|magnet:|%3a%2f%2f/i.test(text)) return text;
  return text
    .replace(/magnet:\?\S*/gi, 'magnet:…')
    .replace(/\b[a-z]{2,10}%3a%2f%2f\S*/gi, '[link]')
    .replace(/([a-z]{2,10}):\/\/\S*/gi, (link, scheme: string) => `${scheme}://${hostOf(link) ?? '…'}`);
}

/** For sentences written by a client, tracker or server, which quote links, bare keys and paths on disk. */
export function scrubForeign(text: string): string {
  return hideQuotedSecrets(scrubLinks(text.slice(0, 2000)))
    .replace(/(["'(])(?:\/|[a-z]:[\\/]|\\\\)[^"'\n]*(["')])/gi, '$1[path]$2')
    .replace(/(?<![\w:/])(?:\/|[a-z]:\\|\\\\)[^\s:][^:\n]*/gi, '[path]')
    .replace(/[\w+=-]{16,}/g, (token) => (/\d/.test(token) || token.length >= 24 ? HIDDEN : token))
    .slice(0, 300);
}
