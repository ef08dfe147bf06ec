import type { Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { defineNamedIntent, idsOfMatches, sayCount, sayOnlyTitle } from '../torrents/named-intent.ts';
import { sayFailure, listAll, NOT_ALL_SEEN } from '../torrents/speech.ts';
import { torrentPause, torrentResume } from './pause.ts';

const ORDERS = {
  pause: {
    tool: torrentPause,
    verb: t('voice.verbPause'),
    done: 'voice.paused',
    already: 'voice.alreadyPaused',
    nothing: 'voice.nothingToPause',
  },
  resume: {
    tool: torrentResume,
    verb: t('voice.verbResume'),
    done: 'voice.resumed',
    already: 'voice.alreadyRunning',
    nothing: 'voice.nothingToResume',
  },
} as const;
type Order = keyof typeof ORDERS;

/** Without `what`, it says how many changed. */
async function carryOut(speaker: Speaker, order: Order, ids: string[], what?: Text): Promise<SpokenReply> {
  const { tool, done, already } = ORDERS[order];
  const outcome = await speaker.call(tool, { ids });
  if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
  const { status } = outcome;
  const changed = outcome.data?.length ?? 0;
  if (changed === 0) return { status, summary: t(already, { what: what ?? t('voice.everything') }) };
  const did = t(done, { what: what ?? sayCount(changed) });
  const rest = status === 'partial' && t('voice.othersUnchanged');
  return { status, summary: sentences(did, rest) };
}

async function orderEverything(speaker: Speaker, order: Order): Promise<SpokenReply> {
  const listing = await listAll(speaker, order === 'resume' ? { state: 'paused' } : {});
  if (!('torrents' in listing)) return listing;
  const ids = listing.torrents.filter(({ state }) => state !== 'error').map(({ id }) => id);
  const reply: SpokenReply =
    ids.length > 0 ? await carryOut(speaker, order, ids) : { status: 'done', summary: t(ORDERS[order].nothing) };
  if (listing.whole || !succeeded(reply.status)) return reply;
  return { status: 'partial', summary: sentences(reply.summary, NOT_ALL_SEEN) };
}

export const CONTROL_INTENTS = (['pause', 'resume'] as const).map((name) =>
  defineNamedIntent({
    name,
    order: ORDERS[name],
    act: (speaker, chosen) => carryOut(speaker, name, idsOfMatches(chosen), sayOnlyTitle(chosen)),
    actOnAll: (speaker) => orderEverything(speaker, name),
  }),
);
