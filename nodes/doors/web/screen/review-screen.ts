import { formatDuration } from '../../../lib/units.ts';
import { t, type Text } from '../../../locales/text.ts';
import type { PlanState, ShownPlan } from '../review-api.ts';
import { make, setText } from './dom.ts';
import { ItemList } from './item-list.ts';
import type { Say } from './item-row.ts';

export interface ActionReply {
  status: string;
  summary: string;
}

/** Each rejects with a sentence to show. */
export interface ReviewServer {
  state(): Promise<PlanState>;
  decide(approve: boolean, leftOut: number[]): Promise<ActionReply>;
  keep(position: number): Promise<ActionReply>;
  undo(): Promise<ActionReply>;
}

export interface ScreenOptions {
  say: Say;
  server: ReviewServer;
  /** A `viewer` only looks, and an `approver` answers but cannot keep or undo. */
  rights: 'viewer' | 'approver' | 'owner';
  onChange?: () => void;
  /** Moves the screen to where it has more room. */
  enlarge?: () => void;
}

const ENDINGS: Record<string, Text> = {
  done: t('review.approved'),
  partial: t('review.approved'),
  denied: t('review.denied'),
  expired: t('review.expired'),
};

function headOf({ question, warnings, details, asker, flow, downloaders, hub }: ShownPlan, say: Say): HTMLElement {
  const origin = [
    say(flow === null ? t('review.askedBy', { asker }) : t('review.askedByIn', { asker, flow })),
    downloaders.length > 0 ? `${downloaders.join(', ')} (${hub})` : hub,
  ];
  return make(
    'header',
    {},
    make('h2', {}, say(question)),
    make('p', { className: 'steward-aside' }, origin.join(' · ')),
    ...warnings.map((warning) => make('p', { className: 'steward-warning' }, say(t('approvals.warning', { warning })))),
    details.length > 0 && make('p', { className: 'steward-details' }, details.join('\n')),
  );
}

/** One plan, from its question to its outcome and undo. Its two buttons stay where they are throughout. */
export class ReviewScreen {
  readonly element: HTMLElement;
  readonly plan: ShownPlan;
  readonly #options: ScreenOptions;
  readonly #items: ItemList;
  readonly #totals = make('p', { className: 'steward-totals', ariaLive: 'polite' });
  readonly #timeLeft = make('span', { className: 'steward-countdown' });
  readonly #outcome = make('p', { className: 'steward-outcome', role: 'status', tabIndex: -1 });
  readonly #progress: HTMLProgressElement;
  readonly #approve = make('button', { type: 'button', className: 'steward-approve' });
  readonly #deny: HTMLButtonElement;
  readonly #undo: HTMLButtonElement;
  readonly #seeAll = make('button', { type: 'button', className: 'steward-see-all' });
  #state: PlanState;
  #deadline: number;
  #isWorking = false;
  /** What came of the last action, where the plan's outcome does not tell. */
  #message = '';

