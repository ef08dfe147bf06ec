import type { Heard, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { idsOf, listAll, NOT_ALL_SEEN, sayCount, sayFailure, sayFor } from '../torrents/voice/speech.ts';
import { defineTorrentIntent } from '../torrents/voice/torrent-intent.ts';
import { torrentPause, torrentResume } from './pause.ts';

const ORDERS = {
  pause: {
    tool: torrentPause,
    verb: t('voice.verbPause'),
    ask: 'speech.askPause',
    done: 'voice.paused',
    already: 'voice.alreadyPaused',
    nothing: 'voice.nothingToPause',
    opposite: 'resume',
  },
  resume: {
    tool: torrentResume,
    verb: t('voice.verbResume'),
    ask: 'speech.askResume',
    done: 'voice.resumed',
    already: 'voice.alreadyRunning',
    nothing: 'voice.nothingToResume',
    opposite: 'pause',
  },
} as const;
type Order = keyof typeof ORDERS;

interface Wanted {
  ids: string[];
  /** Without it, the reply says how many changed. */
  what?: Text | undefined;
  duration?: string | undefined;
}

async function carryOut(speaker: Speaker, order: Order, { ids, what, duration }: Wanted): Promise<SpokenReply> {
  const { done, already, opposite } = ORDERS[order];
  const outcome = await (order === 'pause'
    ? speaker.call(torrentPause, { ids, ...(duration && { for: duration }) })
    : speaker.call(torrentResume, { ids }));
  if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
  const { status } = outcome;
  const changed = idsOf(outcome.data ?? []);
  if (changed.length === 0)
    return {
      status,
      summary: what && ids.length > 1 ? t(ORDERS[order].nothing) : t(already, { what: what ?? t('voice.everything') }),
    };
  const named = changed.length === ids.length ? what : undefined;
  const did = t(done, { what: sayFor(named ?? sayCount(changed.length), duration) });
  return {
    status,
    summary: sentences(did, status === 'partial' && t('voice.othersUnchanged')),
    undo: (later) => carryOut(later, opposite, { ids: changed, what: named }),
  };
}

async function orderEverything(speaker: Speaker, order: Order, { duration }: Heard): Promise<SpokenReply> {
  const listing = await listAll(speaker, order === 'resume' ? { state: 'paused' } : {});
  if (!('torrents' in listing)) return listing;
  const ids = idsOf(listing.torrents.filter(({ state }) => state !== 'error'));
  const reply: SpokenReply =
    ids.length > 0
      ? await carryOut(speaker, order, { ids, duration })
      : { status: 'done', summary: t(ORDERS[order].nothing) };
  if (listing.whole || !succeeded(reply.status)) return reply;
  return { ...reply, status: 'partial', summary: sentences(reply.summary, NOT_ALL_SEEN) };
}

export const CONTROL_INTENTS = (['pause', 'resume'] as const).map((name) =>
  defineTorrentIntent({
    name,
    forFamily: true,
    order: {
      ...ORDERS[name],
      question: (n, { duration }) => t(ORDERS[name].ask, { them: sayFor(t('speech.them', { n }), duration) }),
    },
    act: (speaker, { torrents, what }, { duration }) =>
      carryOut(speaker, name, { ids: idsOf(torrents), what, duration }),
    actOnAll: (speaker, heard) => orderEverything(speaker, name, heard),
  }),
);
