import { withLines, keywordsOf, type Command, type CommandCall } from '../../core/features/command.ts';
import { refused } from '../../core/gate/answers.ts';
import { succeeded, type Outcome } from '../../core/gate/outcome.ts';
import type { CallTool } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { formatDuration, SECOND } from '../../lib/units.ts';
import { lines, t, verbatim, type Text } from '../../locales/text.ts';
import { feedExplain, type Explanation } from './explain.ts';
import { feedTake } from './take.ts';
import { feedList, feedStart, feedStop, rssTrigger, type FeedStatus } from './tools.ts';

const MOST_ITEMS = 10;

function stateOf({ state, error, everySeconds }: FeedStatus): Text {
  if (state === 'stopped') return t('feeds.stateStopped');
  if (state === 'failing') return t('feeds.stateFailing', { error: error ?? '' });
  if (everySeconds === null) return t('feeds.statePolledWhenAsked');
  return t('feeds.statePolledEvery', { interval: formatDuration(everySeconds * SECOND) });
}

function feedLine(feed: FeedStatus): Text {
  const { name, host, items, retrying } = feed;
  return t('feeds.line', { name: plain(name, 60), host: String(host), items, retrying, state: stateOf(feed) });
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

/** Runs what follows /rss or /tasks, which take the same arguments. */
async function runSubcommand({ rest: typed, call }: CommandCall): Promise<Outcome> {
  const [, verb = '', rest = ''] = /^(\S+)\s*(.*)$/s.exec(typed.trim()) ?? [];
  const isOneOf = (list: Text): boolean => keywordsOf(list).includes(verb.toLowerCase());
  if (isOneOf(t('feeds.whyWords'))) return explain(call, rest === '' ? {} : { title: rest });
  if (isOneOf(t('feeds.pollWords'))) return call(rssTrigger, rest === '' ? {} : { feed: rest });
  if (isOneOf(t('feedItems.takeWords')) && rest !== '') return call(feedTake, { title: rest });
  const tool = isOneOf(t('feeds.stopWords')) ? feedStop : isOneOf(t('feeds.startWords')) ? feedStart : undefined;
  if (tool === undefined) return explain(call, { feed: typed.trim() });
  if (rest !== '') return call(tool, { feed: rest });
  return refused('bad_selection', t('feeds.sayWhich'));
}

export const FEED_COMMANDS: Command[] = [
  {
    name: 'rss',
    tool: feedList,
    usage: lines([t('feeds.rssUsage'), t('feedItems.takeUsage')]),
    run: (command) => (command.rest.trim() === '' ? listFeeds(command.call) : runSubcommand(command)),
  },
  {
    name: 'tasks',
    tool: feedExplain,
    usage: t('feeds.tasksUsage'),
    async run(command) {
      if (command.rest.trim() !== '') return runSubcommand(command);
      const feeds = await listFeeds(command.call);
      if (!succeeded(feeds.status)) return feeds;
      return withLines(feeds, itemLines(await command.call(feedExplain, { verdict: 'taken', limit: MOST_ITEMS })));
    },
  },
];
