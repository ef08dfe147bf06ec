import { Refusal } from '../../lib/fault.ts';
import { t, type Text } from '../../locales/text.ts';
import { decodeText } from '../web/charset.ts';

export interface Magnet {
  /** The 40-digit hashes under which a client may list it: v1 first, then the v2 hash cut short. */
  ids: string[];
  name: string | null;
  /** The link's own claim, which nothing checks. */
  sizeHint: number | null;
  /** Exactly one magnet, on one line, with its hashes in the spelling that every client reads. It is a secret. */
  link: string;
}

const MAX_LENGTH = 64_000;
const BASE32 = 'abcdefghijklmnopqrstuvwxyz234567';

const badMagnet = (problem: Text): Refusal => new Refusal('bad_magnet', t('services.badMagnet', { problem }));

export const isMagnet = (link: string): boolean => /^magnet:/i.test(link.trimStart());

/** A v1 hash as 40 lower-case hex digits, from hex or base32 in any letter case. */
export function infohashOf(text: string): string | null {
  const hash = text.toLowerCase();
  if (/^[\da-f]{40}$/.test(hash)) return hash;
  if (!/^[a-z2-7]{32}$/.test(hash)) return null;
  const value = Array.from(hash).reduce((bits, letter) => bits * 32n + BigInt(BASE32.indexOf(letter)), 0n);
  return value.toString(16).padStart(40, '0');
}

/** Old Chinese sites percent-encode GBK, on which `decodeURIComponent` throws. */
function unescapeValue(value: string): string {
  if (!value.includes('%')) return value.replaceAll('+', ' ');
  const bytes = Buffer.from(value.replaceAll('+', ' '))
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
  return decodeText(Buffer.from(bytes, 'latin1'));
}

/** Throws only the refusal `bad_magnet`, which never quotes the link. */
export function readMagnet(link: string): Magnet {
  const text = link.trim();
  if (!/^magnet:\?/i.test(text)) throw badMagnet(t('services.magnetBadStart'));
  if (text.length > MAX_LENGTH) throw badMagnet(t('services.magnetTooLong'));
  // qBittorrent takes each line as a link of its own, so a second line would be added unchecked.
  if (/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}]/u.test(text)) throw badMagnet(t('services.magnetControlCharacter'));

  const [v1, v2] = [new Set<string>(), new Set<string>()];
  const others: string[] = [];
  let name: string | null = null;
  let sizeHint: number | null = null;
  for (const pair of text.slice('magnet:?'.length).split(/&(?:amp;)?/i)) {
    const [, spelled = '', value = ''] = /^([\w.-]+)=(.*)$/.exec(pair) ?? [];
    const key = spelled.toLowerCase();
    if (key === '') continue;
    if (key === 'xt' || key.startsWith('xt.')) {
      const [, kind, digits = ''] = /^urn:(btih|btmh):(.*)$/.exec(unescapeValue(value).trim().toLowerCase()) ?? [];
      if (kind === undefined) continue;
      const hash = kind === 'btih' ? infohashOf(digits) : /^1220([\da-f]{64})$/.exec(digits)?.[1];
      if (!hash) throw badMagnet(t('services.magnetBadHash'));
      (kind === 'btih' ? v1 : v2).add(hash);
      continue;
    }
    if (key === 'dn')
      name ??=
        unescapeValue(value)
          .replace(/\p{Cc}/gu, ' ')
          .trim() || null;
    if (key === 'xl' && /^\d{1,15}$/.test(value)) sizeHint ??= Number(value) || null;
    others.push(`${key}=${value.replace(/[\s|"<>]/g, encodeURIComponent)}`);
  }
  if (v1.size + v2.size === 0) throw badMagnet(t('services.magnetWithoutHash'));
  if (v1.size > 1 || v2.size > 1) throw badMagnet(t('services.magnetSeveralTorrents'));

  const topics = [...[...v1].map((hash) => `xt=urn:btih:${hash}`), ...[...v2].map((hash) => `xt=urn:btmh:1220${hash}`)];
  const ids = [...new Set([...v1, ...v2].map((hash) => hash.slice(0, 40)))];
  return { ids, name, sizeHint, link: `magnet:?${[...topics, ...others].join('&')}` };
}
