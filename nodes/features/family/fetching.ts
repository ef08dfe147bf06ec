import type { Category } from '../../connectors/torznab/categories.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { hasHan } from '../../lib/han.ts';
import { plain } from '../../lib/plain.ts';
import { t, type Text } from '../../locales/text.ts';
import { queryForName } from '../../media/hearing/queries.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, readTitle, type Title } from '../../media/titles.ts';
import { torrentAdd } from '../adding/add.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import type { Added } from '../adding/send.ts';
import type { QuotaUse } from '../quotas/quotas.ts';
import { quotaStatus } from '../quotas/status.ts';
import { releaseSearch } from '../search/search.ts';
import { rankReleases } from './choosing.ts';
import { flawIn } from './file-list.ts';
import { forOwner } from './escalation.ts';
import type { FamilyParts } from './parts.ts';
import { phraseOf, type Phrase } from './phrases.ts';
import type { TorrentRef } from './requests.ts';
import type { SeriesPart } from './tables.ts';
import type { Asker, AssistantConfig, Effects } from './settings.ts';

export interface RequestContext {
  parts: FamilyParts;
  config: AssistantConfig;
  effects: Effects;
  asker: Asker;
}

/** How an attempt to get a title ended. */
export interface FetchResult {
  phrase: Phrase;
  /** For the owner, when something is wrong. */
  detail?: Text;
  /** The release that was added, and its torrent. A rehearsal has no torrent. */
  added?: { title: string; torrent: TorrentRef | undefined; part?: SeriesPart | undefined };
  /** With `full`: the ids of their oldest finished torrents that would make room. */
  clearable?: string[];
}

const MOST_RESULTS = 200;
const MOST_ADDS = 6;
/** Refusals that any other release would get too. */
const FINAL_CODES = ['no_quota', 'not_allowed', 'unknown_sender', 'duplicate', 'state_unwritable', 'closed'];

export function searchReleases(
  { config, effects, asker }: RequestContext,
  query: string,
  limit = MOST_RESULTS,
): Promise<Outcome<ShownRelease[]>> {
  const { indexer } = config;
  const args = {
    query: query.slice(0, 200),
    categories: ['film', 'music', 'tv'] satisfies Category[],
    limit,
    ...(indexer && { indexer }),
  };
  return effects.call(releaseSearch, { caller: asker.sender, args });
}

/** Searches afresh, since the ids of releases do not outlast a deploy. Gives the failure if no search worked. */
export async function releasesOf(context: RequestContext, work: Title): Promise<ShownRelease[] | Outcome> {
  const titleMatcher = await loadTitleMatcher();
  const names = [...new Set(work.names.slice(0, 2).map(queryForName))].filter(Boolean);
  // A long series has more releases than one search gives.
  const latin = work.season === undefined ? undefined : names.find((name) => !hasHan(name));
  const queries = latin ? [...names, `${latin} S${String(work.season).padStart(2, '0')}`] : names;
  const outcomes = await Promise.all(queries.map((query) => searchReleases(context, query)));
  const found = outcomes.filter(({ status }) => succeeded(status));
  const [failure] = outcomes;
  if (failure && found.length === 0) return failure;
  const releases = found.flatMap(({ data = [] }) => data);
  const unique = new Map(
    releases.map((release) => [`${release.source}/${release.title}/${release.sizeBytes}`, release]),
  );
  return [...unique.values()].filter((release) =>
    isSameTitle(titleMatcher, work, readTitle(release, context.parts.clock.now())),
  );
}

/**
 * The releases whose listed size fits the quota. If none does, only the smallest, so that its refusal gives the reason.
 */
function worthTrying(ranked: readonly ShownRelease[], quota: QuotaUse | undefined): ShownRelease[] {
  const room = quota ? Math.min(quota.maxItemBytes, quota.remainingBytes) : Infinity;
  const fitting = ranked.filter(({ sizeBytes }) => (sizeBytes ?? 0) <= room);
  if (fitting.length > 0) return fitting.slice(0, MOST_ADDS);
  return ranked.toSorted((a, b) => (a.sizeBytes ?? 0) - (b.sizeBytes ?? 0)).slice(0, 1);
}

function failed({ config }: RequestContext, outcome: Outcome<Added>): FetchResult {
  const phrase = phraseOf(outcome, 'torrent_add');
  if (phrase === 'tooBig' || phrase === 'confirm') return { phrase };
  const detail = outcome.summary;
  const candidates = outcome.data && 'candidates' in outcome.data ? (outcome.data.candidates ?? []) : [];
  const clearable = candidates.filter(({ downloader }) => downloader === config.downloader.name).map(({ id }) => id);
  if (outcome.code === 'quota_full') return { phrase: 'full', detail, clearable };
  return { phrase: phrase === 'hint' ? 'trouble' : phrase, detail };
}

/** Those that are worth having and have not been tried, best first. */
export function bestOf(
  { parts, config, asker }: RequestContext,
  releases: readonly ShownRelease[],
  tried: readonly string[],
): ShownRelease[] {
  const untried = releases.filter(({ title }) => !tried.includes(title));
  return rankReleases(untried, { quality: config.quality, language: asker.person.language }, parts.clock.now());
}

/** Adds the first of these releases that has something to play and is not refused, as the person. */
export async function addBest(
  context: RequestContext,
  work: Title,
  ranked: readonly ShownRelease[],
): Promise<FetchResult> {
  const { parts, config, effects, asker } = context;
  const { person, sender: caller } = asker;
  if (ranked.length === 0) return { phrase: 'noGoodCopy' };

  const status = await effects.call(quotaStatus, { caller, args: {} });
  const quota = succeeded(status.status) ? status.data?.[0] : undefined;
  const hasFolder = parts.quotas.find(person.quota)?.folder !== undefined;
  const place = { downloader: config.downloader.name, ...(hasFolder && { folder: config.subfolders[work.kind] }) };
  const refusals: Outcome<Added>[] = [];
  for (const { id, title } of worthTrying(ranked, quota)) {
    const files = await effects.filesOf(id, caller);
    const flaw = files.data ? flawIn(title, files.data) : undefined;
    if (flaw?.kind === 'program') effects.tellOwner(forOwner(person, work, flaw.detail, t('family.passedOver')));
    if (flaw) continue;
    const outcome: Outcome<Added> =
      files.status !== 'done'
        ? { ...files, data: [] }
        : await effects.call(torrentAdd, { caller, args: { release: id, ...place } });
    if (outcome.status === 'done')
      return {
        phrase: 'started',
        added: { title, torrent: Array.isArray(outcome.data) ? outcome.data[0] : undefined },
      };
    const final =
      outcome.status === 'pending' || outcome.status === 'unknown' || FINAL_CODES.includes(outcome.code ?? '');
    if (final || config.downloader.fault) return failed(context, outcome);
    refusals.push(outcome);
  }
  const mostUseful =
    refusals.find(({ code }) => code === 'quota_full') ??
    refusals.find(({ code }) => code !== 'too_big') ??
    refusals[0];
  return mostUseful ? failed(context, mostUseful) : { phrase: 'noGoodCopy' };
}

/** How a second try went, for the owner. */
export function retryReport({ added, detail }: FetchResult): Text {
  if (!added) return detail ?? t('family.noOtherRelease');
  return t('family.nextBestAdded', { name: plain(added.title) });
}
