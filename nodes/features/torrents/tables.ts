import * as Type from '@sinclair/typebox';
import { defineSplitTable, defineTable } from '../../core/journal/table.ts';
import { FileRecord } from '../../files/records.ts';
import { renamed } from '../../lib/row-ids.ts';
import { BinnedTorrent } from './binned.ts';
import { Holding } from './holdings.ts';
import { KnownTorrent } from './known-torrents.ts';

export const TORRENT_TABLES = {
  holdings: defineTable(Holding, {
    renameRow: (holding, { people, quotas }) => ({
      ...holding,
      owner: renamed(holding.owner, people),
      quota: renamed(holding.quota, quotas),
    }),
  }),
  bin: defineTable(BinnedTorrent),
  files: defineTable(FileRecord),
  /** One for each downloader. */
  torrents: defineSplitTable(KnownTorrent),
  /** When each downloader was first listed. What was added or completed before then raises no event. */
  torrentsSince: defineTable(Type.Number()),
};
