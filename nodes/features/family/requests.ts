import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import { localPathOf } from '../../connectors/downloaders/path-map.ts';
import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { existsLocally } from '../../files/local-disk.ts';
import { parentOf } from '../../lib/paths.ts';
import { DAY } from '../../lib/units.ts';
import type { TitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, readTitle, type Title } from '../../media/titles.ts';
import type { FamilyParts } from './parts.ts';
import type { Asker, AssistantConfig } from './settings.ts';
import type { FamilyRequest } from './tables.ts';

/** With the time it was added, so that a torrent which is removed and added again is another. */
export type TorrentRef = Pick<Entry, 'id' | 'addedAt'>;

export const torrentRefOf = ({ id, addedAt }: TorrentRef): TorrentRef => ({ id, addedAt });

const MOST_LIBRARY_RECORDS = 2000;
const MOST_LISTED = 20_000;
/** When this machine cannot see the library, the owner may have deleted a film unnoticed. */
const TRUST_RECORD_MS = 90 * DAY;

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

  /** Those of its torrents that the downloader lists, and that are not in the bin. */
  entriesOf({ torrents }: FamilyRequest): Entry[] {
    return torrents.flatMap(({ id, addedAt }) => {
      const { downloader } = this.#config;
      const entry = downloader.snapshot?.entries.get(id);
      return entry?.addedAt === addedAt && !this.#parts.binned.has({ downloader, entry }) ? entry : [];
    });
  }

  /** Throws when it cannot be stored. */
  open({ person, sender, door }: Asker, work: Title, more: Partial<FamilyRequest> = {}): FamilyRequest {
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

  update({ id }: FamilyRequest, changes: Partial<FamilyRequest>, ...alongside: Change[]): void {
    const latest = this.find(id);
    if (latest) this.#parts.journal.commitOrDefer(this.#table.put(id, { ...latest, ...changes }), ...alongside);
  }

  drop({ id }: FamilyRequest, ...alongside: Change[]): void {
    this.#parts.journal.commitOrDefer(this.#table.drop(id), ...alongside);
  }

  /** The request that is getting this title for the person, or for a library that they share. Theirs comes first. */
  underWay(titleMatcher: TitleMatcher, person: string, work: Title): FamilyRequest | undefined {
    const active = this.#about(titleMatcher, person, work).filter(
      (request) =>
        request.stage === 'adding' ||
        request.stage === 'following' ||
        (request.stage === 'downloading' && this.entriesOf(request).length > 0),
    );
    return active.find((request) => request.person === person) ?? active.find(({ stage }) => stage !== 'following');
  }

  /** Whether the title is there to be watched, by our records or by the library folder itself. */
  async has(titleMatcher: TitleMatcher, person: string, work: Title): Promise<boolean> {
    const now = this.#parts.clock.now();
    for (const request of this.#about(titleMatcher, person, work)) {
      if (request.stage === 'seeding' && this.entriesOf(request)[0]?.complete) return true;
      if (request.stage !== 'shelved' || !request.path) continue;
      const exists = (path: string): Promise<boolean> => existsLocally(this.#config.downloader.paths, path);
      const library = this.#config.libraries[work.kind] ?? parentOf(request.path) ?? '';
      if ((await exists(library)) ? await exists(request.path) : now - request.at < TRUST_RECORD_MS) return true;
    }
    return this.#isInLibrary(titleMatcher, work);
  }

  #about(titleMatcher: TitleMatcher, person: string, work: Title): FamilyRequest[] {
    const shared = this.#config.libraries[work.kind] !== undefined;
    return this.all().filter(
      (request) => (shared || request.person === person) && isSameTitle(titleMatcher, work, request.work),
    );
  }

  async #isInLibrary(titleMatcher: TitleMatcher, work: Title): Promise<boolean> {
    const { libraries, downloader } = this.#config;
    const library = localPathOf(downloader.paths, libraries[work.kind] ?? '');
    if (library === undefined) return false;
    const names = await fs.readdir(library).catch(() => []);
    const dated = names.slice(0, MOST_LISTED).filter((name) => name.includes(String(work.year ?? '')));
    for (const title of dated) {
      if (!isSameTitle(titleMatcher, work, { ...readTitle({ title }, this.#parts.clock.now()), kind: work.kind }))
        continue;
      // Deleting a film leaves its folder, and often its poster.
      const inside = await fs.readdir(`${library}/${title}`).catch(() => [title]);
      if (inside.some((name) => !/^\.|\.(?:nfo|jpe?g|png|srt|ass|txt)$/i.test(name))) return true;
    }
    return false;
  }
}
