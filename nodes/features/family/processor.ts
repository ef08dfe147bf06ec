import type { Entry } from '../../connectors/downloaders/contract.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { causeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { DAY, HOUR, SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { titleOfTorrent } from '../../media/titles.ts';
import { torrentPause } from '../controls/pause.ts';
import { unclaimedTorrents } from './adoption.ts';
import { forOwner, troubleWith } from './escalation.ts';
import { fetchTitle, retryReport, type FetchResult } from './fetching.ts';
import { moveToLibrary, mustSeed, removeFromDownloader } from './library.ts';
import type { Notices } from './notices.ts';
import type { FamilyParts } from './parts.ts';
import { torrentRefOf, type FamilyRequests } from './requests.ts';
import { readyMessage, type Asker, type AssistantConfig, type Effects, type FamilyMessage } from './settings.ts';
import type { FamilyRequest } from './tables.ts';

export interface ProcessorParts {
  parts: FamilyParts;
  config: AssistantConfig;
  effects: Effects;
  requests: FamilyRequests;
  notices: Notices;
  /** The requests being worked on, and the nodes that are removing an entry. */
  busy: Set<string>;
  closing: AbortSignal;
}

const RETRY = { firstMs: 2 * SECOND, mostMs: 6 * HOUR };
/** The first failure to move is often a client that is still writing. */
const FAILURES_BEFORE_TELLING = 2;
/** How long a request outlives its torrents, since a client that has lost a disk lists too few for a while. */
const FORGET_GONE_MS = 7 * DAY;

/** Takes each request one step further, whenever the downloader has been polled. */
export class RequestProcessor {
  readonly #parts: ProcessorParts;
  readonly #waits = new Map<string, { failures: number; until: number }>();

  constructor(parts: ProcessorParts) {
    this.#parts = parts;
  }

