import type { Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { defineNamedIntent, idsOfMatches, sayCount, sayOnlyTitle } from '../torrents/named-intent.ts';
import { excuse, listAll, NOT_ALL_SEEN } from '../torrents/speech.ts';
import { torrentPause, torrentResume } from './pause.ts';

const ORDERS = {
  pause: { tool: torrentPause, verb: words('pause', '暂停') },
  resume: { tool: torrentResume, verb: words('resume', '继续') },
};
type Order = keyof typeof ORDERS;

/** Without `what`, it says how many changed. */
async function carryOut(speaker: Speaker, order: Order, ids: string[], what?: Text): Promise<SpokenReply> {
  const answer = await speaker.call(ORDERS[order].tool, { ids });
  if (!succeeded(answer.status)) return excuse(speaker, answer);
  const { status } = answer;
  const changed = answer.data?.length ?? 0;
  const pausing = order === 'pause';
  if (changed === 0) {
    const { en, zh } = what ?? words('Everything', '这些下载');
    const summary = pausing
      ? words(`${en} is already paused.`, `${zh}本来就是暂停的。`)
      : words(`${en} is already running.`, `${zh}本来就没有暂停。`);
    return { status, summary };
  }
  const { en, zh } = what ?? sayCount(changed);
  const did = pausing ? words(`Paused ${en}.`, `已暂停${zh}。`) : words(`Resumed ${en}.`, `已继续${zh}。`);
  const rest = status === 'partial' && words('Some others could not be changed.', '还有一些没有成功。');
  return { status, summary: sentences(did, rest) };
}

async function orderEverything(speaker: Speaker, order: Order): Promise<SpokenReply> {
  const listing = await listAll(speaker, order === 'resume' ? { state: 'paused' } : {});
  if (!('torrents' in listing)) return listing;
  const ids = listing.torrents.filter(({ state }) => state !== 'error').map(({ id }) => id);
  const { en, zh } = ORDERS[order].verb;
  const reply: SpokenReply =
    ids.length > 0
      ? await carryOut(speaker, order, ids)
      : { status: 'done', summary: words(`There is nothing to ${en}.`, `没有可以${zh}的下载。`) };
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
