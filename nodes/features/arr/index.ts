import { defineFeature } from '../../core/features/feature.ts';
import { ArrQueues } from './queues.ts';

/** The queues of Sonarr and Radarr. Each server is added by its config node. */
export const arr = defineFeature({
  start: ({ closing }) => ({ arrQueues: new ArrQueues(closing) }),
}).declare({});
