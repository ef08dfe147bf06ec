import { DownloaderRegistry } from '../../connectors/downloaders/registry.ts';
import { defineFeature, type NamedRecords } from '../../core/features/feature.ts';
import type { Redaction } from '../../core/redaction/redaction.ts';
import { removeLeftCopies } from '../../files/client-check.ts';
import { Inventory, type InventoryParts } from '../../files/inventory.ts';
import { placeMagnetsWhenKnown } from '../../files/magnets.ts';
import { verifyMovesWhenDone } from '../../files/moving.ts';
import type { Cancel } from '../../lib/clock.ts';
import { amountOf } from './batch.ts';
import { BinnedTorrents } from './binned.ts';
import { listCommand } from './commands.ts';
import { CONDITIONS } from './conditions.ts';
import { DownloaderStates } from './downloader-states.ts';
import { DOWNLOADER_DEVICE, DOWNLOADER_SENSORS } from './entities.ts';
import { TorrentEvents } from './events.ts';
import { Holdings, type Holding } from './holdings.ts';
import { TORRENT_EVENTS } from './known-torrents.ts';
import { torrentList } from './list.ts';
import { NAME_PATTERN } from './name-pattern.ts';
import type { Torrents } from './parts.ts';
import { Protections } from './protections.ts';
import { downloaderStats } from './stats.ts';
import { TORRENT_TABLES } from './tables.ts';
import { readUnregistered } from './unregistered.ts';
import { FIGURE_INTENTS } from './voice/figure-intents.ts';
import { LIST_INTENTS } from './voice/list-intents.ts';
import { PROGRESS_INTENTS } from './voice/progress-intents.ts';

/** The downloaders, their torrents and files, and who added which. */
export const torrents = defineFeature({
  needs: ['settings', 'conditions', 'redaction', 'flows', 'news', 'alerts'],
  tables: TORRENT_TABLES,
  start(parts) {
    const { settings, redaction, alerts, report } = parts;
    const downloaders = new DownloaderRegistry(report);
    keepNamesPublic(downloaders, redaction);
    const binned = new BinnedTorrents(parts);
    const holdings = new Holdings({ ...parts, downloaders, binned });
    const inventory = openInventory({
      ...parts,
      downloaders,
      alert: (summary) => alerts.send({ event: 'files', summary }),
    });
    const shared: Torrents = {
      downloaders,
      holdings,
      binned,
      inventory,
      protections: new Protections(settings),
      losses: { of: () => undefined },
    };
    return {
      ...shared,
      torrentEvents: new TorrentEvents({ ...parts, ...shared }),
      downloaderStates: new DownloaderStates({ ...parts, downloaders, binned }),
    };
  },
}).declare({
  tools: [torrentList, downloaderStats],
  conditions: { ...CONDITIONS, namePattern: NAME_PATTERN },
  lookups: { unregistered: readUnregistered },
  commands: [listCommand],
  intents: [...PROGRESS_INTENTS, ...FIGURE_INTENTS, ...LIST_INTENTS],
  spokenLists: {
    label: ({ inventory }) =>
      Array.from(
        new Set(inventory.torrents().flatMap(({ entry }) => entry.labels)),
        (label) => [label, label] as const,
      ),
  },
  devices: [DOWNLOADER_DEVICE],
  entities: DOWNLOADER_SENSORS,
  events: TORRENT_EVENTS,
  recordsByName: ({ holdings }) => holdingsByName(holdings.notGone()),
});

function keepNamesPublic(downloaders: DownloaderRegistry, redaction: Redaction): void {
  let withdraw: Cancel | undefined;
  downloaders.changed.listen(() => {
    withdraw?.();
    withdraw = redaction.addPublicNames(...downloaders.all().map((downloader) => downloader.name));
  });
}

function openInventory(parts: InventoryParts): Inventory {
  const inventory = new Inventory(parts);
  removeLeftCopies(inventory);
  placeMagnetsWhenKnown(inventory);
  verifyMovesWhenDone(inventory);
  return inventory;
}

function holdingsByName(all: readonly Holding[]): NamedRecords[] {
  return (
    [
      ['quotas', 'quota'],
      ['people', 'owner'],
    ] as const
  ).flatMap(([kind, field]) =>
    [...new Set(all.flatMap((holding) => holding[field] || []))].map((name) => {
      const own = all.filter((holding) => holding[field] === name);
      return { kind, name, what: amountOf(own.map(({ bytes }) => ({ sizeBytes: bytes }))) };
    }),
  );
}
