import type { Entry } from '../../connectors/downloaders/contract.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, sentences, t, verbatim, type Text } from '../../locales/text.ts';
import type { TorrentEvent } from './known-torrents.ts';

const MOST_NAMED = 5;

/** One torrent by its name; several by their count and first few names. */
export function nameTorrents(entries: readonly Pick<Entry, 'name'>[]): Text {
  const names = entries.slice(0, MOST_NAMED).map(({ name }) => plain(name, entries.length === 1 ? 120 : 60));
  const n = entries.length;
  if (n === 1) return verbatim(names.join());
  return t(n > MOST_NAMED ? 'torrents.firstNamed' : 'torrents.allNamed', { n, names: commaList(names) });
}

export function describeEvent(event: TorrentEvent, downloader: string, entries: readonly Entry[]): Text {
  const error = event === 'errored' && plain(entries.find((entry) => entry.error !== null)?.error ?? '', 200);
  return sentences(
    t(`torrents.event_${event}`, { downloader, torrents: nameTorrents(entries) }),
    !!error && t('torrents.causeGiven', { error }),
  );
}

export const FAILED_TOGETHER = t('torrents.failedTogether');
