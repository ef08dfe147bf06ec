import { pickChoices, readFamilyReply } from '../../core/dialogue/replies.ts';
import { matchTitle } from '../../media/hearing/match.ts';
import { readSentence } from '../../media/hearing/sentence.ts';
import { canBeCancelled, cancelGroup } from './cancelling.ts';
import { isThere } from './having.ts';
import { ask, type AssistantReply, type Dialogue } from './questions.ts';
import { groupIdOf } from './requests.ts';
import { readyMessage, type FamilyMessage } from './settings.ts';
import { hasArrived, type FamilyQuestion, type FamilyRequest, type QuestionOf } from './tables.ts';
import { readSeriesWords, rejectsOnlyTheOffer, requestFor, withoutFiller, type RequestTalk } from './wording.ts';

// Talk about requests that were made earlier: "cancel that" and "is it ready?".

/** The requests that answer one wish. */
type Group = FamilyRequest[];

/** The least score at which a sentence counts as naming one of their requests. */
const LEAST_SCORE = 0.78;
/** With a lower one, they are asked before anything is stopped. */
const SURE_SCORE = 0.9;
const MOST_CHOICES = 3;

const groupsOf = ({ requests, asker }: Dialogue): Group[] => requests.groupsOf(asker.person.name);

const isOpen = (context: Dialogue, group: Group): boolean => group.some((each) => canBeCancelled(context, each));

/** Those that the name fits best, the latest first. */
function groupsNamed({ titleMatcher }: Dialogue, groups: readonly Group[], said: string) {
  const { name = said, season } = readSeriesWords(titleMatcher, said) ?? {};
  const sentences = [name, withoutFiller(name)].map((each) => readSentence(titleMatcher, requestFor(each)));
  const scores = groups.map(([first]) => {
    if (!first || (typeof season === 'number' && first.work.season !== season)) return 0;
    if (name === '') return Number(first.work.kind === 'series');
    const matches = sentences.flatMap((each) => first.work.names.map((title) => matchTitle(titleMatcher, each, title)));
    return Math.max(0, ...matches.map((match) => match?.score ?? 0));
  });
  const best = Math.max(LEAST_SCORE, ...scores);
  return { named: groups.filter((_group, n) => scores[n] === best), isSure: best >= SURE_SCORE };
}

async function cancel(context: Dialogue, groups: readonly Group[]): Promise<AssistantReply> {
  let said: FamilyMessage | undefined;
  for (const group of groups) {
    const [first] = group;
    if (!first) continue;
    const phrase = isOpen(context, group) ? 'cancelled' : 'tooLate';
    await cancelGroup(context, groupIdOf(first));
    said = { phrase, work: first.work, preface: said };
  }
  return said ?? { phrase: 'nothingComing' };
}

function askToCancel(groups: readonly Group[]): AssistantReply {
  const firsts = groups.slice(0, MOST_CHOICES).flatMap((group) => group.slice(0, 1));
  return ask({ kind: 'cancel', likely: firsts.map(({ work }) => work), ids: firsts.map(groupIdOf) });
}

/** The request that "that" stands for: their latest, if it is still open and was the last thing spoken of. */
function justAskedFor(context: Dialogue): Group | undefined {
  const { parts, config, hasMovedOn } = context;
  const [latest, ...earlier] = groupsOf(context);
  if (!latest || hasMovedOn || !isOpen(context, latest)) return undefined;
  const isRecent = latest.some(({ at }) => parts.clock.now() - at < config.answerWithinMs);
  return isRecent || !earlier.some((group) => isOpen(context, group)) ? latest : undefined;
}

/** For "cancel that, get Dune". Gives what to say of it, if there was something to stop. */
export async function cancelLatest(context: Dialogue): Promise<FamilyMessage | undefined> {
  const latest = justAskedFor(context);
  return latest && cancel(context, [latest]);
}

