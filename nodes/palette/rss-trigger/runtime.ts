import { causeOf, Fault } from '../../lib/fault.ts';
import { choiceSetting, durationSetting } from '../../lib/settings.ts';
import { formatSize } from '../../lib/units.ts';
import { count, words } from '../../lib/words.ts';
import { plain } from '../../lib/plain.ts';
import type { Text } from '../../locales/text.ts';
import { succeeded } from '../../core/gate/tool.ts';
import { compileFilter } from '../../connectors/feeds/filter.ts';
import type { Release } from '../../connectors/release.ts';
import type { Feed } from '../../features/feeds/feed.ts';
import { titleOf } from '../../features/feeds/follow-up.ts';
import { resultOf } from '../kit/acting.ts';
import { defineNode } from '../kit/define.ts';
import { typeOf } from '../kit/form.ts';
import { callerOf } from '../kit/messages.ts';
import { leadsTo } from '../kit/wires.ts';
import { form } from './form.ts';
import { readSource } from './source.ts';

/** `feed` is already plain. */
function announce(feed: string, release: Release): Text {
  const { en, zh } = titleOf(release);
  const size = release.sizeBytes === null ? undefined : formatSize(release.sizeBytes);
  return words(
    `New in ${feed}: ${en}${size ? ` (${size})` : ''}.`,
    `${feed} 有新条目：${zh}${size ? `（${size}）` : ''}。`,
  );
}

export const register = defineNode(form, (running) => {
  const { config, node } = running;
  const hub = running.useHub();
  const source = readSource(running);
  const { name } = source;
  const shownName = plain(name, 60);
  const everyMs = durationSetting(config.every, 'every') ?? 0;
  if (everyMs > 0) durationSetting(config.every, 'every', { leastMs: 50 });
  const firstRun = choiceSetting(config.firstRun, 'firstRun', ['skip', 'emit']);

  const show = ({ stopped, error, polledAt, items }: Feed): void => {
    if (stopped) running.status('grey', words('stopped', '已停止'));
    else if (error) running.status('red', causeOf(error));
    else if (polledAt === undefined) running.status('grey', words('not yet polled', '尚未读取'));
    else running.status('green', words(`${count(items.length, 'item')} listed`, `共 ${items.length} 个条目`));
  };
  const filter = compileFilter(config);
  filter.catch((error: unknown) => running.fail(error));
  const feed = hub.feeds.open({
    id: node.id,
    ...source,
    everyMs,
    firstRun,
    filter,
    leadsToAdd: () => leadsTo(running.RED, node, typeOf({ name: 'torrent-add' }), typeOf({ name: 'quota-guard' })),
    emit(release, attempt) {
      const summary = hub.wording.summarise(announce(shownName, release), hub.settings.language);
      running.send(0, {
        topic: name,
        payload: release,
        attempt,
        result: { status: 'done', summary, event: 'release' },
      });
    },
    changed(changed, unasked) {
      show(changed);
      if (!unasked) return;
      const { code, text: cause } = hub.redaction.fault(unasked);
      running.fail(unasked, { topic: name, result: { status: 'failed', code, summary: running.say(cause) } });
    },
  });
  show(feed);
  running.onClose(() => hub.feeds.close(feed));

  running.onInput(async (msg) => {
    const call = { door: 'flow', caller: callerOf(msg, false), tool: 'rss_trigger', args: { feed: node.id } };
    const answer = await hub.gate.call(call);
    const { status, summary, code = status } = answer;
    // An inject that keeps time must not fill the log while the feed is stopped on purpose.
    if (succeeded(status) || status === 'pending' || code === 'feed_stopped') return;
    msg.result = resultOf(answer);
    throw new Fault(code, summary, summary);
  });
});
