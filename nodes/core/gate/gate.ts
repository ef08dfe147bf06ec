import { randomBytes } from 'node:crypto';
import type * as Type from '@sinclair/typebox';
import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { InFlight, type Clock } from '../../lib/clock.ts';
import { letTimersRun } from '../../lib/slices.ts';
import { plain } from '../../lib/plain.ts';
import type { Language } from '../../locales/languages.ts';
import { sentences, t } from '../../locales/text.ts';
import type { Audit } from '../audit/audit.ts';
import { Recorder } from '../audit/recorder.ts';
import { hubClosed, type Journal } from '../journal/journal.ts';
import { dataOf, type Draft } from '../plans/draft.ts';
import { STANDING_RULE, type Origin, type Plan } from '../plans/plan.ts';
import type { Plans } from '../plans/plans.ts';
import { planRepeatedBy } from '../plans/repeats.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Caller, Principal, Roles } from '../roles.ts';
import { contextOf, mayUse } from './access.ts';
import { outcomeOfError, refused, toAnswer, UNKNOWN_SENDER, waitingFor } from './answers.ts';
import { CallLimiter } from './call-limiter.ts';
import type { Catalogue } from './catalogue.ts';
import type { Answer, Outcome } from './outcome.ts';
import { StandingRules } from './standing-rules.ts';
import { recoverPlan, runPlan } from './stored-plans.ts';
import {
  isOffered,
  needsApproval,
  type Callable,
  type Effect,
  type ListChoice,
  type Tool,
  type WriteTool,
} from './tool.ts';

export interface Call {
  /** `flow` for our action nodes; otherwise the kind of door, for the audit. */
  door: string;
  caller: Caller;
  tool: string;
  args: unknown;
  within?: readonly unknown[] | undefined;
  choices?: readonly ListChoice[] | undefined;
  origin?: Origin | undefined;
  /** How long a plan waits, in place of the hub's time. */
  approvalTtlMs?: number | undefined;
  /** A new plan ends those that this caller has waiting at the origin node. */
  replace?: boolean | undefined;
  /** Set in the editor on the origin node: how many entries a day it may remove without asking. */
  dailyCap?: number | undefined;
  /** A write stops after planning and answers with the gate's decision. Nothing is run, stored or audited. */
  rehearsal?: boolean | undefined;
}

export type TypedCall<Schema extends Type.TObject> = Omit<Call, 'tool' | 'args'> & {
  args: NoInfer<Type.Static<Schema>>;
};

export interface GateParts {
  catalogue: Catalogue;
  roles: Roles;
  plans: Plans;
  audit: Audit;
  journal: Journal;
  redaction: Redaction;
  clock: Clock;
  report: Report;
  approvalTtlMs: number;
  /** Stores a pending plan and sends each approver a code. */
  ask(plan: Plan): void;
}

interface Authorized {
  tool: Tool;
  principal: Principal;
}

/** Storing such a plan and passing it on would together hold up the event loop. */
const LARGE_PLAN_ITEMS = 200;
/** Node-RED gives a node 15 seconds to close. */
const LONGEST_CLOSE_MS = 10_000;

const effectOf = (tool: WriteTool, draft: Draft): Effect => (draft.needsOwner ? 'irreversible' : tool.effect);

const hasStandingRule = ({ caller, origin, dailyCap }: Call): boolean =>
  caller === 'flow' && origin !== undefined && Boolean(dailyCap);

/** The one way to a tool: identify, allow, validate, plan, ask where needed, run and record. */
export class Gate {
  /** A call was refused, or failed, before it reached its tool. */
  readonly endedEarly: Broadcast<{ call: Call; outcome: Outcome }>;
  readonly standingRules: StandingRules;
  readonly #parts: GateParts;
  readonly #recorder: Recorder;
  readonly #inFlight = new InFlight();
  readonly #limiter = new CallLimiter();
  #closed = false;

  constructor(parts: GateParts) {
    this.#parts = parts;
    this.endedEarly = new Broadcast(parts.report);
    this.standingRules = new StandingRules(parts);
    this.#recorder = new Recorder(parts);
    parts.plans.changed.listen((plan) => {
      if (plan.outcome) this.#recorder.record(plan, plan.outcome, plan.by);
    });
  }

  /** The tools that this caller may call. */
  tools(caller: Caller): Tool[] {
    const principal = this.#parts.roles.resolve(caller);
    return this.#parts.catalogue.listed().filter((tool) => principal?.may(tool) && isOffered(tool, caller));
  }

  /** For a door, which knows a tool only by its name. Never rejects. */
  async call(call: Call): Promise<Answer> {
    return this.answer(call.caller, await this.attempt(call));
  }

  /** For the pack's own calls, whose arguments and data are typed. Never rejects. */
  run<Schema extends Type.TObject, Data>(
    tool: Callable<Schema, Data>,
    call: TypedCall<Schema>,
  ): Promise<Outcome<Data>> {
    return this.attempt({ ...call, tool: tool.name }) as Promise<Outcome<Data>>;
  }

