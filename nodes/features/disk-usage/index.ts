import { defineFeature } from '../../core/features/feature.ts';
import { findOutsideLinks } from '../../files/hard-links.ts';
import { orphans } from '../orphans/index.ts';
import { torrents } from '../torrents/index.ts';
import { CONDITIONS } from './conditions.ts';
import { torrentFiles } from './torrent-files.ts';

/** What a torrent has on the disk: its files, and whether they are linked from elsewhere. */
export const diskUsage = defineFeature({ needs: [torrents, orphans] }).declare({
  tools: [torrentFiles],
  conditions: CONDITIONS,
  lookups: {
    hardlinked: (listed, { inventory, orphanBin }) => findOutsideLinks(inventory, listed, () => orphanBin.files()),
  },
});
