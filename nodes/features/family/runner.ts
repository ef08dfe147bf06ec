import type { Entry } from '../../connectors/downloaders/contract.ts';
import { splitIdentity, type Person, type Sender } from '../../core/people.ts';
import { causeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { DAY, formatSize, HOUR, SECOND } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { titleOfTorrent } from '../../media/titles.ts';
import { torrentPause } from '../controls/pause.ts';
import type { Holding } from '../torrents/holdings.ts';
import { forOwner } from './escalation.ts';
import { fetchWork, retryWords, type Fetched } from './fetching.ts';
import { mustSeed, release, shelve } from './library.ts';
import type { Notices } from './notices.ts';
import type { FamilyParts } from './parts.ts';
import type { Errands, Ticket } from './requests.ts';
import type { Asker, Desk, Reach, Saying } from './settings.ts';
import { Errand } from './tables.ts';

export interface RunnerParts {
  parts: FamilyParts;
  desk: Desk;
  reach: Reach;
  errands: Errands;
  notices: Notices;
  /** The errands being worked on, and the nodes that are removing an entry. A node's work may outlast its closing. */
  busy: Set<string>;
  closing: AbortSignal;
}

const RETRY = { firstMs: 2 * SECOND, mostMs: 6 * HOUR };
/** The first failure to move is often a client that is still writing. */
const FAILURES_BEFORE_TELLING = 2;
/** A client that has lost a disk lists less than it has. */
const FORGET_GONE_MS = 7 * DAY;

const ticketOf = ({ id, addedAt }: Ticket): Ticket => ({ id, addedAt });

/** Takes each errand one step further, whenever the downloader has been polled. */
export class Runner {
  readonly #parts: RunnerParts;
  readonly #waits = new Map<string, { failures: number; until: number }>();

  constructor(parts: RunnerParts) {
    this.#parts = parts;
  }

  /** Makes an errand of whatever a family member has added by another way, such as an agent. */
  adopt(): void {
    const { parts, errands } = this.#parts;
    const adding = new Set(errands.all().flatMap(({ stage, person }) => (stage === 'adding' ? person : [])));
    for (const { holding, entry } of this.#unclaimed()) {
      const person = parts.roles.people.find(({ name }) => name === holding.owner);
      const sender = person && !adding.has(person.name) ? this.#addressOf(person) : undefined;
      if (!person || !sender || !parts.roles.resolve(sender)?.ownOnly) continue;
      const work = titleOfTorrent(entry.name, person.language, parts.clock.now());
      const begun = { stage: 'downloading' as const, torrents: [ticketOf(entry)], tried: [entry.name] };
      errands.open({ person, sender, door: undefined }, work, begun);
    }
  }

  /** Never rejects. */
  async step(errand: Errand): Promise<void> {
    const { parts, busy } = this.#parts;
    if (busy.has(errand.id) || parts.clock.steady() < (this.#waits.get(errand.id)?.until ?? -Infinity)) return;
    busy.add(errand.id);
    try {
      await this.#advance(errand);
    } catch (error) {
      this.#stumble(errand, causeOf(error));
    } finally {
      busy.delete(errand.id);
    }
  }

  /** The add of a new errand, while its person waits for the answer. */
  async begin(errand: Errand, asker: Asker): Promise<Fetched> {
    const { busy, errands, closing } = this.#parts;
    busy.add(errand.id);
    try {
      const fetched = await fetchWork({ ...this.#parts, asker }, errand.work);
      // After a deploy nobody is waiting any more, so the next start goes on with it and gives the answer.
      if (fetched.added) this.#bind(errand, fetched, closing.aborted);
      else if (!closing.aborted) errands.drop(errand);
      return fetched;
    } finally {
      busy.delete(errand.id);
    }
  }

  async #advance(errand: Errand): Promise<void> {
    const { parts, errands } = this.#parts;
    if (errand.stage === 'adding') return this.#add(errand);
    if (errand.stage === 'following') return this.#follow(errand);
    const entries = errands.entriesOf(errand);
    const now = parts.clock.now();
    if (entries.length === 0) {
      if (errand.goneAt === undefined) errands.update(errand, { goneAt: now });
      else if (now - errand.goneAt > FORGET_GONE_MS) errands.drop(errand);
      return;
    }
    if (errand.goneAt !== undefined) errands.update(errand, { goneAt: undefined });
    if (errand.stage === 'seeding') return this.#letGo(errand, entries);
    const finished = entries.find(({ id, complete }) => complete && !errand.reported.includes(id + ':unfit'));
    if (finished) return this.#finish(errand, finished, entries);
    for (const entry of entries) {
      const trouble = this.#troubleWith(entry);
      if (trouble && !errand.reported.includes(entry.id)) return this.#escalate(errand, entry.id, trouble);
    }
  }

  /** After a crash or once room was made; or, when it has a torrent already, the one try of the next-best release. */
  async #add(errand: Errand): Promise<void> {
    const { parts, errands, reach, closing } = this.#parts;
    const { sender, door, work } = errand;
    const person = parts.roles.personOf(sender);
    if (person?.name !== errand.person) return errands.drop(errand);
    const isRetry = errand.torrents.length > 0;
    const own = parts.holdings
      .current()
      .filter(({ owner, reservedAt }) => owner === person.name && reservedAt >= errand.at);
    // A reservation that has not appeared yet may still do so.
    if (own.some((holding) => !parts.holdings.entryOf(holding))) return;
    const landed = this.#unclaimed().find(({ holding }) => own.includes(holding))?.entry;
    const fetched: Fetched = landed
      ? { phrase: 'started', added: { title: landed.name, torrent: landed } }
      : await fetchWork({ ...this.#parts, asker: { person, sender, door } }, work, errand.tried);
    if (!fetched.added && closing.aborted) return;
    if (isRetry) reach.tellOwner(forOwner(person, work, retryWords(fetched)));
    else if (fetched.detail) reach.tellOwner(forOwner(person, work, fetched.detail));
    if (fetched.added) this.#bind(errand, fetched, !isRetry);
    else if (isRetry) errands.update(errand, { stage: 'downloading' });
    else
      errands.drop(
        errand,
        this.#notice(errand, { phrase: fetched.phrase === 'full' ? 'noRoom' : fetched.phrase, work }),
      );
  }

  #bind(errand: Errand, { added }: Fetched, announce: boolean): void {
    const { errands, desk } = this.#parts;
    const torrents = [...errand.torrents, ...(added?.torrent ? [ticketOf(added.torrent)] : [])];
    const tried = [...errand.tried, added?.title ?? ''];
    const notice = announce ? [this.#notice(errand, { phrase: 'started', work: errand.work })] : [];
    errands.update(errand, { stage: 'downloading', torrents, tried }, ...notice);
    desk.downloader.pollWithin(SECOND);
  }

  #follow(errand: Errand): void {
    const { errands, parts } = this.#parts;
    const leader = errands.find(errand.leader);
    if (!leader || leader.goneAt !== undefined) errands.update(errand, { stage: 'adding', at: parts.clock.now() });
    else if (leader.stage === 'seeding' || leader.stage === 'shelved')
      errands.drop(errand, this.#notice(errand, readyOf({ ...errand.work, kind: leader.work.kind })));
  }

  #troubleWith(entry: Entry): Text | undefined {
    const { parts, desk } = this.#parts;
    const { downloader } = desk;
    const name = plain(entry.name);
    const at = `${Math.floor(entry.progress * 100)}%${entry.sizeBytes === null ? '' : ` / ${formatSize(entry.sizeBytes)}`}`;
    const why = entry.error === null ? '' : ` (${plain(entry.error, 200)})`;
    if (entry.state === 'error')
      return words(
        `${name} failed on ${downloader.name} at ${at}${why}.`,
        `${name} 在 ${downloader.name} 上出错，进度 ${at}${why}。`,
      );
    if (parts.holdings.holdingOf(downloader.name, entry)?.magnet === 'held')
      return words(`${name} turned out not to fit, and is held.`, `${name} 实际上放不下，已被搁置。`);
    if (!parts.stalls.stalled(downloader.name).some((seen) => seen.entry.id === entry.id)) return undefined;
    return words(
      `${name} has stalled on ${downloader.name} at ${at}${why}.`,
      `${name} 在 ${downloader.name} 上卡住了，进度 ${at}${why}。`,
    );
  }

  /** The owner hears of it, the family member does not, and the next-best release is tried once. */
  async #escalate(errand: Errand, key: string, detail: Text): Promise<void> {
    const { errands, reach, parts } = this.#parts;
    const retries = !errand.retried && errand.work.names.length > 0;
    reach.tellOwner(forOwner({ name: errand.person }, errand.work, detail));
    const retry = retries && { retried: true, stage: 'adding' as const, at: parts.clock.now() };
    const changes = { reported: [...errand.reported, key], ...retry };
    errands.update(errand, changes);
    if (retries) await this.#add({ ...errand, ...changes });
  }

  async #finish(errand: Errand, entry: Entry, entries: readonly Entry[]): Promise<void> {
    const { parts, desk, errands, reach } = this.#parts;
    if (entry.state === 'moving' || entry.state === 'checking') return;
    // A magnet may have had no name when it was adopted.
    const language = parts.roles.languageFor(errand.sender);
    const asked = errand.work.names.length > 0 ? errand.work : titleOfTorrent(entry.name, language, parts.clock.now());
    const result = await shelve(parts, desk, asked, entry);
    if (result.outcome === 'moving') return;
    if (result.outcome === 'unfit') return this.#escalate(errand, `${entry.id}:unfit`, result.detail);
    if (result.outcome !== 'arrived') return this.#stumble(errand, result.detail);

    const others = entries.filter((other) => other !== entry);
    for (const { id, name } of others) {
      await reach.call(torrentPause, {
        caller: 'flow',
        args: { ids: [id], downloader: desk.downloader.name },
      });
      const left = words(
        `It is ready. The other try, ${plain(name)}, is paused, and takes their quota until you delete it.`,
        `已经下好。另一个版本 ${plain(name)} 已暂停，删除之前仍占用配额。`,
      );
      reach.tellOwner(forOwner({ name: errand.person }, errand.work, left));
    }
    const { work, path } = result;
    const torrents = [entry, ...others].map(ticketOf);
    this.#waits.delete(errand.id);
    errands.update(errand, { stage: 'seeding', work, path, torrents }, this.#notice(errand, readyOf(work)));
    desk.downloader.pollWithin(SECOND);
  }

  /** Without a library the entry stays, so that the quota goes on counting it and it can be cleared. */
  async #letGo(errand: Errand, [entry]: readonly Entry[]): Promise<void> {
    const { parts, desk, errands, busy } = this.#parts;
    if (!entry || entry.id !== errand.torrents[0]?.id || !errand.path || desk.dailyCap === 0) return;
    // One at a time, or two could both count on the last of the day's cap.
    if (mustSeed(parts, desk, entry) || errand.reported.includes('asked') || busy.has(desk.node)) return;
    busy.add(desk.node);
    const status = await release(parts, desk, entry).finally(() => busy.delete(desk.node));
    // The gate asks a person when many torrents have failed together. Once is enough.
    if (status === 'pending') return errands.update(errand, { reported: [...errand.reported, 'asked'] });
    if (status !== 'done') return void this.#wait(errand);
    this.#waits.delete(errand.id);
    errands.update(errand, { stage: 'shelved', tried: [], reported: [] });
  }

  /** Tries again later, less and less often, and tells the owner once. */
  #stumble(errand: Errand, detail: Text): void {
    const { errands, reach, closing } = this.#parts;
    if (closing.aborted || this.#wait(errand) < FAILURES_BEFORE_TELLING || errand.reported.includes('stuck')) return;
    const lead = words(
      'It could not be put into the library, which is tried again later:',
      '暂时没能放进媒体库，稍后会重试：',
    );
    reach.tellOwner(forOwner({ name: errand.person }, errand.work, lead, detail));
    errands.update(errand, { reported: [...errand.reported, 'stuck'] });
  }

  /** Returns how often it has failed in a row. */
  #wait({ id }: Errand): number {
    const failures = (this.#waits.get(id)?.failures ?? 0) + 1;
    const waitMs = Math.min(RETRY.firstMs * 2 ** (failures - 1), RETRY.mostMs);
    this.#waits.set(id, { failures, until: this.#parts.parts.clock.steady() + waitMs });
    return failures;
  }

  #notice(errand: Errand, saying: Saying) {
    return this.#parts.notices.post(errand, saying);
  }

  #unclaimed(): { holding: Holding; entry: Entry }[] {
    const { parts, desk, errands } = this.#parts;
    const { holdings } = parts;
    const claimed = new Set(
      errands.all().flatMap(({ torrents }) => torrents.map(({ id, addedAt }) => `${id}/${addedAt}`)),
    );
    return holdings.current().flatMap((holding) => {
      const entry = holding.owner !== null && holding.downloader === desk.downloader.name && holdings.entryOf(holding);
      return entry && !holdings.isBeingAdded(holding) && !claimed.has(`${entry.id}/${entry.addedAt}`)
        ? { holding, entry }
        : [];
    });
  }

  /** A chat of their own if one is open, since a speaker only answers. */
  #addressOf({ identities }: Person): Sender | undefined {
    const addresses = identities.map(splitIdentity);
    const address = addresses.find(({ channel }) => this.#parts.parts.channels.back(channel)?.private) ?? addresses[0];
    return address && { ...address, kind: 'person' };
  }
}

const readyOf = (work: Errand['work']): Saying => ({ phrase: work.kind === 'music' ? 'readyMusic' : 'ready', work });
