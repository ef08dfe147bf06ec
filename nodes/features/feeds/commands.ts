import { formatDuration, SECOND } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import type { Text } from '../../locales/text.ts';
import { succeeded, type Answer } from '../../core/gate/tool.ts';
import type { Explanation } from './explain.ts';
import type { FeedStatus } from './tools.ts';
import { withLines, type Command, type Turn } from '../../core/features/command.ts';

const MOST_ITEMS = 10;

const ACTIONS: [RegExp, string][] = [
  [/^(poll|run|读取|刷新)$/i, 'rss_trigger'],
  [/^(stop|停止)$/i, 'feed_stop'],
  [/^(start|启动)$/i, 'feed_start'],
];

function stateOf({ state, error, everySeconds }: FeedStatus): Text {
  if (state === 'stopped') return words('stopped', '已停止');
  if (state === 'failing') return words(`failing: ${error}`, `出错：${error}`);
  if (everySeconds === null) return words('polled when asked', '按需读取');
  const { en, zh } = formatDuration(everySeconds * SECOND);
  return words(`polled every ${en}`, `每 ${zh}读取一次`);
}

function feedLine(turn: Turn, feed: FeedStatus): string {
  const { name, host, items, retrying } = feed;
  const facts = [
    words(count(items, 'item'), `${items} 个条目`),
    ...(retrying > 0 ? [words(`${retrying} to try again`, `${retrying} 个等待重试`)] : []),
    stateOf(feed),
  ];
  return `${plain(name, 60)} (${host}): ${facts.map((fact) => turn.say(fact)).join(', ')}`;
}

const itemLines = ({ data = [] }: Answer): string[] =>
  (data as Explanation[]).map(({ title, feed, reason }) => `${plain(title || feed, 80)}: ${reason}`);

async function listFeeds(turn: Turn): Promise<Answer> {
  const answer = await turn.call('feed_list', {});
  return withLines(
    answer,
    ((answer.data ?? []) as FeedStatus[]).map((feed) => feedLine(turn, feed)),
  );
}

async function explain(turn: Turn, args: object): Promise<Answer> {
  const answer = await turn.call('feed_explain', { ...args, limit: MOST_ITEMS });
  return answer.total === 1 ? answer : withLines(answer, itemLines(answer));
}

/** Both commands take the same words after them. */
async function act(turn: Turn): Promise<Answer> {
  const [, verb = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(turn.rest.trim()) ?? [];
  if (/^(why|为什么)$/i.test(verb)) return explain(turn, rest === '' ? {} : { title: rest });
  const tool = ACTIONS.find(([names]) => names.test(verb))?.[1];
  if (tool === undefined) return explain(turn, { feed: turn.rest.trim() });
  if (rest !== '' || tool === 'rss_trigger') return turn.call(tool, rest === '' ? {} : { feed: rest });
  const summary = turn.say(words('Say which feed: its name from /rss.', '请指明是哪个订阅：/rss 里的名称。'));
  return { status: 'refused', code: 'bad_selection', summary };
}

export const FEED_COMMANDS: Command[] = [
  {
    name: 'rss',
    tool: 'feed_list',
    usage: words(
      '/rss: the feeds; /rss poll, stop or start and a name; /rss why and a title',
      '/rss：列出订阅；/rss 刷新、停止或启动 加名称；/rss 为什么 加标题',
    ),
    run: (turn) => (turn.rest.trim() === '' ? listFeeds(turn) : act(turn)),
  },
  {
    name: 'tasks',
    tool: 'feed_explain',
    usage: words('/tasks: what the feeds took lately, and what became of it', '/tasks：订阅最近选中了什么，结果如何'),
    async run(turn) {
      if (turn.rest.trim() !== '') return act(turn);
      const feeds = await listFeeds(turn);
      if (!succeeded(feeds.status)) return feeds;
      return withLines(feeds, itemLines(await turn.call('feed_explain', { verdict: 'taken', limit: MOST_ITEMS })));
    },
  },
];
