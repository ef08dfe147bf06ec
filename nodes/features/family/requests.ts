import { randomBytes } from 'node:crypto';
import fs from 'node:fs/promises';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import { localPathOf } from '../../connectors/downloaders/path-map.ts';
import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { existsFor } from '../../files/local-disk.ts';
import { parentOf } from '../../lib/paths.ts';
import { DAY } from '../../lib/units.ts';
import type { TitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, readTitle, type Title } from '../../media/titles.ts';
import type { FamilyParts } from './parts.ts';
import type { Asker, Desk } from './settings.ts';
import { Errand } from './tables.ts';

/** With the time it was added, so that a torrent which is removed and added again is another. */
export type Ticket = Pick<Entry, 'id' | 'addedAt'>;

const MOST_SHELVED = 2000;
const MOST_LISTED = 20_000;
/** When this machine cannot see the library, the owner may have deleted a film unnoticed. */
const TRUST_RECORD_MS = 90 * DAY;

/** The errands of one downloader. */
export class Errands {
  readonly #parts: FamilyParts;
  readonly #desk: Desk;
  readonly #table: Table<Errand>;

  constructor(parts: FamilyParts, desk: Desk) {
    this.#parts = parts;
    this.#desk = desk;
    this.#table = parts.tables.familyErrands;
  }

  all(): Errand[] {
    return [...this.#table.rows.values()].filter(({ downloader }) => downloader === this.#desk.downloader.name);
  }

  find(id: string | undefined): Errand | undefined {
    return this.#table.rows.get(id ?? '');
  }

  /** Those of its torrents that the downloader lists. */
  entriesOf({ torrents }: Errand): Entry[] {
    return torrents.flatMap(({ id, addedAt }) => {
      const entry = this.#desk.downloader.snapshot?.entries.get(id);
      return entry?.addedAt === addedAt ? entry : [];
    });
  }

  /** Throws when it cannot be stored. */
  open({ person, sender, door }: Asker, work: Title, more: Partial<Errand> = {}): Errand {
    const { journal, clock } = this.#parts;
    const errand: Errand = {
      id: `e-${randomBytes(6).toString('hex')}`,
      node: this.#desk.node,
      downloader: this.#desk.downloader.name,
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
      .slice(0, -MOST_SHELVED);
    journal.commit(this.#table.put(errand.id, errand), ...outdated.map(({ id }) => this.#table.drop(id)));
    return errand;
  }

  update({ id }: Errand, changes: Partial<Errand>, ...alongside: Change[]): void {
    const latest = this.find(id);
    if (latest) this.#parts.journal.note(this.#table.put(id, { ...latest, ...changes }), ...alongside);
  }

  drop({ id }: Errand, ...alongside: Change[]): void {
    this.#parts.journal.note(this.#table.drop(id), ...alongside);
  }

  /** The errand that is getting this work for the person, or for a library that they share. Theirs comes first. */
  underWay(titleMatcher: TitleMatcher, person: string, work: Title): Errand | undefined {
    const active = this.#about(titleMatcher, person, work).filter(
      (errand) =>
        errand.stage === 'adding' ||
        errand.stage === 'following' ||
        (errand.stage === 'downloading' && this.entriesOf(errand).length > 0),
    );
    return active.find((errand) => errand.person === person) ?? active.find(({ stage }) => stage !== 'following');
  }

  /** Whether the work is there to be watched, by our records or by the library folder itself. */
  async has(titleMatcher: TitleMatcher, person: string, work: Title): Promise<boolean> {
    const now = this.#parts.clock.now();
    for (const errand of this.#about(titleMatcher, person, work)) {
      if (errand.stage === 'seeding' && this.entriesOf(errand)[0]?.complete) return true;
      if (errand.stage !== 'shelved' || !errand.path) continue;
      const exists = (path: string): Promise<boolean> => existsFor(this.#desk.downloader.paths, path);
      const library = this.#desk.libraries[work.kind] ?? parentOf(errand.path) ?? '';
      if ((await exists(library)) ? await exists(errand.path) : now - errand.at < TRUST_RECORD_MS) return true;
    }
    return this.#isInLibrary(titleMatcher, work);
  }

  #about(titleMatcher: TitleMatcher, person: string, work: Title): Errand[] {
    const shared = this.#desk.libraries[work.kind] !== undefined;
    return this.all().filter(
      (errand) => (shared || errand.person === person) && isSameTitle(titleMatcher, work, errand.work),
    );
  }

  async #isInLibrary(titleMatcher: TitleMatcher, work: Title): Promise<boolean> {
    const { libraries, downloader } = this.#desk;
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
