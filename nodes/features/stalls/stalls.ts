import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import type { Truth } from '../../core/features/condition.ts';
import type { Cancel } from '../../lib/clock.ts';
import { StallDetector, type StallWatcher } from './detector.ts';
import { shouldDownload } from './idle-times.ts';
import type { StallParts } from './parts.ts';

/** Watches every downloader of a hub for stalls, whether or not a node asks for them. */
export class Stalls {
  readonly #parts: StallParts;
  readonly #detectors = new Map<string, StallDetector>();

  constructor(parts: StallParts) {
    this.#parts = parts;
    const { downloaders, closing } = parts;
    downloaders.polled.listen((poll) => {
      if (!closing.aborted) this.#detectorOf(poll.downloader.name).observe(poll.downloader, poll);
    });
    closing.addEventListener('abort', () => {
      for (const detector of this.#detectors.values()) detector.save({ exactly: true });
    });
  }

  watch(downloader: string, watcher: StallWatcher): Cancel {
    const { watchers } = this.#detectorOf(downloader);
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }

  /** What has been reported, by one watcher or by any, and should still be downloading. */
  stalled(downloaderName?: string, watcherId?: string): ListedTorrent[] {
    const chosen = this.#parts.downloaders.all().filter(({ name }) => (downloaderName ?? name) === name);
    return chosen.flatMap((downloader) =>
      [...this.#detectorOf(downloader.name).idleTimes.byTorrent].flatMap(([id, { told }]) => {
        const entry = downloader.snapshot?.entries.get(id);
        return entry && shouldDownload(entry) && wasReported(told, watcherId) ? [{ downloader, entry }] : [];
      }),
    );
  }

  /** During an outage, it is unknown for every download. */
  areStalled(torrents: readonly ListedTorrent[]): Truth[] {
    return torrents.map(({ downloader: { name }, entry }) => {
      if (!shouldDownload(entry)) return false;
      if (this.inOutage(name)) return null;
      const idleTime = this.#detectorOf(name).idleTimes.byTorrent.get(entry.id);
      return idleTime?.remainingBytes === entry.remainingBytes && idleTime.told.length > 0;
    });
  }

  /** Whether an outage has been reported, by one watcher or by any, and is not over. */
  inOutage(downloaderName: string, watcherId?: string): boolean {
    return wasReported(this.#detectorOf(downloaderName).outageReportedTo, watcherId);
  }

  #detectorOf(name: string): StallDetector {
    const detector = this.#detectors.get(name) ?? new StallDetector(this.#parts, name);
    this.#detectors.set(name, detector);
    return detector;
  }
}

const wasReported = (told: readonly string[], id: string | undefined): boolean =>
  id === undefined ? told.length > 0 : told.includes(id);
