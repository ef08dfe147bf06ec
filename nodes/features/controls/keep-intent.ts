import type { Needs } from '../../core/features/feature.ts';
import type { Speaker, SpokenReply } from '../../core/features/intent.ts';
import { refused } from '../../core/gate/answers.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { idsOf, sayCount, sayFailure } from '../torrents/voice/speech.ts';
import { defineTorrentIntent } from '../torrents/voice/torrent-intent.ts';
import { torrentLabel } from './label.ts';

/** Taking a protect label off waits for an owner. */
async function stopKeeping(speaker: Speaker, ids: string[], label: string, what: Text): Promise<SpokenReply> {
  const outcome = await speaker.call(torrentLabel, { ids, remove: [label] });
  const { status, planId } = outcome;
  if (status === 'pending') return { status, planId, summary: t('speech.askedToUnprotect', { what }) };
  return succeeded(status) ? { status, summary: t('speech.notKept', { what }) } : sayFailure(speaker, outcome);
}

export const keepIntent = defineTorrentIntent<Needs<'settings'>>({
  name: 'keep',
  order: { tool: torrentLabel, verb: t('speech.verbKeep') },
  takesPronoun: true,
  async act(speaker, { torrents, what }, _heard, { settings }) {
    const [label] = settings.protectLabels;
    if (label === undefined) return refused('no_protect_label', t('review.noProtectLabel'));
    const outcome = await speaker.call(torrentLabel, { ids: idsOf(torrents), add: [label] });
    if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
    const changed = idsOf(outcome.data ?? []);
    const isPartial = outcome.status === 'partial';
    return {
      status: outcome.status,
      summary: sentences(
        t('speech.kept', { what: isPartial ? sayCount(changed.length) : what }),
        isPartial && t('voice.othersUnchanged'),
      ),
      ...(changed.length > 0 && { undo: (later: Speaker) => stopKeeping(later, changed, label, what) }),
    };
  },
});
