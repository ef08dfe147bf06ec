import type { Heard, Intent, Speaker, SpokenReply } from '../../core/features/intent.ts';
import { refused } from '../../core/gate/answers.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import { plain } from '../../lib/plain.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { matchName } from '../../media/spoken/match.ts';
import { sayFailure, sayName, spokenReport } from '../torrents/voice/speech.ts';
import { feedExplain, type Explanation } from './explain.ts';
import { lacksRoom } from './record.ts';
import { feedList, rssTrigger } from './tools.ts';

const MOST_SEARCHED = 500;

async function checkFeeds(speaker: Speaker): Promise<SpokenReply> {
  const outcome = await speaker.call(rssTrigger, {});
  const { status, code, total } = outcome;
  if (code === 'not_allowed') return sayFailure(speaker, outcome);
  if (!succeeded(status)) return { status, code, summary: t('speech.feedsFailed') };
  if (total === undefined) return { status, summary: t('feeds.noneRunning') };
  return {
    status,
    summary: sentences(t('speech.feedsChecked', { n: total }), status === 'partial' && t('speech.someFeedsFailed')),
  };
}

function causeOf({ verdict, rule, outcome, code }: Explanation): string {
  if (verdict !== 'taken') return verdict === 'waiting' && rule !== 'waitFor' ? verdict : rule;
  if (lacksRoom(code ?? undefined) && outcome === 'retry') return 'no_room';
  return code === 'dead' || code === 'too_big' ? code : (outcome ?? 'sent');
}

/** In a few words. `/rss why` has the whole reason, with the pattern or the figures. */
const sayVerdict = (item: Explanation): Text =>
  t('speech.feedVerdict', { title: sayName({ name: item.title }), feed: plain(item.feed, 30), cause: causeOf(item) });

async function whySkipped(speaker: Speaker, { title, everyday }: Heard): Promise<SpokenReply | undefined> {
  const feeds = await speaker.call(feedList, {});
  const items: (Explanation & { name: string })[] = [];
  for (const { name } of feeds.data ?? []) {
    const { data = [] } = await speaker.call(feedExplain, { feed: name, limit: MOST_SEARCHED });
    items.push(...data.map((item) => ({ ...item, name: item.title })));
  }
  const found = title
    ? (await matchName(title.title.text, items))
        .filter(({ fit }) => !everyday || fit !== 'guess')
        .map(({ torrent }) => torrent)
    : items;
  const missed = found.filter(({ outcome, code }) => code === 'dead' || (outcome !== 'added' && outcome !== 'sent'));
  // That another release of an episode was left out is the least news.
  const item = missed.find(({ rule }) => rule !== 'once') ?? missed[0] ?? (title && found[0]);
  if (item) return spokenReport(true, sayVerdict(item));
  if (everyday) return undefined;
  if (!succeeded(feeds.status)) return sayFailure(speaker, feeds);
  return title ? refused('not_found', t('speech.notInFeeds')) : spokenReport(true, t('speech.nothingSkipped'));
}

export const FEED_INTENTS: Intent<unknown>[] = [
  { name: 'checkFeeds', isOrder: true, answer: checkFeeds },
  { name: 'feedSkipped', answer: whySkipped },
];
