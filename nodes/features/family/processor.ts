import type { Entry } from '../../connectors/downloaders/contract.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { causeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { HOUR, SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { isStopped } from '../cleanup/put-in-bin.ts';
import { torrentPause } from '../controls/pause.ts';
import type { RequestAdder } from './adder.ts';
import { describeTorrent } from './adoption.ts';
import { askToErase, finishCancelling, stopTorrents, uncancel } from './cancelling.ts';
import { forOwner, troubleWith } from './escalation.ts';
import { flawIn } from './file-list.ts';
import { filesOfTorrent, moveToLibrary, mustSeed, removeFromDownloader } from './library.ts';
import { followRemoval } from './removals.ts';
import { groupIdOf, torrentRefOf, unfitKey } from './requests.ts';
import type { Scope } from './scope.ts';
import { readyMessage } from './settings.ts';
import { hasArrived, type FamilyRequest } from './tables.ts';

const RETRY = { firstMs: 2 * SECOND, mostMs: 6 * HOUR };
/** The first failure to move is often a client that is still writing. */
const FAILURES_BEFORE_TELLING = 2;
/** Of releases whose files are no good, for one request. */
const MOST_UNFIT = 4;
const MOST_JUDGED = 1000;

/** Takes each request one step further, whenever the downloader has been polled. */
export class RequestProcessor {
  readonly #scope: Scope;
  readonly #adder: RequestAdder;
  readonly #waits = new Map<string, { failures: number; until: number }>();
  /** The torrents whose file list has been found good. */
  readonly #judged = new RecentMap<string, true>(MOST_JUDGED);

  constructor(scope: Scope, adder: RequestAdder) {
    this.#scope = scope;
    this.#adder = adder;
  }

