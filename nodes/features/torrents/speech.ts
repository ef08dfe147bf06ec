import type { Torrent } from '../../connectors/downloaders/contract.ts';
import type { Where } from '../../core/features/condition.ts';
import type { Speaker, SpokenReply } from '../../core/features/intent.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import { words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { sayTitle, spokenTitleOf } from '../../media/spoken/title.ts';
import { torrentList } from './list.ts';

export interface Listing {
  torrents: Torrent[];
  /** False when a downloader did not answer, or the list changed while it was being read. */
  whole: boolean;
}

const PAGE = 500;

export const NOT_ALL_SEEN = words('I could not check every download.', '有一部分下载暂时查不到。');

const OUT_OF_REACH = words('I cannot reach the downloader right now.', '现在连不上下载器。');
const NO_ROOM = words('There is not enough room for that.', '空间不够了。');
const CAUSES: [RegExp, Text][] = [
  [/^(unreachable|timeout|certificate|wrong_url|bad_reply)$/, OUT_OF_REACH],
  [/^(wrong_password|banned)$/, words('The downloader refuses my login.', '下载器拒绝了我的登录。')],
  [/^no_downloader$/, words('No downloader is set up yet.', '还没有设置下载器。')],
  [/^protected$/, words('That one is protected, so it stays.', '这个受保护，不能删除。')],
  [/^owes_seed_time$/, words('That one still has to seed, so it stays.', '这个做种时间还不够，不能删除。')],
  [/^too_many_plans$/, words('Too many requests are already waiting for approval.', '等待批准的请求太多了。')],
  [/^(gone|not_found)$/, words('That download is no longer there.', '这个下载已经不在了。')],
  [/^(quota_full|too_big|low_space)$/, NO_ROOM],
];

/** Why a call came to nothing, in a fixed phrase: its own summary may quote hosts, names and sizes. */
export function excuse({ isFamily }: Speaker, { status, code = status }: Outcome): SpokenReply {
  if (code === 'not_allowed')
    return { status, code, summary: words('Sorry, that is not allowed from here.', '抱歉，这里没有这个权限。') };
  const cause = isFamily ? undefined : CAUSES.find(([codes]) => codes.test(code))?.[1];
  const vague =
    status === 'unknown'
      ? words('I cannot tell whether that worked.', '我不确定有没有成功。')
      : words('That did not work just now. Please try again later.', '刚才没有成功，请过一会儿再试。');
  return { status, code, summary: cause ?? vague };
}

/** Every page of a list, newest first. */
export async function listAll(speaker: Speaker, where: Where = {}): Promise<Listing | SpokenReply> {
  const torrents = new Map<string, Torrent>();
  const totals = new Set<number>();
  let whole = true;
  for (let offset = 0, total = 1; offset < total; offset += PAGE) {
    const answer = await speaker.call(torrentList, { where, sortBy: '-addedAt', limit: PAGE, offset });
    if (!succeeded(answer.status)) return excuse(speaker, answer);
    // The same torrent on two downloaders is one thing to whoever names it.
    for (const torrent of answer.data ?? []) {
      if (torrents.get(torrent.id)?.complete !== false) torrents.set(torrent.id, torrent);
    }
    total = answer.total ?? 0;
    totals.add(total);
    whole &&= answer.status === 'done' && totals.size === 1;
  }
  return { torrents: [...torrents.values()], whole };
}

/** "a, b and 3 more" */
export function sayList(items: readonly Text[], total = items.length): Text {
  const more = total - items.length;
  const en = [...items.map((item) => item.en), ...(more > 0 ? [`${more} more`] : [])];
  return words(
    en.length > 1 ? `${en.slice(0, -1).join(', ')} and ${en.at(-1)}` : en.join(''),
    items.map((item) => item.zh).join('、') + (more > 0 ? `，还有另外${more}个` : ''),
  );
}

/** How many titles or quotas one answer names. */
export const MOST_NAMED = 3;

export const sayName = (torrent: Torrent): Text => sayTitle(spokenTitleOf(torrent.name));

export const spokenReport = (whole: boolean, ...parts: (Text | false)[]): SpokenReply => ({
  status: whole ? 'done' : 'partial',
  summary: sentences(...parts, !whole && NOT_ALL_SEEN),
});
