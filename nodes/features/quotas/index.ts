import * as Type from '@sinclair/typebox';
import { defineFeature } from '../../core/features/feature.ts';
import { defineTable, withNameRenamed } from '../../core/journal/table.ts';
import { renamed } from '../../lib/row-ids.ts';
import { binStore } from '../bin/store.ts';
import { torrents } from '../torrents/index.ts';
import { statusCommand } from './commands.ts';
import { QUOTA_DEVICE, QUOTA_SENSORS } from './entities.ts';
import { diskForecast, UseHistory, UseSample } from './forecast.ts';
import { SPACE_INTENTS } from './intents.ts';
import { admitMagnetsWhenSized } from './magnets.ts';
import { Quotas } from './quotas.ts';
import { quotaStatus, watchQuotaFolders } from './status.ts';

/** Named limits on what may be added, the free-space floor, and the forecast of when either is reached. */
export const quotas = defineFeature({
  needs: [torrents, binStore, 'settings', 'alerts'],
  tables: {
    /** Under `downloader/<name>` and `quota/<name>`. */
    samples: defineTable(Type.Array(UseSample), {
      renameKey: (key, renames) => withNameRenamed(key, 'quota/', renames.quotas),
    }),
    /** The quotas that other files have pushed over, and that the owner has been told of. */
    quotasOver: defineTable(Type.Literal(true), { renameKey: (key, renames) => renamed(key, renames.quotas) }),
  },
  start(given) {
    const parts = { ...given, quotas: new Quotas({ ...given, quotas: given.settings.quotas }) };
    admitMagnetsWhenSized(parts);
    const useHistory = new UseHistory(parts, given.tables.samples);
    watchQuotaFolders(parts, given.tables.quotasOver);
    return { quotas: parts.quotas, useHistory, binSpace: given.binSpace };
  },
}).declare({
  tools: [quotaStatus, diskForecast],
  commands: [statusCommand],
  intents: SPACE_INTENTS,
  devices: [QUOTA_DEVICE],
  entities: QUOTA_SENSORS,
  events: ['quota'],
});
