import { compileFilter } from '../../connectors/feeds/filter.ts';
import type { Release } from '../../connectors/release.ts';
import { succeeded } from '../../core/gate/outcome.ts';
import type { FeedAccess } from '../../features/feeds/access.ts';
import type { Feed } from '../../features/feeds/feed.ts';
import { feeds as feedsFeature } from '../../features/feeds/index.ts';
import { titleOf } from '../../features/feeds/notices.ts';
import { readRules } from '../../features/feeds/rules.ts';
import { rssTrigger } from '../../features/feeds/tools.ts';
import { causeOf, Fault } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { choiceSetting, durationSetting } from '../../lib/settings.ts';
import { formatSize } from '../../lib/units.ts';
import { t, verbatim, type Text } from '../../locales/text.ts';
import type { RunningNode } from '../kit/define.ts';
import { typeOf } from '../kit/form.ts';
import { callerOf } from '../kit/messages.ts';
import { eventMessage, setResult } from '../kit/result.ts';
import { leadsTo } from '../kit/wires.ts';
import { readSource } from './source.ts';

/** By node id. It outlasts the hub, which a deploy of a new URL or cookie may restart. */
const lastAccess = new RecentMap<string, FeedAccess>(1000);

/** `feed` has been through `plain` already. */
function announce(feed: string, release: Release): Text {
  const title = titleOf(release);
  if (release.sizeBytes === null) return t('nodes.newRelease', { feed, title });
  const size = formatSize(release.sizeBytes);
  return t('nodes.newReleaseWithSize', { feed, title, size });
}

export function setUp(running: RunningNode): void {
  const { config, node } = running;
  const hub = running.useHub();
  const source = readSource(running);
  const { name } = source;
  const shownName = plain(name, 60);
  const everyMs = durationSetting(config.every, 'every') ?? 0;
  if (everyMs > 0) durationSetting(config.every, 'every', { leastMs: 50 });
  const firstRun = choiceSetting(config.firstRun, 'firstRun', ['skip', 'emit']);
  const rules = readRules(config);

  const show = ({ stopped, error, polledAt, listing }: Feed): void => {
    if (stopped) running.status('grey', t('nodeStatus.stopped'));
    else if (error) running.status('red', causeOf(error));
    else if (polledAt === undefined) running.status('grey', t('nodeStatus.notPolled'));
    else running.status('green', t('nodeStatus.itemsListed', { n: listing.count }));
  };
  const filter = compileFilter(config);
  filter.catch((error: unknown) => running.fail(error));
  const { feeds } = hub.features.use(feedsFeature);
  const feed = feeds.open({
    id: node.id,
    ...source,
    everyMs,
    firstRun,
    filter,
    rules,
    previousAccess: lastAccess.get(node.id),
    leadsToAdd: () => leadsTo(running.RED, node, typeOf({ name: 'torrent-add' }), typeOf({ name: 'quota-guard' })),
    emit(release, attempt) {
      running.send(
        0,
        eventMessage(hub, 'release', announce(shownName, release), { topic: name, payload: release, attempt }),
      );
    },
    changed(changed, unasked) {
      show(changed);
      if (!unasked) return;
      const { code, text: cause } = hub.redaction.fault(unasked);
      const msg = { topic: name };
      setResult(msg, hub, 'flow', { status: 'failed', code, summary: cause });
      running.fail(unasked, msg);
    },
  });
  lastAccess.set(node.id, source);
  show(feed);
  running.onClose(() => feeds.close(feed));

  running.onInput(async (msg) => {
    const caller = callerOf(msg, false);
    const outcome = await hub.gate.run(rssTrigger, { door: 'flow', caller, args: { feed: node.id } });
    const { status, code = status } = outcome;
    // A repeating inject node must not fill the log while the feed is stopped on purpose.
    if (succeeded(status) || status === 'pending' || code === 'feed_stopped') return;
    const { summary } = setResult(msg, hub, caller, outcome);
    throw new Fault(code, verbatim(summary));
  });
}
