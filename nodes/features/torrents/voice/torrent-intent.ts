import type * as Type from '@sinclair/typebox';
import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import { phraseOfReply, saysPronoun } from '../../../core/dialogue/sentences.ts';
import type { Where } from '../../../core/features/condition.ts';
import type { Heard, Intent, Speaker, SpokenReply } from '../../../core/features/intent.ts';
import type { Callable } from '../../../core/gate/tool.ts';
import { sentences, t, type Text } from '../../../locales/text.ts';
import type { TorrentMatch } from '../../../media/spoken/match.ts';
import { sayTitle } from '../../../media/spoken/title.ts';
import { askFirst } from './confirmation.ts';
import { listOnce, select, type Selection } from './selection.ts';
import { idsOf, MOST_NAMED, NOT_ALL_SEEN, sayCount, sayList, sayName, sayNames, spokenReport } from './speech.ts';
import { isWhole, type NamedTitle } from './titles.ts';
import { askWhich, type Topic } from './which-one.ts';

export interface Chosen {
  torrents: readonly Torrent[];
  /** Their titles, or how many they are. */
  what: Text;
  /** The conditions that chose them, for the call's `within`. */
  within: Where[];
}

interface Order {
  tool: Callable<Type.TObject<{ ids: Type.TArray<Type.TString> }>>;
  /** For a refusal. */
  verb: Text;
  /** "Pause them?" Without it, the order takes no description. */
  question?(n: number, heard: Heard): Text;
}

/** An intent about the torrents that a sentence names or describes. Without `order`, it is a question. */
export interface TorrentIntent<Parts> extends Pick<Intent, 'name' | 'forFamily'> {
  order?: Order;
  /** "This one" is the torrent that the last reply was about. */
  takesPronoun?: boolean;
  act(speaker: Speaker, chosen: Chosen, heard: Heard, parts: Parts): Promise<SpokenReply>;
  /** For "everything", and for a question that names no torrent. */
  actOnAll?(speaker: Speaker, heard: Heard): Promise<SpokenReply>;
}

type Act = (speaker: Speaker, chosen: Chosen) => Promise<SpokenReply>;

/** The gate still gets the call, with nothing selected, so that it audits the refusal. */
async function refuseOrder(speaker: Speaker, { tool, verb }: Order): Promise<SpokenReply> {
  await speaker.call(tool, { ids: [] });
  const summary = t(speaker.isDevice ? 'voice.speakerMayNot' : 'voice.personMayNot', { verb });
  return { status: 'refused', code: 'not_allowed', summary };
}

function chosenOf(picked: readonly TorrentMatch[][]): Chosen {
  const matches = [...new Map(picked.flat().map((match) => [match.torrent.id, match])).values()];
  const areNamed = matches.length === picked.length && matches.length <= MOST_NAMED;
  const what = areNamed ? sayList(matches.map(({ title }) => sayTitle(title))) : sayCount(matches.length);
  return { torrents: matches.map(({ torrent }) => torrent), what, within: [] };
}

/** Asks about each title that is in doubt, one after the other, and only then acts. */
function settleTitles(topic: Topic, titles: readonly NamedTitle[], isSure: (title: NamedTitle) => boolean, act: Act) {
  const next = async (speaker: Speaker, picked: TorrentMatch[][]): Promise<SpokenReply> => {
    const title = titles[picked.length];
    if (!title) return act(speaker, chosenOf(picked));
    if (title.matches.length === 1 && isSure(title)) return next(speaker, [...picked, title.matches]);
    return askWhich(topic, title.matches, (later, matches) => next(later, [...picked, matches]));
  };
  return (speaker: Speaker) => next(speaker, []);
}

