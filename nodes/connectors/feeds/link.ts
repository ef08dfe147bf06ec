import { Refusal } from '../../lib/fault.ts';
import { infohashOf, isMagnet, readMagnet, type Magnet } from '../torrent-files/magnet.ts';
import { fieldsOf, firstOf, type FeedEntry } from './entry.ts';
import { decodeReferences } from './markup.ts';

/** Best first. Between equals, the earlier in the item wins. */
const RANKS = [
  'torrent enclosure',
  'magnet enclosure',
  'torrent',
  'magnet',
  'likely enclosure',
  'likely',
  'in description',
  'other enclosure',
  'other',
  'from infohash',
  'page',
] as const;

interface Candidate {
  link: string;
  rank: (typeof RANKS)[number];
  magnet: Magnet | null;
  length?: string | undefined;
}

export interface Links {
  link: string | null;
  infohash: string | null;
  /** The first valid magnet in the item, whether or not it is the link. */
  magnet: Magnet | null;
  /** The `length` of the enclosure that stands for the content. */
  length: string | undefined;
}

const MAX_LINK_LENGTH = 16_000;
// A base is written once and repeated in every item, so these limits keep a small feed from growing huge.
const MAX_RESOLVED_LENGTH = 2000;
const MAX_BASES = 3;
const MAX_PER_KIND = 50;
const LINK_FIELDS = ['downloadurl', 'downloadlink', 'torrenturl', 'torrentlink', 'download', 'torrent'];
const MAGNET_FIELDS = ['magneturl', 'magneturi', 'magnetlink', 'magnet'];

