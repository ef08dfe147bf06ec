import type { Workshop } from '../../features/workshop.ts';
import { TorrentEvents } from '../../features/torrents/events.ts';
import { feedExplain } from '../../features/feeds/explain.ts';
import { Feeds } from '../../features/feeds/feeds.ts';
import { feedList, feedStart, feedStop, rssTrigger } from '../../features/feeds/tools.ts';
import { stallList, Stalls } from '../../features/stalls/stalls.ts';
import type { StockParts } from './parts.ts';

/** Starts what looks after the downloads when nobody does, and puts its tools into the catalogue. */
export function stockWatching({ journal, news, catalogue, redaction }: StockParts, workshop: Workshop) {
  const parts = { workshop, journal, news };
  const stalls = new Stalls(parts);
  const feeds = new Feeds({ ...parts, redaction });
  const tools = [
    stallList(workshop, stalls),
    feedList(feeds, redaction),
    feedExplain(workshop, feeds, redaction),
    rssTrigger(workshop, feeds, redaction),
    feedStart(feeds),
    feedStop(feeds),
  ];
  for (const tool of tools) catalogue.add(tool);
  return { stalls, feeds, torrentEvents: new TorrentEvents(parts) };
}
