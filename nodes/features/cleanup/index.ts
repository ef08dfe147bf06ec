import { defineFeature } from '../../core/features/feature.ts';
import { arr } from '../arr/index.ts';
import { torrents } from '../torrents/index.ts';
import { deleteCommand } from './commands.ts';
import { torrentDelete } from './delete.ts';
import { deleteIntent } from './intents.ts';

/** Deleting torrents, once a person has approved. */
export const cleanup = defineFeature({
  needs: [torrents, arr, 'settings', 'conditions', 'redaction'],
}).declare({
  tools: [torrentDelete],
  commands: [deleteCommand],
  intents: [deleteIntent],
});
