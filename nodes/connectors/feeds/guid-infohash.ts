import { fieldsOf, type FeedEntry } from './entry.ts';

const DETAILS_PAGE = /\/details\.php\?(?:[^#]*&)?id=(\d+)/;
const DOWNLOAD = /\/download\.php\?(?:[^#]*&)?(?:id=(\d+)(?:&|$)|downhash=)/;

/** Its forks rename the generator, but keep the pair of scripts that share a torrent's number. */
function isNexusPhp(entry: FeedEntry, link: string): boolean {
  if (/nexus ?php/i.test(entry.generator ?? '')) return true;
  const download = DOWNLOAD.exec(link.slice(0, 2000));
  if (!download) return false;
  const pages = fieldsOf(entry, ['link', 'comments']).map(({ text }) => DETAILS_PAGE.exec(text.slice(0, 2000))?.[1]);
  return pages.some((id) => id !== undefined && id === (download[1] ?? id));
}

/**
 * NexusPHP writes an item's infohash as its guid. Elsewhere 40 hex digits may be any hash, and digits that also stand
 * in an address may be a passkey.
 */
export function infohashInGuid(entry: FeedEntry, guid: string | null, link: string, feedUrl = ''): string | null {
  if (guid === null || !/^[\da-f]{40}$/i.test(guid) || /^0+$/.test(guid) || !isNexusPhp(entry, link)) return null;
  const hash = Buffer.from(guid, 'hex').toString('hex');
  return `${link} ${feedUrl}`.toLowerCase().includes(hash) ? null : hash;
}
