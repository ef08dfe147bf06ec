import { withLines, type Command, type CommandCall } from '../../core/features/command.ts';
import { refused } from '../../core/gate/answers.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { formatDuration, SECOND } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { join, verbatim, type Text } from '../../locales/text.ts';
import { feedExplain, type Explanation } from './explain.ts';
import { feedList, feedStart, feedStop, rssTrigger, type FeedStatus } from './tools.ts';

const MOST_ITEMS = 10;

function stateOf({ state, error, everySeconds }: FeedStatus): Text {
  if (state === 'stopped') return words('stopped', '已停止');
  if (state === 'failing') return words(`failing: ${error}`, `出错：${error}`);
  if (everySeconds === null) return words('polled when asked', '按需读取');
  const { en, zh } = formatDuration(everySeconds * SECOND);
  return words(`polled every ${en}`, `每 ${zh}读取一次`);
}

function feedLine(feed: FeedStatus): Text {
  const { name, host, items, retrying } = feed;
  const facts = [
    words(count(items, 'item'), `${items} 个条目`),
    ...(retrying > 0 ? [words(`${retrying} to try again`, `${retrying} 个等待重试`)] : []),
    stateOf(feed),
  ];
  return join([`${plain(name, 60)} (${host})`, join(facts, ', ')], ': ');
}

const itemLines = ({ data = [] }: Outcome<Explanation[]>): Text[] =>
  data.map(({ title, feed, reason }) => verbatim(`${plain(title || feed, 80)}: ${reason}`));

async function listFeeds(call: CallTool): Promise<Outcome> {
  const outcome = await call(feedList, {});
  return withLines(outcome, (outcome.data ?? []).map(feedLine));
}

async function explain(call: CallTool, args: { feed?: string; title?: string }): Promise<Outcome> {
  const outcome = await call(feedExplain, { ...args, limit: MOST_ITEMS });
  return outcome.total === 1 ? outcome : withLines(outcome, itemLines(outcome));
}

/** Both commands take the same words after them. */
async function act({ rest: typed, call }: CommandCall): Promise<Outcome> {
  const [, verb = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
  if (/^(why|为什么)$/i.test(verb)) return explain(call, rest === '' ? {} : { title: rest });
  if (/^(poll|run|读取|刷新)$/i.test(verb)) return call(rssTrigger, rest === '' ? {} : { feed: rest });
  const tool = /^(stop|停止)$/i.test(verb) ? feedStop : /^(start|启动)$/i.test(verb) ? feedStart : undefined;
  if (tool === undefined) return explain(call, { feed: typed.trim() });
  if (rest !== '') return call(tool, { feed: rest });
  return refused('bad_selection', words('Say which feed: its name from /rss.', '请指明是哪个订阅：/rss 里的名称。'));
}

export const FEED_COMMANDS: Command[] = [
  {
    name: 'rss',
    tool: feedList,
    usage: words(
      '/rss: the feeds; /rss poll, stop or start and a name; /rss why and a title',
      '/rss：列出订阅；/rss 刷新、停止或启动 加名称；/rss 为什么 加标题',
    ),
    run: (command) => (command.rest.trim() === '' ? listFeeds(command.call) : act(command)),
  },
  {
    name: 'tasks',
    tool: feedExplain,
    usage: words('/tasks: what the feeds took lately, and what became of it', '/tasks：订阅最近选中了什么，结果如何'),
    async run(command) {
      if (command.rest.trim() !== '') return act(command);
      const feeds = await listFeeds(command.call);
      if (!succeeded(feeds.status)) return feeds;
      return withLines(feeds, itemLines(await command.call(feedExplain, { verdict: 'taken', limit: MOST_ITEMS })));
    },
  },
];
