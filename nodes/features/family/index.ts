import { defineFeature } from '../../core/features/feature.ts';
import { t } from '../../locales/text.ts';
import { adding } from '../adding/index.ts';
import { arr } from '../arr/index.ts';
import { quotas } from '../quotas/index.ts';
import { stalls } from '../stalls/index.ts';
import { torrents } from '../torrents/index.ts';
import { openAssistant, type Announce } from './assistant.ts';
import { Family } from './family.ts';
import { releaseFiles } from './file-list.ts';
import { lossOf } from './loss.ts';
import type { AssistantConfig } from './settings.ts';
import { FAMILY_TABLES } from './tables.ts';

/** Film, series and music requests of people with the role family, from the first sentence to the library. */
export const family = defineFeature({
  needs: [
    torrents,
    quotas,
    adding,
    stalls,
    arr,
    'settings',
    'flows',
    'gate',
    'roles',
    'plans',
    'channels',
    'redaction',
    'alerts',
    'notifier',
  ],
  tables: FAMILY_TABLES,
  start(given) {
    const parts = { ...given, family: new Family(given) };
    given.losses.of = (torrent, withFiles) => lossOf(parts, torrent, withFiles);
    return {
      family: parts.family,
      /** For a family-request node, which closes it. */
      openAssistant: (config: AssistantConfig, announce: Announce) => openAssistant(parts, config, announce),
    };
  },
}).declare({
  tools: [releaseFiles],
  answerFirst: ({ sender, text }, parts) => parts.family.answerFirst(sender, text),
  recordsByName({ tables }) {
    const people = [...tables.familyErrands.rows.values()]
      .filter(({ stage, cancelled, removed }) => stage !== 'shelved' && !cancelled && !removed)
      .map(({ person }) => person);
    return [...new Set(people)].map((name) => {
      const n = people.filter((each) => each === name).length;
      return { kind: 'people', name, what: t('family.requestCount', { n }) };
    });
  },
});
