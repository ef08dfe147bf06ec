import type { Cancel, Clock } from '../../lib/clock.ts';
import { SECOND } from '../../lib/units.ts';
import type { Broker } from './broker.ts';
import type { MqttReply } from '../../core/redaction/for-topics.ts';
import type { Topics } from './topics.ts';

/** Home Assistant subscribes only after it has published, up to a second late. */
const RETAIN_MS = 15 * SECOND;
const MOST_RETAINED = 500;

/** Publishes replies, retains each briefly, and clears those that an earlier run left behind. */
export class ReplyPublisher {
  readonly #broker: Broker;
  readonly #topics: Topics;
  readonly #clock: Clock;
  readonly #retained = new Map<string, Cancel>();
  #cancelUnsubscribe: Cancel | undefined;
  #closed = false;

  constructor({ broker, topics, clock }: { broker: Broker; topics: Topics; clock: Clock }) {
    this.#broker = broker;
    this.#topics = topics;
    this.#clock = clock;
    const all = topics.response('+', '+');
    broker.listen(all, { replays: true }, ({ topic, retained, payload }) => {
      if (retained && payload.length > 0 && !this.#retained.has(topic)) this.#clear(topic);
    });
    broker.changed.listen((fault) => {
      this.#cancelUnsubscribe?.();
      // The subscription only finds an earlier run's replies. After that it would echo each new one.
      if (!fault && !this.#closed) this.#cancelUnsubscribe = clock.after(RETAIN_MS, () => broker.unsubscribe(all));
    });
  }

  send(
    client: string,
    id: string | undefined,
    reply: MqttReply & { speaker?: string; late?: boolean },
    options = { retain: true },
  ): void {
    const topic = this.#topics.response(client, id);
    const retain = id !== undefined && options.retain;
    const sent = this.#broker.publish(topic, JSON.stringify({ id: id ?? null, ...reply }), { retain });
    if (!sent || !retain || this.#closed) return;
    this.#forget(topic);
    this.#retained.set(
      topic,
      this.#clock.after(RETAIN_MS, () => this.#clear(topic)),
    );
    const [oldest = ''] = this.#retained.keys();
    if (this.#retained.size > MOST_RETAINED) this.#clear(oldest);
  }

  /** What is sent after this stays retained until the next start. */
  close(): void {
    this.#closed = true;
    this.#cancelUnsubscribe?.();
    for (const topic of this.#retained.keys()) this.#clear(topic);
  }

  #clear(topic: string): void {
    this.#forget(topic);
    this.#broker.publish(topic, '', { retain: true });
  }

  #forget(topic: string): void {
    this.#retained.get(topic)?.();
    this.#retained.delete(topic);
  }
}