function confirmDescribed(
  name: string,
  found: Selection & { kind: 'described' },
  question: Text | undefined,
  act: Act,
) {
  const { torrents, where, spared, whole } = found;
  const [first, second] = torrents;
  if (!first) return spokenReport(whole, t('voice.noneLikeThat'));
  const n = torrents.length;
  const summary = sentences(
    t(n > MOST_NAMED ? 'voice.foundMany' : 'voice.foundFew', {
      n,
      titles: sayList(torrents.slice(0, MOST_NAMED).map(sayName)),
    }),
    spared.length > 0 && t('voice.leavingOut', { titles: sayNames(spared) }),
    !whole && NOT_ALL_SEEN,
    question,
  );
  const within = Object.keys(where).length > 0 ? [where] : [];
  const chosen = { torrents, what: second ? sayCount(n) : sayName(first), within };
  return askFirst(name, summary, (speaker) => act(speaker, chosen));
}

/** The one torrent that the last reply was about, if it is still there. */
async function lastMentioned(speaker: Speaker): Promise<Chosen | undefined> {
  const [id, ...others] = speaker.recent.about ?? [];
  if (id === undefined || others.length > 0) return undefined;
  const listing = await listOnce(speaker);
  const torrent = 'torrents' in listing ? listing.torrents.find((each) => each.id === id) : undefined;
  return torrent && { torrents: [torrent], what: sayName(torrent), within: [] };
}

/** For a sentence such as "keep this one" when no torrent was just mentioned. */
function askForTitle<Parts>(intent: TorrentIntent<Parts>, heard: Heard, parts: Parts): SpokenReply {
  return {
    status: 'refused',
    code: 'ambiguous',
    summary: t('voice.sayItsName'),
    followUp: (speaker, text) =>
      answer(
        intent,
        speaker,
        { ...heard, everyday: true, torrents: phraseOfReply(text, intent.name, heard.language) },
        parts,
      ),
  };
}

async function answer<Parts>(
  intent: TorrentIntent<Parts>,
  speaker: Speaker,
  heard: Heard,
  parts: Parts,
): Promise<SpokenReply | undefined> {
  const { name, order } = intent;
  const phrase = heard.torrents;
  const act: Act = async (by, chosen) => ({
    about: idsOf(chosen.torrents),
    ...(await intent.act(by, chosen, heard, parts)),
  });
  const forbidden = order && !speaker.may(order.tool) ? order : undefined;
  if (intent.takesPronoun && (!phrase || phrase.is('pronoun'))) {
    if (forbidden) return heard.everyday ? undefined : refuseOrder(speaker, forbidden);
    const chosen = order || saysPronoun(heard.text, heard.language) ? await lastMentioned(speaker) : undefined;
    if (chosen) return act(speaker, chosen);
    if (order) return heard.everyday ? undefined : askForTitle(intent, heard, parts);
  }
  if (!phrase && !order) return intent.actOnAll?.(speaker, heard);

  const found = await select(speaker, heard, { takesDescriptions: order?.question !== undefined });
  if (found && forbidden) return refuseOrder(speaker, forbidden);
  if (!found || !('kind' in found)) return found;
  if (found.kind === 'everything') return intent.actOnAll?.(speaker, heard);
  if (found.kind === 'described')
    return confirmDescribed(name, found, order?.question?.(found.torrents.length, heard), act);
  // A report names the title, so a guess does no harm there. With part of the list unseen, any match is a guess.
  const isSure = (title: NamedTitle): boolean =>
    !order || (title.isClear && found.whole && (!title.isHedged || isWhole(title)));
  return settleTitles({ intent: name, language: heard.language }, found.titles, isSure, act)(speaker);
}

/** Makes an intent that first finds the torrents, and asks if it is unsure. An order never acts on a guess. */
export const defineTorrentIntent = <Parts = unknown>(intent: TorrentIntent<Parts>): Intent<Parts> => ({
  name: intent.name,
  forFamily: intent.forFamily,
  isOrder: intent.order !== undefined,
  answer: (speaker, heard, parts) => answer(intent, speaker, heard, parts),
});
