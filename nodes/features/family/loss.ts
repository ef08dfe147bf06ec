import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { isWithin } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { t } from '../../locales/text.ts';
import type { Loss } from '../torrents/losses.ts';
import type { FamilyParts } from './parts.ts';
import { hasArrived } from './tables.ts';

/** What the family would lose by a deletion, for the owner's prompt. */
export function lossOf(
  { family, tables }: Pick<FamilyParts, 'family' | 'tables'>,
  { downloader, entry }: ListedTorrent,
  withFiles: boolean,
): Loss | undefined {
  const libraries = family.librariesOn(downloader.name);
  if (libraries === undefined) return undefined;
  const request = [...tables.familyErrands.rows.values()].find(
    ({ torrents: [first, second], cancelled, removed, stage }) =>
      (first?.id === entry.id || (second?.id === entry.id && stage === 'downloading')) && !cancelled && !removed,
  );
  const person = plain(request?.person ?? '', 60);
  if (withFiles && libraries.some((library) => entry.path !== null && isWithin(entry.path, library)))
    return { isInLibrary: true, note: request ? t('family.leavesLibraryOf', { person }) : t('family.leavesLibrary') };
  const isLost = request && !request.unfit?.length && (withFiles || !hasArrived(request));
  return isLost ? { isInLibrary: false, note: t('family.askedForBy', { person }) } : undefined;
}