  /** Never rejects. */
  async step(request: FamilyRequest): Promise<void> {
    const { parts, busy } = this.#parts;
    if (busy.has(request.id) || parts.clock.steady() < (this.#waits.get(request.id)?.until ?? -Infinity)) return;
    busy.add(request.id);
    try {
      await this.#advance(request);
    } catch (error) {
      this.#retryLater(request, causeOf(error));
    } finally {
      busy.delete(request.id);
    }
  }

  /** Adds a release for a new request, while its person waits for the answer. */
  async begin(request: FamilyRequest, asker: Asker): Promise<FetchResult> {
    const { busy, requests, closing } = this.#parts;
    busy.add(request.id);
    try {
      const fetched = await fetchTitle({ ...this.#parts, asker }, request.work);
      // After a deploy nobody waits for the answer, so the request is kept, and the answer comes later as a notice.
      if (fetched.added) this.#recordAdded(request, fetched, closing.aborted);
      else if (!closing.aborted) requests.drop(request);
      return fetched;
    } finally {
      busy.delete(request.id);
    }
  }

  async #advance(request: FamilyRequest): Promise<void> {
    const { parts, requests } = this.#parts;
    if (request.stage === 'adding') return this.#add(request);
    if (request.stage === 'following') return this.#follow(request);
    const entries = requests.entriesOf(request);
    const now = parts.clock.now();
    if (entries.length === 0) {
      if (request.goneAt === undefined) requests.update(request, { goneAt: now });
      else if (now - request.goneAt > FORGET_GONE_MS) requests.drop(request);
      return;
    }
    if (request.goneAt !== undefined) requests.update(request, { goneAt: undefined });
    if (request.stage === 'seeding') return this.#removeAfterSeeding(request, entries);
    const finished = entries.find(({ id, complete }) => complete && !request.reported.includes(id + ':unfit'));
    if (finished) return this.#finish(request, finished, entries);
    for (const entry of entries) {
      const trouble = troubleWith(parts, this.#parts.config.downloader.name, entry);
      if (trouble && !request.reported.includes(entry.id)) return this.#escalate(request, entry.id, trouble);
    }
  }

  /** Adds a release after a crash or once room was made. If the request has a torrent already, adds the next-best. */
  async #add(request: FamilyRequest): Promise<void> {
    const { parts, requests, effects, closing } = this.#parts;
    const { sender, door, work } = request;
    const person = parts.roles.personOf(sender);
    if (person?.name !== request.person) return requests.drop(request);
    const isRetry = request.torrents.length > 0;
    const own = parts.holdings
      .current()
      .filter(({ owner, reservedAt }) => owner === person.name && reservedAt >= request.at);
    // A reservation that has not appeared yet may still do so.
    if (own.some((holding) => !parts.holdings.entryOf(holding))) return;
    const alreadyAdded = unclaimedTorrents(parts, requests).find(({ holding }) => own.includes(holding))?.entry;
    const fetched: FetchResult = alreadyAdded
      ? { phrase: 'started', added: { title: alreadyAdded.name, torrent: alreadyAdded } }
      : await fetchTitle({ ...this.#parts, asker: { person, sender, door } }, work, request.tried);
    if (!fetched.added && closing.aborted) return;
    if (isRetry) effects.tellOwner(forOwner(person, work, retryReport(fetched)));
    else if (fetched.detail) effects.tellOwner(forOwner(person, work, fetched.detail));
    if (fetched.added) this.#recordAdded(request, fetched, !isRetry);
    else if (isRetry) requests.update(request, { stage: 'downloading' });
    else
      requests.drop(
        request,
        this.#notice(request, { phrase: fetched.phrase === 'full' ? 'noRoom' : fetched.phrase, work }),
      );
  }

  #recordAdded(request: FamilyRequest, { added }: FetchResult, announce: boolean): void {
    const { requests, config } = this.#parts;
    const torrents = [...request.torrents, ...(added?.torrent ? [torrentRefOf(added.torrent)] : [])];
    const tried = [...request.tried, added?.title ?? ''];
    const notice = announce ? [this.#notice(request, { phrase: 'started', work: request.work })] : [];
    requests.update(request, { stage: 'downloading', torrents, tried }, ...notice);
    config.downloader.pollWithin(SECOND);
  }

  #follow(request: FamilyRequest): void {
    const { requests, parts } = this.#parts;
    const leader = requests.find(request.leader);
    if (!leader || leader.goneAt !== undefined) requests.update(request, { stage: 'adding', at: parts.clock.now() });
    else if (leader.stage === 'seeding' || leader.stage === 'shelved')
      requests.drop(request, this.#notice(request, readyMessage({ ...request.work, kind: leader.work.kind })));
  }

  /** Tells only the owner, and tries the next-best release once. */
  async #escalate(request: FamilyRequest, key: string, detail: Text): Promise<void> {
    const { requests, effects, parts } = this.#parts;
    const retries = !request.retried && request.work.names.length > 0;
    effects.tellOwner(forOwner({ name: request.person }, request.work, detail));
    const retry = retries && { retried: true, stage: 'adding' as const, at: parts.clock.now() };
    const changes = { reported: [...request.reported, key], ...retry };
    requests.update(request, changes);
    if (retries) await this.#add({ ...request, ...changes });
  }

  async #finish(request: FamilyRequest, entry: Entry, entries: readonly Entry[]): Promise<void> {
    const { parts, config, requests, effects } = this.#parts;
    if (entry.state === 'moving' || entry.state === 'checking') return;
    // A magnet may have had no name when it was adopted.
    const language = parts.roles.languageFor(request.sender);
    const asked =
      request.work.names.length > 0 ? request.work : titleOfTorrent(entry.name, language, parts.clock.now());
    const result = await moveToLibrary(parts, config, asked, entry);
    if (result.kind === 'moving') return;
    if (result.kind === 'unfit') return this.#escalate(request, `${entry.id}:unfit`, result.detail);
    if (result.kind !== 'arrived') return this.#retryLater(request, result.detail);

    const others = entries.filter((other) => other !== entry);
    for (const { id, name } of others) {
      await effects.call(torrentPause, {
        caller: 'flow',
        args: { ids: [id], downloader: config.downloader.name },
      });
      const left = t('family.otherTryPaused', { name: plain(name) });
      effects.tellOwner(forOwner({ name: request.person }, request.work, left));
    }
    const { work, path } = result;
    const torrents = [entry, ...others].map(torrentRefOf);
    this.#waits.delete(request.id);
    requests.update(request, { stage: 'seeding', work, path, torrents }, this.#notice(request, readyMessage(work)));
    config.downloader.pollWithin(SECOND);
  }

  /** Without a library the entry stays, so that the quota goes on counting it and it can be cleared. */
  async #removeAfterSeeding(request: FamilyRequest, [entry]: readonly Entry[]): Promise<void> {
    const { parts, config, requests, busy } = this.#parts;
    if (!entry || entry.id !== request.torrents[0]?.id || !request.path || config.dailyCap === 0) return;
    // One removal at a time, or two could both take the last of the daily cap.
    if (mustSeed(parts, config, entry) || request.reported.includes('asked') || busy.has(config.node)) return;
    busy.add(config.node);
    const status = await removeFromDownloader(parts, config, entry).finally(() => busy.delete(config.node));
    // The gate asks a person when many torrents have failed together. Once is enough.
    if (status === 'pending') return requests.update(request, { reported: [...request.reported, 'asked'] });
    if (status !== 'done') return void this.#backOff(request);
    this.#waits.delete(request.id);
    requests.update(request, { stage: 'shelved', tried: [], reported: [] });
  }

  /** Tries again later, less and less often, and tells the owner once. */
  #retryLater(request: FamilyRequest, detail: Text): void {
    const { requests, effects, closing } = this.#parts;
    if (closing.aborted || this.#backOff(request) < FAILURES_BEFORE_TELLING || request.reported.includes('stuck'))
      return;
    const lead = t('family.moveFailed');
    effects.tellOwner(forOwner({ name: request.person }, request.work, lead, detail));
    requests.update(request, { reported: [...request.reported, 'stuck'] });
  }

  /** Delays the request's next step, and returns how often it has failed in a row. */
  #backOff({ id }: FamilyRequest): number {
    const failures = (this.#waits.get(id)?.failures ?? 0) + 1;
    const waitMs = backOffMs(failures - 1, RETRY);
    this.#waits.set(id, { failures, until: this.#parts.parts.clock.steady() + waitMs });
    return failures;
  }

  #notice(request: FamilyRequest, message: FamilyMessage) {
    return this.#parts.notices.put(request, message);
  }
}
