import { choiceSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { inEachLanguage, render, t, type Text } from '../../locales/text.ts';

/** All that a family member is ever told. Each is a message of the area `family`, and its name is saved in flows. */
export const PHRASE_NAMES = [
  'ask',
  'askWhich',
  'started',
  'ready',
  'readyMusic',
  'have',
  'haveMusic',
  'haveElsewhere',
  'underWay',
  'saved',
  'notFound',
  'noGoodCopy',
  'tooBig',
  'full',
  'askedOwner',
  'noRoom',
  'confirm',
  'dropped',
  'hint',
  'noted',
  'welcome',
  'trouble',
  'askSeason',
  'oneSeason',
  'whichSeries',
  'readySeries',
  'readyInPart',
  'haveSeries',
  'cannotSay',
  'notYet',
  'delayed',
  'askCancel',
  'askWhichCancel',
  'cancelled',
  'wasCancelled',
  'tooLate',
  'nothingComing',
  'removed',
  'cleared',
  'clearedInPart',
] as const;

export type Phrase = (typeof PHRASE_NAMES)[number];
/** Texts with blanks such as `{title}`. A text that the user wrote is never parsed as ICU. */
export type Phrases = Record<Phrase, Text>;
/** `title` is a film's name and year, never the name of a release. */
type Blanks = Record<'title' | 'choices' | 'owner', Text | undefined>;

const LEFT_BLANK = { title: '{title}', choices: '{choices}', owner: '{owner}' };
const UNNAMED: Partial<Blanks> = { title: t('family.unnamedTitle'), owner: t('family.unnamedOwner') };

export const PHRASES = Object.fromEntries(
  PHRASE_NAMES.map((name) => [name, t(`family.${name}`, LEFT_BLANK)]),
) as Phrases;

/** In place of the phrases which say that the owner has been told, while no owner can be reached. */
export const OWNER_NOT_TOLD: Partial<Phrases> = {
  haveElsewhere: t('setup.haveElsewhereUntold', LEFT_BLANK),
  askedOwner: t('setup.askedOwnerUntold', LEFT_BLANK),
  noRoom: t('setup.noRoomUntold', LEFT_BLANK),
  trouble: t('setup.troubleUntold', LEFT_BLANK),
};

/** The built-in phrases, overridden by the editor's rows. A row has `phrase`, and a text under any language's code. */
export function readPhrases(saved: unknown): Phrases {
  const phrases = { ...PHRASES };
  for (const row of rowsSetting(saved, 'phrases')) {
    const name = PHRASE_NAMES.find((each) => each === row.phrase) ?? choiceSetting(row.phrase, 'phrases', PHRASE_NAMES);
    phrases[name] = inEachLanguage((language) => textSetting(row[language]) ?? render(phrases[name], language));
  }
  return phrases;
}

export const fillIn = (phrase: Text, blanks: Blanks): Text =>
  inEachLanguage((language) =>
    render(phrase, language).replace(/\{(title|choices|owner)\}/g, (_mark, name: keyof Blanks, at: number) => {
      const filled = render(blanks[name] ?? UNNAMED[name] ?? '', language);
      return at === 0 && !blanks[name] ? filled.replace(/^./, (first) => first.toUpperCase()) : filled;
    }),
  );

const BY_CODE: Record<string, Phrase> = {
  too_big: 'tooBig',
  quota_full: 'noRoom',
  low_space: 'noRoom',
  duplicate: 'haveElsewhere',
  unknown_release: 'notFound',
  not_allowed: 'hint',
  unknown_tool: 'hint',
};

/** The phrase for what a tool answered. */
export function phraseOf({ status, code }: { status: string; code?: string | undefined }, tool: string): Phrase {
  if (status === 'pending') return 'confirm';
  if (status === 'denied' || status === 'expired') return 'dropped';
  if (status !== 'done' && status !== 'partial') return BY_CODE[code ?? ''] ?? 'trouble';
  return tool === 'torrent_add' ? 'started' : tool === 'drive_save' ? 'saved' : 'hint';
}
