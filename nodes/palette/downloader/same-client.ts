import { addressesOf, differOnlyInHost, type ClientLocation } from '../../connectors/downloaders/location.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import { InFlight, systemClock } from '../../lib/clock.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';

/** A downloader node's client. One that has not started has no `downloader`. */
export interface Client {
  location: ClientLocation;
  downloader?: Downloader | undefined;
}

/** A name server or a client that hangs holds up a deletion for no longer than this. */
const LONGEST_WAIT_MS = 3 * SECOND;
const LOOK_UP_EVERY_MS = 5 * MINUTE;

/** The last answer for each host. It is kept when a later look-up fails. */
const hosts = new Map<string, { addresses: string[] | undefined; askedAt: number; asking: Promise<unknown> }>();
/** Pairs of locations that have listed the same torrent. They stay known when one of the two stops. */
const seenAsOne = new Set<string>();

const pairOf = (a: Client, b: Client): string =>
  [a, b]
    .map(({ location }) => JSON.stringify(location))
    .sort()
    .join();

function lookUp(host: string): Promise<unknown> {
  const known = hosts.get(host) ?? { addresses: undefined, askedAt: -Infinity, asking: Promise.resolve() };
  hosts.set(host, known);
  if (systemClock.steady() - known.askedAt >= LOOK_UP_EVERY_MS) {
    known.askedAt = systemClock.steady();
    known.asking = addressesOf(host).then(
      (addresses) => (known.addresses = addresses),
      () => undefined,
    );
  }
  return known.asking;
}

/** Two clients may have one torrent, but hardly since the same second and at the same path. */
function listOneTorrent({ downloader: a }: Client, { downloader: b }: Client): boolean {
  for (const { id, addedAt, path } of b?.snapshot ? (a?.snapshot?.entries.values() ?? []) : []) {
    const twin = b?.snapshot?.entries.get(id);
    if (twin && path !== null && twin.path === path && twin.addedAt === addedAt) return true;
  }
  return false;
}

/** By their addresses or, as behind a proxy, by their lists. `maybe` while a host's name cannot be looked up. */
export function areOneClient(a: Client, b: Client): 'yes' | 'maybe' | 'no' {
  if (a.location.kind !== b.location.kind) return 'no';
  const mayMatch = differOnlyInHost(a.location, b.location);
  if ((mayMatch && a.location.host === b.location.host) || seenAsOne.has(pairOf(a, b))) return 'yes';
  if (listOneTorrent(a, b)) {
    seenAsOne.add(pairOf(a, b));
    return 'yes';
  }
  if (!mayMatch) return 'no';
  const [ours, theirs] = [a, b].map(({ location }) => hosts.get(location.host)?.addresses);
  if (!ours || !theirs) return 'maybe';
  return ours.some((address) => theirs.includes(address)) ? 'yes' : 'no';
}

/** Fetches what `areOneClient` goes by. With `freshLists`, the others' lists too. It never rejects. */
export async function learnAbout(own: Client, others: readonly Client[], { freshLists = false } = {}): Promise<void> {
  const asking = new InFlight();
  for (const other of others) {
    if (other.location.kind !== own.location.kind || areOneClient(own, other) === 'yes') continue;
    if (differOnlyInHost(own.location, other.location))
      for (const { location } of [own, other]) void asking.track(lookUp(location.host));
    if (freshLists && other.downloader && !other.downloader.fault)
      void asking.track(other.downloader.fresh().catch(() => undefined));
  }
  await asking.drain(systemClock, LONGEST_WAIT_MS);
}
