import { Queues } from '../../lib/queues.ts';
import { SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import { unclaimedTorrents } from './adoption.ts';
import { takeUpCancelled } from './cancelling.ts';
import { forOwner } from './escalation.ts';
import { addBest, bestOf, releasesOf, retryReport, type FetchResult } from './fetching.ts';
import { whatTheyHave } from './having.ts';
import { torrentRefOf } from './requests.ts';
import type { Scope } from './scope.ts';
import { addSeason, partOf, releasesWith } from './seasons.ts';
import { haveMessage, type Asker } from './settings.ts';
import type { FamilyRequest } from './tables.ts';

type Added = NonNullable<FetchResult['added']>;

const isEpisodes = ({ part }: Added): boolean => part !== undefined && part.episodes.length > 0;

/** Of the reasons why nothing was added, a missing copy says least. */
const mostUseful = (failures: readonly FetchResult[]): FetchResult | undefined =>
  failures.findLast(({ phrase }) => phrase !== 'noGoodCopy') ?? failures[0];

/** Gets the torrents for requests that are at the stage `adding`. */
export class RequestAdder {
  readonly #scope: Scope;
  /** By person: a torrent that has no request yet must not be taken for that of another one. */
  readonly #queues = new Queues();
  readonly #waiting = new Set<string>();

  constructor(scope: Scope) {
    this.#scope = scope;
  }

  /** Adds one torrent for a new request, while its person waits for the answer. Any other episodes follow later. */
  async begin(request: FamilyRequest, asker: Asker): Promise<FetchResult> {
    const { busy, requests, closing } = this.#scope;
    busy.add(request.id);
    this.#waiting.add(request.person);
    try {
      const failures: FetchResult[] = [];
      for await (const result of this.#attempts(request, asker)) {
        // After a deploy nobody waits for the answer, so the request is kept, and the answer comes later as a notice.
        if (result.added) this.#record(request, result.added, closing.aborted);
        if (result.added) return result;
        failures.push(result);
      }
      if (!closing.aborted) requests.drop(request);
      return mostUseful(failures) ?? haveMessage(request.work);
    } finally {
      busy.delete(request.id);
      this.#waiting.delete(request.person);
    }
  }

  /** Goes on after a crash, once room was made, or with a season's other episodes. With a torrent, adds the next-best. */
  resume({ id, person }: FamilyRequest): Promise<void> {
    return this.#queues.add(person, async () => {
      const request = this.#scope.requests.find(id);
      if (request && !request.cancelled && !this.#waiting.has(person)) await this.#resume(request);
    });
  }

  async #resume(request: FamilyRequest): Promise<void> {
    const { parts, requests, closing } = this.#scope;
    const { sender, door } = request;
    const person = parts.roles.personOf(sender);
    if (person?.name !== request.person) return requests.drop(request);
    const own = parts.holdings
      .current()
      .filter(({ owner, reservedAt }) => owner === person.name && reservedAt >= request.at);
    // A reservation that has not appeared yet may still do so.
    if (own.some((holding) => !parts.holdings.entryOf(holding))) return;
    const entry = unclaimedTorrents(parts, requests).find(({ holding }) => own.includes(holding))?.entry;
    const part = entry && request.work.kind === 'series' ? partOf({ title: entry.name }, parts.clock.now()) : undefined;
    const results = entry
      ? [{ phrase: 'started' as const, added: { title: entry.name, torrent: entry, part: request.part ?? part } }]
      : this.#attempts(request, { person, sender, door });

    const isRetry = request.torrents.length > 0;
    // Whoever was following another request has been told already that it is coming.
    const isNews = !isRetry && request.leader === undefined;
    const failures: FetchResult[] = [];
    for await (const result of results) {
      if (isRetry && (result.added || !closing.aborted)) this.#tellOwner(request, retryReport(result));
      if (result.added) this.#record(request, result.added, isNews && requests.group(request.id).length === 1);
      else failures.push(result);
      const latest = requests.find(request.id);
      if (latest?.stage !== 'adding' || latest.cancelled) return;
    }
    if (!entry && !closing.aborted) this.#giveUp(request, mostUseful(failures));
  }

  /** Each result is to be recorded before the next is asked for. */
  async *#attempts(request: FamilyRequest, asker: Asker): AsyncGenerator<FetchResult> {
    const { requests, parts } = this.#scope;
    const { work, person, part } = request;
    const context = { ...this.#scope, asker };
    if (request.torrents.length === 0)
      for await (const result of takeUpCancelled(this.#scope, work, asker)) {
        yield result;
        if (!result.added) return;
      }
    const releases = await releasesOf(context, work);
    if (!Array.isArray(releases)) return yield { phrase: 'trouble', detail: releases.summary };
    const unfit = requests.about(await loadTitleMatcher(), person, work).flatMap((each) => each.unfit ?? []);
    const tried = [...request.tried, ...unfit];
    if (work.kind !== 'series' || part) {
      const fitting = part ? releasesWith(releases, part, parts.clock.now()) : releases;
      return yield addBest(context, work, bestOf(context, fitting, tried));
    }
    const had = await whatTheyHave(this.#scope, person, work);
    if (had !== true) yield* addSeason(context, work, releases, { had, tried });
  }

  /** An episode gets a request of its own, and the one for the season goes on adding. */
  #record(request: FamilyRequest, added: Added, announce: boolean): void {
    const { requests, notices, config } = this.#scope;
    const { id, person, sender, door, work } = request;
    const torrent = added.torrent && torrentRefOf(added.torrent);
    const changes: Partial<FamilyRequest> = {
      stage: 'downloading',
      torrents: [...request.torrents, ...(torrent ? [torrent] : [])],
      tried: [...request.tried, added.title],
      part: request.part ?? added.part,
      // They may have cancelled it while the client was being asked.
      cancelled: requests.find(id)?.cancelled && 'asked',
    };
    const notice = announce ? [notices.put(request, { phrase: 'started', work })] : [];
    // One that was cancelled or deleted would come back together with its torrent.
    const earlier = requests
      .all()
      .filter((each) => (each.cancelled || each.removed) && each.id !== id)
      .filter(({ torrents }) => torrents.some((each) => each.id === torrent?.id));
    if (request.part || !isEpisodes(added)) requests.update(request, changes, ...notice);
    else {
      const episode = requests.open({ person: { name: person }, sender, door }, work, { ...changes, group: id });
      if (announce) requests.update(episode, {}, ...notice);
    }
    for (const each of earlier) requests.drop(each);
    config.downloader.pollWithin(SECOND);
  }

  /** Nothing more can be added. Without a `failure`, nothing more was needed. */
  #giveUp(request: FamilyRequest, failure: FetchResult | undefined): void {
    const { requests, notices } = this.#scope;
    const { work } = request;
    const others = requests.group(request.group ?? request.id).filter(({ id }) => id !== request.id);
    if (request.torrents.length > 0) {
      // A stalled torrent may still finish, but an unfit one leaves nothing to wait for.
      const isOver = requests.entriesOf(request).length === 0;
      const isLast = !others.some(({ removed, cancelled }) => !removed && !cancelled);
      const notice = isOver && isLast ? [notices.put(request, { phrase: 'noGoodCopy', work })] : [];
      return requests.update(request, { stage: 'downloading', ...(isOver && { removed: true }) }, ...notice);
    }
    if (others.length > 0) {
      if (failure) this.#tellOwner(request, t('family.episodesMissing'), failure.detail);
      if (failure) requests.updateAll(others, { partial: true });
      return requests.drop(request);
    }
    if (failure?.detail) this.#tellOwner(request, failure.detail);
    const { phrase } = failure ?? haveMessage(work);
    requests.drop(request, notices.put(request, { phrase: phrase === 'full' ? 'noRoom' : phrase, work }));
  }

  #tellOwner({ person, work }: FamilyRequest, ...detail: (Text | undefined)[]): void {
    this.#scope.effects.tellOwner(forOwner({ name: person }, work, ...detail));
  }
}