  /** As `call`, but not yet rendered or redacted. */
  async attempt(call: Call): Promise<Outcome> {
    if (this.#closed) return this.#endEarly(call, outcomeOfError(hubClosed()));
    const reads = this.#parts.catalogue.find(call.tool)?.effect === 'read';
    const work = this.#limiter
      .admit(call, async () => {
        const authorized = await this.#authorize(call);
        return 'tool' in authorized
          ? this.#decide(call, authorized).catch(outcomeOfError)
          : this.#endEarly(call, authorized);
      })
      .catch((error: unknown) => this.#endEarly(call, outcomeOfError(error)))
      .then((outcome) => {
        if (!call.rehearsal) this.#recorder.answered(call, outcome, reads);
        return outcome;
      });
    return reads ? work : this.#inFlight.track(work);
  }

  /** Audits a refusal that a door made by itself. */
  recordRefusal(call: Pick<Call, 'door' | 'caller' | 'tool'>, outcome: Outcome): Outcome {
    this.#recorder.record({ ...call, args: undefined }, outcome);
    return outcome;
  }

  /** Audits what the hub did later on the strength of an earlier call, such as an approved erasure that fell due. */
  recordFollowUp(call: Pick<Call, 'door' | 'tool' | 'args'>, outcome: Outcome, by?: string): void {
    this.#recorder.record({ ...call, caller: 'flow' }, outcome, by);
  }

  /** Redacted, and in the caller's language unless the outcome names another. */
  answer(caller: Caller, outcome: Outcome & { language?: Language }): Answer {
    return toAnswer(outcome, outcome.language ?? this.#parts.roles.languageFor(caller), this.#parts.redaction);
  }

  /** Whether an approver may leave some of a plan's items out. */
  canLeaveOut({ tool: name, draft }: Plan): boolean {
    const tool = this.#parts.catalogue.find(name);
    return tool?.effect !== 'read' && tool?.leaveOut !== undefined && draft.items !== undefined;
  }

  /** Runs a plan that has just left `pending`, with the rights that its requester has now. Never rejects. */
  carryOut(plan: Plan): Promise<Outcome> {
    return this.#inFlight.track(runPlan(plan, this.#parts));
  }

  /** Settles plans that a crash left running. They are never run again. */
  async recover(plans: readonly Plan[]): Promise<void> {
    for (const plan of plans) {
      if (!this.#closed) await this.#inFlight.track(recoverPlan(plan, this.#parts));
    }
  }

  assertOpen(): void {
    if (this.#closed) throw hubClosed();
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#inFlight.drain(this.#parts.clock, LONGEST_CLOSE_MS);
  }

  #endEarly(call: Call, outcome: Outcome): Outcome {
    this.endedEarly.send({ call, outcome });
    return outcome;
  }

  /** Everything that comes before the tool: who asks, whether they may, and whether it could be recorded. */
  async #authorize(call: Call): Promise<Authorized | Outcome> {
    const { roles, catalogue, journal, audit } = this.#parts;
    const principal = roles.resolve(call.caller);
    if (!principal) return UNKNOWN_SENDER;
    const tool = catalogue.find(call.tool);
    if (!tool || !isOffered(tool, call.caller) || (tool.internal && call.door !== 'flow')) {
      const name = /^[\w.-]{1,64}$/.test(call.tool) ? call.tool : plain(call.tool, 60);
      return refused('unknown_tool', t('core.unknownTool', { name }));
    }
    if (!mayUse(principal, tool, catalogue)) {
      const who = plain(principal.person?.name ?? principal.identity, 60);
      return refused('not_allowed', t('core.notAllowed', { who, tool: tool.name }));
    }
    await catalogue.validate(tool, call.args);
    if (tool.effect !== 'read' && !tool.alwaysAvailable) {
      journal.commit();
      if (!audit.flush()) {
        return refused('state_unwritable', t('core.auditUnwritable'));
      }
    }
    return { tool, principal };
  }

  async #decide(call: Call, { tool, principal }: Authorized): Promise<Outcome> {
    const { within = [], choices = [] } = call;
    const context = { ...contextOf(call, principal), within, choices, hasStandingRule: hasStandingRule(call) };
    if (tool.effect === 'read') return tool.run(call.args, context);
    const draft = await tool.plan(call.args, context);
    if (!('work' in draft)) return draft;
    const asks = needsApproval(effectOf(tool, draft), principal.kind);
    if (call.rehearsal)
      return { status: 'done', code: 'rehearsed', summary: draft.action, data: { decision: asks ? 'ask' : 'run' } };
    return asks ? this.#propose(call, tool, draft) : tool.run(draft.work, context);
  }

  async #propose(call: Call, tool: WriteTool, draft: Draft): Promise<Outcome> {
    const { clock, plans, redaction, approvalTtlMs } = this.#parts;
    const createdAt = clock.now();
    const plan: Plan = {
      id: `p-${randomBytes(6).toString('hex')}`,
      tool: tool.name,
      effect: effectOf(tool, draft),
      door: call.door,
      caller: call.caller,
      args: redaction.args(call.args),
      origin: call.origin,
      createdAt,
      expiresAt: createdAt + (call.approvalTtlMs ?? approvalTtlMs),
      state: 'pending',
      draft,
      codes: [],
    };
    if (hasStandingRule(call) && draft.standingCount !== undefined) {
      const spent = this.standingRules.spend(call.origin?.node ?? '', draft.standingCount, call.dailyCap ?? 0);
      if (spent) {
        const running: Plan = { ...plan, state: 'running', origin: undefined, by: STANDING_RULE };
        plans.open(running, spent);
        return this.carryOut(running);
      }
    }
    const waiting = planRepeatedBy(plan, plans.pending()) ?? plan;
    if (waiting === plan) this.#parts.ask(plan);
    if (call.replace) plans.replaceWith(waiting);
    if ((draft.items?.length ?? 0) > LARGE_PLAN_ITEMS) await letTimersRun();
    const summary = sentences(...(draft.warnings ?? []), waitingFor(draft.action), ...(draft.notes ?? []));
    return { status: 'pending', summary, planId: waiting.id, data: dataOf(draft), skipped: draft.skipped ?? [] };
  }
}
