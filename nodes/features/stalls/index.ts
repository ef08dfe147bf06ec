import { CONDITIONS } from './conditions.ts';
import { MOST_LISTED, SENSOR_OPTIONS } from '../../core/features/entity.ts';
import { defineFeature } from '../../core/features/feature.ts';
import { defineSplitTable, defineTable } from '../../core/journal/table.ts';
import { t } from '../../locales/text.ts';
import { toBriefTorrent } from '../torrents/downloader-states.ts';
import { torrents } from '../torrents/index.ts';
import { Outage } from './detector.ts';
import { IdleTime } from './idle-times.ts';
import { STALL_INTENTS } from './intents.ts';
import { stallList } from './list.ts';
import { Stalls } from './stalls.ts';

/** Downloads that get no new data, told apart from outages. */
export const stalls = defineFeature({
  needs: [torrents, 'flows', 'news'],
  tables: { stalls: defineSplitTable(IdleTime), outages: defineTable(Outage) },
  start: (parts) => ({ stalls: new Stalls(parts) }),
}).declare({
  tools: [stallList],
  conditions: CONDITIONS,
  lookups: { stalled: async (listed, parts) => parts.stalls.areStalled(listed) },
  intents: STALL_INTENTS,
  entities: [
    {
      platform: 'sensor',
      device: 'downloader',
      key: 'stalled',
      name: t('stalls.sensorName'),
      field: 'stalled',
      list: 'stalledTorrents',
      options: SENSOR_OPTIONS.count,
      read({ name, online }, parts) {
        const stalled = online ? parts.stalls.stalled(name) : [];
        return {
          problems: stalled.length > 0 ? ['stalled'] : [],
          stalled: online ? stalled.length : null,
          stalledTorrents: stalled.slice(0, MOST_LISTED).map(({ entry }) => toBriefTorrent(entry)),
        };
      },
    },
  ],
  events: ['stalled', 'recovered', 'outage'],
});
