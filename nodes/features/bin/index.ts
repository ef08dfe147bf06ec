import * as Type from '@sinclair/typebox';
import { SENSOR_OPTIONS } from '../../core/features/entity.ts';
import { defineFeature } from '../../core/features/feature.ts';
import { defineTable } from '../../core/journal/table.ts';
import { t } from '../../locales/text.ts';
import { arr } from '../arr/index.ts';
import { Queues } from '../../lib/queues.ts';
import { orphans } from '../orphans/index.ts';
import { quotas } from '../quotas/index.ts';
import { torrents } from '../torrents/index.ts';
import { binCommand, undoCommand } from './commands.ts';
import type { BinItem } from './contents.ts';
import { followClients } from './follow-clients.ts';
import { undoIntent } from './intents.ts';
import { restoreTorrents } from './restore-torrents.ts';
import { binStore } from './store.ts';
import { binEmpty, binList, torrentRestore } from './tools.ts';
import { listUntilFree } from './until-free.ts';
import { DueItems } from './when-due.ts';

/** Deletions that can still be undone: listing, restoring and erasing them. */
export const bin = defineFeature({
  needs: [
    torrents,
    arr,
    orphans,
    binStore,
    quotas,
    'settings',
    'conditions',
    'redaction',
    'gate',
    'plans',
    'flows',
    'alerts',
  ],
  tables: { binAsked: defineTable(Type.Number()) },
  start(given) {
    const parts = { ...given, restores: new Queues() };
    followClients(parts);
    return {
      restores: parts.restores,
      dueItems: new DueItems(parts, given.tables.binAsked),
      restoreTorrents: (items: readonly BinItem[]) => restoreTorrents(parts, items),
    };
  },
}).declare({
  tools: [binList, torrentRestore, binEmpty, listUntilFree],
  commands: [undoCommand, binCommand],
  intents: [undoIntent],
  entities: [
    {
      platform: 'sensor',
      device: 'downloader',
      key: 'bin_size',
      name: t('bin.sensorName'),
      field: 'binBytes',
      options: SENSOR_OPTIONS.size,
      read({ name, online }, parts) {
        const items = parts.bin.items().filter(({ downloader, withFiles }) => downloader === name && withFiles);
        return { binBytes: online ? items.reduce((sum, { sizeBytes }) => sum + (sizeBytes ?? 0), 0) : null };
      },
    },
  ],
});
