import * as Type from '@sinclair/typebox';
import type { Release } from '../../connectors/release.ts';
import { outcomeOfError } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import { defineReadTool, defineWriteTool, type Context } from '../../core/gate/tool.ts';
import { iso } from '../../lib/clock.ts';
import { causeOf, codeOf } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { hostOf } from '../../lib/scrub.ts';
import { SECOND } from '../../lib/units.ts';
import { commaList, render, sentences, t, type Text } from '../../locales/text.ts';
import type { ShownRelease } from '../adding/release-cache.ts';
import type { Feed } from './feed.ts';
import type { FeedParts, FeedToolParts } from './parts.ts';

export interface FeedStatus {
  name: string;
  host: string | null;
  state: 'running' | 'stopped' | 'failing';
  /** `null` for a feed that is polled only when asked. */
  everySeconds: number | null;
  lastPollAt: string | null;
  nextPollAt: string | null;
  items: number;
  /** How many items wait for another try. */
  retrying: number;
  code: string | null;
  error: string | null;
}

export const FEED_NAME = Type.String({ minLength: 1, maxLength: 200, description: "A feed's name." });

const MOST_SHOWN = 50;
const NO_FEEDS: Outcome = { status: 'done', summary: t('feeds.noneRunning'), data: [] };

/** Redacts the title and categories, which may quote the feed's passkey. */
export function showRelease({ releases, redaction }: FeedParts, release: Release, context: Context): ShownRelease {
  const { title, categories } = release;
  const shown = categories && { categories: categories.map((each) => redaction.text(each)) };
  return releases.show({ ...release, title: context.trusted ? title : redaction.text(title), ...shown }, context);
}

/** The parameters of a message that names feeds. */
const namesOf = (feeds: readonly Feed[]): { n: number; names: Text } => ({
  n: feeds.length,
  names: commaList(feeds.map(({ settings }) => plain(settings.name, 60))),
});

export const feedList = defineReadTool({
  name: 'feed_list',
  description: 'Lists the feeds: whether each runs, when it is polled, and its last error.',
  effect: 'read',
  schema: Arguments({}),
  async run(_args, { principal }, { feeds, redaction }: FeedToolParts) {
    const data = feeds
      .all()
      .map(({ settings, stopped, error, polledAt, nextPollAt, listing, history }): FeedStatus => ({
        name: settings.name,
        host: hostOf(settings.url),
        state: stopped ? 'stopped' : error ? 'failing' : 'running',
        everySeconds: settings.everyMs / SECOND || null,
        lastPollAt: polledAt === undefined ? null : iso(polledAt),
        nextPollAt: nextPollAt === undefined ? null : iso(nextPollAt),
        items: listing.count,
        retrying: [...history.records.values()].filter(({ state }) => state === 'retry').length,
        code: codeOf(error) ?? null,
        error: error ? redaction.text(render(causeOf(error), principal.language)) : null,
      }));
    return { status: 'done', summary: t('feeds.found', { n: data.length }), data };
  },
});

export const rssTrigger = defineWriteTool({
  name: 'rss_trigger',
  description: 'Polls a feed now, or all that run. New items go into their flows, which may download them.',
  effect: 'write',
  schema: Arguments({ feed: Type.Optional(FEED_NAME) }),
  async plan({ feed }, _context, parts: FeedToolParts) {
    const chosen = parts.feeds.select(feed).filter(({ stopped }) => feed !== undefined || !stopped);
    if (chosen.length === 0) return NO_FEEDS;
    return { action: t('feeds.pollAction', namesOf(chosen)), work: chosen.map(({ settings }) => settings.id) };
  },
  async run(ids: string[], context, parts: FeedToolParts) {
    const chosen = ids.flatMap((id) => parts.feeds.select(id));
    const results = await Promise.allSettled(chosen.map((feed) => feed.poll()));
    const failures = results.flatMap((result) => (result.status === 'rejected' ? [outcomeOfError(result.reason)] : []));
    const causes = failures.map(({ summary }) => summary);
    if (failures[0] && failures.length === chosen.length) return { ...failures[0], summary: sentences(...causes) };
    const sent = results.flatMap((result) => (result.status === 'fulfilled' ? result.value : []));
    const polled = chosen.filter((_, n) => results[n]?.status === 'fulfilled');
    return {
      status: failures.length > 0 ? 'partial' : 'done',
      summary: sentences(t('feeds.polled', { ...namesOf(polled), items: sent.length }), ...causes),
      data: sent.slice(0, MOST_SHOWN).map((release) => showRelease(parts, release, context)),
      total: sent.length,
    };
  },
});

interface SwitchDeclaration {
  name: string;
  description: string;
  effect: 'write' | 'irreversible';
  stopped: boolean;
}

const switchTool = ({ stopped, ...declaration }: SwitchDeclaration) =>
  defineWriteTool({
    ...declaration,
    schema: Arguments({ feed: FEED_NAME }),
    async plan({ feed }, _context, parts: FeedToolParts) {
      const chosen = parts.feeds.select(feed).filter((each) => each.stopped !== stopped);
      if (chosen.length === 0)
        return { status: 'done', summary: t(stopped ? 'feeds.alreadyStopped' : 'feeds.alreadyRunning'), data: [] };
      return {
        action: t(stopped ? 'feeds.stopAction' : 'feeds.startAction', namesOf(chosen)),
        work: chosen.map(({ settings }) => settings.id),
      };
    },
    async run(ids: string[], _context, parts: FeedToolParts) {
      const chosen = ids.flatMap((id) => parts.feeds.select(id));
      for (const feed of chosen) feed.setStopped(stopped);
      const data = chosen.map(({ settings }) => ({ name: settings.name, state: stopped ? 'stopped' : 'running' }));
      return { status: 'done', summary: t(stopped ? 'feeds.stopped' : 'feeds.started', namesOf(chosen)), data };
    },
  });

export const feedStop = switchTool({
  name: 'feed_stop',
  description: 'Stops polling a feed. What it lists and drops again in the meantime is missed for good.',
  effect: 'irreversible',
  stopped: true,
});

export const feedStart = switchTool({
  name: 'feed_start',
  description: 'Starts a feed that was stopped.',
  effect: 'write',
  stopped: false,
});
