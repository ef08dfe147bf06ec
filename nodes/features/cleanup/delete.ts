import { defineWriteTool } from '../../core/gate/tool.ts';
import { withOwnerRenamed } from '../../lib/row-ids.ts';
import { DeleteArgs } from './arguments.ts';
import { planDeletion } from './plan.ts';
import { recoverDeletion } from './recover.ts';
import { runDeletion } from './run.ts';

/** Every deletion goes through this tool: first the guards, and then a disposal for the files. */
export const torrentDelete = defineWriteTool({
  name: 'torrent_delete',
  description: 'Removes torrents, and optionally their files. A person has to approve it.',
  effect: 'irreversible',
  schema: DeleteArgs,
  plan: planDeletion,
  run: runDeletion,
  recover: recoverDeletion,
  renameWork: (work, renames) => ({ ...work, filters: work.filters.map((where) => withOwnerRenamed(where, renames)) }),
});
