import { readFamilyReply } from '../../core/dialogue/replies.ts';
import type { Title } from '../../media/titles.ts';
import { hearRequest } from './offers.ts';
import { ask, replyToResult, type AssistantReply, type Dialogue } from './questions.ts';
import { seasonsOf } from './seasons.ts';
import type { FamilyMessage } from './settings.ts';
import type { FamilyQuestion, QuestionOf } from './tables.ts';
import { readSeasonAnswer, requestFor, type SeasonWish, type SeriesWords } from './wording.ts';

const isSeries = ({ kind }: Title): boolean => kind === 'series';

/** The season after the last that they asked for. */
function nextSeason({ requests, titleMatcher, asker }: Dialogue, work: Title): number {
  const earlier = requests.about(titleMatcher, asker.person.name, { ...work, season: undefined });
  return Math.max(0, ...earlier.map((each) => (each.cancelled ? 0 : (each.work.season ?? 0)))) + 1;
}

/** The title with the season that is meant. It has none if the wish does not settle that. */
async function withSeason(context: Dialogue, work: Title, wish: SeasonWish | undefined): Promise<Title> {
  if (wish === undefined) return work;
  if (wish === 'all') return { ...work, season: undefined };
  if (wish !== 'last') return { ...work, season: wish === 'next' ? nextSeason(context, work) : wish };
  const seasons = await seasonsOf(context, work);
  return { ...work, season: Array.isArray(seasons) ? seasons.at(-1) : undefined };
}

/** Orders the season, or asks which. A series of one season needs no asking. */
export async function orderSeries(context: Dialogue, work: Title): Promise<AssistantReply> {
  let preface: FamilyMessage | undefined;
  if (work.season !== undefined) {
    const result = await context.order(work);
    if (result.phrase !== 'noGoodCopy') return replyToResult(context, work, result);
    preface = { phrase: result.phrase, work };
  }
  const series = { ...work, season: undefined };
  const found = await seasonsOf(context, series);
  if (!Array.isArray(found)) return preface ?? replyToResult(context, work, found);
  const seasons = found.filter((season) => season !== work.season);
  if (seasons.length === 0) return { phrase: 'noGoodCopy', work };
  if (!preface && seasons.join() === '1') return orderSeries(context, { ...work, season: 1 });
  return ask({ kind: 'season', work: series, seasons }, preface);
}

/** `undefined` if the text is no answer to "which season?". */
export async function answerSeason(
  context: Dialogue,
  question: QuestionOf<'season'>,
  text: string,
): Promise<AssistantReply | undefined> {
  const { work, seasons } = question;
  const reply = readFamilyReply(context.titleMatcher, text);
  if (reply?.kind === 'no') return { phrase: 'dropped' };
  const byPosition = { newest: seasons.at(-1), last: seasons.at(-1), oldest: seasons[0] };
  const wish =
    reply && reply.kind in byPosition
      ? byPosition[reply.kind as keyof typeof byPosition]
      : readSeasonAnswer(context.titleMatcher, text);
  if (wish === 'all') return ask(question, { phrase: 'oneSeason' });
  if (wish !== undefined) return orderSeries(context, await withSeason(context, work, wish));
  if (reply?.kind === 'yes' && seasons.length === 1) return orderSeries(context, { ...work, season: seasons[0] });
  return reply && ask(question);
}

/** For "season two" with no name: it is about the series that was offered, or else the last that they asked for. */
export async function answerBareSeason(
  context: Dialogue,
  { season }: SeriesWords,
  open: FamilyQuestion | undefined,
  isQuestion: boolean,
): Promise<AssistantReply> {
  const take = async (work: Title): Promise<AssistantReply> =>
    isQuestion ? offer(context, [work], season) : orderSeries(context, await withSeason(context, work, season));
  if (open?.kind === 'season') return season === undefined ? ask(open) : take(open.work);
  const offered = open?.kind === 'which' && !open.drive ? open : undefined;
  const [only, second] = offered?.likely.filter(isSeries) ?? [];
  if (only && !second) return take(only);
  const asked = context.requests.groupsOf(context.asker.person.name).flatMap(([first]) => first?.work ?? []);
  const series = offered
    ? [...offered.likely, ...offered.spare].filter(isSeries)
    : asked.filter((work) => isSeries(work) && season !== undefined).slice(0, 1);
  return series.length > 0 ? offer(context, series, season) : { phrase: 'whichSeries' };
}

async function offer(context: Dialogue, series: readonly Title[], season: SeasonWish | undefined, spare: Title[] = []) {
  const each = (titles: readonly Title[]) => Promise.all(titles.map((work) => withSeason(context, work, season)));
  return ask({ kind: 'which', likely: await each(series), spare: season === 'last' ? spare : await each(spare) });
}

/** Offers the series that a sentence names. `undefined` if there is none. */
export async function lookUpSeries(context: Dialogue, words: SeriesWords): Promise<AssistantReply | undefined> {
  const heard = await hearRequest(context, requestFor(words.name));
  if (typeof heard === 'string') return heard === 'trouble' ? { phrase: heard } : undefined;
  if (heard.drive) return ask(heard);
  const [likely, spare] = [heard.likely.filter(isSeries), heard.spare.filter(isSeries)];
  if (likely.length > 0) return offer(context, likely, words.season, spare);
  return spare.length > 0 ? offer(context, spare.slice(0, 1), words.season, spare.slice(1)) : undefined;
}
