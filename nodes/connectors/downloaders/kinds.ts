import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t } from '../../locales/text.ts';
import { openAria2 } from './aria2/adapter.ts';
import type { Adapter, Connection } from './contract.ts';
import { openDeluge } from './deluge/adapter.ts';
import { openQbittorrent } from './qbittorrent/adapter.ts';
import { openRtorrent, plainUrlOf } from './rtorrent/adapter.ts';
import { openTransmission } from './transmission/adapter.ts';

interface Kind {
  name: string;
  open(connection: Connection): Adapter;
  /** For a client with addresses that are not HTTP, or with several: one HTTP address for them all. */
  plainUrlOf?(url: string): string;
}

/** By the value of a downloader's `kind`. The editor gets this list without the adapters. */
export const KINDS = new Map<string, Kind>([
  ['qbittorrent', { name: 'qBittorrent', open: openQbittorrent }],
  ['transmission', { name: 'Transmission', open: openTransmission }],
  ['deluge', { name: 'Deluge', open: openDeluge }],
  ['aria2', { name: 'aria2', open: openAria2 }],
  ['rtorrent', { name: 'rTorrent', open: openRtorrent, plainUrlOf }],
]);

/** Opens no socket until first used. Throws `bad_setting` for an unknown kind or an unusable URL. */
export function openAdapter(kind: string, connection: Connection): Adapter {
  const known = KINDS.get(kind);
  if (known) return known.open(connection);
  const shown = plain(String(kind), 40);
  throw new Fault('bad_setting', t('downloaders.unknownKind', { kind: shown, kinds: commaList([...KINDS.keys()]) }));
}
