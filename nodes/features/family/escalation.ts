import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Person } from '../../core/people.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { titleText, type Title } from '../../media/titles.ts';
import type { FamilyParts } from './parts.ts';

/** What the owner is told: whose request it was, and then the technical detail that the family member is spared. */
export function forOwner(
  person: Pick<Person, 'name'>,
  work: Title | undefined,
  ...detail: (Text | false | undefined)[]
): Text {
  const name = plain(person.name, 60);
  const title = work && titleText(work);
  const lead = title ? t('family.askedFor', { person: name, title }) : t('family.needsOwner', { person: name });
  return sentences(lead, ...detail);
}

/** What keeps an unfinished torrent from finishing, if anything does. */
export function troubleWith({ holdings, stalls }: FamilyParts, downloader: string, entry: Entry): Text | undefined {
  const name = plain(entry.name);
  const size = entry.sizeBytes === null ? '' : ` / ${formatSize(entry.sizeBytes)}`;
  const error = entry.error === null ? '' : ` (${plain(entry.error, 200)})`;
  const params = { name, downloader, progress: `${Math.floor(entry.progress * 100)}%${size}${error}` };
  if (entry.state === 'error') return t('family.torrentFailed', params);
  if (holdings.holdingOf(downloader, entry)?.magnet === 'held') return t('family.torrentHeld', { name });
  const isStalled = stalls.stalled(downloader).some((stall) => stall.entry.id === entry.id);
  return isStalled ? t('family.torrentStalled', params) : undefined;
}
