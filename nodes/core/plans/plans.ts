import { Broadcast, type Report } from '../../lib/broadcast.ts';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { DAY, MINUTE } from '../../lib/units.ts';
import { t } from '../../locales/text.ts';
import type { Outcome } from '../gate/outcome.ts';
import type { Flows } from '../hub/flows.ts';
import type { Change, JournalWriter } from '../journal/journal.ts';
import type { Markers } from '../journal/markers.ts';
import type { Table } from '../journal/table.ts';
import { dataOf } from './draft.ts';
import { requesterOf, withoutCodes, type Plan, type Settled } from './plan.ts';
import { withoutLinks } from './secrets.ts';

const MOST_PENDING = 100;
const MOST_PENDING_EACH = 20;
const MOST_SETTLED = 200;
const KEEP_SETTLED_MS = 30 * DAY;

const RESTORED = t('approvals.restored');

interface PlansParts {
  journal: JournalWriter;
  tables: { plans: Table<Plan> };
  markers: Markers;
  flows: Flows;
  clock: Clock;
  report: Report;
}

/** Plans as records in the journal: their states, their expiry, and getting each outcome to the node that asked. */
export class Plans {
  /** A plan was made, or its state changed. */
  readonly changed: Broadcast<Plan>;
  readonly #journal: JournalWriter;
  readonly #flows: Flows;
  readonly #table: Table<Plan>;
  readonly #markers: Markers;
  readonly #clock: Clock;
  readonly #report: Report;
  readonly #listeners = new Map<string, (plan: Settled) => void>();
  readonly #timers = new Map<string, Cancel>();
  #closed = false;

  constructor(parts: PlansParts) {
    this.#journal = parts.journal;
    this.#table = parts.tables.plans;
    this.#flows = parts.flows;
    this.#markers = parts.markers;
    this.#clock = parts.clock;
    this.#report = parts.report;
    this.changed = new Broadcast(parts.report);
    this.#checkMarkers();
    for (const plan of this.inState('pending'))
      this.#timers.set(
        plan.id,
        parts.flows.whenStarted(() => this.#scheduleExpiry(plan)),
      );
  }

