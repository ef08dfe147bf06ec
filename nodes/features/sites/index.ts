import { defineFeature } from '../../core/features/feature.ts';
import { defineTable } from '../../core/journal/table.ts';
import { torrents } from '../torrents/index.ts';
import { SITE_COMMANDS } from './commands.ts';
import { SITE_INTENTS, spokenSites } from './intents.ts';
import { Sites, StoredAccount } from './sites.ts';
import { siteInfo, siteList } from './tools.ts';

/** Figures of tracker accounts. Each account is added by its config node. */
export const sites = defineFeature({
  needs: [torrents],
  tables: { siteSamples: defineTable(StoredAccount) },
  start: (parts) => ({ sites: new Sites(parts) }),
}).declare({
  tools: [siteList, siteInfo],
  commands: SITE_COMMANDS,
  intents: SITE_INTENTS,
  spokenLists: { site: spokenSites },
});
