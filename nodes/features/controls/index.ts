import { defineFeature } from '../../core/features/feature.ts';
import { quotas } from '../quotas/index.ts';
import { torrents } from '../torrents/index.ts';
import { BUTTONS } from './buttons.ts';
import { CONTROL_COMMANDS } from './commands.ts';
import { finishChecks } from './finished-checks.ts';
import { CONTROL_INTENTS } from './intents.ts';
import { keepIntent } from './keep-intent.ts';
import { torrentLabel } from './label.ts';
import { torrentMove } from './move.ts';
import { torrentPause, torrentResume } from './pause.ts';
import { torrentQueue } from './queue.ts';
import { torrentReannounce } from './reannounce.ts';
import { torrentRecheck } from './recheck.ts';
import { SPEED_ENTITIES } from './speed-entities.ts';
import { SPEED_INTENTS } from './speed-intents.ts';
import { speedLimit } from './speed-limit.ts';
import { Speeds } from './speeds.ts';
import { CONTROL_TABLES } from './tables.ts';
import { resumeWhenDue } from './timed-pauses.ts';

/** Pausing, resuming, moving, labelling, checking and ordering torrents, and speed limits. */
export const controls = defineFeature({
  needs: [torrents, quotas, 'alerts', 'gate', 'roles', 'settings'],
  tables: CONTROL_TABLES,
  start(parts) {
    resumeWhenDue(parts);
    finishChecks(parts);
    return { speeds: new Speeds(parts) };
  },
}).declare({
  tools: [
    torrentPause,
    torrentResume,
    torrentMove,
    torrentLabel,
    torrentRecheck,
    torrentReannounce,
    torrentQueue,
    speedLimit,
  ],
  commands: CONTROL_COMMANDS,
  intents: [...CONTROL_INTENTS, ...SPEED_INTENTS, keepIntent],
  entities: [...BUTTONS, ...SPEED_ENTITIES],
});
