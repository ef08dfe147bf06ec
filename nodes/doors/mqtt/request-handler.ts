import { createHash } from 'node:crypto';
import { outcomeOfError, refused, toAnswer } from '../../core/gate/answers.ts';
import type { Answer, Outcome } from '../../core/gate/outcome.ts';
import { identityOf, type Sender } from '../../core/people.ts';
import type { Settled } from '../../core/plans/plan.ts';
import { InFlight, type Cancel } from '../../lib/clock.ts';
import { MINUTE, SECOND } from '../../lib/units.ts';
import { LANGUAGE_PACKS, LANGUAGES } from '../../locales/languages.ts';
import { t } from '../../locales/text.ts';
import { converse } from '../chat/conversation.ts';
import type { Broker, Delivery } from './broker.ts';
import { fit, type Reply } from './fit.ts';
import { CHANNEL, senderFor, type BridgeParts } from './parts.ts';
import { Receipts, type Asked } from './receipts.ts';
import { Replies } from './replies.ts';
import { glimpseId, readRequest, type Request } from './request.ts';
import { Throttle } from './throttle.ts';
import { isSegment } from './topics.ts';

const MOST_READ_BYTES = 512_000;
const MOST_STORED_BYTES = 8000;
const CLOSE_PATIENCE_MS = 2 * SECOND;

const TOO_MANY = refused('too_many_requests', t('mqtt.tooManyRequests'));
const RETAINED = refused('retained', t('mqtt.retained'));
const ID_NEEDED = refused('id_needed', t('mqtt.idNeeded'));
const ID_REUSED = refused('id_reused', t('mqtt.idReused'));
const NOT_UNDERSTOOD = refused('not_understood', t('mqtt.notUnderstood'));
const CUT_SHORT: Outcome = {
  status: 'unknown',
  code: 'interrupted',
  summary: t('mqtt.interrupted'),
};

const keyOf = ({ client, id }: Asked): string => `${client}/${id}`;

/** Answers what comes in on the request topics. */
export class RequestHandler {
  readonly #parts: BridgeParts;
  readonly #replies: Replies;
  readonly #receipts: Receipts;
  readonly #throttle: Throttle;
  readonly #work = new InFlight();
  /** Requests with a receipt that are still running. */
  readonly #running = new Map<string, Promise<Reply>>();
  /** Sentences that the flow has yet to answer. */
  readonly #passedOn = new Map<string, (answer: Answer | Outcome) => void>();
  readonly #cancels: Cancel[];
  #floodAuditedAt = -Infinity;
  #closed = false;

