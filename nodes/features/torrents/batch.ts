import type { Entry, Torrent } from '../../connectors/downloaders/contract.ts';
import type { Downloader, ReadBack, Seen } from '../../connectors/downloaders/downloader.ts';
import type { Outcome, Skip } from '../../core/gate/outcome.ts';
import type { Context } from '../../core/gate/tool.ts';
import type { PlanItem } from '../../core/plans/draft.ts';
import { skipList } from '../../core/plans/prompt.ts';
import { causeOf, codeOf, type Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import type { Torrents } from './parts.ts';
import { inView, type Sight } from './view.ts';

/** A torrent as it was when a plan was made. */
export interface Frozen extends Pick<Entry, 'id' | 'name' | 'addedAt' | 'path' | 'sizeBytes'> {
  downloader: string;
}

const REASONS = {
  not_found: words('not found', '未找到'),
  gone: words('it is no longer there', '已不存在'),
  changed: words('it changed after the request', '请求之后发生了变化'),
  no_longer_matches: words('it no longer matches the filter', '已不再符合筛选条件'),
  already_paused: words('already paused', '本来就是暂停的'),
  already_running: words('not paused', '本来就没有暂停'),
  in_error: words('stopped by an error', '因出错而停止'),
  not_applied: words('the downloader did not do it', '下载器没有执行'),
  protected: words('it has a protect label', '带有保护标签'),
  owes_seed_time: words('its private tracker is still owed seed time', '私有站点的做种时间还不够'),
  moving: words('its files are being moved', '文件正在移动'),
  target_taken: words('other files of the same name are in its way', '目标位置已有同名的其他文件'),
};

/** Skipping for these reasons leaves the torrent as the caller wanted it. */
const AS_WANTED = new Set(['already_paused', 'already_running']);

export function skip({ id, name }: { id: string; name: string | null }, code: keyof typeof REASONS): Skip {
  return { id, name, code, why: REASONS[code] };
}

export function skipBecause(
  { id, name }: { id: string; name: string | null },
  code: string | undefined,
  { en, zh }: Text,
): Skip {
  return { id, name, code: code ?? 'internal', why: words(en.replace(/\.$/, ''), zh.replace(/。$/, '')) };
}

/** With a downloader out of sight, a missing torrent may well be there. */
export function skipMissing(ids: readonly string[], { unseen: [unseen] }: Sight): Skip[] {
  return ids.map((id) =>
    unseen ? skipBecause({ id, name: null }, 'unreachable', unseen) : skip({ id, name: null }, 'not_found'),
  );
}

export function freeze({ downloader, entry: { id, name, addedAt, path, sizeBytes } }: Seen): Frozen {
  return { downloader: downloader.name, id, name, addedAt, path, sizeBytes };
}

export const planItem = ({ id, name, sizeBytes, ratio }: Entry): PlanItem => ({
  id,
  name: plain(name),
  sizeBytes,
  ratio,
});

/** "3 torrents (1.2 GB)" */
export function amountOf(torrents: readonly Pick<Torrent, 'sizeBytes'>[]): Text {
  const size = formatSize(torrents.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0));
  const n = torrents.length;
  const unknown = torrents.filter(({ sizeBytes }) => sizeBytes === null).length;
  if (unknown === n) return words(`${count(n, 'torrent')} (size unknown)`, `${n} 个种子（大小未知）`);
  return words(
    `${count(n, 'torrent')} (${unknown ? 'at least ' : ''}${size})`,
    `${n} 个种子（${unknown ? '至少 ' : ''}${size}）`,
  );
}

/** The state of a write to many torrents, which ends in one honest outcome. */
export class Batch {
  readonly changed: Torrent[] = [];
  readonly skipped: Skip[];
  #fault: unknown;
  #unknown = false;
  #wentWrong = false;

  constructor(skipped: readonly Skip[]) {
    this.skipped = [...skipped];
  }

  /** The same torrent as was frozen, still in the caller's view; or else it is skipped. */
  refind(parts: Torrents, downloader: Downloader, frozen: Frozen, context: Context): Seen | undefined {
    const entry = downloader.snapshot?.entries.get(frozen.id);
    const seen = entry && { downloader, entry };
    if (!seen || !inView(parts, seen, context)) this.skipped.push(skip(frozen, 'gone'));
    else if (seen.entry.addedAt !== frozen.addedAt) this.skipped.push(skip(frozen, 'changed'));
    else return seen;
    return undefined;
  }

  /** Runs a step for each downloader's share. One that throws skips what was left of its share, and the rest go on. */
  async eachDownloader<T extends Frozen>(
    { fleet }: Torrents,
    items: readonly T[],
    step: (downloader: Downloader, share: T[]) => Promise<void>,
  ): Promise<void> {
    for (const name of new Set(items.map((item) => item.downloader))) {
      const share = items.filter((item) => item.downloader === name);
      const before = { changed: this.changed.length, skipped: this.skipped.length };
      try {
        const [downloader] = fleet.select(name);
        await downloader.keepOpenFor(step(downloader, share));
      } catch (error) {
        const dealtWith = new Set(
          [...this.changed.slice(before.changed), ...this.skipped.slice(before.skipped)].map(({ id }) => id),
        );
        this.#fail(
          share.filter(({ id }) => !dealtWith.has(id)),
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
    this.#wentWrong = true;
    this.skipped.push(skipped);
  }

  /** Sorts what was sent by what the list shows now. `result` gives the changed torrent, or nothing if it is unchanged. */
  tally(
    sent: readonly Entry[],
    { snapshot, fault }: ReadBack,
    result: (now: Entry | undefined, before: Entry) => Torrent | undefined,
  ): void {
    for (const before of sent) {
      const now = snapshot?.entries.get(before.id);
      const torrent = snapshot && result(now, before);
      if (torrent) this.changed.push(torrent);
      else if (fault) this.#lose(before, fault);
      else this.skipped.push(skip(before, now ? (now.state === 'error' ? 'in_error' : 'not_applied') : 'gone'));
    }
  }

  /** `did` says what changed, with no full stop. */
  outcome(did: Text): Outcome<Torrent[]> {
    const { changed: data, skipped } = this;
    const missed = skipped.filter(({ code }) => !AS_WANTED.has(code));
    const list = skipList(skipped, 5);
    const summary =
      skipped.length > 0
        ? words(`${did.en}; skipped ${list.en}.`, `${did.zh}；已跳过 ${list.zh}。`)
        : words(`${did.en}.`, `${did.zh}。`);
    const [first] = missed;
    if (!first) return { status: 'done', summary, data, skipped };
    if (data.length > 0) return { status: 'partial', summary, data, skipped };
    if (this.#fault === undefined) {
      const refused = !this.#wentWrong && missed.some(({ code }) => code !== 'not_applied');
      return { status: refused ? 'refused' : 'failed', code: first.code, summary, data, skipped };
    }
    const lead = this.#unknown
      ? words('The request was sent, but it is unknown what came of it:', '请求已发出，但结果未知：')
      : words('Nothing was changed:', '没有任何改动：');
    const code = codeOf(this.#fault) ?? 'internal';
    return {
      status: this.#unknown ? 'unknown' : 'failed',
      code,
      summary: sentences(lead, causeOf(this.#fault)),
      data,
      skipped,
    };
  }

  #lose(entry: Entry, fault: Fault): void {
    this.#unknown = true;
    this.#fault ??= fault;
    this.skipped.push(
      skipBecause(entry, 'unknown', words(`outcome unknown: ${fault.text.en}`, `结果未知：${fault.text.zh}`)),
    );
  }
}
