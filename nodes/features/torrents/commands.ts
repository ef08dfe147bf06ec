import { formatSize } from '../../lib/units.ts';
import { plain } from '../../lib/plain.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { isId, STATES, type Torrent } from '../../connectors/downloaders/contract.ts';
import { stateName } from '../../connectors/downloaders/state-names.ts';
import { succeeded, type Answer } from '../../core/gate/tool.ts';
import { withLines, type Command, type Turn } from '../../core/features/command.ts';

const MOST_LINES = 20;

function lineFor(turn: Turn, { id, name, state, progress, sizeBytes }: Torrent): string {
  const facts = [turn.say(stateName(state)), `${Math.floor(progress * 100)}%`];
  return `${id.slice(0, 8)} ${plain(name, 80)}: ${[...facts, ...(sizeBytes === null ? [] : [formatSize(sizeBytes)])].join(', ')}`;
}

const listed = (turn: Turn, answer: Answer): Answer =>
  withLines(
    answer,
    ((answer.data ?? []) as Torrent[]).map((torrent) => lineFor(turn, torrent)),
  );

/** The ids that the text picks: each id by its start, or one torrent by its name. Never a guess among several. */
async function select(turn: Turn, text: string): Promise<string[] | Answer> {
  const refusal = (code: string, summary: Text): Answer => ({ status: 'refused', code, summary: turn.say(summary) });
  if (/^(all|\*|全部|所有)?$/i.test(text)) {
    return refusal(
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
  const answer = await turn.call('torrent_list', {
    ...(byId ? { ids: starts } : { where: { name: text } }),
    limit: byId ? 200 : MOST_LINES,
  });
  // With a downloader out of sight, the one match may not be the one that is meant.
  if (answer.status !== 'done') return answer;
  const found = answer.data as Torrent[];
  const exact = found.filter(({ name }) => name.toLowerCase() === text.toLowerCase());
  const matches = byId
    ? starts.map((start) => found.filter(({ id }) => id.startsWith(start.toLowerCase())))
    : [exact.length > 0 && answer.total === found.length ? exact : found];
  const ids = matches.map((torrents) => [...new Set(torrents.map(({ id }) => id))]);
  if (ids.some((each) => each.length === 0))
    return refusal('not_found', words('No torrent matches that.', '没有找到对应的种子。'));
  if (ids.every((each) => each.length === 1)) return ids.flat();
  const several = refusal(
    'ambiguous',
    words('Several torrents match; send the id of the one you mean.', '有多个种子符合，请发送你要的那个的编号。'),
  );
  return listed(turn, { ...several, data: found.slice(0, MOST_LINES) });
}

async function act(turn: Turn, tool: string, text: string, more = {}): Promise<Answer> {
  const ids = await select(turn, text);
  return Array.isArray(ids) ? turn.call(tool, { ids, ...more }) : ids;
}

const WITH_FILES = /(?:^|\s)(?:(?:--|—)files|with files|连文件)$/i;

export const TORRENT_COMMANDS: Command[] = [
  {
    name: 'torrents',
    tool: 'torrent_list',
    usage: words(
      '/torrents [state or name]: list torrents, newest first',
      '/torrents [状态或名称]：列出种子，最新的在前',
    ),
    async run(turn) {
      const state = STATES.find((each) => each === turn.rest.toLowerCase() || stateName(each).zh === turn.rest);
      const where = state ? { state } : turn.rest === '' ? {} : { name: turn.rest };
      return listed(turn, await turn.call('torrent_list', { where, sortBy: '-addedAt', limit: MOST_LINES }));
    },
  },
  {
    name: 'status',
    tool: 'downloader_stats',
    usage: words('/status: speeds, counts, free space and quotas', '/status：速度、数量、剩余空间和配额'),
    async run(turn) {
      const [stats, quotas] = await Promise.all([turn.call('downloader_stats', {}), turn.call('quota_status', {})]);
      if (!succeeded(quotas.status) || (quotas.data as unknown[]).length === 0) return stats;
      return stats.code === 'not_allowed' ? quotas : withLines(stats, [quotas.summary]);
    },
  },
  {
    name: 'pause',
    tool: 'torrent_pause',
    usage: words('/pause <id or name>: pause', '/pause <编号或名称>：暂停'),
    run: (turn) => act(turn, 'torrent_pause', turn.rest),
  },
  {
    name: 'resume',
    tool: 'torrent_resume',
    usage: words('/resume <id or name>: resume', '/resume <编号或名称>：继续'),
    run: (turn) => act(turn, 'torrent_resume', turn.rest),
  },
  {
    name: 'delete',
    tool: 'torrent_delete',
    usage: words('/delete <id or name> [with files]: ask to delete', '/delete <编号或名称> [连文件]：请求删除'),
    run: (turn) =>
      act(turn, 'torrent_delete', turn.rest.replace(WITH_FILES, '').trim(), {
        deleteFiles: WITH_FILES.test(turn.rest),
      }),
  },
];
