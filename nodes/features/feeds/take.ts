import * as Type from '@sinclair/typebox';
import type { FeedItem } from '../../connectors/feeds/read.ts';
import { refused } from '../../core/gate/answers.ts';
import { defineWriteTool } from '../../core/gate/tool.ts';
import { foldForSearch } from '../../lib/fold.ts';
import { plain } from '../../lib/plain.ts';
import { Arguments } from '../../lib/schema.ts';
import { commaList, t } from '../../locales/text.ts';
import { ITEM_TITLE } from './explain.ts';
import type { Feed } from './feed.ts';
import { titleOf } from './notices.ts';
import type { FeedToolParts } from './parts.ts';
import { FEED_NAME, showRelease } from './tools.ts';

const MOST_NAMED = 5;

interface Found {
  feed: Feed;
  item: FeedItem;
}

const namesOf = ({ feed, item }: Found) => ({ title: titleOf(item.release), feed: plain(feed.settings.name, 60) });

/** The items with this very title, or else those whose title contains it. A title is matched as it was shown, too. */
function findItems({ feeds, redaction }: FeedToolParts, name: string | undefined, title: string): Found[] {
  const wanted = foldForSearch(title).trim();
  const all = feeds.select(name).flatMap((feed) =>
    feed.recentItems().flatMap((item) => {
      const shown = redaction.text(item.release.title);
      const forms = [shown, plain(shown)].map((each) => foldForSearch(each).trim());
      return item.release.link && wanted && forms.some((each) => each.includes(wanted)) ? { feed, item, forms } : [];
    }),
  );
  const exact = all.find(({ forms }) => forms.includes(wanted));
  return exact ? [exact] : all;
}

export const feedTake = defineWriteTool({
  name: 'feed_take',
  description: "Sends one of a feed's recent items into its flow, whatever became of it. The flow may download it.",
  effect: 'write',
  schema: Arguments({ feed: Type.Optional(FEED_NAME), title: ITEM_TITLE }),
  async plan({ feed, title }, _context, parts: FeedToolParts) {
    const found = findItems(parts, feed, title);
    const [first] = found;
    if (!first) return refused('not_found', t('feedItems.noSuchItem', { title: plain(title, 60) }));
    if (found.length > 1) {
      const names = commaList(found.slice(0, MOST_NAMED).map(({ item }) => titleOf(item.release)));
      return refused('bad_selection', t('feedItems.severalItems', { n: found.length, names }));
    }
    const { title: shown, feed: name } = namesOf(first);
    return {
      action: parts.redaction.translations(t('feedItems.takeAction', { title: shown, feed: name })),
      work: { feed: first.feed.settings.id, key: first.item.key },
    };
  },
  async run(work: { feed: string; key: string }, context, parts: FeedToolParts) {
    const [feed] = parts.feeds.select(work.feed);
    const item = feed?.recentItems().find(({ key }) => key === work.key);
    if (!feed || !item) return refused('not_found', t('feedItems.itemIsGone'));
    await feed.take(item);
    const summary = t('feedItems.took', namesOf({ feed, item }));
    return { status: 'done', summary, data: [showRelease(parts, item.release, context)] };
  },
});
