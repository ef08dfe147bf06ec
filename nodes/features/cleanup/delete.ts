import { defineWriteTool } from '../../core/gate/tool.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { DeleteArgs } from './arguments.ts';
import type { CleanupParts } from './parts.ts';
import { planDeletion } from './plan.ts';
import { recoverDeletion } from './recover.ts';
import { runDeletion } from './run.ts';
import { renameDeleteWork, type DeleteWork } from './work.ts';

/** Every deletion goes through this tool: first the guards, and then a disposal for the files. */
export const torrentDelete = defineWriteTool({
  name: 'torrent_delete',
  description: 'Removes torrents, and optionally their files. A person has to approve it.',
  effect: 'irreversible',
  schema: DeleteArgs,
  plan: (args, context, parts: CleanupParts) => planDeletion(args, context, parts),
  run: (work: DeleteWork, context, parts) => runDeletion(work, context, parts),
  recover: recoverDeletion,
  leaveOut: leaveOutItems,
  renameWork: renameDeleteWork,
});
