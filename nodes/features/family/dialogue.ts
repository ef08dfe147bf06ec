import { pickChoices, readReply, replyHint, type DialogueReply } from '../../core/dialogue/replies.ts';
import { languageByScript } from '../../core/dialogue/sentences.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { render, t } from '../../locales/text.ts';
import { matchTitle } from '../../media/hearing/match.ts';
import { queryRounds } from '../../media/hearing/queries.ts';
import { findTitles, pickByAge, Ranking } from '../../media/hearing/ranking.ts';
import { joinTerms, readSentence, type Sentence } from '../../media/hearing/sentence.ts';
import { loadTitleMatcher, type TitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, type Title } from '../../media/titles.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { saveToDrive, searchDrives } from './drive.ts';
import { forOwner } from './escalation.ts';
import { searchReleases, type FetchResult, type RequestContext } from './fetching.ts';
import type { FamilyMessage } from './settings.ts';
import type { FamilyQuestion } from './tables.ts';

export interface DialogueContext extends RequestContext {
  /** Starts getting a title that the person has confirmed. */
  order(work: Title): Promise<FetchResult>;
}

/** The response, and the question that is open after it. */
export interface AssistantReply extends FamilyMessage {
  question?: FamilyQuestion | undefined;
}

type Dialogue = DialogueContext & { titleMatcher: TitleMatcher };
type Clear = Extract<FamilyQuestion, { kind: 'clear' }>;
type Which = Extract<FamilyQuestion, { kind: 'which' }>;

const MOST_DRIVE_QUERIES = 3;
/** The least score at which a sentence counts as naming an offered title. */
const LEAST_NAMING_SCORE = 0.92;
const LONGEST_REPLY = 100;

const folded = (titleMatcher: TitleMatcher, text: string): string =>
  joinTerms(titleMatcher.termsOf(text.slice(0, LONGEST_REPLY))).text;

export function readFamilyReply(titleMatcher: TitleMatcher, text: string): DialogueReply | undefined {
  if (text.length > LONGEST_REPLY) return undefined;
  if (/^\s*[👍👌]/u.test(text) && !/\p{L}/u.test(text)) return { kind: 'yes' };
  return readReply(folded(titleMatcher, text), 'lenient');
}

const beginsWithYes = (titleMatcher: TitleMatcher, text: string): boolean =>
  replyHint('leadingYes').test(folded(titleMatcher, text).replace(replyHint('hesitation'), ''));

function ask(question: FamilyQuestion): AssistantReply {
  if (question.kind === 'clear') return { phrase: 'full', work: question.work, question };
  const [work, second] = question.likely;
  return second ? { phrase: 'askWhich', choices: question.likely, question } : { phrase: 'ask', work, question };
}

/**
 * Also tells the owner what went wrong. For a full quota, it first asks the family member whether to tell the owner.
 */
function replyToResult(
  { effects, asker }: RequestContext,
  work: Title,
  { phrase, detail, clearable = [] }: FetchResult,
): AssistantReply {
  if (phrase === 'full') return ask({ kind: 'clear', work, ids: clearable });
  if (detail) effects.tellOwner(forOwner(asker.person, work, detail));
  return { phrase, work };
}

async function findOnDrives(context: Dialogue, sentence: Sentence): Promise<Which | undefined> {
  const ranking = new Ranking(context.titleMatcher, sentence, context.parts.clock.now());
  const drive: string[] = [];
  for (const query of queryRounds(sentence).flat().filter(Boolean).slice(0, MOST_DRIVE_QUERIES)) {
    const found = await searchDrives(context, query);
    if (!found) break;
    drive.unshift(query);
    await ranking.add(found);
    if (ranking.certain) break;
  }
  const heard = ranking.result();
  return heard.likely.length > 0 ? { kind: 'which', drive, ...heard } : undefined;
}

async function lookUp(context: Dialogue, text: string): Promise<AssistantReply> {
  const { parts, effects, asker, titleMatcher } = context;
  const sentence = readSentence(titleMatcher, text);
  const faults: Outcome[] = [];
  const search = async (query: string): Promise<ShownRelease[] | undefined> => {
    const outcome = await searchReleases(context, query);
    // Some indexers refuse the empty query, and that is no fault.
    if (outcome.status !== 'done' && query !== '') faults.push(outcome);
    return succeeded(outcome.status) ? outcome.data : undefined;
  };
  const heard = await findTitles(titleMatcher, sentence, search, parts.clock.now());
  if (heard.likely.length > 0) return ask({ kind: 'which', ...heard });

  const wanted = sentence.asks && sentence.stretches.length > 0 && !sentence.senses.includes('veto');
  const onDrive = wanted ? await findOnDrives(context, sentence) : undefined;
  const [fault] = faults;
  // A household may have only a drive.
  if (fault && !(onDrive && fault.code === 'no_indexer'))
    effects.tellOwner(forOwner(asker.person, undefined, fault.summary));
  if (onDrive) return ask(onDrive);
  return { phrase: fault && !succeeded(fault.status) ? 'trouble' : wanted ? 'notFound' : 'hint' };
}

async function confirm(context: Dialogue, { drive }: Which, work: Title): Promise<AssistantReply> {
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

async function handleReply(context: Dialogue, question: FamilyQuestion, reply: DialogueReply): Promise<AssistantReply> {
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

/** Answers one message of a family member. Nothing is added until they have confirmed a title that was read back. */
export async function respond(
  given: DialogueContext,
  text: string,
  open: FamilyQuestion | undefined,
): Promise<AssistantReply> {
  const titleMatcher = await loadTitleMatcher();
  const context = { ...given, titleMatcher };
  const reply = readFamilyReply(titleMatcher, text);
  if (open && reply) return handleReply(context, open, reply);
  // A year or a number may also be a title.
  if (reply && reply.kind !== 'year')
    return { phrase: reply.kind === 'thanks' || replyHint('gratitude').test(text.toLowerCase()) ? 'welcome' : 'hint' };
  const named = open?.kind === 'which' && namedIn(titleMatcher, text, open);
  if (named) return confirm(context, open, named);
  const response = await lookUp(context, text);
  return response.phrase === 'hint' && open ? ask(open) : response;
}
