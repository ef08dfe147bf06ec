import { defineFeature } from '../../core/features/feature.ts';
import { arr } from '../arr/index.ts';
import { torrents } from '../torrents/index.ts';
import { releaseReplace } from './replace.ts';

/** Replacing what Sonarr or Radarr has grabbed. The deletion in it is that of `cleanup`, with its guards. */
export const replacing = defineFeature({
  needs: [torrents, arr, 'settings', 'conditions', 'redaction'],
}).declare({
  tools: [releaseReplace],
});
