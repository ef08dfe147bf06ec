import type { Heard, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { refused } from '../../core/gate/answers.ts';
import { sentences, t } from '../../locales/text.ts';
import { idsOf, sayCount, sayFailure } from '../torrents/voice/speech.ts';
import { defineTorrentIntent, type Chosen } from '../torrents/voice/torrent-intent.ts';
import { MOST_IN_A_PLAN } from './arguments.ts';
import { torrentDelete } from './delete.ts';

async function askToDelete(
  speaker: Speaker,
  { torrents, what, within }: Chosen,
  { files }: Heard,
): Promise<SpokenReply> {
  if (torrents.length > MOST_IN_A_PLAN)
    return refused('bad_selection', t('speech.tooManyToDelete', { most: MOST_IN_A_PLAN }));
  const withFiles = files === true;
  const outcome = await speaker.call(torrentDelete, { ids: idsOf(torrents), deleteFiles: withFiles }, within);
  if (outcome.status !== 'pending' || outcome.planId === undefined) return sayFailure(speaker, outcome);
  const spared = outcome.skipped?.length ?? 0;
  const summary = sentences(
    t(speaker.reachesAnOwner() ? 'voice.askedToDelete' : 'setup.askedToDeleteUntold', {
      what: spared > 0 ? sayCount(outcome.data?.length ?? 0) : what,
      withFiles,
    }),
    spared > 0 && t('speech.othersMustStay', { n: spared }),
  );
  return { status: 'pending', planId: outcome.planId, summary };
}

export const deleteIntent = defineTorrentIntent({
  name: 'delete',
  forFamily: true,
  order: {
    tool: torrentDelete,
    verb: t('voice.verbDelete'),
    question: (n, { files }) => t('speech.askDelete', { n, withFiles: files === true }),
  },
  act: askToDelete,
  actOnAll: async () => refused('bad_selection', t('voice.willNotDeleteAll')),
});
