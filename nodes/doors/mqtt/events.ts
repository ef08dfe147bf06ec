import { MOST_LISTED } from '../../core/features/entity.ts';
import { waitingFor } from '../../core/gate/answers.ts';
import { publicJson } from '../../core/redaction/for-topics.ts';
import type { Broadcast } from '../../lib/broadcast.ts';
import { iso, type Cancel } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { MINUTE } from '../../lib/units.ts';
import { render, type Text } from '../../locales/text.ts';
import type { Broker } from './broker.ts';
import type { BridgeParts } from './parts.ts';
import { APPROVAL_EVENT } from './topics.ts';

const MOST_HELD = 100;
/** An event that is older than this is dropped, since announcing it would only confuse. */
const HOLD_MS = 10 * MINUTE;
/** An automation in Home Assistant misses an event that arrives while its entity is becoming available. */
const AFTER_ONLINE_MS = 500;
const LONGEST_SUMMARY = 1000;

/** Publishes the hub's news, and each new plan without its code. What happens before the bridge is online is held. */
export function publishEvents({ hub, topics }: BridgeParts, broker: Broker, wentOnline: Broadcast): Cancel {
  const { clock, redaction, roles } = hub;
  let held: { topic: string; json: string; at: number }[] = [];
  let isOnline = false;
  let cancelWait: Cancel | undefined;
  const flush = (): void => {
    const recent = held.slice(-MOST_HELD).filter(({ at }) => clock.steady() - at < HOLD_MS);
    held = recent.filter(({ topic, json }) => !isOnline || !broker.publish(topic, json, { qos: 1 }));
  };
  const publish = (event: string, said: Text, details: object): void => {
    const summary = Array.from(redaction.text(render(said, roles.language)))
      .slice(0, LONGEST_SUMMARY)
      .join('');
    const json = publicJson({ event, summary, time: iso(clock.now()), ...details }, redaction);
    held.push({ topic: topics.event(event), json, at: clock.steady() });
    flush();
  };

  const cancels = [
    () => cancelWait?.(),
    broker.changed.listen((fault) => {
      if (!fault) return;
      cancelWait?.();
      isOnline = false;
    }),
    wentOnline.listen(() => {
      cancelWait?.();
      cancelWait = clock.after(AFTER_ONLINE_MS, () => {
        isOnline = true;
        flush();
      });
    }),
    hub.news.listen(({ event, summary, downloader = null, torrents = [] }) => {
      if (!hub.features.events.includes(event)) return;
      const listed = torrents
        .slice(0, MOST_LISTED)
        .map(({ id, name, sizeBytes, owner }) => ({ id, name: plain(name), sizeBytes, owner }));
      publish(event, summary, { downloader, count: torrents.length, torrents: listed });
    }),
    hub.plans.changed.listen(({ id, tool, state, expiresAt, draft: { action } }) => {
      if (state !== 'pending') return;
      const summary = waitingFor(action);
      publish(APPROVAL_EVENT, summary, { downloader: null, planId: id, tool, expiresAt: iso(expiresAt) });
    }),
  ];
  return () => cancels.forEach((cancel) => cancel());
}
