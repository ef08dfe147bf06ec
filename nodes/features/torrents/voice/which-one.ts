import { pickChoices, readReply, replyHint } from '../../../core/dialogue/replies.ts';
import { hasQuestionMark, isHedged, phraseOfReply, replySentences } from '../../../core/dialogue/sentences.ts';
import type { Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { join, render, t, type Text } from '../../../locales/text.ts';
import { matchName, type TorrentMatch } from '../../../media/spoken/match.ts';
import { sayTitle } from '../../../media/spoken/title.ts';
import { DID_NOTHING } from './confirmation.ts';
import { heardWith } from '../../../locales/heard-with.ts';
import type { Language } from '../../../locales/languages.ts';

/** The sentence that a question is about. */
export interface Topic {
  intent: string;
  language: Language;
}

const MOST_OFFERED = 3;

/** Titles that would sound the same get their year, and failing that, their order of arrival. */
function labelsOf(matches: readonly TorrentMatch[]): Text[] {
  const spoken = ({ title }: TorrentMatch, withYear: boolean): string => render(sayTitle(title, { withYear }), 'en');
  const alike = (match: TorrentMatch, withYear: boolean): TorrentMatch[] =>
    matches.filter((other) => spoken(other, withYear) === spoken(match, withYear));
  return matches.map((match) => {
    const title = sayTitle(match.title, { withYear: alike(match, false).length > 1 });
    const sameSounding = alike(match, true);
    return sameSounding.length === 1
      ? title
      : t(sameSounding[0] === match ? 'voice.addedLast' : 'voice.addedEarlier', { title });
  });
}

function sayQuestion(matches: readonly TorrentMatch[]): Text {
  const n = matches.length;
  if (n > MOST_OFFERED) return t('voice.tooManyMatches', { n });
  const labels = labelsOf(matches);
  const [only] = labels;
  if (only && n === 1) return t('voice.doYouMean', { title: only });
  const choices = labels.map((title, index) => t('voice.choice', { position: index + 1, title }));
  return t('voice.whichOne', { n, choices: join(choices, t('common.betweenClauses')) });
}

/** The matches that a reply picks: none for "no", and `undefined` when it is no answer to the question. */
async function choose(
  { intent, language }: Topic,
  matches: TorrentMatch[],
  text: string,
): Promise<{ chosen: TorrentMatch[]; settled: boolean } | undefined> {
  if (hasQuestionMark(text)) return undefined;
  const sentences = replySentences(text, intent);
  const [reply] = sentences.flatMap((sentence) => readReply(sentence, 'strict') ?? []);
  if (reply?.kind === 'no') return { chosen: [], settled: true };
  // Positions mean nothing when the matches were too many to read out.
  if (reply && (reply.kind === 'yes' || matches.length <= MOST_OFFERED)) {
    const picked = pickChoices(reply, matches);
    return picked.length > 0 ? { chosen: picked, settled: true } : { chosen: matches, settled: false };
  }
  // A name after the verb is a new order.
  const name = (phraseOfReply(text, '', language)?.text ?? '').replace(
    replyHint('aroundName', heardWith(language)),
    '',
  );
  const torrents = matches.map(({ torrent }) => torrent);
  const named = await matchName(name, torrents, { literally: isHedged(name, language), among: true, language });
  const spelled = (await matchName(name, torrents, { literally: true, among: true, language })).length > 0;
  const whole = named.filter(({ fit }) => fit === 'whole');
  const chosen = whole.length > 0 ? whole : named;
  return chosen.length > 0
    ? { chosen, settled: chosen.length === 1 && (chosen[0]?.fit !== 'guess' || spelled) }
    : undefined;
}

export const askWhich = (
  topic: Topic,
  matches: TorrentMatch[],
  then: (speaker: Speaker, chosen: TorrentMatch[]) => Promise<SpokenReply>,
): SpokenReply => ({
  status: 'refused',
  code: 'ambiguous',
  summary: sayQuestion(matches),
  async followUp(speaker, text) {
    const choice = await choose(topic, matches, text);
    if (!choice) return undefined;
    if (!choice.settled) return askWhich(topic, choice.chosen, then);
    return choice.chosen.length > 0 ? then(speaker, choice.chosen) : DID_NOTHING;
  },
});
