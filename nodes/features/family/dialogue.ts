import {
  foldReply,
  isQuestion,
  pickChoices,
  readFamilyReply,
  replyHint,
  type DialogueReply,
} from '../../core/dialogue/replies.ts';
import { languageByScript } from '../../core/dialogue/sentences.ts';
import { render, t } from '../../locales/text.ts';
import { matchTitle } from '../../media/hearing/match.ts';
import { pickByAge } from '../../media/hearing/ranking.ts';
import { readSentence } from '../../media/hearing/sentence.ts';
import type { TitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, type Title } from '../../media/titles.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { saveToDrive } from './drive.ts';
import { forOwner } from './escalation.ts';
import { hearRequest } from './offers.ts';
import { ask, replyToResult, type AssistantReply, type Dialogue } from './questions.ts';
import {
  answerRequestTalk,
  answerWhichToCancel,
  cancelLatest,
  nothingToCancel,
  offerToCancel,
} from './request-dialogue.ts';
import { answerBareSeason, answerSeason, lookUpSeries, orderSeries } from './series-dialogue.ts';
import type { FamilyQuestion, QuestionOf } from './tables.ts';
import { asksAboutOffer, readRequestTalk, readSeriesWords, wishAfterCancelling } from './wording.ts';

type Clear = QuestionOf<'clear'>;
type Which = QuestionOf<'which'>;

/** The least score at which a sentence counts as naming an offered title. */
const LEAST_NAMING_SCORE = 0.92;

const beginsWithYes = (titleMatcher: TitleMatcher, text: string): boolean =>
  replyHint('leadingYes').test(foldReply(titleMatcher, text).replace(replyHint('hesitation'), ''));

/** Words such as "season two" are also in the titles of films, so a sentence is tried both with and without them. */
async function lookUp(context: Dialogue, text: string): Promise<AssistantReply> {
  const words = readSeriesWords(context.titleMatcher, text);
  const series = words?.isSurelySeries ? await lookUpSeries(context, words) : undefined;
  if (series) return series;
  const heard = await hearRequest(context, text);
  if (typeof heard !== 'string') return ask(heard);
  if (!words || heard === 'trouble') return { phrase: heard };
  return words.isSurelySeries ? { phrase: 'notFound' } : ((await lookUpSeries(context, words)) ?? { phrase: heard });
}

async function confirm(context: Dialogue, { drive }: Which, work: Title): Promise<AssistantReply> {
  if (work.kind === 'series' && !drive) return orderSeries(context, work);
  return replyToResult(context, work, await (drive ? saveToDrive(context, work, drive) : context.order(work)));
}

/** The family role cannot delete. The node asks, as a flow, for their own oldest downloads, and an owner decides. */
async function askToClear(context: Dialogue, { work, ids }: Clear): Promise<AssistantReply> {
  const { parts, config, effects, asker } = context;
  const { person, sender, door } = asker;
  const isTheirs = ({ node, carry }: { node: string; carry?: Record<string, unknown> }): boolean =>
    node === config.node && carry?.person === person.name;
  if (parts.plans.pending().some(({ origin }) => origin && isTheirs(origin))) return { phrase: 'askedOwner' };
  const outcome = await effects.call(torrentDelete, {
    caller: 'flow',
    args: { ids, deleteFiles: true, downloader: config.downloader.name },
    origin: { node: config.node, carry: { person: person.name, sender, door, work } },
  });
  const planned = outcome.status === 'pending' || outcome.code === 'rehearsed';
  const next = planned ? t('family.addedIfApproved') : ids.length > 0 && outcome.summary;
  effects.tellOwner(forOwner(person, work, t('family.quotaFull'), next));
  return { phrase: 'askedOwner' };
}

function chosenBy(reply: DialogueReply, likely: readonly Title[]): Title | undefined {
  if (reply.kind === 'year') return likely.find(({ year }) => year === reply.value);
  if (reply.kind !== 'newest' && reply.kind !== 'oldest') return pickChoices(reply, likely)[0];
  return likely.length > 1 ? pickByAge(likely, reply.kind) : undefined;
}

/** "The new one" or "the second one", said of a single title, is about its remakes and sequels. */
async function refine(
  context: Dialogue,
  question: Which,
  offered: Title,
  reply: DialogueReply,
): Promise<AssistantReply> {
  const name = (offered.names[0] ?? '').replace(/(?<=\D) ?(?:\d|[IVX]+)$/, '');
  const refined = t('family.refinedRequest', { name, kind: reply.kind, value: 'value' in reply ? reply.value : '' });
  const response = await lookUp(context, render(refined, languageByScript(name)));
  const same = response.phrase === 'ask' && response.work && isSameTitle(context.titleMatcher, offered, response.work);
  return same && reply.kind !== 'year' ? confirm(context, question, offered) : response;
}

