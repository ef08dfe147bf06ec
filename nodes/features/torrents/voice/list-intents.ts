import { STATES } from '../../../connectors/downloaders/contract.ts';
import { stateName } from '../../../connectors/downloaders/state-names.ts';
import type { Heard, Intent, Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { succeeded } from '../../../core/gate/outcome.ts';
import { commaList, join, t } from '../../../locales/text.ts';
import { downloaderStats } from '../stats.ts';
import { isSelective, readDescriptions, type Description } from './description.ts';
import { hasFigure, sayFigure } from './figures.ts';
import { idsOf, listAll, MOST_NAMED, sayFailure, sayList, sayName, spokenReport } from './speech.ts';

/** However many are asked for, more are too many to hear. */
const MOST_READ_OUT = 10;

async function countByState(speaker: Speaker): Promise<SpokenReply> {
  const stats = await speaker.call(downloaderStats, {});
  if (!succeeded(stats.status)) return sayFailure(speaker, stats);
  const counts = STATES.map((state) => ({
    state: stateName(state),
    n: (stats.data ?? []).reduce((sum, { states }) => sum + states[state], 0),
  })).filter(({ n }) => n > 0);
  const n = counts.reduce((sum, each) => sum + each.n, 0);
  const states = commaList(counts.map((count) => t('speech.inState', count)));
  return spokenReport(stats.status === 'done', t('speech.countByState', { n, states }));
}

async function readOut(speaker: Speaker, description: Description): Promise<SpokenReply> {
  const { where, sortBy, asks, isExtreme, isPlural, limit } = description;
  const listing = await listAll(speaker, where, sortBy);
  if (!('torrents' in listing)) return listing;
  const { torrents, whole } = listing;
  const n = torrents.length;
  if (n === 0) return spokenReport(whole, t('voice.noneLikeThat'));
  if (asks === 'howMany') return spokenReport(whole, t('speech.count', { n }));
  const wanted = limit ?? (isExtreme ? (isPlural ? MOST_NAMED : 1) : undefined);
  const named = torrents.slice(0, Math.min(wanted ?? MOST_NAMED, MOST_READ_OUT));
  const field = sortBy?.replace('-', '') ?? '';
  const titles = hasFigure(field)
    ? join(
        named.map((torrent) => sayFigure(speaker, torrent, field)),
        t('common.betweenClauses'),
      )
    : sayList(named.map(sayName));
  const id = wanted !== undefined ? 'common.sentence' : n > named.length ? 'speech.listStarts' : 'speech.list';
  return { ...spokenReport(whole, t(id, { n, text: titles })), about: idsOf(named) };
}

/** "Which are paused", "my torrents by size" and "list my torrents" ask for a list. "Is all paused?" does not. */
function isQuestion(description: Description): boolean {
  const { asks, namesTorrents, sortBy } = description;
  const picksSome = isSelective(description) || sortBy !== undefined;
  return asks === 'which' || asks === 'howMany' ? namesTorrents || picksSome : namesTorrents && picksSome;
}

async function answerList(speaker: Speaker, { torrents }: Heard): Promise<SpokenReply | undefined> {
  const description = torrents && readDescriptions(torrents, speaker.now).find(isQuestion);
  if (!description) return undefined;
  return description.asks === 'howMany' && !isSelective(description)
    ? countByState(speaker)
    : readOut(speaker, description);
}

export const LIST_INTENTS: Intent<unknown>[] = [
  { name: 'countByState', answer: countByState },
  { name: 'list', answer: answerList },
];
