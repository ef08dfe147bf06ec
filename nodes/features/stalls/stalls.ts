import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Cancel } from '../../lib/clock.ts';
import { StallDetector, type StallWatcher } from './detector.ts';
import { shouldDownload } from './idle-times.ts';
import type { StallParts } from './parts.ts';

/** Watches every downloader of a hub for stalls, whether or not a node asks for them. */
export class Stalls {
  readonly #parts: StallParts;
  readonly #judges = new Map<string, StallDetector>();

  constructor(parts: StallParts) {
    this.#parts = parts;
    const { downloaders, closing } = parts;
    downloaders.polled.listen((poll) => {
      if (!closing.aborted) this.#judge(poll.downloader.name).observe(poll.downloader, poll);
    });
    closing.addEventListener('abort', () => {
      for (const judge of this.#judges.values()) judge.save({ exactly: true });
    });
  }

  watch(downloader: string, watcher: StallWatcher): Cancel {
    const { subscribers } = this.#judge(downloader);
    subscribers.add(watcher);
    return () => void subscribers.delete(watcher);
  }

  /** What has been reported, by one watcher or by any, and should still be downloading. */
  stalled(downloaderName?: string, watcherId?: string): ListedTorrent[] {
    const chosen = this.#parts.downloaders.all().filter(({ name }) => (downloaderName ?? name) === name);
    return chosen.flatMap((downloader) =>
      [...this.#judge(downloader.name).idleness.spells].flatMap(([id, { told }]) => {
        const entry = downloader.snapshot?.entries.get(id);
        return entry && shouldDownload(entry) && includes(told, watcherId) ? [{ downloader, entry }] : [];
      }),
    );
  }

  /** Whether an outage has been reported, by one watcher or by any, and is not over. */
  inOutage(downloaderName: string, watcherId?: string): boolean {
    return includes(this.#judge(downloaderName).outageToldTo, watcherId);
  }

  #judge(name: string): StallDetector {
    const judge = this.#judges.get(name) ?? new StallDetector(this.#parts, name);
    this.#judges.set(name, judge);
    return judge;
  }
}

const includes = (told: readonly string[], id: string | undefined): boolean =>
  id === undefined ? told.length > 0 : told.includes(id);
