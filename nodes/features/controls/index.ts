import { defineFeature } from '../../core/features/feature.ts';
import { quotas } from '../quotas/index.ts';
import { torrents } from '../torrents/index.ts';
import { BUTTONS } from './buttons.ts';
import { CONTROL_COMMANDS } from './commands.ts';
import { CONTROL_INTENTS } from './intents.ts';
import { torrentMove } from './move.ts';
import { torrentPause, torrentResume } from './pause.ts';

/** Pausing, resuming and moving. */
export const controls = defineFeature({
  needs: [torrents, quotas, 'alerts', 'gate', 'roles'],
}).declare({
  tools: [torrentPause, torrentResume, torrentMove],
  commands: CONTROL_COMMANDS,
  intents: CONTROL_INTENTS,
  entities: BUTTONS,
});
