import { choiceSetting, rowsSetting, textSetting } from '../../lib/settings.ts';
import { words } from '../../lib/words.ts';
import type { Language, Text } from '../../locales/text.ts';

/** All that a family member is ever told. `{title}` is a film's name and year, never the name of a release. */
export const PHRASES = {
  ask: words('Do you mean {title}?', '您是想要{title}吗？'),
  askWhich: words('I found a few: {choices}. Which one do you mean?', '找到了几个：{choices}。您要第几个？'),
  started: words(
    "All right, I'm getting {title}. I'll tell you when it is ready.",
    '好的，这就去下载{title}，好了就告诉您。',
  ),
  ready: words('{title} is ready. On the TV, look under Films.', '{title}已经下载好了，在电视的“电影”里就能找到。'),
  readyMusic: words(
    '{title} is ready. On the TV, look under Music.',
    '{title}已经下载好了，在电视的“音乐”里就能找到。',
  ),
  have: words('You already have {title}. On the TV, look under Films.', '{title}已经有了，在电视的“电影”里就能找到。'),
  haveMusic: words(
    'You already have {title}. On the TV, look under Music.',
    '{title}已经有了，在电视的“音乐”里就能找到。',
  ),
  haveElsewhere: words(
    "We already have {title} at home. I've asked {owner} to show you where.",
    '{title}家里已经有了，我请{owner}告诉您在哪里看。',
  ),
  underWay: words(
    "{title} is already on its way. I'll tell you when it is ready.",
    '{title}已经在下载了，好了就告诉您。',
  ),
  saved: words(
    '{title} is being saved to your cloud drive. Look for it there.',
    '{title}正在存进您的网盘，到网盘里就能找到。',
  ),
  notFound: words("I couldn't find that. Try saying it another way.", '没有找到，您换个说法再试试。'),
  noGoodCopy: words(
    "I couldn't find a good copy of {title} yet. Try again another day.",
    '还没有找到{title}的好版本，过些天再试试吧。',
  ),
  tooBig: words('{title} is too big to get. Try another one.', '{title}太大了，下不了，换一个试试吧。'),
  full: words(
    'Your space is full. Shall I ask {owner} to clear some old ones?',
    '您的空间满了，要我请{owner}清理一些旧的吗？',
  ),
  askedOwner: words("I've asked {owner} to make room.", '好的，已经请{owner}帮忙腾地方了。'),
  noRoom: words("There is no room for {title} yet. I've told {owner}.", '现在还放不下{title}，我已经告诉{owner}了。'),
  confirm: words('Shall I go ahead? Please say yes or no.', '要现在下载吗？请说“好”或者“不要”。'),
  dropped: words("All right, I won't. Tell me if you want another.", '好的，那就不下了。想看别的再跟我说。'),
  hint: words('Tell me the name of the film or music that you want.', '想看什么电影、听什么歌，告诉我名字就行。'),
  noted: words('All right.', '好的。'),
  welcome: words("You're welcome.", '不客气。'),
  trouble: words(
    "I can't do that just now. I've told {owner}; please try again later.",
    '现在暂时办不了，我已经告诉{owner}了，请过一会儿再试。',
  ),
};

export type Phrase = keyof typeof PHRASES;
export type Phrases = Record<Phrase, Text>;
export type Blanks = Partial<Record<'title' | 'choices' | 'owner', Text | undefined>>;

const UNNAMED: Blanks = { title: words('it', '您要的'), owner: words('the owner', '家里人') };

/** The editor's rows of `{phrase, en, zh}` over the built-in phrases. */
export function readPhrases(saved: unknown): Phrases {
  const names = Object.keys(PHRASES) as Phrase[];
  const phrases = { ...PHRASES };
  for (const row of rowsSetting(saved, 'phrases')) {
    const name = names.find((each) => each === row.phrase) ?? choiceSetting(row.phrase, 'phrases', names);
    phrases[name] = words(textSetting(row.en) ?? phrases[name].en, textSetting(row.zh) ?? phrases[name].zh);
  }
  return phrases;
}

export function fillIn(phrase: Text, blanks: Blanks): Text {
  const fill = (language: Language): string =>
    phrase[language].replace(/\{(title|choices|owner)\}/g, (_mark, name: keyof Blanks, at: number) => {
      const unnamed = UNNAMED[name]?.[language] ?? '';
      return blanks[name]?.[language] ?? (at === 0 ? unnamed.replace(/^./, (first) => first.toUpperCase()) : unnamed);
    });
  return words(fill('en'), fill('zh'));
}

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
