import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { causeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import { findTitles, type Sources } from '../../media/hearing/finding.ts';
import { queriesFor } from '../../media/hearing/queries.ts';
import { Ranking } from '../../media/hearing/ranking.ts';
import { readSentence, type Sentence } from '../../media/hearing/sentence.ts';
import type { TitleMatcher } from '../../media/title-matcher.ts';
import type { Title } from '../../media/titles.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import { searchDrives } from './drive.ts';
import { forOwner } from './escalation.ts';
import { searchReleases, type RequestContext } from './fetching.ts';
import type { FamilyQuestion } from './tables.ts';

type Hearing = RequestContext & { titleMatcher: TitleMatcher };
type Which = Extract<FamilyQuestion, { kind: 'which' }>;

const MOST_DRIVE_QUERIES = 3;
/** For the parts of a title. A second page would take as long as another query. */
const ONE_PAGE = 100;

/** With `certainOnly`, it gives nothing for a title that only sounds much like what was said. */
async function findOnDrives(context: Hearing, sentence: Sentence, certainOnly: boolean): Promise<Which | undefined> {
  const ranking = new Ranking(context.titleMatcher, sentence, context.parts.clock.now());
  const drive: string[] = [];
  for (const query of queriesFor(context.titleMatcher, sentence).filter(Boolean).slice(0, MOST_DRIVE_QUERIES)) {
    const found = await searchDrives(context, query);
    if (!found) break;
    drive.unshift(query);
    await ranking.add(found);
    if (ranking.certain) break;
  }
  const heard = ranking.result();
  return heard.likely.length > 0 && (ranking.certain || !certainOnly) ? { kind: 'which', drive, ...heard } : undefined;
}

/** Asks each Sonarr and Radarr until it fails, and adds the cause to `faults`. */
function lookUpIn({ parts }: Hearing, faults: Text[]): Sources['lookUp'] {
  const servers = new Set(parts.arrQueues.all());
  if (servers.size === 0) return undefined;
  return async (query) => {
    const found = await Promise.all(
      [...servers].map(async (server): Promise<Title[]> => {
        const kind = server.kind === 'radarr' ? 'film' : 'series';
        try {
          return (await server.lookUp(query)).map((title) => ({ ...title, kind }));
        } catch (error) {
          servers.delete(server);
          faults.push(t('arr.lookupFailed', { name: plain(server.name, 60), cause: causeOf(error) }));
          return [];
        }
      }),
    );
    return servers.size > 0 ? found : undefined;
  };
}

/** The titles to offer for a sentence, or the phrase that says why there are none. */
export async function hearRequest(context: Hearing, text: string): Promise<Which | 'trouble' | 'notFound' | 'hint'> {
  const { parts, effects, asker, titleMatcher } = context;
  const sentence = readSentence(titleMatcher, text);
  const faults: Outcome[] = [];
  const lookupFaults: Text[] = [];
  let searches = 0;
  const search = async (query: string): Promise<ShownRelease[] | undefined> => {
    const outcome = await searchReleases(context, query, searches++ === 0 ? undefined : ONE_PAGE);
    // Some indexers refuse the empty query, and that is no fault.
    if (outcome.status !== 'done' && query !== '') faults.push(outcome);
    return succeeded(outcome.status) ? outcome.data : undefined;
  };
  const sources = { search, lookUp: lookUpIn(context, lookupFaults) };
  const { certain, ...heard } = await findTitles(titleMatcher, sentence, sources, parts.clock);
  const wanted = sentence.asks && sentence.stretches.length > 0 && !sentence.senses.includes('veto');
  const onDrive = wanted && !certain ? await findOnDrives(context, sentence, heard.likely.length > 0) : undefined;
  if (heard.likely.length > 0) return onDrive ?? { kind: 'which', ...heard };

  const [fault] = faults;
  // A household may have only a drive.
  if (fault && !(onDrive && fault.code === 'no_indexer'))
    effects.tellOwner(forOwner(asker.person, undefined, fault.summary));
  if (onDrive) return onDrive;
  if (wanted) for (const cause of lookupFaults) effects.tellOwner(forOwner(asker.person, undefined, cause));
  return fault && !succeeded(fault.status) ? 'trouble' : wanted ? 'notFound' : 'hint';
}