  /** Never rejects. */
  async step(request: FamilyRequest): Promise<void> {
    const { parts, busy } = this.#scope;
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

  async #advance(request: FamilyRequest): Promise<void> {
    const { parts, config, requests } = this.#scope;
    if (request.cancelled === 'asked') {
      if (!(await finishCancelling(this.#scope, groupIdOf(request)))) this.#backOff(request);
      return;
    }
    if (request.stage === 'adding') return this.#adder.resume(request);
    if (request.stage === 'following') return this.#follow(request);
    const entries = requests.entriesOf(request);
    if (entries.length === 0) return followRemoval(this.#scope, request);
    if (request.goneAt !== undefined) {
      const isBack = request.removed && hasArrived(request);
      return requests.update(request, { goneAt: undefined, removed: undefined, erased: undefined, untold: isBack });
    }
    if (request.cancelled) return entries.every(isStopped) ? undefined : uncancel(this.#scope, request);
    if (request.untold) return this.#announce(request);
    if (request.stage === 'seeding') return this.#removeAfterSeeding(request, entries);
    const finished = entries.find(({ complete }) => complete);
    if (finished) return this.#finish(request, finished, entries);
    for (const entry of entries) {
      const flaw = request.adopted ? undefined : await this.#flawOf(entry);
      if (flaw) return this.#reject(request, entry, flaw);
      const trouble = troubleWith(parts, config.downloader.name, entry);
      if (trouble && !request.reported.includes(entry.id)) return this.#escalate(request, entry, trouble);
    }
  }

  /** A magnet's files are known only once it runs. */
  async #flawOf(entry: Entry): Promise<Text | undefined> {
    if (entry.sizeBytes === null || this.#judged.get(entry.id)) return undefined;
    const files = await filesOfTorrent(this.#scope.config, entry).catch(() => []);
    const flaw = flawIn(entry.name, files);
    if (files.length > 0 && !flaw) this.#judged.set(entry.id, true);
    return flaw?.detail;
  }

  #follow(request: FamilyRequest): void {
    const { requests, notices, parts } = this.#scope;
    const leaders = requests.group(request.leader);
    if (leaders.some((each) => !hasArrived(each) && !each.removed && each.cancelled !== 'stopped')) return;
    const [first] = leaders;
    if (!first || leaders.some(({ cancelled }) => cancelled))
      return requests.update(request, { stage: 'adding', at: parts.clock.now() });
    if (leaders.every(({ removed }) => removed)) {
      const notice = notices.put(request, { phrase: first.unfit ? 'noGoodCopy' : 'removed', work: request.work });
      return requests.update(request, { stage: 'downloading', removed: true }, notice);
    }
    const isPartial = leaders.some(({ partial, removed }) => partial || removed);
    const work = { ...request.work, kind: first.work.kind };
    requests.drop(request, notices.put(request, isPartial ? { phrase: 'readyInPart', work } : readyMessage(work)));
  }

  /** Tells only the owner, and tries the next-best release once. */
  async #escalate(request: FamilyRequest, entry: Entry, detail: Text): Promise<void> {
    this.#tellOwner(request, detail);
    const retries = !request.retried && request.work.names.length > 0;
    await this.#note(request, { reported: [...request.reported, entry.id], retried: true }, retries);
  }

  /** Its files are no good. It is stopped, unless that would cheat its tracker, and the next release is taken. */
  async #reject(request: FamilyRequest, entry: Entry, detail: Text): Promise<void> {
    const stops = !request.adopted && !(entry.complete && entry.private !== false);
    const isStoppedNow = stops && (await stopTorrents(this.#scope, [entry]));
    this.#tellOwner(request, detail, isStoppedNow ? (await askToErase(this.#scope, [entry])).note : undefined);
    const title = request.tried[request.torrents.findIndex(({ id }) => id === entry.id)] ?? entry.name;
    const unfit = [...(request.unfit ?? []), title];
    const reported = [...request.reported, unfitKey(entry)];
    if (unfit.length < MOST_UNFIT && request.work.names.length > 0)
      return this.#note(request, { reported, unfit }, true);
    const notice = this.#scope.notices.put(request, { phrase: 'noGoodCopy', work: request.work });
    this.#scope.requests.update(request, { reported, unfit, removed: true }, notice);
  }

  async #note(request: FamilyRequest, changes: Partial<FamilyRequest>, addsAnother: boolean): Promise<void> {
    const { requests, parts } = this.#scope;
    requests.update(request, { ...changes, ...(addsAnother && { stage: 'adding', at: parts.clock.now() }) });
    if (addsAnother) await this.#adder.resume(request);
  }

  async #finish(request: FamilyRequest, entry: Entry, entries: readonly Entry[]): Promise<void> {
    const { parts, config, requests, effects } = this.#scope;
    if (entry.state === 'moving' || entry.state === 'checking') return;
    // A magnet may have had no name when it was adopted.
    const named =
      request.work.names.length > 0
        ? request
        : { ...request, ...describeTorrent(entry, parts.roles.languageFor(request.sender), parts.clock.now()) };
    const result = await moveToLibrary(this.#scope, named, entry);
    if (result.kind === 'moving') return;
    if (result.kind === 'unfit') return this.#reject(request, entry, result.detail);
    if (result.kind !== 'arrived') return this.#retryLater(request, result.detail, { isFinished: true });

    for (const { id, name } of entries.filter((other) => other !== entry)) {
      await effects.call(torrentPause, { caller: 'flow', args: { ids: [id], downloader: config.downloader.name } });
      this.#tellOwner(request, t('family.otherTryPaused', { name: plain(name) }));
    }
    const { work, path } = result;
    const torrents = [torrentRefOf(entry), ...request.torrents.filter(({ id }) => id !== entry.id)];
    this.#waits.delete(request.id);
    const changes = { stage: 'seeding' as const, work, part: named.part, path, torrents, untold: true };
    requests.update(request, changes);
    this.#announce({ ...request, ...changes });
    config.downloader.pollWithin(SECOND);
  }

  /** A season is announced once, when nothing more of it is to be expected. An episode that stays stalled is not. */
  #announce(request: FamilyRequest): void {
    const { parts, requests, notices } = this.#scope;
    const isHopeless = (each: FamilyRequest): boolean =>
      each.stage === 'downloading' &&
      each.retried === true &&
      requests.entriesOf(each).every((entry) => !entry.complete && troubleWith(parts, each.downloader, entry));
    const group = requests.group(groupIdOf(request));
    if (group.some((each) => requests.isActive(each) && !isHopeless(each))) return;
    const { work } = request;
    const isPartial = group.some((each) => each.partial || each.removed || !hasArrived(each));
    const notice = notices.put(request, isPartial ? { phrase: 'readyInPart', work } : readyMessage(work));
    requests.updateAll(
      group.filter(({ untold }) => untold),
      { untold: undefined },
      notice,
    );
  }

  /** Without a library the entry stays, so that the quota goes on counting it and it can be cleared. */
  async #removeAfterSeeding(request: FamilyRequest, [entry]: readonly Entry[]): Promise<void> {
    const { parts, config, requests, busy } = this.#scope;
    if (!entry || !request.path || config.dailyCap === 0) return;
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

  /** Tries again later, less and less often. The owner is told once, and so is whoever waits for what has finished. */
  #retryLater(request: FamilyRequest, detail: Text, { isFinished = false } = {}): void {
    const { requests, notices, closing } = this.#scope;
    if (closing.aborted || this.#backOff(request) < FAILURES_BEFORE_TELLING) return;
    if (requests.group(groupIdOf(request)).some(({ reported }) => reported.includes('stuck'))) return;
    this.#tellOwner(request, t('family.moveFailed'), detail);
    const notice = isFinished ? [notices.put(request, { phrase: 'delayed', work: request.work })] : [];
    requests.update(request, { reported: [...request.reported, 'stuck'] }, ...notice);
  }

  /** Delays the request's next step, and returns how often it has failed in a row. */
  #backOff({ id }: FamilyRequest): number {
    const failures = (this.#waits.get(id)?.failures ?? 0) + 1;
    const waitMs = backOffMs(failures - 1, RETRY);
    this.#waits.set(id, { failures, until: this.#scope.parts.clock.steady() + waitMs });
    this.#scope.config.downloader.pollWithin(waitMs);
    return failures;
  }

  #tellOwner({ person, work }: FamilyRequest, ...detail: (Text | undefined)[]): void {
    this.#scope.effects.tellOwner(forOwner({ name: person }, work, ...detail));
  }
}
