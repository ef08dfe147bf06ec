import { createHash } from 'node:crypto';
import { outcomeOfError, refused } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import type { Settled } from '../../core/plans/plan.ts';
import { InFlight, type Cancel } from '../../lib/clock.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { Broker, BrokerMessage } from './broker.ts';
import { CHANNEL, senderFor, type BridgeParts } from './parts.ts';
import { truncateAnswer, type MqttReply } from '../../core/redaction/for-topics.ts';
import { INTERRUPTED, Receipts, requestKey, type RequestRef } from './receipts.ts';
import { ReplyPublisher } from './reply-publisher.ts';
import { peekId, readRequest, type MqttRequest } from './request.ts';
import { SentenceHandler } from './sentence-handler.ts';
import { Throttle } from './throttle.ts';
import { isTopicLevel } from './topics.ts';

const MOST_READ_BYTES = 512_000;
const MOST_STORED_BYTES = 8000;
const CLOSE_TIMEOUT_MS = 2 * SECOND;

const TOO_MANY = refused('too_many_requests', t('mqtt.tooManyRequests'));
const RETAINED = refused('retained', t('mqtt.retained'));
const ID_NEEDED = refused('id_needed', t('mqtt.idNeeded'));
const ID_REUSED = refused('id_reused', t('mqtt.idReused'));
/** Answers what comes in on the request topics. */
export class RequestHandler {
  readonly #parts: BridgeParts;
  readonly #replies: ReplyPublisher;
  readonly #receipts: Receipts;
  readonly #throttle: Throttle;
  readonly #work = new InFlight();
  /** Requests with a receipt that are still running. */
  readonly #running = new Map<string, Promise<MqttReply>>();
  readonly #sentences: SentenceHandler;
  readonly #cancels: Cancel[];
  #floodAuditedAt = -Infinity;
  #closed = false;