/** For a plain no just after a download started, which may or may not take it back. */
export function offerToCancel(context: Dialogue): AssistantReply | undefined {
  const latest = justAskedFor(context);
  return latest && askToCancel([latest]);
}

async function answerCancel(context: Dialogue, { name, meansAll }: RequestTalk, open: FamilyQuestion | undefined) {
  const groups = groupsOf(context);
  const running = groups.filter((group) => isOpen(context, group));
  if (name !== '') {
    const { named, isSure } = groupsNamed(context, running, name);
    if (named.length === 0) return undefined;
    return isSure && named.length === 1 ? cancel(context, named) : askToCancel(named);
  }
  if (meansAll && running.length > 0 && open?.kind !== 'which') return cancel(context, running);
  if (open?.kind === 'cancel')
    return open.ids.length > 1 ? ask(open) : cancel(context, [context.requests.group(open.ids[0])]);
  if (open) return { phrase: 'dropped' as const };
  const latest = justAskedFor(context);
  if (latest) return cancel(context, [latest]);
  return running.length > 0 ? askToCancel(running) : undefined;
}

/** For "cancel that" when nothing is on its way. */
export function nothingToCancel(context: Dialogue): AssistantReply {
  const [first] = groupsOf(context)[0] ?? [];
  const isJustDone = first && !first.cancelled && !first.removed && !context.hasMovedOn;
  return isJustDone && context.parts.clock.now() - first.at < context.config.answerWithinMs
    ? { phrase: 'tooLate', work: first.work }
    : { phrase: 'nothingComing' };
}

/** `undefined` if the text is no answer to "shall I stop it?". */
export async function answerWhichToCancel(context: Dialogue, question: QuestionOf<'cancel'>, text: string) {
  const groups = question.ids.map((id) => context.requests.group(id));
  const reply = readFamilyReply(context.titleMatcher, text);
  if (reply?.kind === 'no') return { phrase: 'underWay' as const, work: question.likely[0] };
  const chosen = reply ? pickChoices(reply, groups) : groups.length > 1 ? groupsNamed(context, groups, text).named : [];
  if (chosen.length > 0) return cancel(context, chosen);
  return reply && ask(question);
}

/** What has become of a wish. `undefined` if our record is too old to say. */
async function progressOf(context: Dialogue, group: Group): Promise<FamilyMessage | undefined> {
  const work = group[0]?.work;
  if (!work) return undefined;
  const active = group.filter((each) => context.requests.isActive(each));
  if (active.some(({ reported }) => reported.includes('stuck'))) return { phrase: 'delayed', work };
  // With no year, as a speaker says it of any download.
  if (active.length > 0) return { phrase: 'notYet', work: { ...work, year: null } };
  const there = await Promise.all(group.map((each) => isThere(context, each)));
  if (there.includes(undefined)) return undefined;
  if (there.includes(true))
    return there.includes(false) || group.some(({ partial }) => partial)
      ? { phrase: 'readyInPart', work }
      : readyMessage(work);
  if (group.some(hasArrived)) return { phrase: 'cleared', work };
  if (group.some(({ cancelled }) => cancelled)) return { phrase: 'wasCancelled', work };
  return { phrase: group.some(({ unfit }) => unfit) ? 'noGoodCopy' : 'removed', work };
}

/** `undefined` if it is about nothing that they have asked for. */
export async function answerRequestTalk(
  context: Dialogue,
  talk: RequestTalk,
  open: FamilyQuestion | undefined,
  text: string,
): Promise<AssistantReply | undefined> {
  if (open && open.kind !== 'cancel' && rejectsOnlyTheOffer(context.titleMatcher, text)) return undefined;
  if (talk.about === 'cancel') return answerCancel(context, talk, open);
  const groups = groupsOf(context);
  const [group] = talk.name === '' ? groups : groupsNamed(context, groups, talk.name).named;
  const progress = group && (await progressOf(context, group));
  return progress && open ? ask(open, progress) : progress;
}
