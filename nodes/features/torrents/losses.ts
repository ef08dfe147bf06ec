import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { PlanItem } from '../../core/plans/draft.ts';
import { join, t, type Text } from '../../locales/text.ts';

/** What somebody loses by a deletion, which the torrent's name does not show. */
export interface Loss {
  note: Text;
  isInLibrary: boolean;
}

/** A feature that knows of such losses sets `of`, and whatever asks about a deletion shows them. */
export interface Losses {
  of: (torrent: ListedTorrent, withFiles: boolean) => Loss | undefined;
}

export const withLoss = (item: PlanItem, loss: Loss | undefined): PlanItem =>
  loss ? { ...item, note: item.note ? join([item.note, loss.note], t('common.betweenClauses')) : loss.note } : item;

/** For a prompt's notes, since its short form has no items. */
export function notesOnLosses(losses: readonly (Loss | undefined)[]): Text[] {
  const n = losses.filter((loss) => loss?.isInLibrary).length;
  return n > 0 ? [t('cleanup.leavesLibrary', { n })] : [];
}
