import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, readTitle, type Title } from '../../media/titles.ts';
import { driveSearch } from '../drive/browse.ts';
import type { ShownDriveItem } from '../drive/drives.ts';
import { driveSave } from '../drive/save.ts';
import type { FetchResult, RequestContext } from './fetching.ts';
import { phraseOf } from './phrases.ts';

// Cloud drives are tried for a title that no indexer has.

const search = ({ effects, asker }: RequestContext, query: string): Promise<Outcome<ShownDriveItem[]>> =>
  effects.call(driveSearch, { caller: asker.sender, args: { query } });

/** `undefined` when the household has no drive, or it does not answer. */
export async function searchDrives(context: RequestContext, query: string): Promise<ShownDriveItem[] | undefined> {
  const outcome = await search(context, query);
  return succeeded(outcome.status) ? outcome.data : undefined;
}

/** Finds the title again by the same queries, since item ids do not outlast a deploy, and saves it. */
export async function saveToDrive(
  context: RequestContext,
  work: Title,
  queries: readonly string[],
): Promise<FetchResult> {
  const { parts, effects, asker } = context;
  const titleMatcher = await loadTitleMatcher();
  for (const query of queries) {
    const found = await search(context, query);
    if (!succeeded(found.status)) return { phrase: 'trouble', detail: found.summary };
    const item = found.data?.find((each) => isSameTitle(titleMatcher, work, readTitle(each, parts.clock.now())));
    if (!item) continue;
    const outcome = await effects.call(driveSave, { caller: asker.sender, args: { id: item.id } });
    const phrase = phraseOf(outcome, 'drive_save');
    return phrase === 'saved' || phrase === 'confirm' ? { phrase } : { phrase, detail: outcome.summary };
  }
  return { phrase: 'notFound' };
}
