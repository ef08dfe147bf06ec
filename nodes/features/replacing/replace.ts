import { defineWriteTool } from '../../core/gate/tool.ts';
import { leaveOutItems } from '../../core/plans/leaving-out.ts';
import { Arguments } from '../../lib/schema.ts';
import { renameDeleteWork } from '../cleanup/work.ts';
import { DOWNLOADER_ARGUMENT, idsArgument } from '../torrents/view.ts';
import { planReplacement } from './plan.ts';
import { recoverReplacement } from './recover.ts';
import { runReplacement } from './run.ts';

/** Each one starts a search on every indexer, and those have daily limits. */
const MOST_AT_ONCE = 200;

export const releaseReplace = defineWriteTool({
  name: 'release_replace',
  description:
    'Blocklists dead downloads in Sonarr or Radarr, deletes them with their files, and searches again. A person has to approve it.',
  effect: 'irreversible',
  schema: Arguments({ ids: idsArgument(MOST_AT_ONCE), downloader: DOWNLOADER_ARGUMENT }),
  plan: planReplacement,
  run: runReplacement,
  recover: recoverReplacement,
  leaveOut: leaveOutItems,
  renameWork: renameDeleteWork,
});
