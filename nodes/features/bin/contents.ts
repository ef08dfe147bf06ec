import type { Skip } from '../../core/gate/outcome.ts';
import type { Broadcast } from '../../lib/broadcast.ts';
import type { Text } from '../../locales/text.ts';

/** Something that was deleted and can still be restored. */
export interface BinItem {
  kind: 'torrent' | 'orphan';
  /** 40 hex digits. */
  id: string;
  downloader: string;
  name: string;
  /** As the downloader sees it; for an orphan, where it was. */
  path: string | null;
  sizeBytes: number | null;
  /** What erasing it would free, as measured when it was binned. */
  freedBytes: number;
  /** Another item's space may be freed only once this one has gone too. */
  sharesFiles?: boolean;
  /** False if only a torrent's entry is to go. */
  withFiles: boolean;
  binnedAt: number;
  dueAt: number;
  /** The plan that deleted it. `/undo` restores one plan's items together. */
  planId: string;
  /** Who approved that plan. `null` under a standing rule, and then its files are erased only after another plan. */
  approvedBy: string | null;
  /** The person who added it. */
  owner: string | null;
  /** Why it was chosen. */
  reason?: Text | undefined;
}

/** Each item that was given is in one of the two lists. One that is skipped stays in the bin, unless it is gone. */
export interface BinResult {
  done: BinItem[];
  skipped: Skip[];
  /** Sentences on what went otherwise than asked. */
  notes?: Text[];
}

/** One kind of thing in the bin. Its methods do not reject, and take items of their own `items()`. */
export interface BinContents {
  /** An item came or left. */
  changed: Broadcast;
  items(): BinItem[];
  restore(items: readonly BinItem[]): Promise<BinResult>;
  /** Checks everything again first. An item that has been restored, or binned anew, meanwhile is skipped. */
  erase(items: readonly BinItem[]): Promise<BinResult>;
}

export const keyOfItem = ({ kind, downloader, id }: Pick<BinItem, 'kind' | 'downloader' | 'id'>): string =>
  `${kind}/${downloader}/${id}`;

/** Only an entry can go without a person's approval. */
export const needsApprovalToErase = ({ withFiles, approvedBy }: BinItem): boolean => withFiles && approvedBy === null;

export const joinResults = (results: readonly BinResult[]): BinResult => ({
  done: results.flatMap(({ done }) => done),
  skipped: results.flatMap(({ skipped }) => skipped),
  notes: results.flatMap(({ notes = [] }) => notes),
});
