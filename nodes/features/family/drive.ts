import { succeeded, type Answer } from '../../core/gate/tool.ts';
import { detailOf } from './escalation.ts';
import type { Fetched, Trip } from './fetching.ts';
import { loadEar } from '../../media/hearing/title-matcher.ts';
import { phraseOf } from './phrases.ts';
import { isSameWork, workOf, type Work } from '../../media/titles.ts';

// The second path, for a title that no indexer has.

interface Found {
  id: string;
  title: string;
}

const search = ({ reach, asker }: Trip, query: string): Promise<Answer> =>
  reach.call({ caller: asker.sender, tool: 'drive_search', args: { query } });

/** `undefined` when the household has no drive, or it does not answer. */
export async function searchDrives(trip: Trip, query: string): Promise<Found[] | undefined> {
  const answer = await search(trip, query);
  return succeeded(answer.status) ? (answer.data as Found[]) : undefined;
}

/** Searches again by the query that found it, since ids do not outlast a deploy. */
export async function saveToDrive(trip: Trip, work: Work, queries: readonly string[]): Promise<Fetched> {
  const { household, reach, asker } = trip;
  const ear = await loadEar();
  for (const query of queries) {
    const found = await search(trip, query);
    if (!succeeded(found.status)) return { phrase: 'trouble', detail: detailOf(found, household.wording) };
    const item = (found.data as Found[]).find((each) => isSameWork(ear, work, workOf(each, household.clock.now())));
    if (!item) continue;
    const answer = await reach.call({ caller: asker.sender, tool: 'drive_save', args: { id: item.id } });
    const phrase = phraseOf(answer, 'drive_save');
    return phrase === 'saved' || phrase === 'confirm'
      ? { phrase }
      : { phrase, detail: detailOf(answer, household.wording) };
  }
  return { phrase: 'notFound' };
}
