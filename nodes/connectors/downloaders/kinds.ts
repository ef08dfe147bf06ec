import { Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, t } from '../../locales/text.ts';
import { openAria2 } from './aria2/adapter.ts';
import type { Adapter, Connection } from './contract.ts';
import { openDeluge } from './deluge/adapter.ts';
import { openQbittorrent } from './qbittorrent/adapter.ts';
import { openTransmission } from './transmission/adapter.ts';

const OPENERS = new Map<string, (connection: Connection) => Adapter>([
  ['qbittorrent', openQbittorrent],
  ['transmission', openTransmission],
  ['deluge', openDeluge],
  ['aria2', openAria2],
]);

const KINDS: readonly string[] = [...OPENERS.keys()];

/** Opens no socket until first used. Throws `bad_setting` for an unknown kind or an unusable URL. */
export function openAdapter(kind: string, connection: Connection): Adapter {
  const open = OPENERS.get(kind);
  if (open) return open(connection);
  const shown = plain(String(kind), 40);
  throw new Fault('bad_setting', t('downloaders.unknownKind', { kind: shown, kinds: commaList(KINDS) }));
}
