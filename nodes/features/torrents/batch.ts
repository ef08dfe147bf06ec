import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack, ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { PlanItem } from '../../core/plans/draft.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { causeOf, codeOf, type Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { inEachLanguage, render, sentences, t, type Text } from '../../locales/text.ts';
import type { Torrents } from './parts.ts';
import { isVisible, type FreshLists } from './view.ts';

/** A torrent as it was when a plan was made. */
export interface PlannedTorrent extends Pick<Entry, 'id' | 'name' | 'addedAt' | 'path' | 'sizeBytes'> {
  downloader: string;
}

const REASONS = {
  not_found: t('torrents.skipNotFound'),
  gone: t('torrents.skipGone'),
  changed: t('torrents.skipChanged'),
  no_longer_matches: t('torrents.skipNoLongerMatches'),
  already_paused: t('torrents.skipAlreadyPaused'),
  already_running: t('torrents.skipAlreadyRunning'),
  already_labelled: t('controls.alreadyLabelled'),
  in_error: t('torrents.skipInError'),
  not_applied: t('torrents.skipNotApplied'),
  protected: t('torrents.skipProtected'),
  owes_seed_time: t('torrents.skipOwesSeedTime'),
  in_arr_queue: t('cleanup.skipInArrQueue'),
  moving: t('torrents.skipMoving'),
  target_taken: t('torrents.skipTargetTaken'),
};

export type SkipReason = keyof typeof REASONS;

/** Skipping for these reasons leaves the torrent as the caller wanted it. */
const AS_WANTED = new Set(['already_paused', 'already_running', 'already_labelled', 'left_out']);

export function skip({ id, name }: { id: string; name: string | null }, code: SkipReason): Skip {
  return { id, name, code, why: REASONS[code] };
}

const FULL_STOP = t('common.sentence', { text: '' });

const withoutFullStop = (text: Text): Text =>
  inEachLanguage((language) => {
    const [sentence, stop] = [render(text, language), render(FULL_STOP, language)];
    return sentence.endsWith(stop) ? sentence.slice(0, sentence.length - stop.length) : sentence;
  });

export function skipBecause(
  { id, name }: { id: string; name: string | null },
  code: string | undefined,
  why: Text,
): Skip {
  return { id, name, code: code ?? 'internal', why: withoutFullStop(why) };
}

/** If a downloader did not answer, a missing torrent may be on it, so the reason is `unreachable`. */
export function skipMissing(ids: readonly string[], { unanswered: [cause] }: FreshLists): Skip[] {
  return ids.map((id) =>
    cause ? skipBecause({ id, name: null }, 'unreachable', cause) : skip({ id, name: null }, 'not_found'),
  );
}

export function toPlanned({
  downloader,
  entry: { id, name, addedAt, path, sizeBytes },
}: ListedTorrent): PlannedTorrent {
  return { downloader: downloader.name, id, name, addedAt, path, sizeBytes };
}

export const planItem = ({ downloader, entry }: ListedTorrent): PlanItem => ({
  id: entry.id,
  downloader: downloader.name,
  name: plain(entry.name),
  sizeBytes: entry.sizeBytes,
  ratio: entry.ratio,
  progress: entry.progress,
});

/** "3 torrents (1.2 GB)" */
export function amountOf(torrents: readonly Pick<Torrent, 'sizeBytes'>[]): Text {
  const size = formatSize(torrents.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0));
  const n = torrents.length;
  const unknown = torrents.filter(({ sizeBytes }) => sizeBytes === null).length;
  if (unknown === n) return t('torrents.amountOfUnknownSize', { n });
  return t(unknown > 0 ? 'torrents.amountAtLeast' : 'torrents.amount', { n, size });
}

/** Collects what a write did to each of many torrents, and sums that up in one outcome. */
export class Batch {
  readonly changed: Torrent[] = [];
  readonly skipped: Skip[];
  #fault: unknown;
  #hasUnknownResult = false;
  #hasBadResult = false;

  constructor(skipped: readonly Skip[]) {
    this.skipped = [...skipped];
  }

