import * as Type from '@sinclair/typebox';
import type { Entry } from '../../connectors/downloaders/contract.ts';
import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Release } from '../../connectors/release.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import type { Change } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { sentences, t } from '../../locales/text.ts';
import { torrentPause } from '../controls/pause.ts';
import { splitId, type ItemId } from './history.ts';
import type { ItemNotices } from './notices.ts';
import type { FeedParts } from './parts.ts';
import type { FeedRules } from './rules.ts';
import type { TakenParts } from './series/taken.ts';

/** An unfinished download that a feed brought. It is stored under the item's id. */
export const FeedDownload = Type.Object({
  downloader: Type.String(),
  id: Type.String(),
  feed: Type.String(),
  /** When its free-leech ends, until it has been paused for that. */
  freeUntil: Type.Optional(Type.Number()),
});
export type FeedDownload = Type.Static<typeof FeedDownload>;

interface AddedItem {
  id: ItemId;
  feed: string;
  release: Release;
  rules: FeedRules;
  /** It counts as an episode or a film that was taken. */
  isFollowed: boolean;
}

/** What this run has seen of a download. Times are on the steady clock. */
interface Sighting {
  wasMoving?: boolean;
  missingSince?: number | undefined;
  failingSince?: number | undefined;
  pauseTriedAt?: number;
}

/** A hybrid magnet is missing for a moment when it changes its id. */
const MISSING_MS = 2 * SECOND;
/** An error may be a disk that is about to come back. */
const FAILING_MS = 10 * MINUTE;
const PAUSE_RETRY_MS = MINUTE;

/** Follows feeds' downloads until they finish: frees the episode of one that dies, and pauses one whose free-leech ends. */
export class FeedDownloads {
  readonly #parts: FeedParts & { taken: TakenParts; notices: ItemNotices };
  readonly #table: Table<FeedDownload>;
  readonly #sightings = new Map<ItemId, Sighting>();

  constructor(parts: FeedParts & { taken: TakenParts; notices: ItemNotices }) {
    this.#parts = parts;
    this.#table = parts.tables.feedDownloads;
    parts.downloaders.polled.listen(({ downloader, snapshot }) => {
      if (!snapshot || parts.closing.aborted) return;
      for (const [id, row] of this.#table.rows) {
        // One whose downloader was renamed is known by its hash.
        const isOwn = parts.downloaders.isConfigured(row.downloader)
          ? row.downloader === downloader.name
          : downloader.find([row.id]) !== undefined || parts.downloaders.all().length === 1;
        if (isOwn) this.#observe(id, row, downloader);
      }
    });
  }

  /** `added` is the data of the add's outcome. */
  watch({ id, feed, release, rules, isFollowed }: AddedItem, added: unknown): Change[] {
    const { id: torrent, downloader } = recordOf(Array.isArray(added) ? added[0] : undefined);
    const ends = rules.minFreeMs === undefined ? NaN : Date.parse(release.freeleechUntil ?? '');
    // One that was asked for after its free-leech had ended is wanted all the same.
    const freeUntil = ends > this.#parts.clock.now() ? ends : undefined;
    if (typeof torrent !== 'string' || typeof downloader !== 'string' || !(isFollowed || freeUntil)) return [];
    this.#sightings.delete(id);
    return [this.#table.put(id, { downloader, id: torrent, feed, freeUntil })];
  }

  /** The torrent in a client that the hub added, and whose hash this item has claimed. */
  findClaimedBy(id: ItemId): Pick<FeedDownload, 'downloader' | 'id'> | undefined {
    const { holdings, tables } = this.#parts;
    const own = holdings.current().find(({ ids }) => ids.some((hash) => tables.brought.rows.get(hash) === id));
    const entry = own && holdings.entryOf(own);
    return entry && { downloader: own.downloader, id: entry.id };
  }

  #observe(id: ItemId, row: FeedDownload, downloader: Downloader): void {
    const { clock, binned } = this.#parts;
    const entry = downloader.find([row.id]);
    if (entry?.complete) return this.#end(id, []);
    const now = clock.steady();
    const seen = this.#sightings.get(id) ?? {};
    this.#sightings.set(id, seen);
    if (!entry || binned.has({ downloader, entry })) {
      if (downloader.loading.mayStillList(row.id)) return;
      const isCertain = entry !== undefined || downloader.loading.isBeingRemoved(row.id);
      if (!isCertain && now - (seen.missingSince ??= now) < MISSING_MS) return downloader.pollWithin(MISSING_MS);
      // One that was getting data was not dead: it finished between two polls, or somebody did not want it.
      return this.#end(id, seen.wasMoving ? [] : this.#free(id, row));
    }
    seen.missingSince = undefined;
    seen.wasMoving = (entry.downloadRate ?? 0) > 0;
    seen.failingSince = entry.state === 'error' || entry.unregistered ? (seen.failingSince ?? now) : undefined;
    if (now - (seen.failingSince ?? now) >= FAILING_MS) this.#parts.journal.commitOrDefer(...this.#free(id, row));
    if (row.freeUntil === undefined) return;
    const leftMs = row.freeUntil - clock.now();
    if (leftMs > 0) return leftMs < downloader.pollEveryMs ? downloader.pollWithin(leftMs) : undefined;
    if (now - (seen.pauseTriedAt ?? -Infinity) < PAUSE_RETRY_MS) return;
    this.#pause(id, downloader, entry, seen.pauseTriedAt === undefined).catch(this.#parts.report);
    seen.pauseTriedAt = now;
  }

  #end(id: ItemId, changes: Change[]): void {
    this.#sightings.delete(id);
    this.#parts.journal.commitOrDefer(this.#table.drop(id), ...changes);
  }

  #free(id: ItemId, { feed }: FeedDownload): Change[] {
    const { taken, notices, tables } = this.#parts;
    const title = taken.rows.get(id)?.title;
    if (title === undefined) return [];
    notices.audit({ status: 'failed', code: 'dead', summary: t('feedItems.died', { title, feed: plain(feed, 60) }) });
    const [feedId, key] = splitId(id);
    const items = tables.feedItems(feedId);
    const record = items.rows.get(key);
    return [...taken.free(id), ...(record?.state === 'added' ? [items.put(key, { ...record, code: 'dead' })] : [])];
  }

  async #pause(id: ItemId, { name: downloader }: Downloader, entry: Entry, isFirstTry: boolean): Promise<void> {
    const { gate, alerts, journal, closing } = this.#parts;
    const args = { ids: [entry.id], downloader };
    const { status, summary, skipped = [] } = await gate.run(torrentPause, { door: 'timer', caller: 'flow', args });
    const row = this.#table.rows.get(id);
    if (!row || closing.aborted) return;
    const isPaused = skipped.length === 0 ? succeeded(status) : skipped[0]?.code === 'already_paused';
    const facts = { title: plain(entry.name), feed: plain(row.feed, 60), percent: Math.floor(entry.progress * 100) };
    const ending = isPaused ? t('feedItems.pausedForThat') : sentences(t('feedItems.notPaused'), summary);
    if (isPaused || isFirstTry)
      alerts.send({ event: 'feed', downloader, summary: sentences(t('feedItems.freeEnded', facts), ending) });
    if (isPaused) journal.commitOrDefer(this.#table.put(id, { ...row, freeUntil: undefined }));
  }
}
