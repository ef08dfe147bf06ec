import { Broadcast, type Report } from '../../lib/broadcast.ts';
import type { Cancel } from '../../lib/clock.ts';
import { Registry } from '../../lib/registry.ts';
import { t } from '../../locales/text.ts';
import type { Downloader } from './downloader.ts';
import type { Poll } from './poller.ts';

/** A hub's downloaders, by name. */
export class DownloaderRegistry {
  readonly polled: Broadcast<Poll & { downloader: Downloader }>;
  /** The same poll, once every listener of `polled` has had it. */
  readonly afterPolled: Broadcast<Poll & { downloader: Downloader }>;
  /** A downloader joined or left. */
  readonly changed: Broadcast;
  /** The names of downloaders that are configured for this hub but are not running. The palette sets it. */
  unstarted: () => string[] = () => [];
  readonly #downloaders = new Registry<Downloader>('downloader', t('downloaders.downloader'));

  constructor(report: Report) {
    this.polled = new Broadcast(report);
    this.afterPolled = new Broadcast(report);
    this.changed = new Broadcast(report);
  }

  add(downloader: Downloader): Cancel {
    const leave = this.#downloaders.add(downloader.name, downloader);
    const unlisten = downloader.polled.listen((poll) => {
      this.polled.send({ ...poll, downloader });
      this.afterPolled.send({ ...poll, downloader });
    });
    this.changed.send();
    return () => {
      unlisten();
      leave();
      this.changed.send();
    };
  }

  all(): Downloader[] {
    return this.#downloaders.all();
  }

  find(name: string): Downloader | undefined {
    return this.#downloaders.find(name);
  }

  /** Whether the hub has a downloader of this name, running or not. */
  isConfigured(name: string): boolean {
    return this.find(name) !== undefined || this.unstarted().includes(name);
  }

  /** The one that is named, or with no name, all. Throws rather than give none. */
  select(name: string | undefined): [Downloader, ...Downloader[]] {
    return this.#downloaders.select(name);
  }
}
