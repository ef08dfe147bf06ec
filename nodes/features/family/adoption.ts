import type { Entry } from '../../connectors/downloaders/contract.ts';
import { splitIdentity, type Person, type Sender } from '../../core/people.ts';
import type { Language } from '../../locales/text.ts';
import { titleOfTorrent } from '../../media/titles.ts';
import type { Holding } from '../torrents/holdings.ts';
import type { FamilyParts } from './parts.ts';
import { torrentRefOf, type FamilyRequests } from './requests.ts';
import { partOf } from './seasons.ts';

/** The downloader's torrents that someone owns and that belong to no request. */
export function unclaimedTorrents(
  { holdings }: FamilyParts,
  requests: FamilyRequests,
): { holding: Holding; entry: Entry }[] {
  const claimed = new Set(
    requests.all().flatMap(({ torrents }) => torrents.map(({ id, addedAt }) => `${id}/${addedAt}`)),
  );
  return holdings.current().flatMap((holding) => {
    const entry = holding.owner !== null && holding.downloader === requests.downloader && holdings.entryOf(holding);
    return entry && !holdings.isBeingAdded(holding) && !claimed.has(`${entry.id}/${entry.addedAt}`)
      ? { holding, entry }
      : [];
  });
}

/** Prefers a private chat, since a voice speaker can only answer and cannot be sent a notice. */
function addressOf({ channels }: FamilyParts, { identities }: Person): Sender | undefined {
  const addresses = identities.map(splitIdentity);
  const address = addresses.find(({ channel }) => channels.forReply(channel)?.private) ?? addresses[0];
  return address && { ...address, kind: 'person' };
}

/** What a torrent is, by its name alone. */
export function describeTorrent({ name }: Entry, language: Language, now: number) {
  const work = titleOfTorrent(name, language, now);
  const part = work.kind === 'series' ? partOf({ title: name }, now) : undefined;
  return { work, ...(part && { part, partial: part.episodes.length > 0 }) };
}

/** Opens a request for each torrent that a family member added in another way, such as through an agent. */
export function adoptTorrents(parts: FamilyParts, requests: FamilyRequests): void {
  const adding = new Set(requests.all().flatMap(({ stage, person }) => (stage === 'adding' ? person : [])));
  for (const { holding, entry } of unclaimedTorrents(parts, requests)) {
    const person = parts.roles.people.find(({ name }) => name === holding.owner);
    const sender = person && !adding.has(person.name) ? addressOf(parts, person) : undefined;
    if (!person || !sender || !parts.roles.resolve(sender)?.ownOnly) continue;
    const { work, ...more } = describeTorrent(entry, person.language, parts.clock.now());
    const begun = { stage: 'downloading' as const, torrents: [torrentRefOf(entry)], tried: [entry.name] };
    requests.open({ person, sender, door: undefined }, work, { ...begun, ...more, adopted: true });
  }
}
