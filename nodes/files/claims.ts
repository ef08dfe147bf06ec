import type { Clock } from '../lib/clock.ts';
import type { Downloader } from '../connectors/downloaders/downloader.ts';
import type { TorrentFiles } from './content.ts';

/**
 * Writes that are under way, which no client's list shows yet. A write is registered here before it checks anything. So
 * of two writes to one file, even on different downloaders, at least one sees the other.
 */
export class Claims {
  readonly #clock: Clock;
  /** In the order of their claims, each with the steady time at which it ends. */
  readonly #arriving = new Map<TorrentFiles, number>();
  readonly #leaving = new Set<{ downloader: Downloader; ids: Set<string> }>();
  readonly #watches = new Set<Set<TorrentFiles>>();
  readonly #steps = new Set<Promise<unknown>>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  /** Files that are about to be put somewhere. */
  arriving(): TorrentFiles[] {
    for (const [content, until] of this.#arriving) if (until <= this.#clock.steady()) this.#arriving.delete(content);
    return [...this.#arriving.keys()];
  }

  claim(content: TorrentFiles, forMs = Infinity): void {
    this.#arriving.set(content, this.#clock.steady() + forMs);
    for (const claimed of this.#watches) claimed.add(content);
  }

  /** `claimed` holds the present claims and gains every later one, so that the work misses none that comes and goes. */
  async watching<T>(work: (claimed: ReadonlySet<TorrentFiles>) => Promise<T>): Promise<T> {
    const claimed = new Set(this.arriving());
    this.#watches.add(claimed);
    try {
      return await work(claimed);
    } finally {
      this.#watches.delete(claimed);
    }
  }

  /**
   * For a short step in which Node-RED itself takes a file away. The step looks at the claims first, and a write that
   * claims its place after that waits for `stepsEnded` before it looks at the disk.
   */
  asOneStep<T>(step: () => Promise<T>): Promise<T> {
    const result = step().finally(() => this.#steps.delete(result));
    this.#steps.add(result);
    return result;
  }

  async stepsEnded(): Promise<void> {
    await Promise.allSettled(this.#steps);
  }

  release(content: TorrentFiles | undefined): void {
    if (content) this.#arriving.delete(content);
  }

  /** Whether a torrent's files are about to be erased or moved away. */
  isLeaving({ downloader, id }: TorrentFiles): boolean {
    return [...this.#leaving].some((leaving) => leaving.downloader === downloader && leaving.ids.has(id));
  }

  async whileLeaving<T>(
    downloader: Downloader,
    torrents: readonly { id: string }[],
    work: () => Promise<T>,
  ): Promise<T> {
    const leaving = { downloader, ids: new Set(torrents.map(({ id }) => id)) };
    this.#leaving.add(leaving);
    try {
      return await work();
    } finally {
      this.#leaving.delete(leaving);
    }
  }
}
