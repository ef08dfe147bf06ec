import type { Downloader } from '../../connectors/downloaders/downloader.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import type { Table } from '../../core/journal/table.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { backOffMs } from '../../lib/back-off.ts';
import { DAY, HOUR, MINUTE, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import { MOST_IN_A_PLAN } from '../cleanup/arguments.ts';
import { pendingBytes } from '../quotas/admission.ts';
import { keyOfItem, needsApprovalToErase, type BinItem } from './contents.ts';
import type { BinParts } from './parts.ts';
import { binEmpty } from './tools.ts';

/** Stands for a node as the origin of the bin's own plans. */
const ORIGIN = 'steward-bin';
const RETRY = { firstMs: 5 * SECOND, mostMs: HOUR };
/** The owner is told once an item has been spared for this long. */
const OVERDUE_MS = HOUR;
const MEASURE_EVERY_MS = 5 * MINUTE;
/** For a downloader with no floor. */
const LOW_BYTES = 1e9;

const LOOK_AHEAD_SECONDS = 30 * 60;

/** What running downloads will write soon, at their present speed. A stalled one costs nobody an undo. */
const arrivingBytes = ({ snapshot }: Downloader): number =>
  [...(snapshot?.entries.values() ?? [])].reduce(
    (sum, { remainingBytes, downloadRate }) =>
      sum + Math.min(remainingBytes ?? 0, (downloadRate ?? 0) * LOOK_AHEAD_SECONDS),
    0,
  );

type Cause = 'due' | 'low';

/** Erases approved items that are due or whose room is needed, and asks about what a standing rule has binned. It acts after polls. */
export class DueItems {
  readonly #parts: BinParts;
  /** When each cause last made a plan. */
  readonly #asked: Table<number>;
  /** The items that a guard or a fault has spared, by their key. */
  #spared = new Map<string, { tries: number; since: number; retryAt: number; isReported: boolean }>();
  #isErasing = false;
  #isAsking = false;
  #askAgainAt = -Infinity;
  #measureAt = -Infinity;

  constructor(parts: BinParts, asked: Table<number>) {
    this.#parts = parts;
    this.#asked = asked;
    const { downloaders, flows, plans, bin, binSpace, closing, report } = parts;
    // The approver is answered, and the audit has it.
    plans.listen(ORIGIN, () => undefined);
    bin.changed.listen(() => {
      this.#measureAt = -Infinity;
      downloaders.all()[0]?.pollWithin(this.#msUntilDue());
    });
    binSpace.ranShort.listen(() => void this.#ask('low').catch(report));
    downloaders.afterPolled.listen(({ downloader, snapshot }) => {
      if (!snapshot || !flows.areStarted || closing.aborted || bin.items().length === 0) return;
      downloader.pollWithin(this.#msUntilDue());
      downloader.keepOpenFor(this.#eraseDue()).catch(report);
      this.#askOrMakeRoom().catch(report);
    });
  }

  #msUntilDue(): number {
    const now = this.#parts.clock.now();
    return this.#parts.bin.items().reduce((ms, { dueAt }) => (dueAt > now ? Math.min(ms, dueAt - now) : ms), Infinity);
  }

  async #eraseDue(): Promise<void> {
    const { bin, clock } = this.#parts;
    const due = bin.items().filter((item) => item.dueAt <= clock.now() && !needsApprovalToErase(item));
    const isReady = (item: BinItem): boolean => (this.#spared.get(keyOfItem(item))?.retryAt ?? 0) <= clock.steady();
    if (this.#isErasing || !due.some(isReady)) return;
    this.#isErasing = true;
    const { skipped } = await bin.eraseUnasked(due).finally(() => (this.#isErasing = false));
    this.#noteSpared(due, skipped);
  }

  #noteSpared(due: readonly BinItem[], skipped: readonly Skip[]): void {
    const { bin, clock, alerts, closing } = this.#parts;
    const now = clock.steady();
    const left = new Set(bin.items().map(keyOfItem));
    const earlier = this.#spared;
    const overdue = new Set<string>();
    this.#spared = new Map();
    for (const item of due.filter((each) => left.has(keyOfItem(each)))) {
      const { tries = 0, since = now, isReported = false } = earlier.get(keyOfItem(item)) ?? {};
      const isOverdue = now - since >= OVERDUE_MS;
      if (isOverdue && !isReported) overdue.add(item.id);
      this.#spared.set(keyOfItem(item), {
        tries: tries + 1,
        since,
        retryAt: now + backOffMs(tries, RETRY),
        isReported: isOverdue,
      });
    }
    const list = skipped.filter(({ id }) => overdue.has(id));
    if (list.length > 0 && !closing.aborted)
      alerts.send({ event: 'bin', summary: t('bin.overdue', { list: skipList(list, 5) }) });
  }

  async #askOrMakeRoom(): Promise<void> {
    const { binSpace, downloaders, clock } = this.#parts;
    await this.#ask('due');
    if (clock.steady() < this.#measureAt) return;
    this.#measureAt = clock.steady() + MEASURE_EVERY_MS;
    for (const downloader of downloaders.all().filter(({ fault }) => !fault)) {
      const floor = downloader.minFreeBytes ?? LOW_BYTES;
      const arriving = arrivingBytes(downloader);
      // Sonarr and the client's own page add without asking us for room.
      for (const bytes of arriving > 0 ? [floor + arriving, floor] : [])
        if (await binSpace.makeRoom({ downloader }, () => bytes).catch(() => true)) break;
      const freeBytes = (await binSpace.freeBytes({ downloader }).catch(() => null)) ?? Infinity;
      if (freeBytes - pendingBytes(this.#parts, downloader) >= floor) continue;
      if ((await binSpace.itemsAt({ downloader })).some(needsApprovalToErase)) await this.#ask('low');
    }
  }

  /** Each cause makes at most one plan a day, which replaces the one before. A low disk asks about what is not yet due too. */
  async #ask(cause: Cause): Promise<void> {
    const { bin, gate, journal, clock, closing } = this.#parts;
    const now = clock.now();
    const isTooSoon =
      Math.abs(now - (this.#asked.rows.get(cause) ?? -Infinity)) < DAY || clock.steady() < this.#askAgainAt;
    const items = bin.items().filter((item) => needsApprovalToErase(item) && (cause === 'low' || item.dueAt <= now));
    if (this.#isAsking || isTooSoon || items.length === 0 || closing.aborted) return;
    this.#isAsking = true;
    const { status } = await gate.run(binEmpty, {
      door: 'bin',
      caller: 'flow',
      args: { ids: items.slice(0, MOST_IN_A_PLAN).map(({ id }) => id) },
      origin: { node: ORIGIN },
      approvalTtlMs: DAY,
      replace: true,
    });
    this.#isAsking = false;
    const causes = cause === 'low' ? ['low', 'due'] : ['due'];
    if (status !== 'pending') this.#askAgainAt = clock.steady() + HOUR;
    else if (!closing.aborted) journal.commitOrDefer(...causes.map((each) => this.#asked.put(each, now)));
  }
}
