import { createHash } from 'node:crypto';
import type { Release } from '../release.ts';

/** Strings that could identify an item, each more specific than the last, starting with the feed's own id. */
export type Identities = readonly string[];

const PER_REQUEST = /([?&])(?:token|sign|signature|sig|expires?|timestamp|ts|nonce|downhash)=[^&#]*/gi;
const SWARM_COUNT =
  /(?:\b(?:seed(?:er)?s|leech(?:er)?s|peers|[sl](?=:))|做[种種]数?|下[载載]数?)[ :=(]{1,3}\d{1,9}|\b\d{1,9} (?:seed|leech)ers?/g;

export const shortDigest = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 16);

export function identitiesOf(guid: string | null, release: Release): Identities {
  const title = release.title.toLowerCase().replace(/\s+/g, ' ').replace(SWARM_COUNT, '');
  const stable = (id: string): string => {
    const bare = id.replace(PER_REQUEST, '$1');
    // What looked like a token might have been the only thing that told two items apart.
    return bare === id ? id : `${bare}\n${title}`;
  };
  const link = release.link ?? '';
  const first = guid === null ? (release.infohash ?? (stable(link) || title)) : stable(guid.replace(/\s+/g, ' '));
  const second = `${first}\n${release.infohash ?? title}`;
  const third = `${second}\n${release.infohash ?? stable(link)}`;
  return [first, second, third, `${third}\n${release.infohash ?? link}`];
}

/**
 * Gives each item the hash of its first identity that no different item shares. Every item must be added before the
 * first key is asked for. An item that is listed twice has one key.
 */
export class KeyAssigner {
  /** The one item that has an identity, or `null` if several have it. */
  readonly #holders = new Map<string, Identities | null>();

  add(identities: Identities, level = 0): void {
    const identity = identities[level];
    if (identity === undefined) return;
    const holder = this.#holders.get(identity);
    if (holder === undefined) this.#holders.set(identity, identities);
    else if (holder?.at(-1) !== identities.at(-1)) {
      this.#holders.set(identity, null);
      if (holder) this.add(holder, level + 1);
      this.add(identities, level + 1);
    }
  }

  /** Whether a different item has the same id from the feed. */
  sharesId([id = '']: Identities): boolean {
    return this.#holders.get(id) === null;
  }

  keyFor(identities: Identities): string {
    return shortDigest(identities.find((identity) => this.#holders.get(identity) !== null) ?? identities.join('\n'));
  }
}