const TORRENT = /\.torrent(?:$|[?&#])|download\w{0,10}\.php|\/dl\.php|[?&]\w{1,10}=download(?:$|&)/i;
const LIKELY = /\/(?:download|dl|get)\w{0,10}[/?.]|[?&](?:passkey|torrent_pass|rsskey|apikey)=/i;
const PICTURE = /^[^?#]*\.(?:jpe?g|png|gif|webp|avif|bmp|svg)(?:$|[?#])/i;
const PAGE = /^[^?#]*\.html?(?:$|[?#])/i;
const OTHER_MEDIA = /^(?:image|audio|video|text)\/|nzb/i;
const IN_DESCRIPTION = /magnet:\?[^\s"'<>]+|href=["']([^"'<>]+)/gi;

function magnetIn(link: string): Magnet | null {
  try {
    return readMagnet(link);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

function resolve(link: string, base: string | undefined): string | undefined {
  const href = link.length <= MAX_RESOLVED_LENGTH && URL.canParse(link, base) ? new URL(link, base).href : undefined;
  return href !== undefined && href.length <= MAX_RESOLVED_LENGTH ? href : undefined;
}

function baseOf(entry: FeedEntry, feedUrl: string | undefined): string | undefined {
  const outermost = feedUrl ?? resolve(entry.siteLink ?? '', undefined);
  return entry.bases.slice(-MAX_BASES).reduce((outer, inner) => resolve(inner, outer) ?? outer, outermost);
}

/** An absolute link stays as it is written, since a site may have signed those very characters. */
function usable(written: string, base: () => string | undefined): Omit<Candidate, 'rank'> | null {
  if (written.length > MAX_LINK_LENGTH) return null;
  const link = written
    .trim()
    .replace(/\n\s*|\p{Cc}/gu, '')
    .replace(/&(?:amp|#0?38);/gi, '&');
  if (isMagnet(link)) {
    const magnet = magnetIn(link);
    return magnet && { link: `magnet${link.slice('magnet'.length)}`, magnet };
  }
  if (link === '' || link.startsWith('#')) return null;
  const absolute = /^https?:\/\//i.test(link) ? link : resolve(link, base());
  return absolute !== undefined && /^https?:\/\/[^\s/]/i.test(absolute) ? { link: absolute, magnet: null } : null;
}

function enclosureRank(link: string, type: string): Candidate['rank'] | null {
  if (isMagnet(link)) return 'magnet enclosure';
  if (PICTURE.test(link) || /^image\//i.test(type)) return null;
  if (/torrent/i.test(type) || /\.torrent(?:$|[?&#])/i.test(link)) return 'torrent enclosure';
  if (OTHER_MEDIA.test(type)) return null;
  return TORRENT.test(link) || LIKELY.test(link) ? 'likely enclosure' : 'other enclosure';
}

function linkRank(link: string, isPage: boolean): Candidate['rank'] | null {
  if (isMagnet(link)) return 'magnet';
  if (PICTURE.test(link)) return null;
  if (TORRENT.test(link)) return 'torrent';
  if (isPage || PAGE.test(link)) return 'page';
  return LIKELY.test(link) ? 'likely' : 'other';
}

function best(candidates: Candidate[]): Candidate | undefined {
  let found = candidates[0];
  for (const next of candidates) if (found && RANKS.indexOf(next.rank) < RANKS.indexOf(found.rank)) found = next;
  return found;
}

/** Chooses the link to download by type and scheme, never by position. `markup` is the description's HTML. */
export function linksOf(entry: FeedEntry, markup: string, feedUrl: string | undefined): Links {
  let knownBase: string | undefined;
  const base = (): string | undefined => (knownBase ??= baseOf(entry, feedUrl));
  const some = (names: string[]) => fieldsOf(entry, names).slice(0, MAX_PER_KIND);
  const candidates: Candidate[] = [];
  const consider = (written: string, rankOf: (link: string) => Candidate['rank'] | null, length?: string): void => {
    const found = usable(written, base);
    const rank = found && rankOf(found.link);
    if (found && rank) candidates.push({ link: found.link, magnet: found.magnet, rank, length });
  };

  let usenetLength: string | undefined;
  for (const { attributes, text } of some(['enclosure', 'content'])) {
    const link = attributes.get('url') ?? attributes.get('resource') ?? attributes.get('href') ?? attributes.get('src');
    const type = attributes.get('type') ?? attributes.get('medium')?.concat('/') ?? '';
    const length = attributes.get('length') ?? attributes.get('filesize') ?? attributes.get('size');
    if (/nzb/i.test(type)) usenetLength ??= length;
    consider(
      link ?? (TORRENT.test(text) && /^https?:\S+$/i.test(text) ? text : ''),
      (url) => enclosureRank(url, type),
      length,
    );
  }
  const comments = firstOf(entry, ['comments'], (text) => text.split('#', 1)[0] ?? null);
  for (const { attributes, text } of some(['link'])) {
    const link = attributes.get('href') ?? text;
    const [relation, type = ''] = [attributes.get('rel')?.toLowerCase() ?? 'alternate', attributes.get('type')];
    if (relation === 'enclosure' || /torrent/i.test(type) || isMagnet(link))
      consider(link, (url) => enclosureRank(url, type), attributes.get('length'));
    else if (relation === 'alternate') consider(link, (url) => linkRank(url, url === comments || /html/i.test(type)));
  }
  for (const { text } of some([...LINK_FIELDS, ...MAGNET_FIELDS]))
    if (/^\s*(?:https?:|magnet:|\/)/i.test(text)) consider(text, (url) => (isMagnet(url) ? 'magnet' : 'torrent'));
  for (const { attributes, text } of some(['guid', 'id'])) {
    const permalink = attributes.get('ispermalink')?.toLowerCase();
    if (permalink === 'true' || /^\s*(?:https?|magnet):/i.test(text))
      consider(text, (url) =>
        permalink === 'false' && !isMagnet(url) && !TORRENT.test(url) ? null : linkRank(url, true),
      );
  }
  // A description may point to other releases, so it is searched only when nothing else leads to a download.
  const stated = candidates.find(({ magnet }) => magnet)?.magnet;
  if (!candidates.some(({ rank }) => RANKS.indexOf(rank) < RANKS.indexOf('in description'))) {
    for (const [whole, href] of [...markup.matchAll(IN_DESCRIPTION)].slice(0, MAX_PER_KIND))
      consider(decodeReferences(href ?? whole), (url) =>
        isMagnet(url) || TORRENT.test(url) ? 'in description' : null,
      );
  }

  const hash = firstOf(entry, ['infohash', 'hash', 'torrenthash', 'btih'], infohashOf);
  if (hash) candidates.push({ link: `magnet:?xt=urn:btih:${hash}`, rank: 'from infohash', magnet: null });
  const chosen = best(candidates);
  const magnet = chosen?.magnet ?? stated ?? null;
  return {
    link: chosen?.link ?? null,
    infohash: chosen?.magnet?.ids[0] ?? hash ?? magnet?.ids[0] ?? null,
    magnet,
    length: best(candidates.filter(({ length }) => length !== undefined))?.length ?? usenetLength,
  };
}