  /** The planned torrent as it is listed now. Skips it if it is gone, hidden from the caller, or was added anew. */
  findAgain(
    parts: Torrents,
    downloader: Downloader,
    planned: PlannedTorrent,
    context: Context,
  ): ListedTorrent | undefined {
    const entry = downloader.snapshot?.entries.get(planned.id);
    const listed = entry && { downloader, entry };
    if (!listed || !isVisible(parts, listed, context)) this.skipped.push(skip(planned, 'gone'));
    else if (listed.entry.addedAt !== planned.addedAt) this.skipped.push(skip(planned, 'changed'));
    else return listed;
    return undefined;
  }

  /** Runs a step on each downloader's items. If it throws, that downloader's remaining items are skipped. */
  async eachDownloader<T extends Pick<PlannedTorrent, 'downloader' | 'id' | 'name'>>(
    { downloaders }: Pick<Torrents, 'downloaders'>,
    items: readonly T[],
    step: (downloader: Downloader, own: T[]) => Promise<void>,
  ): Promise<void> {
    for (const name of new Set(items.map((item) => item.downloader))) {
      const own = items.filter((item) => item.downloader === name);
      const before = { changed: this.changed.length, skipped: this.skipped.length };
      try {
        const [downloader] = downloaders.select(name);
        await downloader.keepOpenFor(step(downloader, own));
      } catch (error) {
        const dealtWith = new Set(
          [...this.changed.slice(before.changed), ...this.skipped.slice(before.skipped)].map(({ id }) => id),
        );
        this.#fail(
          own.filter(({ id }) => !dealtWith.has(id)),
          error,
        );
      }
    }
  }

  #fail(items: readonly Pick<Entry, 'id' | 'name'>[], error: unknown): void {
    this.#fault ??= error;
    for (const item of items) this.skipped.push(skipBecause(item, codeOf(error), causeOf(error)));
  }

  /** For a write that the client carried out, with a bad result. */
  failWith(skipped: Skip): void {
    this.#hasBadResult = true;
    this.skipped.push(skipped);
  }

  /** Records each sent torrent as changed or skipped. `result` gives the changed torrent, or nothing if it is unchanged. */
  recordResults(
    sent: readonly Entry[],
    { snapshot, fault }: ReadBack,
    result: (now: Entry | undefined, before: Entry) => Torrent | undefined,
  ): void {
    for (const before of sent) {
      const now = snapshot?.entries.get(before.id);
      const torrent = snapshot && result(now, before);
      if (torrent) this.changed.push(torrent);
      else if (fault) this.#recordUnknown(before, fault);
      else this.skipped.push(skip(before, now ? (now.state === 'error' ? 'in_error' : 'not_applied') : 'gone'));
    }
  }

  /** `did` says what changed, with no full stop. */
  outcome(did: Text): Outcome<Torrent[]> {
    const { changed: data, skipped } = this;
    const missed = skipped.filter(({ code }) => !AS_WANTED.has(code));
    const summary =
      skipped.length > 0
        ? t('torrents.doneAndSkipped', { did, skipped: skipList(skipped, 5) })
        : t('common.sentence', { text: did });
    const [first] = missed;
    if (!first) return { status: 'done', summary, data, skipped };
    if (data.length > 0) return { status: 'partial', summary, data, skipped };
    if (this.#fault === undefined) {
      const refused = !this.#hasBadResult && missed.some(({ code }) => code !== 'not_applied');
      return { status: refused ? 'refused' : 'failed', code: first.code, summary, data, skipped };
    }
    const lead = this.#hasUnknownResult ? t('torrents.sentButUnknown') : t('torrents.nothingChanged');
    const code = codeOf(this.#fault) ?? 'internal';
    return {
      status: this.#hasUnknownResult ? 'unknown' : 'failed',
      code,
      summary: sentences(lead, causeOf(this.#fault)),
      data,
      skipped,
    };
  }

  #recordUnknown(entry: Entry, fault: Fault): void {
    this.#hasUnknownResult = true;
    this.#fault ??= fault;
    this.skipped.push(skipBecause(entry, 'unknown', t('torrents.skipUnknown', { cause: fault.text })));
  }
}