async function handleReply(context: Dialogue, question: Which | Clear, reply: DialogueReply): Promise<AssistantReply> {
  if (question.kind === 'clear') {
    if (reply.kind === 'yes') return askToClear(context, question);
    return reply.kind === 'no' ? { phrase: 'dropped' } : ask(question);
  }
  const { likely, spare } = question;
  if (reply.kind === 'no')
    return spare.length > 0 ? ask({ ...question, likely: spare, spare: [] }) : { phrase: 'dropped' };
  const chosen = chosenBy(reply, likely);
  if (chosen) return confirm(context, question, chosen);
  const [only, second] = likely;
  // Of a series, "the second one" is a season.
  if (only?.kind === 'series' && !second && reply.kind === 'number')
    return ask({ ...question, likely: [{ ...only, season: reply.value }] });
  return only && !second && reply.kind !== 'thanks' ? refine(context, question, only, reply) : ask(question);
}

/** The offered title that a sentence names. If only one was offered, repeating its name counts only after a yes. */
function namedIn(titleMatcher: TitleMatcher, text: string, { likely }: Which): Title | undefined {
  if (likely.length === 1 && !beginsWithYes(titleMatcher, text)) return undefined;
  const sentence = readSentence(titleMatcher, text);
  if (replyHint('negation').test(text.toLowerCase()) || sentence.hints.length > 0) return undefined;
  const named = likely.filter(({ names }) =>
    names.some((name) => (matchTitle(titleMatcher, sentence, name)?.score ?? 0) >= LEAST_NAMING_SCORE),
  );
  return named.length === 1 ? named[0] : undefined;
}

/** `undefined` if the text does not answer the open question. */
async function answerQuestion(context: Dialogue, open: FamilyQuestion, text: string) {
  const { titleMatcher } = context;
  if (open.kind === 'season') return answerSeason(context, open, text);
  if (open.kind === 'cancel') return answerWhichToCancel(context, open, text);
  const reply = readFamilyReply(titleMatcher, text);
  if (reply) return handleReply(context, open, reply);
  const named = open.kind === 'which' && !isQuestion(titleMatcher, text) && namedIn(titleMatcher, text, open);
  return named ? confirm(context, open, named) : undefined;
}

/** A yes, a no or a thank-you that answers nothing. */
function answerStrayReply(context: Dialogue, { kind }: DialogueReply, text: string): AssistantReply {
  if (kind === 'thanks' || replyHint('gratitude').test(text.toLowerCase())) return { phrase: 'welcome' };
  return (kind === 'no' ? offerToCancel(context) : undefined) ?? { phrase: 'hint' };
}

/** "Cancel that, get Dune instead". `undefined` if what follows asks for nothing. */
async function cancelAndLookUp(context: Dialogue, text: string, open: FamilyQuestion | undefined) {
  const rest = wishAfterCancelling(context.titleMatcher, text);
  if (rest === undefined) return undefined;
  const preface = open ? undefined : await cancelLatest(context);
  return { ...(await lookUp(context, rest)), preface };
}

/** Answers one message of a family member. Nothing is added until they have confirmed a title that was read back. */
export async function respond(
  context: Dialogue,
  text: string,
  open: FamilyQuestion | undefined,
): Promise<AssistantReply> {
  const { titleMatcher } = context;
  const talk = readRequestTalk(titleMatcher, text);
  const reply = readFamilyReply(titleMatcher, text);
  const aboutRequest = talk && (await answerRequestTalk(context, talk, open, text));
  if (aboutRequest) return aboutRequest;
  if (talk?.name === '' && !open)
    return talk.about === 'cancel' ? nothingToCancel(context) : { phrase: 'nothingComing' };

  const asks = isQuestion(titleMatcher, text);
  if (open && asks && asksAboutOffer(titleMatcher, text))
    return ask(open, open.kind === 'which' ? { phrase: 'cannotSay' } : undefined);
  const words = readSeriesWords(titleMatcher, text);
  if (words?.isSurelySeries && words.name === '') return answerBareSeason(context, words, open, asks);
  const answer = open && (await answerQuestion(context, open, text));
  if (answer) return answer;
  // A year or a number may also be a title.
  if (reply && reply.kind !== 'year') return answerStrayReply(context, reply, text);
  const response = (await cancelAndLookUp(context, text, open)) ?? (await lookUp(context, text));
  if (open && response.phrase === 'notFound' && asks) return ask(open, response);
  return response.phrase === 'hint' && open ? ask(open) : response;
}
