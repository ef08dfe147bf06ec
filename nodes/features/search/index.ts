import { defineFeature } from '../../core/features/feature.ts';
import { adding } from '../adding/index.ts';
import { Indexers } from './indexers.ts';
import { releaseSearch } from './search.ts';

/** Searching indexers. Their config nodes add them. */
export const search = defineFeature({
  needs: [adding],
  start: ({ clock }) => ({ indexers: new Indexers(clock) }),
}).declare({
  tools: [releaseSearch],
});
