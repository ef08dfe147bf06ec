import { defineFeature } from '../../core/features/feature.ts';
import { quotas } from '../quotas/index.ts';
import { driveBrowse, driveSearch } from './browse.ts';
import { Drives } from './drives.ts';
import { driveSave } from './save.ts';

/** Searching cloud drives, and saving into a person's folder there. Each drive is added by its config node. */
export const drive = defineFeature({
  needs: [quotas, 'alerts'],
  start: () => ({ drives: new Drives() }),
}).declare({
  tools: [driveSearch, driveBrowse, driveSave],
});
