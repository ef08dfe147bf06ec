import type { Speaker, SpokenReply } from '../../core/features/intent.ts';
import { refused } from '../../core/gate/answers.ts';
import { t, type Text } from '../../locales/text.ts';
import { defineNamedIntent, idsOfMatches, sayCount, sayOnlyTitle } from '../torrents/named-intent.ts';
import { sayFailure } from '../torrents/speech.ts';
import { torrentDelete } from './delete.ts';

async function askToDelete(speaker: Speaker, ids: string[], what: Text, withFiles: boolean): Promise<SpokenReply> {
  const outcome = await speaker.call(torrentDelete, { ids, deleteFiles: withFiles });
  if (outcome.status !== 'pending' || outcome.planId === undefined) return sayFailure(speaker, outcome);
  const summary = t(speaker.reachesAnOwner() ? 'voice.askedToDelete' : 'setup.askedToDeleteUntold', {
    what,
    withFiles,
  });
  return { status: 'pending', planId: outcome.planId, summary };
}

export const deleteIntent = defineNamedIntent({
  name: 'delete',
  order: { tool: torrentDelete, verb: t('voice.verbDelete') },
  takesFiles: true,
  act: (speaker, chosen, { withFiles }) =>
    askToDelete(speaker, idsOfMatches(chosen), sayOnlyTitle(chosen) ?? sayCount(chosen.length), withFiles),
  actOnAll: async () => refused('bad_selection', t('voice.willNotDeleteAll')),
});