  inState(state: Plan['state']): Plan[] {
    return [...this.#table.rows.values()].filter((plan) => plan.state === state);
  }

  /** The plans that can still be approved. A timer is not trusted alone, since the wall clock may have jumped. */
  pending(): Plan[] {
    const now = this.#clock.now();
    for (const plan of this.inState('pending')) {
      if (now >= plan.expiresAt || now < plan.createdAt - MINUTE) this.#expire(plan.id);
    }
    return this.inState('pending');
  }

  /** In every state. */
  all(): Plan[] {
    this.pending();
    return [...this.#table.rows.values()];
  }

  find(id: string): Plan | undefined {
    this.pending();
    return this.#table.rows.get(id);
  }

  /** Stores a new plan, pending or already running. */
  open(plan: Plan, ...alongside: Change[]): void {
    const pending = this.pending();
    const own = pending.filter((other) => requesterOf(other) === requesterOf(plan));
    if (plan.state === 'pending' && (pending.length >= MOST_PENDING || own.length >= MOST_PENDING_EACH)) {
      throw new Refusal('too_many_plans', t('approvals.tooManyPlans'));
    }
    this.#store(plan, ...alongside, ...this.#outdated());
    if (plan.state === 'pending') this.#scheduleExpiry(plan);
    this.changed.send(plan);
  }

  replaceCodes(plan: Plan, codes: Plan['codes'], ...alongside: Change[]): void {
    this.#store({ ...plan, codes }, ...alongside);
  }

  /** Moves a pending plan to `running`, on disk. Of all who try, only the first gets the plan. */
  begin(id: string, by: string, leftOut?: number[]): Plan | undefined {
    const plan = this.find(id);
    if (plan?.state !== 'pending') return undefined;
    const running: Plan = { ...withoutCodes(plan), state: 'running', by, leftOut };
    this.#store(running);
    this.#cancelExpiry(id);
    this.changed.send(running);
    return running;
  }

  /**
   * Ends a pending plan. If the disk refuses, it comes back at the next restart, so this throws rather than let the
   * person believe that the denial is safe.
   */
  deny(id: string, outcome: Outcome, by: string): void {
    this.settle(id, outcome, by);
    this.#journal.commit();
  }

  /** Ends a plan once. After close it does nothing, and the next start settles what is still running. */
  settle(id: string, result: Outcome, by?: string): void {
    const plan = this.#table.rows.get(id);
    if (!plan || plan.state === 'settled' || this.#closed) return;
    const outcome = { ...result, data: result.data ?? dataOf(plan.draft), planId: id };
    const draft = { action: plan.draft.action, usesBin: plan.draft.usesBin, work: null };
    const settled: Settled = {
      ...withoutCodes(plan),
      state: 'settled',
      draft,
      marker: undefined,
      by: by ?? plan.by,
      outcome,
    };
    this.#markers.remove(plan.marker);
    this.#cancelExpiry(id);
    this.#deliver(settled);
    this.changed.send(settled);
  }

  /** Ends the other pending plans that the same caller made at the same node. */
  replaceWith({ id, origin, caller }: Plan): void {
    for (const plan of this.pending()) {
      if (plan.id === id || plan.origin?.node !== origin?.node || requesterOf(plan) !== requesterOf({ caller, origin }))
        continue;
      const summary = t('approvals.replaced', { action: plan.draft.action });
      this.settle(plan.id, { status: 'expired', code: 'replaced', summary });
    }
  }

  hasListener(node: string | undefined): boolean {
    return node !== undefined && this.#listeners.has(node);
  }

  /**
   * The listener gets each of the node's plans as it settles, and those that settled while the node was not running.
   */
  listen(node: string, listener: (plan: Settled) => void): Cancel {
    this.#listeners.set(node, listener);
    const cancel = this.#flows.whenStarted(() => {
      const held = this.inState('settled').filter((plan) => plan.undelivered && plan.origin?.node === node);
      if (!this.#closed) for (const plan of held) this.#deliver(plan as Settled);
    });
    return () => {
      cancel();
      if (this.#listeners.get(node) === listener) this.#listeners.delete(node);
    };
  }

  close(): void {
    this.#closed = true;
    for (const id of this.#timers.keys()) this.#cancelExpiry(id);
  }

  /** Commits a plan. Its old marker goes, so that an earlier copy of the journal has no code that works. */
  #store(plan: Plan, ...alongside: Change[]): void {
    const marker = plan.state === 'pending' ? this.#markers.create() : undefined;
    try {
      this.#journal.commit(this.#table.put(plan.id, { ...plan, marker }), ...alongside);
    } catch (error) {
      this.#markers.remove(marker);
      throw error;
    }
    this.#markers.remove(plan.marker);
  }

  /** Takes the codes from restored plans, and gives a marker to those that release 0.1.0 left waiting. */
  #checkMarkers(): void {
    const isRestored = ({ marker, restored }: Plan): boolean =>
      marker ? !this.#markers.isOriginal(marker) : (restored ?? this.#markers.upgraded);
    for (const plan of this.inState('pending').filter(isRestored)) {
      const draft = plan.restored
        ? plan.draft
        : { ...plan.draft, warnings: [RESTORED, ...(plan.draft.warnings ?? [])] };
      this.#journal.commitOrDefer(
        this.#table.put(plan.id, { ...plan, draft, codes: [], marker: undefined, restored: true }),
      );
    }
    if (this.#journal.trouble) return;
    try {
      const unmarked = this.inState('pending').filter(({ marker, restored }) => !marker && !restored);
      for (const plan of unmarked) this.#store(plan);
      if (unmarked.length > 0) this.#markers.markUpgraded();
      this.#markers.removeAllBut(this.inState('pending').map(({ marker }) => marker));
    } catch (error) {
      this.#report(error);
    }
  }

  /** Stores the outcome before it hands it to the node, so that a crash cannot deliver an approval twice. */
  #deliver(plan: Settled): void {
    const listener = plan.origin && this.#listeners.get(plan.origin.node);
    const undelivered = plan.origin !== undefined && !listener;
    const slim = { ...plan, origin: undefined, outcome: { ...plan.outcome, data: undefined } };
    this.#journal.commitOrDefer(
      this.#table.put(plan.id, withoutLinks({ ...(undelivered ? plan : slim), undelivered })),
    );
    try {
      listener?.(plan);
    } catch (error) {
      this.#report(error);
    }
  }

  #expire(id: string): void {
    const plan = this.#table.rows.get(id);
    if (plan?.state !== 'pending') return;
    const summary = t('approvals.expired', { action: plan.draft.action });
    this.settle(id, { status: 'expired', code: 'expired', summary });
  }

  #scheduleExpiry(plan: Plan): void {
    const left = Math.min(plan.expiresAt - this.#clock.now(), plan.expiresAt - plan.createdAt);
    this.#timers.set(
      plan.id,
      this.#clock.after(Math.max(left, 0), () => this.#expire(plan.id)),
    );
  }

  #cancelExpiry(id: string): void {
    this.#timers.get(id)?.();
    this.#timers.delete(id);
  }

  #outdated(): Change[] {
    const settled = this.inState('settled');
    const oldest = this.#clock.now() - KEEP_SETTLED_MS;
    return settled
      .filter((plan, index) => plan.createdAt < oldest || (!plan.undelivered && index < settled.length - MOST_SETTLED))
      .map((plan) => this.#table.drop(plan.id));
  }
}