  constructor(plan: ShownPlan, options: ScreenOptions) {
    const { say, server, rights } = options;
    this.plan = this.#state = plan;
    this.#deadline = Date.now() + plan.expiresInMs;
    this.#options = options;
    this.#items = new ItemList(plan, {
      say,
      mayAnswer: rights !== 'viewer',
      keep: rights === 'owner' ? (position) => this.#keep(position) : undefined,
      onChange: () => this.#draw(),
    });
    this.#progress = make('progress', { ariaLabel: say(t('review.working')) });
    this.#deny = make('button', { type: 'button' }, say(t('web.deny')));
    this.#undo = make('button', { type: 'button' }, say(t('review.undo')));
    this.#seeAll.append(say(t('review.seeAll', { n: plan.items.length })));
    this.#seeAll.addEventListener('click', () => options.enlarge?.());
    this.#onClick(this.#approve, () => server.decide(true, this.#items.leftOut()));
    this.#onClick(this.#deny, () => server.decide(false, []));
    this.#onClick(this.#undo, () => server.undo());
    const notes = [...plan.notes, ...(plan.leftOut ? [plan.leftOut] : [])].map((note) => make('p', {}, say(note)));
    const answers =
      rights === 'viewer'
        ? make('p', { className: 'steward-aside' }, say(t('editor.mayNotApprove')))
        : make('div', { className: 'steward-answers' }, this.#deny, this.#undo, this.#approve);
    this.element = make(
      'section',
      { className: 'steward-plan', ariaLabel: say(plan.question) },
      make(
        'div',
        { className: 'steward-scroll' },
        headOf(plan, say),
        make('div', { className: 'steward-notes' }, ...notes),
        this.#items.element,
      ),
      make(
        'footer',
        {},
        this.#progress,
        this.#outcome,
        make('div', { className: 'steward-sums' }, this.#seeAll, this.#totals, this.#timeLeft),
        answers,
      ),
    );
    this.element.dataset.plan = plan.id;
    this.#draw();
  }

  get state(): PlanState {
    return this.#state;
  }

  /** Asks the server what has become of the plan. Never rejects. */
  async refresh(): Promise<void> {
    const state = await this.#options.server.state().catch(() => undefined);
    // An answer from before the plan settled may come late.
    if (!state || (this.#state.outcome && !state.outcome)) return;
    if (state.state !== this.#state.state && !this.#isWorking) this.#message = '';
    this.#state = state;
    this.#deadline = Date.now() + state.expiresInMs;
    this.#draw();
  }

  /** Call it every second. */
  tick(): void {
    const leftMs = Math.max(0, this.#deadline - Date.now());
    const isWaiting = this.#state.state === 'pending' && !this.#isWorking;
    // Rounded up to the minute, so that a plan of two days does not start at "48 hours".
    const time = formatDuration(leftMs < 120_000 ? leftMs : Math.ceil(leftMs / 60_000) * 60_000);
    setText(this.#timeLeft, isWaiting ? this.#options.say(t('editor.timeLeft', { time })) : '');
  }

  #onClick(button: HTMLButtonElement, action: () => Promise<ActionReply>): void {
    button.addEventListener('click', ({ detail }) => {
      // The first click of a double click may have been meant for what was here before.
      if (detail <= 1) void this.#act(action);
    });
  }

  async #act(action: () => Promise<ActionReply>): Promise<void> {
    const wasPending = this.#state.state === 'pending';
    this.#isWorking = true;
    this.#message = '';
    this.#draw();
    this.#outcome.focus({ preventScroll: true });
    const { summary } = await action().catch(failureOf);
    await this.refresh();
    this.#isWorking = false;
    this.#message = wasPending && this.#state.state !== 'pending' ? '' : summary;
    this.#draw();
  }

  async #keep(position: number): Promise<boolean> {
    const { status, summary } = await this.#options.server.keep(position).catch(failureOf);
    this.#message = status === 'done' ? '' : summary;
    this.#draw();
    return status === 'done';
  }

  #outcomeText(isWorking: boolean): string {
    const { say } = this.#options;
    const { outcome, undoable } = this.#state;
    if (isWorking) return say(t('review.working'));
    if (this.#message || !outcome) return this.#message;
    return undoable === 0 ? `${say(outcome.summary)}\n${say(t('review.nothingToUndo'))}` : say(outcome.summary);
  }

  #draw(): void {
    const { say, rights, onChange } = this.#options;
    const { state, outcome, undoable = 0 } = this.#state;
    const isWorking = this.#isWorking || state === 'running';
    const isOpen = state === 'pending' && !isWorking;
    const { items, canLeaveOut } = this.plan;
    const ticked = items.length - this.#items.leftOut().length;
    const question = ticked < items.length ? t('review.approveSome', { n: ticked }) : t('web.approve');
    this.#items.setLocked(!isOpen);
    this.element.dataset.status = outcome?.status ?? state;
    this.#seeAll.hidden = !isOpen || items.length === 0;
    this.#progress.hidden = !isWorking;
    setText(this.#outcome, this.#outcomeText(isWorking));
    setText(this.#totals, isOpen && canLeaveOut ? say(this.#items.totals()) : '');
    setText(this.#approve, say(outcome ? (ENDINGS[outcome.status] ?? t('review.notDone')) : question));
    this.#approve.disabled = !isOpen || (ticked === 0 && items.length > 0);
    this.#deny.disabled = !isOpen;
    this.#undo.disabled = isWorking;
    this.#undo.hidden = undoable === 0 || rights !== 'owner';
    this.#deny.hidden = !this.#undo.hidden;
    this.tick();
    onChange?.();
  }
}

const failureOf = (error: unknown): ActionReply => ({ status: 'failed', summary: (error as Error).message });
