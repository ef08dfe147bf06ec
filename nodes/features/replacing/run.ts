import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { causeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import type { CleanupParts } from '../cleanup/parts.ts';
import { runDeletion } from '../cleanup/run.ts';
import { Blocklisting, type Blocklisted } from './blocklisting.ts';
import { nameOf } from './grabs.ts';
import type { ReplaceWork } from './work.ts';

/** Starts each distinct search once, and never again after a fault, since it may have begun. Returns the faults. */
async function searchAgain(blocklisted: readonly Blocklisted[]): Promise<Text[]> {
  const searches = new Map(blocklisted.map((each) => [JSON.stringify([each.server.name, each.search]), each]));
  const faults = await Promise.all(
    Array.from(searches.values(), ({ server, search, name }) =>
      server.grabs.search(search).then(
        () => [],
        (error: unknown) => [
          t('replacing.searchFailed', { name: plain(name, 80), server: nameOf(server), cause: causeOf(error) }),
        ],
      ),
    ),
  );
  return faults.flat();
}

/**
 * Blocklists, removes and then searches, so that a new grab does not meet the old one's files. What is blocklisted is
 * searched for even if its removal fails: it has left the queue, and nothing else would look for it.
 */
export async function runReplacement(
  work: ReplaceWork,
  context: Context,
  parts: CleanupParts,
): Promise<Outcome<Torrent[]>> {
  const blocklisting = new Blocklisting(parts.arrQueues, work.items);
  const deletion = await runDeletion(work, context, parts, {
    evenIfQueued: true,
    beforeRemoving: (torrents, batch) => blocklisting.run(torrents, batch),
  });
  const { done, hasUnknownResult } = blocklisting;
  if (done.length === 0) return hasUnknownResult ? { ...deletion, status: 'unknown', code: 'unknown' } : deletion;

  const faults = await searchAgain(done);
  const { data = [], skipped = [], status } = deletion;
  const ids = new Set(done.map(({ id }) => id));
  const stayed = new Set(skipped.map(({ id }) => id).filter((id) => ids.has(id))).size;
  const summary = sentences(
    t(faults.length > 0 ? 'replacing.blocklisted' : 'replacing.blocklistedAndSearched', { n: ids.size }),
    ...faults,
    // A deletion that removed nothing would say that nothing was changed.
    data.length > 0 ? deletion.summary : t('replacing.notRemoved', { skipped: skipList(skipped, 5) }),
    stayed > 0 && t('replacing.deleteYourself', { n: stayed }),
  );
  if (status === 'unknown') return { ...deletion, summary };
  return { status: status === 'done' && faults.length === 0 ? 'done' : 'partial', summary, data, skipped };
}
