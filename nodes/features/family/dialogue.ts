import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { hasHan } from '../../lib/han.ts';
import { words } from '../../lib/words.ts';
import { findTitles, pickByAge, Ranking } from '../../media/hearing/ranking.ts';
import { matchTitle } from '../../media/hearing/match.ts';
import { queryRounds } from '../../media/hearing/queries.ts';
import { readSentence, type Sentence } from '../../media/hearing/sentence.ts';
import { loadTitleMatcher, type TitleMatcher } from '../../media/title-matcher.ts';
import { isSameTitle, type Title } from '../../media/titles.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { saveToDrive, searchDrives } from './drive.ts';
import { forOwner } from './escalation.ts';
import { searchReleases, type Fetched, type Trip } from './fetching.ts';
import { beginsWithYes, readReply, type Reply } from './replies.ts';
import type { Saying } from './settings.ts';
import type { Question } from './tables.ts';

export interface Turn extends Trip {
  /** Does what a confirmed request calls for, and sees it through. */
  order(work: Title): Promise<Fetched>;
}

/** The reply, and the question that is open after it. */
export interface Said extends Saying {
  question?: Question | undefined;
}

type Which = Extract<Question, { kind: 'which' }>;

const MOST_DRIVE_QUERIES = 3;
const SAID_BY_NAME = 0.92;

function ask(question: Question): Said {
  if (question.kind === 'clear') return { phrase: 'full', work: question.work, question };
  const [work, second] = question.likely;
  return second ? { phrase: 'askWhich', choices: question.likely, question } : { phrase: 'ask', work, question };
}

/** Tells the owner what is wrong, unless the family member is first asked whether to. */
function conclude({ reach, asker }: Trip, work: Title, { phrase, detail, clearable = [] }: Fetched): Said {
  if (phrase === 'full') return ask({ kind: 'clear', work, ids: clearable });
  if (detail) reach.tellOwner(forOwner(asker.person, work, detail));
  return { phrase, work };
}

async function onDrives(turn: Turn, titleMatcher: TitleMatcher, sentence: Sentence): Promise<Which | undefined> {
  const ranking = new Ranking(titleMatcher, sentence, turn.parts.clock.now());
  const drive: string[] = [];
  for (const query of queryRounds(sentence).flat().filter(Boolean).slice(0, MOST_DRIVE_QUERIES)) {
    const found = await searchDrives(turn, query);
    if (!found) break;
    drive.unshift(query);
    await ranking.add(found);
    if (ranking.certain) break;
  }
  const heard = ranking.result();
  return heard.likely.length > 0 ? { kind: 'which', drive, ...heard } : undefined;
}

async function request(turn: Turn, titleMatcher: TitleMatcher, text: string): Promise<Said> {
  const { parts, reach, asker } = turn;
  const sentence = readSentence(titleMatcher, text);
  const faults: Outcome[] = [];
  const search = async (query: string): Promise<ShownRelease[] | undefined> => {
    const answer = await searchReleases(turn, query);
    // Some indexers refuse the empty query, and that is no fault.
    if (answer.status !== 'done' && query !== '') faults.push(answer);
    return succeeded(answer.status) ? answer.data : undefined;
  };
  const heard = await findTitles(titleMatcher, sentence, search, parts.clock.now());
  if (heard.likely.length > 0) return ask({ kind: 'which', ...heard });

  const wanted = sentence.asks && sentence.stretches.length > 0 && !sentence.senses.includes('veto');
  const shared = wanted ? await onDrives(turn, titleMatcher, sentence) : undefined;
  const [fault] = faults;
  // A household may have only a drive.
  if (fault && !(shared && fault.code === 'no_indexer'))
    reach.tellOwner(forOwner(asker.person, undefined, fault.summary));
  if (shared) return ask(shared);
  return { phrase: fault && !succeeded(fault.status) ? 'trouble' : wanted ? 'notFound' : 'hint' };
}

async function confirm(turn: Turn, { drive }: Which, work: Title): Promise<Said> {
  return conclude(turn, work, await (drive ? saveToDrive(turn, work, drive) : turn.order(work)));
}

