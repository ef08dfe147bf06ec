import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, readTitle, type Title } from '../../media/titles.ts';
import { driveSearch } from '../drive/browse.ts';
import type { Shown } from '../drive/drives.ts';
import { driveSave } from '../drive/save.ts';
import type { Fetched, Trip } from './fetching.ts';
import { phraseOf } from './phrases.ts';

// The second path, for a title that no indexer has.

const search = ({ reach, asker }: Trip, query: string): Promise<Outcome<Shown[]>> =>
  reach.call(driveSearch, { caller: asker.sender, args: { query } });

/** `undefined` when the household has no drive, or it does not answer. */
export async function searchDrives(trip: Trip, query: string): Promise<Shown[] | undefined> {
  const answer = await search(trip, query);
  return succeeded(answer.status) ? answer.data : undefined;
}

/** Searches again by the query that found it, since ids do not outlast a deploy. */
export async function saveToDrive(trip: Trip, work: Title, queries: readonly string[]): Promise<Fetched> {
  const { parts, reach, asker } = trip;
  const titleMatcher = await loadTitleMatcher();
  for (const query of queries) {
    const found = await search(trip, query);
    if (!succeeded(found.status)) return { phrase: 'trouble', detail: found.summary };
    const item = found.data?.find((each) => isSameTitle(titleMatcher, work, readTitle(each, parts.clock.now())));
    if (!item) continue;
    const answer = await reach.call(driveSave, { caller: asker.sender, args: { id: item.id } });
    const phrase = phraseOf(answer, 'drive_save');
    return phrase === 'saved' || phrase === 'confirm' ? { phrase } : { phrase, detail: answer.summary };
  }
  return { phrase: 'notFound' };
}
