import type * as Type from '@sinclair/typebox';
import { isHedged } from '../../core/dialogue/sentences.ts';
import type { Intent, NameSlot, Speaker, SpokenReply } from '../../core/features/intent.ts';
import type { Callable } from '../../core/gate/tool.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import { matchName, type TorrentMatch } from '../../media/spoken/match.ts';
import { sayTitle } from '../../media/spoken/title.ts';
import { listAll, NOT_ALL_SEEN } from './speech.ts';
import { choose, sayQuestion } from './which-one.ts';

/** An intent about one torrent, which the sentence names. */
export interface NamedIntent {
  name: string;
  /** For an order, as opposed to a question: the tool that it calls, and the verb that a refusal uses. */
  order?: { tool: Callable<Type.TObject<{ ids: Type.TArray<Type.TString> }>>; verb: Text };
  takesFiles?: boolean;
  act(speaker: Speaker, chosen: readonly TorrentMatch[], slot: NameSlot): Promise<SpokenReply>;
  actOnAll(speaker: Speaker): Promise<SpokenReply>;
}

/** The gate still gets the call, with nothing selected, so that it audits the refusal. */
async function refuseOrder(speaker: Speaker, { tool, verb }: NonNullable<NamedIntent['order']>): Promise<SpokenReply> {
  await speaker.call(tool, { ids: [] });
  const summary = t(speaker.isDevice ? 'voice.speakerMayNot' : 'voice.personMayNot', { verb });
  return { status: 'refused', code: 'not_allowed', summary };
}

function notFound({ isFamily }: Speaker, whole: boolean): SpokenReply {
  // A family member's finished film is moved to the library, and leaves the list.
  const summary = isFamily ? t('voice.notFoundForFamily') : t('voice.notFound');
  return { status: 'refused', code: 'not_found', summary: sentences(summary, !whole && NOT_ALL_SEEN) };
}

function askWhich(intent: NamedIntent, slot: NameSlot, matches: TorrentMatch[]): SpokenReply {
  return {
    status: 'refused',
    code: 'ambiguous',
    summary: sayQuestion(matches),
    async followUp(speaker, text) {
      const choice = await choose(intent.name, matches, text);
      if (!choice) return undefined;
      if (!choice.settled) return askWhich(intent, slot, choice.chosen);
      if (choice.chosen.length > 0) return intent.act(speaker, choice.chosen, slot);
      return { status: 'denied', code: 'denied', summary: t('voice.didNothing') };
    },
  };
}

async function answerAbout(intent: NamedIntent, speaker: Speaker, slot: NameSlot): Promise<SpokenReply | undefined> {
  const { order } = intent;
  const { name, text, everyday } = slot;
  const hedged = isHedged(name);
  const forbidden = order && !speaker.may(order.tool);
  if (forbidden && !everyday && !hedged && !speaker.passesOn) return refuseOrder(speaker, order);
  const listing = await listAll(speaker);
  if (!('torrents' in listing)) return everyday ? undefined : listing;
  const matches = await matchName(name, listing.torrents, { literally: hedged });
  const [first] = matches;
  const clear = first !== undefined && first.fit !== 'guess';
  if (!clear && (everyday || hedged)) return undefined;
  if (!first) return speaker.passesOn ? undefined : notFound(speaker, listing.whole);
  // "Stop Making Sense" is a film, not an order.
  const torrents = matches.map(({ torrent }) => torrent);
  if ((await matchName(text, torrents, { literally: true })).length > 0) return undefined;
  if (forbidden) return refuseOrder(speaker, order);
  // A report names the title, so a guess does no harm there. With part of the list unseen, any match is a guess.
  const sure = !order || (clear && listing.whole && (!hedged || first.fit === 'whole'));
  return sure && matches.length === 1 ? intent.act(speaker, matches, slot) : askWhich(intent, slot, matches);
}

/** Makes an intent that first finds the torrent, and asks which is meant if unsure. An order never acts on a guess. */
export function defineNamedIntent(intent: NamedIntent): Intent {
  const { name, order, takesFiles } = intent;
  return {
    name,
    isOrder: order !== undefined,
    takesFiles,
    answerAbout: (speaker, slot) => answerAbout(intent, speaker, slot),
    answerAboutAll: (speaker) =>
      order && !speaker.may(order.tool) ? refuseOrder(speaker, order) : intent.actOnAll(speaker),
  };
}

export const sayCount = (n: number): Text => t('voice.downloads', { n });

export const idsOfMatches = (chosen: readonly TorrentMatch[]): string[] => chosen.map(({ torrent }) => torrent.id);

/** The title, if just one was chosen. */
export const sayOnlyTitle = ([first, second]: readonly TorrentMatch[]): Text | undefined =>
  first && !second ? sayTitle(first.title) : undefined;