/** The family role cannot delete. The node asks, as a flow, for their own oldest downloads, and an owner decides. */
async function askToClear(turn: Turn, { work, ids }: Extract<Question, { kind: 'clear' }>): Promise<Said> {
  const { parts, desk, reach, asker } = turn;
  const { person, sender, door } = asker;
  const isTheirs = ({ node, carry }: { node: string; carry?: Record<string, unknown> }): boolean =>
    node === desk.node && carry?.person === person.name;
  if (parts.plans.pending().some(({ origin }) => origin && isTheirs(origin))) return { phrase: 'askedOwner' };
  const answer = await reach.call(torrentDelete, {
    caller: 'flow',
    args: { ids, deleteFiles: true, downloader: desk.downloader.name },
    origin: { node: desk.node, carry: { person: person.name, sender, door, work } },
  });
  const planned = answer.status === 'pending' || answer.code === 'rehearsed';
  const full = words('Their quota is full, and they ask you to make room.', '配额已满，请你帮忙腾出空间。');
  const next = planned
    ? words('If you approve the plan to delete their oldest, it is added.', '批准删除最早几个的计划后，就会自动添加。')
    : ids.length > 0 && answer.summary;
  reach.tellOwner(forOwner(person, work, full, next));
  return { phrase: 'askedOwner' };
}

function chosenBy(reply: Reply, likely: readonly Title[]): Title | undefined {
  if (reply.kind === 'number') return likely[reply.value - 1];
  if (reply.kind === 'year') return likely.find(({ year }) => year === reply.value);
  if (reply.kind === 'last') return likely.at(-1);
  if (reply.kind === 'yes') return likely.length === 1 ? likely[0] : undefined;
  return (reply.kind === 'newest' || reply.kind === 'oldest') && likely.length > 1
    ? pickByAge(likely, reply.kind)
    : undefined;
}

/** "The new one" or "the second one", said of a single title, is about its remakes and sequels. */
async function refine(
  turn: Turn,
  titleMatcher: TitleMatcher,
  question: Which,
  offered: Title,
  reply: Reply,
): Promise<Said> {
  const name = (offered.names[0] ?? '').replace(/(?<=\D) ?(?:\d|[IVX]+)$/, '');
  const hint = reply.kind === 'number' ? `part ${reply.value}` : reply.kind === 'year' ? reply.value : reply.kind;
  const said = await request(turn, titleMatcher, `${hasHan(name) ? '下载' : 'download'} ${name} ${hint}`);
  const same = said.phrase === 'ask' && said.work && isSameTitle(titleMatcher, offered, said.work);
  return same && reply.kind !== 'year' ? confirm(turn, question, offered) : said;
}

async function answer(turn: Turn, titleMatcher: TitleMatcher, question: Question, reply: Reply): Promise<Said> {
  if (question.kind === 'clear') {
    if (reply.kind === 'yes') return askToClear(turn, question);
    return reply.kind === 'no' ? { phrase: 'dropped' } : ask(question);
  }
  const { likely, spare } = question;
  if (reply.kind === 'no')
    return spare.length > 0 ? ask({ ...question, likely: spare, spare: [] }) : { phrase: 'dropped' };
  const chosen = chosenBy(reply, likely);
  if (chosen) return confirm(turn, question, chosen);
  const [only, second] = likely;
  return only && !second && reply.kind !== 'thanks' ? refine(turn, titleMatcher, question, only, reply) : ask(question);
}

/** The one of those offered that a sentence names. Naming a single one again is no answer unless it comes with a yes. */
function namedIn(titleMatcher: TitleMatcher, text: string, { likely }: Which): Title | undefined {
  if (likely.length === 1 && !beginsWithYes(titleMatcher, text)) return undefined;
  const sentence = readSentence(titleMatcher, text);
  if (/不是|不对|不要|\b(?:no|not)\b/i.test(text) || sentence.hints.length > 0) return undefined;
  const named = likely.filter(({ names }) =>
    names.some((name) => (matchTitle(titleMatcher, sentence, name)?.score ?? 0) >= SAID_BY_NAME),
  );
  return named.length === 1 ? named[0] : undefined;
}

/** One turn of a family member's dialogue. Nothing is added until they have confirmed a title that was read back. */
export async function respond(turn: Turn, text: string, open: Question | undefined): Promise<Said> {
  const titleMatcher = await loadTitleMatcher();
  const reply = readReply(titleMatcher, text);
  if (open && reply) return answer(turn, titleMatcher, open, reply);
  // A year or a number may also be a title.
  if (reply && reply.kind !== 'year')
    return { phrase: reply.kind === 'thanks' || /谢|thank/i.test(text) ? 'welcome' : 'hint' };
  const named = open?.kind === 'which' && namedIn(titleMatcher, text, open);
  if (named) return confirm(turn, open, named);
  const said = await request(turn, titleMatcher, text);
  return said.phrase === 'hint' && open ? ask(open) : said;
}
