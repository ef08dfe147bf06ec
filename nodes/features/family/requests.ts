import { randomBytes } from 'node:crypto';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import type { TitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, type Title } from '../../media/titles.ts';
import type { FamilyParts } from './parts.ts';
import { hasSeason } from './seasons.ts';
import type { Asker, AssistantConfig } from './settings.ts';
import { hasArrived, type FamilyRequest } from './tables.ts';

/** With the time it was added, so that a torrent which is removed and added again is another. */
export type TorrentRef = Pick<Entry, 'id' | 'addedAt'>;

export const torrentRefOf = ({ id, addedAt }: TorrentRef): TorrentRef => ({ id, addedAt });

const MOST_LIBRARY_RECORDS = 2000;

export const groupIdOf = ({ id, group }: FamilyRequest): string => group ?? id;

/** The entry in a request's `reported` for a torrent whose files are no good. */
export const unfitKey = ({ id }: TorrentRef): string => `${id}:unfit`;

/** The requests of one downloader. */
export class FamilyRequests {
  readonly #parts: FamilyParts;
  readonly #config: AssistantConfig;
  readonly #table: Table<FamilyRequest>;

  constructor(parts: FamilyParts, config: AssistantConfig) {
    this.#parts = parts;
    this.#config = config;
    this.#table = parts.tables.familyErrands;
  }

  all(): FamilyRequest[] {
    return [...this.#table.rows.values()].filter(({ downloader }) => downloader === this.downloader);
  }

  get downloader(): string {
    return this.#config.downloader.name;
  }

  find(id: string | undefined): FamilyRequest | undefined {
    return this.#table.rows.get(id ?? '');
  }

  /** Those of its torrents that the downloader lists and that still count: none that is unfit, or another try. */
  listedOf(request: FamilyRequest): Entry[] {
    const { torrents, reported } = request;
    return (hasArrived(request) ? torrents.slice(0, 1) : torrents).flatMap((torrent) => {
      const entry = this.#config.downloader.snapshot?.entries.get(torrent.id);
      return entry?.addedAt === torrent.addedAt && !reported.includes(unfitKey(torrent)) ? entry : [];
    });
  }

  /** The same, without those in the bin. */
  entriesOf(request: FamilyRequest): Entry[] {
    const { downloader } = this.#config;
    return this.listedOf(request).filter((entry) => !this.#parts.binned.has({ downloader, entry }));
  }

  /** Throws when it cannot be stored. */
  open(
    { person, sender, door }: Pick<Asker, 'sender' | 'door'> & { person: { name: string } },
    work: Title,
    more: Partial<FamilyRequest> = {},
  ): FamilyRequest {
    const { journal, clock } = this.#parts;
    const request: FamilyRequest = {
      id: `e-${randomBytes(6).toString('hex')}`,
      node: this.#config.node,
      downloader: this.downloader,
      person: person.name,
      sender,
      door,
      work,
      at: clock.now(),
      stage: 'adding',
      torrents: [],
      tried: [],
      reported: [],
      ...more,
    };
    const outdated = this.all()
      .filter(({ stage }) => stage === 'shelved')
      .slice(0, -MOST_LIBRARY_RECORDS);
    journal.commit(this.#table.put(request.id, request), ...outdated.map(({ id }) => this.#table.drop(id)));
    return request;
  }

  update(request: FamilyRequest, changes: Partial<FamilyRequest>, ...alongside: Change[]): void {
    this.updateAll([request], changes, ...alongside);
  }

  drop({ id }: FamilyRequest, ...alongside: Change[]): void {
    this.#parts.journal.commitOrDefer(this.#table.drop(id), ...alongside);
  }

  updateAll(requests: readonly FamilyRequest[], changes: Partial<FamilyRequest>, ...alongside: Change[]): void {
    const latest = requests.flatMap(({ id }) => this.find(id) ?? []);
    const puts = latest.map((request) => this.#table.put(request.id, { ...request, ...changes }));
    if (puts.length > 0) this.#parts.journal.commitOrDefer(...puts, ...alongside);
  }

  /** The requests that answer one wish: a single one, or those for the episodes of a season. */
  group(id: string | undefined): FamilyRequest[] {
    return this.all().filter((request) => groupIdOf(request) === id);
  }

  /** A person's groups, the latest first. */
  groupsOf(person: string): FamilyRequest[][] {
    const own = this.all().filter((request) => request.person === person);
    return [...new Set(own.map(groupIdOf))].reverse().map((id) => own.filter((each) => groupIdOf(each) === id));
  }

  /** Whether it has lost its torrents, and not because the client is away or still loading its list. */
  isGone(request: FamilyRequest): boolean {
    const { snapshot, loading } = this.#config.downloader;
    const mayBeLoading = loading.isLikely && request.torrents.some(({ id }) => loading.mayStillList(id));
    return request.torrents.length > 0 && !!snapshot && !mayBeLoading && this.entriesOf(request).length === 0;
  }

  /** Whether it is still on its way. */
  isActive(request: FamilyRequest): boolean {
    const { stage, cancelled, removed } = request;
    return !cancelled && !removed && !hasArrived(request) && !(stage === 'downloading' && this.isGone(request));
  }

  /** The request that is getting this title for the person, or for a library that they share. Theirs comes first. */
  underWay(titleMatcher: TitleMatcher, person: string, work: Title): FamilyRequest | undefined {
    const active = this.about(titleMatcher, person, work).filter(
      // An episode that was added in another way does not bring the rest of its season.
      (request) => this.isActive(request) && !(request.adopted && request.part?.episodes.length),
    );
    return active.find((request) => request.person === person) ?? active.find(({ stage }) => stage !== 'following');
  }

  /** The requests for this title, or this season of it: the person's, and others' too if they share a library. */
  about(titleMatcher: TitleMatcher, person: string, work: Title): FamilyRequest[] {
    const shared = this.#config.libraries[work.kind] !== undefined;
    return this.all().filter(
      (request) =>
        (shared || request.person === person) &&
        isSameTitle(titleMatcher, work, request.work) &&
        (request.part
          ? hasSeason(request.part, work.season)
          : (work.season ?? request.work.season) === request.work.season),
    );
  }
}
