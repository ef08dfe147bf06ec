import pLimit from 'p-limit';
import { defineFeature } from '../../core/features/feature.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { defineTable } from '../../core/journal/table.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { OrphanBin } from '../../files/orphans/bin.ts';
import { BinnedOrphan } from '../../files/orphans/bin-records.ts';
import { arr } from '../arr/index.ts';
import { torrents } from '../torrents/index.ts';
import { binnedOrphansOf } from './binned.ts';
import { OrphanFolders } from './folders.ts';
import { orphanList } from './list.ts';
import type { OrphanParts } from './parts.ts';
import { DeleteOrphansArgs, planOrphanDeletion } from './plan.ts';
import { recoverOrphanDeletion, runOrphanDeletion } from './run.ts';

const orphanDelete = defineWriteTool({
  name: 'orphan_delete',
  description: 'Deletes files that no torrent uses, into the bin if that is on. A person has to approve it.',
  effect: 'irreversible',
  schema: DeleteOrphansArgs,
  plan: planOrphanDeletion,
  run: runOrphanDeletion,
  recover: recoverOrphanDeletion,
  leaveOut: leaveOutItems,
});

/** Files in the download folders that no torrent uses. */
export const orphans = defineFeature({
  needs: [torrents, arr, 'settings', 'flows'],
  tables: { binnedOrphans: defineTable(BinnedOrphan) },
  start(given) {
    const orphanBin = new OrphanBin(given.inventory, given.tables.binnedOrphans);
    const queue = pLimit(1);
    const inTurn: OrphanParts['inTurn'] = (work) => queue(() => orphanBin.recover().then(work));
    const own = { orphanFolders: new OrphanFolders(given.settings.quotas), orphanBin, inTurn };
    given.flows.whenStarted(() => void inTurn(async () => {}).catch(given.report));
    return { ...own, binnedOrphans: binnedOrphansOf({ ...given, ...own }) };
  },
}).declare({ tools: [orphanList, orphanDelete] });
