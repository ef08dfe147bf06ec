import type { Cancel } from '../../lib/clock.ts';
import { sentences } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { objectSchema, type ReadTool } from '../../core/gate/tool.ts';
import { DOWNLOADER_SCHEMA, inView, look, toTorrent, type Seen } from '../torrents/view.ts';
import type { Workshop } from '../workshop.ts';
import { shouldDownload } from './idle-times.ts';
import { naming } from './wording.ts';
import { StallJudge, type StallWatcher, type WatchParts } from './detector.ts';

/** Watches every downloader of a hub for stalls, whether or not a node asks for them. */
export class Stalls {
  readonly #parts: WatchParts;
  readonly #judges = new Map<string, StallJudge>();

  constructor(parts: WatchParts) {
    this.#parts = parts;
    const { fleet, closing } = parts.workshop;
    fleet.polled.listen((poll) => {
      if (!closing.aborted) this.#judge(poll.downloader.name).observe(poll.downloader, poll);
    });
    closing.addEventListener('abort', () => {
      for (const judge of this.#judges.values()) judge.save({ exactly: true });
    });
  }

  watch(downloader: string, watcher: StallWatcher): Cancel {
    return this.#judge(downloader).audience.join(watcher);
  }

  /** What has been reported, by one watcher or by any, and should still be downloading. */
  stalled(downloaderName?: string, watcherId?: string): Seen[] {
    const downloaders = this.#parts.workshop.fleet.all().filter(({ name }) => (downloaderName ?? name) === name);
    return downloaders.flatMap((downloader) =>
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

  #judge(name: string): StallJudge {
    const judge = this.#judges.get(name) ?? new StallJudge(this.#parts, name);
    this.#judges.set(name, judge);
    return judge;
  }
}

const includes = (told: readonly string[], id: string | undefined): boolean =>
  id === undefined ? told.length > 0 : told.includes(id);

export const stallList = (workshop: Workshop, stalls: Stalls): ReadTool<{ downloader?: string }> => ({
  name: 'stall_list',
  description: 'Lists the torrents that should be downloading but have got no new data for a long time.',
  effect: 'read',
  schema: objectSchema({ downloader: DOWNLOADER_SCHEMA }),
  async run({ downloader }, context) {
    const { lists, unseen } = await look(workshop.fleet.select(downloader));
    const names = lists.map((list) => list.downloader.name);
    const data = names
      .flatMap((name) => stalls.stalled(name))
      .filter((seen) => inView(workshop, seen, context))
      .map((seen) => toTorrent(workshop, seen, context.trusted));
    const { en, zh } = naming(data);
    const found =
      data.length === 0
        ? words('No torrent is stalled.', '没有卡住的种子。')
        : words(`Stalled: ${en}.`, `卡住了：${zh}。`);
    const outages = names
      .filter((name) => stalls.inOutage(name))
      .map((name) => words(`${name} has an outage: nothing moves.`, `${name} 出了故障：传输全部停止。`));
    return { status: unseen.length > 0 ? 'partial' : 'done', summary: sentences(found, ...outages, ...unseen), data };
  },
});
