import { defineFeature } from '../../core/features/feature.ts';
import { isRecord } from '../../lib/json.ts';
import { bin } from '../bin/index.ts';
import { binStore } from '../bin/store.ts';
import { quotas } from '../quotas/index.ts';
import { torrents } from '../torrents/index.ts';
import { torrentAdd } from './add.ts';
import { quotaCheck } from './check.ts';
import { ContentCache } from './content.ts';
import { AddEvents } from './events.ts';
import { ReleaseCache } from './release-cache.ts';

/** Adding torrents, within quotas and without overwriting a file. */
export const adding = defineFeature({
  needs: [torrents, quotas, binStore, bin, 'alerts', 'gate'],
  start(parts) {
    const addEvents = new AddEvents(parts.report);
    parts.gate.endedEarly.listen(({ call: { caller, tool, args }, outcome }) => {
      const isAdd = caller === 'flow' && (tool === torrentAdd.name || tool === quotaCheck.name);
      if (isAdd && isRecord(args) && typeof args.link === 'string') addEvents.ended.send({ link: args.link, outcome });
    });
    return { releases: new ReleaseCache(), contents: new ContentCache(parts), addEvents };
  },
}).declare({
  tools: [torrentAdd, quotaCheck],
});