  constructor(parts: BridgeParts, broker: Broker) {
    const { hub, topics, node } = (this.#parts = parts);
    this.#replies = new Replies({ broker, topics, clock: hub.clock });
    this.#receipts = new Receipts(hub.journal, topics.base);
    this.#throttle = new Throttle(hub.clock);
    broker.listen(topics.request('+', '+'), { replays: false, vital: true }, (delivery) => this.#take(delivery));
    this.#cancels = [
      hub.plans.listen(node, (plan) => this.#tellOutcome(plan)),
      hub.channels.add(node, {
        name: CHANNEL,
        private: false,
        send: (to, { text, answering }) => this.#tell(to, text, parts.flow.read(answering)),
      }),
    ];
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const cancel of this.#cancels) cancel();
    this.#replies.close();
    for (const answer of this.#passedOn.values()) answer(CUT_SHORT);
    await this.#work.drain(this.#parts.hub.clock, CLOSE_PATIENCE_MS);
  }

  #take({ levels: [client, tool = ''], payload, retained }: Delivery): void {
    // An empty payload is how a retained request is cleared.
    if (this.#closed || !isSegment(client) || payload.length === 0) return;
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

  /** Costs no parsing, no retained message and one line of audit a minute. */
  #refuseFlood(client: string, tool: string, payload: Buffer): void {
    const sender = senderFor(this.#parts, client);
    const now = this.#parts.hub.clock.steady();
    if (now - this.#floodAuditedAt > MINUTE) {
      this.#floodAuditedAt = now;
      this.#parts.answered(identityOf(sender), this.#turnAway(sender, tool, TOO_MANY));
    }
    this.#replies.send(client, glimpseId(payload), this.#parts.hub.gate.answer(sender, TOO_MANY), { brief: true });
  }

  async #answer(client: string, name: string, sender: Sender, request: Request): Promise<Reply> {
    if (request.kind === 'unusable') return this.#turnAway(sender, name, request.why);
    const { hub, node } = this.#parts;
    const button = hub.features.entities
      .filter((each) => each.platform === 'button')
      .find((each) => each.request === name);
    const tool = button?.tool.name ?? name;
    const asked = request.id === undefined ? undefined : { client, id: request.id };
    const once = (run: (asked: Asked) => Promise<Answer>): Promise<Reply> | Reply =>
      asked ? this.#once(asked, sender, tool, request, () => run(asked)) : this.#turnAway(sender, tool, ID_NEEDED);
    if (request.kind === 'say') return once((sentence) => this.#say(sentence, sender, request.text));

    const call = { door: 'mqtt', caller: sender, tool, args: request.args, origin: { node } };
    const run = async (): Promise<Answer> =>
      hub.gate.answer(sender, await (button ? button.press(call) : hub.gate.attempt(call)));
    const writes = (hub.catalogue.find(tool)?.effect ?? 'read') !== 'read';
    // What the gate will refuse gets no receipt, so that a client without rights cannot fill the journal.
    const remembered = (): boolean =>
      (asked && this.#receipts.find(asked)) !== undefined || hub.gate.tools(sender).some((each) => each.name === tool);
    return writes && remembered() ? once(run) : fit(await run(), MOST_READ_BYTES, hub.redaction);
  }

  async #once(
    asked: Asked,
    sender: Sender,
    tool: string,
    request: Request,
    run: () => Promise<Answer>,
  ): Promise<Reply> {
    const digest = createHash('sha256')
      .update(JSON.stringify([tool, request]))
      .digest('base64url');
    const receipt = this.#receipts.find(asked);
    if (receipt && receipt.digest !== digest) return this.#turnAway(sender, tool, ID_REUSED);
    const earlier = receipt?.reply ?? this.#running.get(keyOf(asked));
    if (earlier || receipt) return earlier ?? this.#parts.hub.gate.answer(sender, CUT_SHORT);
    this.#receipts.open(asked, digest);
    const running = run()
      .catch((error: unknown) => this.#turnAway(sender, tool, outcomeOfError(error)))
      .then((answer) => this.#store(asked, answer))
      .finally(() => this.#running.delete(keyOf(asked)));
    this.#running.set(keyOf(asked), running);
    return running;
  }

  async #say(asked: Asked, sender: Sender, text: string): Promise<Answer> {
    const { hub, node, flow } = this.#parts;
    const reply = await converse(hub, { door: 'mqtt', node, sender, text, spoken: true });
    if (reply) return hub.gate.answer(sender, reply);
    // A room has no language of its own, so a sentence in a language's own script is answered in that language.
    const written = LANGUAGES.find((language) => LANGUAGE_PACKS[language].sentences?.script?.test(text));
    const spoken = (outcome: Outcome): Answer =>
      toAnswer(outcome, written ?? hub.roles.languageFor(sender), hub.redaction);
    if (this.#closed || !flow.isWired() || !hub.roles.personOf(sender)) {
      this.#turnAway(sender, 'message', NOT_UNDERSTOOD);
      return spoken(NOT_UNDERSTOOD);
    }
    return new Promise((resolve) => {
      const settle = (end: Answer | Outcome): void => {
        cancel();
        this.#passedOn.delete(keyOf(asked));
        resolve(isAnswer(end) ? end : spoken(end));
      };
      const cancel = hub.clock.after(flow.answerWithinMs, () => settle(NOT_UNDERSTOOD));
      this.#passedOn.set(keyOf(asked), settle);
      flow.pass({ text, sender, requestId: asked.id });
    });
  }

  /** What a flow says to a sender: the reply to their sentence, or with none to answer, a message by itself. */
  #tell(to: string, text: string, { requestId, ...result }: ReturnType<BridgeParts['flow']['read']>): void {
    const [client, speaker] = to.split('/');
    if (!isSegment(client)) return;
    const answer: Answer = { status: 'done', ...result, summary: text };
    const asked = isSegment(requestId) ? { client, id: requestId } : undefined;
    const waiting = asked && this.#passedOn.get(keyOf(asked));
    if (waiting) return waiting(answer);
    if (asked) return this.#replies.send(client, asked.id, this.#store(asked, answer));
    const reply = fit(answer, MOST_STORED_BYTES, this.#parts.hub.redaction);
    this.#replies.send(client, undefined, { ...reply, ...(speaker !== undefined && { speaker }) });
  }

  #tellOutcome(plan: Settled): void {
    const asked = this.#receipts.waitingFor(plan.id);
    if (asked)
      this.#replies.send(
        asked.client,
        asked.id,
        this.#store(asked, this.#parts.hub.gate.answer(plan.caller, plan.outcome)),
      );
  }

  #store(asked: Asked, answer: Answer): Reply {
    const reply = fit(answer, MOST_STORED_BYTES, this.#parts.hub.redaction);
    this.#receipts.settle(asked, reply);
    return reply;
  }

  #turnAway(caller: Sender, tool: string, why: Outcome): Answer {
    const { gate } = this.#parts.hub;
    return gate.answer(caller, gate.turnAway({ door: 'mqtt', caller, tool }, why));
  }
}

const isAnswer = (end: Answer | Outcome): end is Answer => typeof end.summary === 'string';
