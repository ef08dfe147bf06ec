import { isHedged, withoutFiller } from '../../core/dialogue/sentences.ts';
import { hasHan } from '../../lib/han.ts';
import { words } from '../../lib/words.ts';
import type { Language, Text } from '../../locales/text.ts';
import { matchName, type TorrentMatch } from '../../media/spoken/match.ts';
import { sayTitle } from '../../media/spoken/title.ts';

const MOST_OFFERED = 3;

const ORDINALS = [words('first', '第一个'), words('second', '第二个'), words('third', '第三个')];

/** Titles that would sound the same get their year, and failing that, their order of arrival. */
function labelsOf(matches: readonly TorrentMatch[]): Text[] {
  const alike = (match: TorrentMatch, withYear: boolean): TorrentMatch[] =>
    matches.filter(({ title }) => sayTitle(title, { withYear }).en === sayTitle(match.title, { withYear }).en);
  return matches.map((match) => {
    const { en, zh } = sayTitle(match.title, { withYear: alike(match, false).length > 1 });
    const twins = alike(match, true);
    if (twins.length === 1) return words(en, zh);
    return twins[0] === match
      ? words(`${en}, added last`, `最近添加的${zh}`)
      : words(`${en}, added earlier`, `更早添加的${zh}`);
  });
}

export function sayQuestion(matches: readonly TorrentMatch[]): Text {
  const n = matches.length;
  if (n > MOST_OFFERED) {
    return words(
      `${n} downloads match. Which one? Say more of its name.`,
      `有${n}个下载符合，是哪一个？请把名字说全一些。`,
    );
  }
  const labels = labelsOf(matches);
  const [only] = labels;
  if (only && n === 1) return words(`Do you mean ${only.en}?`, `你是说${only.zh}吗？`);
  const options = (language: Language, comma: string): string[] =>
    labels.map((label, at) => `${ORDINALS[at]?.[language]}${comma}${label[language]}`);
  return words(
    `I found ${n}: ${options('en', ', ').join('; ')}. Which one?`,
    `找到${n}个：${options('zh', '，').join('；')}。是哪一个？`,
  );
}

const YES =
  /^(?:(?:yes|yeah|yep|sure|ok|okay|right|correct|that one|thats it|thats right|do it) ?)+$|^(?:[对是好嗯行][的啊呀]?|可以|没错|就是它)+$/u;
const NO =
  /^(?:(?:no|nope|cancel|neither|none|neither of them|none of them|never ?mind|forget it) ?)+$|^(?:都?不[是对要用]?了?|取消|算了)+$/u;
const ALL = /^(?:(?:both|all)(?: of them| three)?|(?:[两三]个|全)?都[要是]?|全部|所有)$/u;
const LAST = /^(?:(?:the )?last(?: one)?|最后[一那]?[个部]?)$/u;
/** "Pause the second one" answers a question about pausing, and no other. */
const VERB_AGAIN: Record<string, RegExp> = {
  ready: /^i mean /,
  pause: /^(?:pause |暂停)/u,
  resume: /^(?:resume |继续)/u,
  delete: /^(?:delete |删除|删掉)/u,
};
const PLACES = ['first|1st|one|1|一', 'second|2nd|two|2|二', 'third|3rd|three|3|三'].map(
  (place) => new RegExp(`^(?:the |number |[是要选]?第)?(?:${place})(?: one|[个部号])?$`, 'u'),
);

/** The matches that a reply picks: none for "no", and `undefined` when it is no answer to the question. */
export async function choose(
  intent: string,
  matches: TorrentMatch[],
  text: string,
): Promise<{ chosen: TorrentMatch[]; settled: boolean } | undefined> {
  const language = hasHan(text) ? 'zh' : 'en';
  // "嗯" alone is a yes, and before anything else it is filler.
  const reply = withoutFiller(text, language).replace(VERB_AGAIN[intent] ?? '', '') || text.replace(/\P{L}/gu, '');
  if (/[?？]/.test(text)) return undefined;
  if (NO.test(reply)) return { chosen: [], settled: true };
  if (YES.test(reply)) return { chosen: matches, settled: matches.length === 1 };
  if (matches.length <= MOST_OFFERED) {
    if (ALL.test(reply)) return { chosen: matches, settled: true };
    const place = LAST.test(reply) ? matches.length - 1 : PLACES.findIndex((pattern) => pattern.test(reply));
    const placed = matches[place];
    if (place >= 0) return placed ? { chosen: [placed], settled: true } : { chosen: matches, settled: false };
  }
  const name = reply.replace(/^(?:i mean |the one (?:from )?|我?是?说的?是|是)|(?: one|的?那[个部]|的)$/gu, '');
  const torrents = matches.map(({ torrent }) => torrent);
  const named = await matchName(name, torrents, { literally: isHedged(name), among: true });
  const spelled = (await matchName(name, torrents, { literally: true, among: true })).length > 0;
  const whole = named.filter(({ fit }) => fit === 'whole');
  const chosen = whole.length > 0 ? whole : named;
  return chosen.length > 0
    ? { chosen, settled: chosen.length === 1 && (chosen[0]?.fit !== 'guess' || spelled) }
    : undefined;
}
