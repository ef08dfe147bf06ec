import type { Torrent } from '../../../connectors/downloaders/contract.ts';
import type { Where } from '../../../core/features/condition.ts';
import type { Speaker, SpokenReply } from '../../../core/features/intent.ts';
import { succeeded, type Outcome } from '../../../core/gate/outcome.ts';
import { DAY, formatSize, HOUR, MINUTE, parseDuration } from '../../../lib/units.ts';
import { join, render, sentences, t, type Text } from '../../../locales/text.ts';
import { sayTitle, spokenTitleOf } from '../../../media/spoken/title.ts';
import { torrentList } from '../list.ts';

export interface Listing {
  torrents: Torrent[];
  /** False when a downloader did not answer, or the list changed while it was being read. */
  whole: boolean;
}

const PAGE = 500;

export const NOT_ALL_SEEN = t('voice.notAllSeen');

const CAUSES: [RegExp, Text][] = [
  [/^(unreachable|timeout|certificate|wrong_url|bad_reply)$/, t('voice.unreachable')],
  [/^(wrong_password|banned)$/, t('voice.loginRefused')],
  [/^no_downloader$/, t('voice.noDownloader')],
  [/^protected$/, t('voice.protected')],
  [/^owes_seed_time$/, t('voice.owesSeedTime')],
  [/^too_many_plans$/, t('voice.tooManyPlans')],
  [/^(gone|not_found)$/, t('voice.gone')],
  [/^unsupported$/, t('speech.unsupported')],
  [/^(quota_full|too_big|low_space)$/, t('voice.noRoom')],
];

/** Says why a call did not succeed, in a fixed phrase: the outcome's own summary may quote hosts, names and sizes. */
export function sayFailure({ isFamily }: Speaker, { status, code = status }: Outcome): SpokenReply {
  if (code === 'not_allowed') return { status, code, summary: t('voice.notAllowed') };
  const cause = isFamily ? undefined : CAUSES.find(([codes]) => codes.test(code))?.[1];
  const vague = status === 'unknown' ? t('voice.outcomeUnknown') : t('voice.failed');
  return { status, code, summary: cause ?? vague };
}

/** Every page of a list. */
export async function listAll(
  speaker: Speaker,
  where: Where = {},
  sortBy = '-addedAt',
): Promise<Listing | SpokenReply> {
  const torrents = new Map<string, Torrent>();
  const totals = new Set<number>();
  let whole = true;
  for (let offset = 0, total = 1; offset < total; offset += PAGE) {
    const outcome = await speaker.call(torrentList, { where, sortBy, limit: PAGE, offset });
    if (!succeeded(outcome.status)) return sayFailure(speaker, outcome);
    // The same torrent on two downloaders is one thing to whoever names it.
    for (const torrent of outcome.data ?? []) {
      if (torrents.get(torrent.id)?.complete !== false) torrents.set(torrent.id, torrent);
    }
    total = outcome.total ?? 0;
    totals.add(total);
    whole &&= outcome.status === 'done' && totals.size === 1;
  }
  return { torrents: [...torrents.values()], whole };
}

/** "a, b and 3 more" */
export function sayList(items: readonly Text[], total = items.length): Text {
  const more = total - items.length;
  const list = (some: readonly Text[]): Text => join(some, t('voice.betweenNames'));
  if (more > 0) return t('voice.andMore', { names: list(items), n: more });
  const last = items.at(-1);
  return last && items.length > 1 ? t('voice.andLast', { names: list(items.slice(0, -1)), last }) : list(items);
}

/** How many titles or quotas one answer names. */
export const MOST_NAMED = 3;

export const sayName = (torrent: Pick<Torrent, 'name'>): Text => sayTitle(spokenTitleOf(torrent.name));

/** The first few titles, each once, and how many more torrents there are. */
export function sayNames(torrents: readonly Torrent[]): Text {
  const first = torrents.slice(0, MOST_NAMED).map(sayName);
  const titles = [...new Map(first.map((title) => [render(title, 'en'), title])).values()];
  return sayList(titles, titles.length + torrents.length - first.length);
}

export const percentOf = (torrent: Torrent): number => Math.floor(torrent.progress * 100);

export const sayRatio = (ratio: number): Text => t('speech.ratio', { ratio: Number(ratio.toFixed(2)) });

export const sayCount = (n: number): Text => t('voice.downloads', { n });

export const idsOf = (torrents: readonly Pick<Torrent, 'id'>[]): string[] => torrents.map(({ id }) => id);

export function saySize({ isHeardAloud }: Speaker, bytes: number): Text | string {
  const size = formatSize(Math.max(0, bytes));
  const [amount, unit = 'B'] = size.split(' ');
  return isHeardAloud ? t('voice.sizeAloud', { n: Number(amount), unit }) : size;
}

export const sayRate = (speaker: Speaker, bytes: number): Text =>
  t('speech.perSecond', { size: saySize(speaker, bytes) });

/** Ends an order's sentence with "for 2 hours", if it has a duration. */
export const sayFor = (what: Text, duration: string | undefined): Text =>
  duration === undefined
    ? what
    : t('speech.forDuration', { what, duration: sayExactly(parseDuration(duration, 'for')) });

/** `formatDuration` would make 150 minutes three hours. */
function sayExactly(ms: number): Text {
  if (ms % HOUR !== 0) return t('common.minutes', { n: Math.round(ms / MINUTE) });
  return ms % DAY === 0 ? t('common.days', { n: ms / DAY }) : t('common.hours', { n: ms / HOUR });
}

export const spokenReport = (whole: boolean, ...parts: (Text | false)[]): SpokenReply => ({
  status: whole ? 'done' : 'partial',
  summary: sentences(...parts, !whole && NOT_ALL_SEEN),
});
