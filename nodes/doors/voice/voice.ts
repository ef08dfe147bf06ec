import { hasHan, loadSimplify } from '../../lib/han.ts';
import { sentences, type Language } from '../../locales/text.ts';
import { words } from '../../lib/words.ts';
import { isHedged, parseSentence, type Named, type Sentence } from './grammar.ts';
import { matchName, type Match } from '../../media/spoken/match.ts';
import { askToDelete, flip, forbid, orderEverything, sayCount, toolFor } from './orders.ts';
import { choose, sayQuestion, type Question } from './questions.ts';
import { readiness, spaceLeft, whatIsDownloading, whatIsStuck } from './reports.ts';
import { listAll, NOT_ALL_SEEN, type Reply, type Talk } from './talk.ts';
import { sayTitle } from '../../media/spoken/title.ts';

/** A reply, and the question that it leaves open if it is one. */
export type Said = Reply & { language: Language; question?: Question };

const LONGEST_SENTENCE = 200;

const REPORTS = { downloading: whatIsDownloading, stuck: whatIsStuck, space: spaceLeft };

const asking = (question: Question): Said => ({
  status: 'refused',
  code: 'ambiguous',
  summary: sayQuestion(question.matches),
  language: question.language,
  question,
});

async function act(talk: Talk, { intent, withFiles }: Named, chosen: readonly Match[]): Promise<Reply> {
  if (intent === 'ready') {
    const withYear = chosen.length > 1;
    const each = chosen.map(({ torrent, title }) => readiness(talk, torrent, sayTitle(title, { withYear })));
    return { status: 'done', summary: sentences(...each) };
  }
  const ids = chosen.map(({ torrent }) => torrent.id);
  const what = chosen.length === 1 && chosen[0] ? sayTitle(chosen[0].title) : undefined;
  if (intent === 'delete') return askToDelete(talk, ids, what ?? sayCount(ids.length), withFiles);
  return flip(talk, intent, ids, what);
}

function notFound({ family }: Talk, whole: boolean): Reply {
  // A family member's finished film is moved to the library, and leaves the list.
  const summary = family
    ? words(
        'That is not among your downloads now. If it finished earlier, it is already in your library.',
        '现在的下载里没有这个。如果之前已经下好，它就在你的片库里。',
      )
    : words('I cannot find a download with that name.', '没有找到叫这个名字的下载。');
  return { status: 'refused', code: 'not_found', summary: sentences(summary, !whole && NOT_ALL_SEEN) };
}

async function aboutOne(talk: Talk, about: Named, text: string, language: Language): Promise<Reply | undefined> {
  const { intent, name, everyday } = about;
  const hedged = isHedged(name);
  const forbidden = intent !== 'ready' && !talk.may(toolFor(intent));
  if (forbidden && !everyday && !hedged && !talk.passesOn) return forbid(talk, intent);
  const listing = await listAll(talk);
  if (!('torrents' in listing)) return everyday ? undefined : listing;
  const matches = await matchName(name, listing.torrents, { literally: hedged });
  const [first] = matches;
  const clear = first !== undefined && first.fit !== 'guess';
  if (!clear && (everyday || hedged)) return undefined;
  if (!first) return talk.passesOn ? undefined : notFound(talk, listing.whole);
  // "Stop Making Sense" is a film, not an order.
  const torrents = matches.map(({ torrent }) => torrent);
  if ((await matchName(text, torrents, { literally: true })).length > 0) return undefined;
  if (forbidden) return forbid(talk, intent);
  // A report names the title, so a guess does no harm there. With part of the list unseen, any match is a guess.
  const sure = intent === 'ready' || (clear && listing.whole && (!hedged || first.fit === 'whole'));
  return sure && matches.length === 1 ? act(talk, about, matches) : asking({ about, language, matches });
}

function answer(talk: Talk, sentence: Sentence, text: string): Promise<Reply | undefined> {
  if ('name' in sentence) return aboutOne(talk, sentence, text, sentence.language);
  return 'verb' in sentence ? orderEverything(talk, sentence.verb) : REPORTS[sentence.intent](talk);
}

async function followUp(talk: Talk, question: Question, text: string): Promise<Said | undefined> {
  const choice = await choose(question, text);
  if (!choice) return undefined;
  const { chosen, settled } = choice;
  const { about, language } = question;
  if (!settled) return asking({ about, language, matches: chosen });
  if (chosen.length > 0) return { ...(await act(talk, about, chosen)), language };
  return {
    status: 'denied',
    code: 'denied',
    summary: words('All right, I did nothing.', '好的，什么都没动。'),
    language,
  };
}

/** Answers a fixed sentence, or the reply to the open question. `undefined` means that it is neither. */
export async function hearSentence(talk: Talk, heard: string, open: Question | undefined): Promise<Said | undefined> {
  if (heard.length > LONGEST_SENTENCE) return undefined;
  const text = hasHan(heard) ? (await loadSimplify())(heard) : heard;
  const sentence = parseSentence(text);
  const reply = sentence && (await answer(talk, sentence, text));
  if (reply) return { ...reply, language: sentence.language };
  return open && followUp(talk, open, text);
}
