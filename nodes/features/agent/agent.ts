import path from 'node:path';
import type { Progress } from '../../connectors/models/messages.ts';
import { LONGEST_MESSAGE, refused, TOO_LONG, UNKNOWN_SENDER } from '../../core/gate/answers.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Flows } from '../../core/hub/flows.ts';
import { segmentFor } from '../../core/journal/files.ts';
import type { JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import type { Sender } from '../../core/people.ts';
import type { Settled } from '../../core/plans/plan.ts';
import type { Plans } from '../../core/plans/plans.ts';
import type { Caller } from '../../core/roles.ts';
import type { Cancel } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { Queues } from '../../lib/queues.ts';
import { t } from '../../locales/text.ts';
import { takeTurn, type ConversationParts, type ConversationSettings, type TurnResult } from './conversation.ts';
import { OUTCOME_MARK } from './instructions.ts';
import type { Memories } from './memory.ts';
import { Responder, type ResponderParts, type AgentResponse } from './responder.ts';
import { answerForModel, messageForModel } from './to-model.ts';
import type { UnreportedOutcome } from './unreported-outcome.ts';

export interface AgentParts extends ConversationParts, ResponderParts {
  memories: Memories;
  flows: Flows;
  tables: { 'agent-outcomes': Table<UnreportedOutcome> };
  plans: Plans;
  journal: JournalWriter;
}

export interface AgentSettings extends ConversationSettings {
  /** The node's id. */
  id: string;
  /** Names the agent's folder, and is its identity when a flow asks with no sender. */
  name: string;
  mode: 'assistant' | 'operator';
  extraTools: readonly string[];
  onlyTools: readonly string[] | undefined;
  onProgress(progress: Progress): void;
  /**
   * Called with the agent's response once one of its plans has settled, and with the `carry` of the original question.
   */
  onResumed(response: AgentResponse, carry: Record<string, unknown>): void;
}

export interface AgentQuestion {
  from: Caller;
  text: string;
  /** JSON that waits with a plan, and comes back with its outcome. */
  carry: Record<string, unknown>;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** The most messages that may wait in one conversation, counting the one that is being answered. */
const MOST_QUESTIONS = 5;
const MOST_UNREPORTED = 100;

const FROM_AN_AGENT = refused('agent_sender', t('agent.fromAnAgent'));
const BLANK = refused('bad_message', t('agent.blankMessage'));
const BUSY = refused('busy', t('agent.busy'));

/** One agent's conversations: who may talk to it, the order of their messages, and what they are told. */
class Agent {
  readonly #parts: AgentParts;
  readonly #settings: AgentSettings;
  readonly #own: Sender;
  readonly #unreported: Table<UnreportedOutcome>;
  readonly #responder: Responder;
  readonly #queues = new Queues();
  readonly #closing = new AbortController();
  readonly #cancels: Cancel[];

  constructor(parts: AgentParts, settings: AgentSettings) {
    const { id, name, mode, extraTools, onlyTools } = settings;
    this.#parts = parts;
    this.#settings = settings;
    this.#responder = new Responder(parts);
    this.#own = { channel: 'agent', id: name, kind: 'agent', via: id };
    this.#unreported = parts.tables['agent-outcomes'];
    const leftOver = [...this.#unreported.rows].filter(([, unreported]) => unreported.node === id);
    this.#cancels = [
      parts.memories.offerTo(id, (sender) => this.#folderOf(sender)),
      parts.roles.grant(id, {
        role: mode,
        extraTools,
        ...(onlyTools && { allowList: onlyTools }),
        admits: (sender) => sender.kind === 'agent' && sender.channel === 'agent' && sender.id === name,
      }),
      parts.flows.whenStarted(() => leftOver.forEach(([planId, unreported]) => this.#resume(planId, unreported))),
      parts.plans.listen(id, (plan) => this.#settled(plan)),
    ];
  }

  /** Rejects, with an audited refusal, only when the sender may not talk to an agent at all. */
  async ask({ from, text, carry, onProgress }: AgentQuestion): Promise<AgentResponse> {
    const sender = this.#actingFor(from);
    const folder = this.#folderOf(sender);
    if (text.trim() === '') return this.refuse(from, BLANK);
    if (text.length > LONGEST_MESSAGE) return this.refuse(from, TOO_LONG);
    if (this.#queues.length(folder) >= MOST_QUESTIONS) return this.refuse(from, BUSY);
    const screened = messageForModel(text, this.#parts).replaceAll(OUTCOME_MARK, '(outcome)');
    const result = await this.#queues.add(folder, () =>
      this.#turn({ sender, text: screened, carry, readOnly: false, onProgress }),
    );
    return this.#responder.respond(sender, result);
  }

  /** Answers a message that never reaches the model. Throws for a sender whom `ask` would reject. */
  refuse(from: Caller, outcome: Outcome): AgentResponse {
    const sender = this.#actingFor(from);
    const { gate } = this.#parts;
    const answer = gate.answer(sender, gate.recordRefusal({ door: 'agent', caller: sender, tool: 'message' }, outcome));
    const summary = this.#responder.summaryFor(sender, { tool: 'message', answer, cause: outcome.summary });
    return { sender, answer: { ...answer, summary } };
  }

  /** Ends the turns in progress. An outcome that was not yet told is told after the next start. */
  close(): void {
    this.#closing.abort();
    for (const cancel of this.#cancels) cancel();
  }

  /**
   * The sender as an agent, whose grant replaces that of their door. A listed person's own role still applies. An unlisted
   * device or another agent is limited only by its grant, and so is refused: it could gain rights.
   */
  #actingFor(from: Caller): Sender {
    const { roles, gate } = this.#parts;
    if (from === 'flow') return { ...this.#own };
    if (from.kind !== 'agent' && roles.resolve(from)?.person)
      return { channel: from.channel, id: from.id, kind: 'agent', via: this.#settings.id };
    const outcome = from.kind === 'agent' ? FROM_AN_AGENT : UNKNOWN_SENDER;
    gate.recordRefusal({ door: 'agent', caller: from, tool: 'message' }, outcome);
    throw new Refusal(outcome.code ?? 'refused', outcome.summary);
  }

  #folderOf(sender: Sender): string {
    const person = this.#parts.roles.personOf(sender);
    const below = person ? ['people', segmentFor(person.name)] : ['flow'];
    return path.join(this.#parts.folder, 'agents', segmentFor(this.#settings.name), ...below);
  }

  #turn(
    turn: Pick<AgentQuestion, 'text' | 'carry' | 'onProgress'> & { sender: Sender; readOnly: boolean },
  ): Promise<TurnResult> {
    const { sender, text, carry, readOnly } = turn;
    return takeTurn(this.#parts, this.#settings, {
      sender,
      folder: this.#folderOf(sender),
      text,
      origin: { node: this.#settings.id, carry },
      readOnly,
      signal: this.#closing.signal,
      onProgress: (progress) => {
        this.#settings.onProgress(progress);
        // A stream would show a family member text that a fixed phrase may still replace.
        if (!this.#parts.roles.familyMember(sender)) turn.onProgress?.(progress);
      },
    });
  }

  #settled(plan: Settled): void {
    // They have just been asked about the plan that replaced it.
    if (plan.caller === 'flow' || plan.outcome.code === 'replaced') return;
    const { gate, redaction } = this.#parts;
    const { tool, caller: sender } = plan;
    const whole = gate.answer(sender, plan.outcome);
    const text = `${OUTCOME_MARK} ${tool}: ${answerForModel(whole, redaction, this.#settings.limits.bytes / 8)}`;
    // The first item is enough for a family phrase to name the title.
    const answer = { ...whole, data: Array.isArray(whole.data) ? whole.data.slice(0, 1) : undefined };
    const unreported: UnreportedOutcome = {
      node: this.#settings.id,
      sender,
      tool,
      answer,
      cause: redaction.translations(plan.outcome.summary),
      text,
      carry: plan.origin?.carry ?? {},
    };
    const oldest = [...this.#unreported.rows.keys()].slice(0, -MOST_UNREPORTED);
    // A model can take minutes, and a restart meanwhile must not lose the outcome.
    this.#parts.journal.commitOrDefer(
      this.#unreported.put(plan.id, unreported),
      ...oldest.map((key) => this.#unreported.drop(key)),
    );
    this.#resume(plan.id, unreported);
  }

  #resume(planId: string, unreported: UnreportedOutcome): void {
    const { roles, journal, report } = this.#parts;
    const { sender, answer, text, carry } = unreported;
    // Otherwise a model could ask again after each denial or expiry, for ever.
    const readOnly = answer.status === 'denied' || answer.status === 'expired';
    this.#queues
      .add(this.#folderOf(sender), async () => {
        const result = roles.resolve(sender) ? await this.#turn({ sender, text, carry, readOnly }) : {};
        if (this.#closing.signal.aborted) return;
        journal.commitOrDefer(this.#unreported.drop(planId));
        this.#settings.onResumed(
          structuredClone(this.#responder.respond(sender, result, unreported)),
          structuredClone(carry),
        );
      })
      .catch(report);
  }
}

export const openAgent = (parts: AgentParts, settings: AgentSettings): Agent => new Agent(parts, settings);
