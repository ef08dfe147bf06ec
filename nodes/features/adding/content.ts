import type { AddOrder } from '../../connectors/downloaders/contract.ts';
import type { Release } from '../../connectors/release.ts';
import { isMagnet, readMagnet } from '../../connectors/torrent-files/magnet.ts';
import { readTorrentFile } from '../../connectors/torrent-files/torrent-file.ts';
import { fetchTorrent } from '../../connectors/web/fetch.ts';
import type { SiteLogin } from '../../connectors/web/site-login.ts';
import type { Clock } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { hostOf, scrubLinks } from '../../lib/scrub.ts';
import { formatSize, MINUTE } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { TorrentToAdmit } from '../quotas/admission.ts';
import type { AddArgs } from './arguments.ts';

export type SourceArgs = Pick<AddArgs, 'link' | 'file' | 'sizeBytes' | 'minSeedSeconds'>;

/** A release may come from any flow, so what is not of the right type is left out. */
export function argsOf({ link, sizeBytes, minSeedSeconds }: Partial<Release>): SourceArgs {
  return {
    ...(typeof link === 'string' && link !== '' && { link }),
    ...(typeof sizeBytes === 'number' && sizeBytes > 0 && { sizeBytes }),
    ...(typeof minSeedSeconds === 'number' && minSeedSeconds > 0 && { minSeedSeconds }),
  };
}

/** A torrent as its own bytes or its magnet describe it. */
export interface Content extends TorrentToAdmit {
  source: AddOrder['source'];
}

export function titleOf(content: Content | undefined, link = '', listedAs = ''): Text {
  if (!content?.name && listedAs !== '') return t('adding.titleAsListed', { name: plain(listedAs) });
  if (!content) return t('adding.titleFromHost', { host: String(hostOf(link)) });
  const shown = plain(content.name ?? content.ids[0] ?? '');
  if (content.size.bytes === null) return t('adding.titleWithoutSize', { name: shown });
  const size = formatSize(content.size.bytes);
  return t('adding.titleWithSize', { name: shown, size });
}

const REUSE = { forMs: 2 * MINUTE, mostBytes: 30e6 };

function ofFile(file: Buffer): Content {
  const { ids, name, sizeBytes } = readTorrentFile(file);
  return { source: { file }, ids, name: scrubLinks(name), size: { bytes: sizeBytes, hint: null } };
}

function ofMagnet(text: string, claimed: number | undefined): Content {
  const { ids, name, sizeHint, link } = readMagnet(text);
  return {
    source: { magnet: link },
    ids,
    name: name && scrubLinks(name),
    size: { bytes: null, hint: claimed || sizeHint },
  };
}

/** Reads what needs no request. An http(s) link gives `undefined`. Any other kind of link is refused. */
export function contentWithoutFetching({ link, file, sizeBytes }: SourceArgs): Content | undefined {
  if (file !== undefined && link === undefined) return ofFile(Buffer.from(file, 'base64'));
  if (link !== undefined && file === undefined) {
    if (isMagnet(link)) return ofMagnet(link, sizeBytes);
    if (/^\s*https?:\/\//i.test(link) && hostOf(link) !== null) return undefined;
  }
  throw new Refusal('bad_source', t('adding.badSource'));
}

/** Fetches links, keeping each briefly: trackers count downloads, and quota-guard and torrent-add both need the file. */
export class ContentCache {
  readonly #recent = new Map<string, { content: Content; at: number; bytes: number }>();
  readonly #clock: Clock;
  readonly #closing: AbortSignal;

  constructor(parts: { clock: Clock; closing: AbortSignal }) {
    this.#clock = parts.clock;
    this.#closing = parts.closing;
  }

  async read(args: SourceArgs, login?: SiteLogin): Promise<Content> {
    const link = args.link ?? '';
    this.#trim();
    const known = contentWithoutFetching(args) ?? this.#recent.get(link)?.content;
    if (known) return known;
    const fetched = await fetchTorrent(link.trim(), { signal: this.#closing, login });
    const content = 'file' in fetched ? ofFile(fetched.file) : ofMagnet(fetched.magnet, args.sizeBytes);
    this.#recent.set(link, {
      content,
      at: this.#clock.steady(),
      bytes: 'file' in fetched ? fetched.file.length : fetched.magnet.length,
    });
    this.#trim();
    return content;
  }

  forget({ link }: SourceArgs): void {
    this.#recent.delete(link ?? '');
  }

  #trim(): void {
    let bytes = [...this.#recent.values()].reduce((sum, each) => sum + each.bytes, 0);
    for (const [link, kept] of this.#recent) {
      if (bytes <= REUSE.mostBytes && this.#clock.steady() - kept.at < REUSE.forMs) break;
      this.#recent.delete(link);
      bytes -= kept.bytes;
    }
  }
}