  constructor(parts: BridgeParts, broker: Broker) {
    const { hub, topics, node } = (this.#parts = parts);
    this.#replies = new ReplyPublisher({ broker, topics, clock: hub.clock });
    this.#receipts = new Receipts(hub.journal, topics.base);
    this.#sentences = new SentenceHandler(parts);
    this.#throttle = new Throttle(hub.clock);
    broker.listen(topics.request('+', '+'), { replays: false, required: true }, (message) => this.#receive(message));
    this.#cancels = [
      hub.plans.listen(node, (plan) => this.#sendPlanOutcome(plan)),
      hub.channels.add(node, {
        name: CHANNEL,
        private: false,
        send: (to, { text, answering }) => this.#sendFromFlow(to, text, parts.flow.read(answering)),
      }),
    ];
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const cancel of this.#cancels) cancel();
    this.#replies.close();
    this.#sentences.close();
    await this.#work.drain(this.#parts.hub.clock, CLOSE_TIMEOUT_MS);
  }

  #receive({ levels: [client, tool = ''], payload, retained }: BrokerMessage): void {
    // An empty payload is how a retained request is cleared.
    if (this.#closed || !isTopicLevel(client) || payload.length === 0) return;
    const { hub } = this.#parts;
    const listed = (identity: string): boolean => `${identity}/`.startsWith(`${CHANNEL}:${client}/`);
    const release = this.#throttle.admit(
      client,
      hub.roles.people.some(({ identities }) => identities.some(listed)),
    );
    if (!release) return this.#refuseFlood(client, tool, payload);
    const request = readRequest(tool, payload);
    const sender = senderFor(this.#parts, client, request.kind === 'say' ? request.speaker : undefined);
    const answered = this.#answer(
      client,
      tool,
      sender,
      retained ? { ...request, kind: 'unusable', why: RETAINED } : request,
    )
      .catch((error: unknown) => this.#turnAway(sender, tool, outcomeOfError(error)))
      .then((reply) => {
        this.#replies.send(client, request.id, reply);
        this.#parts.answered(identityOf(sender), reply);
      });
    this.#work.track(answered).finally(release).catch(hub.report);
  }

  /** Kept cheap: the payload is not parsed, the reply is not retained, and the audit gets one line a minute. */
  #refuseFlood(client: string, tool: string, payload: Buffer): void {
    const sender = senderFor(this.#parts, client);
    const now = this.#parts.hub.clock.steady();
    if (now - this.#floodAuditedAt > MINUTE) {
      this.#floodAuditedAt = now;
      this.#parts.answered(identityOf(sender), this.#turnAway(sender, tool, TOO_MANY));
    }
    this.#replies.send(client, peekId(payload), this.#parts.hub.gate.answer(sender, TOO_MANY), { retain: false });
  }

  async #answer(client: string, name: string, sender: Sender, request: MqttRequest): Promise<MqttReply> {
    if (request.kind === 'unusable') return this.#turnAway(sender, name, request.why);
    const { hub, node } = this.#parts;
    const button = hub.features.entities
      .filter((each) => each.platform === 'button')
      .find((each) => each.request === name);
    const tool = button?.tool.name ?? name;
    const ref = request.id === undefined ? undefined : { client, id: request.id };
    const once = (run: (ref: RequestRef) => Promise<Answer>): Promise<MqttReply> | MqttReply =>
      ref ? this.#runOnce(ref, sender, tool, request, () => run(ref)) : this.#turnAway(sender, tool, ID_NEEDED);
    if (request.kind === 'say') return once((sentence) => this.#sentences.answer(sentence, sender, request.text));

    const call = { door: 'mqtt', caller: sender, tool, args: request.args, origin: { node } };
    const run = async (): Promise<Answer> =>
      hub.gate.answer(sender, await (button ? button.press(call) : hub.gate.attempt(call)));
    const writes = (hub.catalogue.find(tool)?.effect ?? 'read') !== 'read';
    // What the gate will refuse gets no receipt, so that a client without rights cannot fill the journal.
    const remembered = (): boolean =>
      (ref && this.#receipts.has(ref)) || hub.gate.tools(sender).some((each) => each.name === tool);
    return writes && remembered() ? once(run) : truncateAnswer(await run(), MOST_READ_BYTES, hub.redaction);
  }

  /** A repeat of a request gets the reply to the first one. */
  async #runOnce(
    ref: RequestRef,
    sender: Sender,
    tool: string,
    request: MqttRequest,
    run: () => Promise<Answer>,
  ): Promise<MqttReply> {
    const digest = createHash('sha256')
      .update(JSON.stringify([tool, request]))
      .digest('base64url');
    const receipt = this.#receipts.find(ref);
    if (receipt && receipt.digest !== digest) return this.#turnAway(sender, tool, ID_REUSED);
    const earlier = receipt?.reply ?? this.#running.get(requestKey(ref));
    if (earlier || this.#receipts.has(ref)) return earlier ?? this.#parts.hub.gate.answer(sender, INTERRUPTED);
    this.#receipts.open(ref, digest);
    const running = run()
      .catch((error: unknown) => this.#turnAway(sender, tool, outcomeOfError(error)))
      .then((answer) => this.#store(ref, answer))
      .finally(() => this.#running.delete(requestKey(ref)));
    this.#running.set(requestKey(ref), running);
    return running;
  }

  /** Sends a flow's text as the reply to the sentence that it answers, or else as a message with no id. */
  #sendFromFlow(to: string, text: string, { requestId, ...result }: ReturnType<BridgeParts['flow']['read']>): void {
    const [client, speaker] = to.split('/');
    if (!isTopicLevel(client)) return;
    const answer: Answer = { status: 'done', ...result, summary: text };
    const ref = isTopicLevel(requestId) ? { client, id: requestId } : undefined;
    if (ref && this.#sentences.takeFlowAnswer(ref, answer)) return;
    if (ref) this.#replies.send(client, ref.id, this.#store(ref, answer));
    if (ref && !this.#sentences.takeOwed(ref)) return;
    const reply = truncateAnswer(answer, MOST_STORED_BYTES, this.#parts.hub.redaction);
    this.#replies.send(client, undefined, {
      ...reply,
      ...(speaker !== undefined && { speaker }),
      ...(ref && { late: true }),
    });
  }

  #sendPlanOutcome(plan: Settled): void {
    const ref = this.#receipts.waitingFor(plan.id);
    if (ref)
      this.#replies.send(ref.client, ref.id, this.#store(ref, this.#parts.hub.gate.answer(plan.caller, plan.outcome)));
  }

  #store(ref: RequestRef, answer: Answer): MqttReply {
    const reply = truncateAnswer(answer, MOST_STORED_BYTES, this.#parts.hub.redaction);
    this.#receipts.settle(ref, reply);
    return reply;
  }

  #turnAway(caller: Sender, tool: string, why: Outcome): Answer {
    const { gate } = this.#parts.hub;
    return gate.answer(caller, gate.recordRefusal({ door: 'mqtt', caller, tool }, why));
  }
}
