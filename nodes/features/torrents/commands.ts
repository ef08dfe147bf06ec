import { isId, STATES, type Torrent } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import { withLines, type Command } from '../../core/features/command.ts';
import { refused } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { formatSize } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import { join, translationsOf, type Text } from '../../locales/text.ts';
import { torrentList } from './list.ts';

const MOST_LINES = 20;

function lineFor({ id, name, state, progress, sizeBytes }: Torrent): Text {
  const facts = join(
    [stateName(state), `${Math.floor(progress * 100)}%`, sizeBytes !== null && formatSize(sizeBytes)],
    ', ',
  );
  return join([`${id.slice(0, 8)} ${plain(name, 80)}`, facts], ': ');
}

const withTorrentLines = (outcome: Outcome<Torrent[]>): Outcome =>
  withLines(outcome, (outcome.data ?? []).map(lineFor));

/** The ids that the text picks: each id by its start, or one torrent by its name. Never a guess among several. */
export async function selectTorrents(call: CallTool, text: string): Promise<string[] | Outcome> {
  if (/^(all|\*|全部|所有)?$/i.test(text)) {
    return refused(
      'bad_selection',
      words(
        'Say which torrent: its id from /torrents, or part of its name.',
        '请指明是哪个种子：/torrents 里的编号，或名称的一部分。',
      ),
    );
  }
  const starts = text.split(/[\s,，]+/).filter(Boolean);
  if (starts.every((start): boolean => isId(start))) return starts;
  const byId = starts.every((start) => /^[0-9a-f]{8,40}$/i.test(start));
  const listing = await call(torrentList, {
    ...(byId ? { ids: starts } : { where: { name: text } }),
    limit: byId ? 200 : MOST_LINES,
  });
  // With a downloader out of sight, the one match may not be the one that is meant.
  if (listing.status !== 'done') return listing;
  const found = listing.data ?? [];
  const exact = found.filter(({ name }) => name.toLowerCase() === text.toLowerCase());
  const matches = byId
    ? starts.map((start) => found.filter(({ id }) => id.startsWith(start.toLowerCase())))
    : [exact.length > 0 && listing.total === found.length ? exact : found];
  const ids = matches.map((torrents) => [...new Set(torrents.map(({ id }) => id))]);
  if (ids.some((each) => each.length === 0))
    return refused('not_found', words('No torrent matches that.', '没有找到对应的种子。'));
  if (ids.every((each) => each.length === 1)) return ids.flat();
  const several = refused(
    'ambiguous',
    words('Several torrents match; send the id of the one you mean.', '有多个种子符合，请发送你要的那个的编号。'),
  );
  return withTorrentLines({ ...several, data: found.slice(0, MOST_LINES) });
}

export const listCommand: Command = {
  name: 'torrents',
  tool: torrentList,
  usage: words(
    '/torrents [state or name]: list torrents, newest first',
    '/torrents [状态或名称]：列出种子，最新的在前',
  ),
  async run({ rest, call }) {
    const state = STATES.find((each) => Object.values(translationsOf(stateName(each))).includes(rest.toLowerCase()));
    const where = state ? { state } : rest === '' ? {} : { name: rest };
    return withTorrentLines(await call(torrentList, { where, sortBy: '-addedAt', limit: MOST_LINES }));
  },
};
