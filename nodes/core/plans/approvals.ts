import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { iso, type Clock } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { lines, render, t, type Language } from '../../locales/text.ts';
import { outcomeOfError, refused, toAnswer } from '../gate/answers.ts';
import type { Gate } from '../gate/gate.ts';
import type { Answer, Outcome } from '../gate/outcome.ts';
import type { Channels } from '../notices/channels.ts';
import { identityOf, type Person, type Sender } from '../people.ts';
import type { Redaction } from '../redaction/redaction.ts';
import { askedBy, mayApprove, takesYes } from './approvers.ts';
import { CodeStore, type CodeStoreParts, type IssuedCode, type OpenedLink } from './code-store.ts';
import { checkPositions, readPositions, splitAtExcept } from './leaving-out.ts';
import type { Plan } from './plan.ts';
import { answerByCode, previewOf, renderPrompt } from './prompt.ts';

export interface ApprovalParts extends CodeStoreParts {
  gate: Gate;
  channels: Channels;
  redaction: Redaction;
  report: Report;
  clock: Clock;
  /** The review page as a phone reaches it. A token follows it. */
  reviewUrl?: string | undefined;
}

/** The numbers that somebody typed after "except", or the positions that they left unticked. */
type LeftOut = string | readonly number[];

const NOT_PENDING = refused('not_pending', t('approvals.notPending'));

const NOT_A_PERSON = refused('not_an_approver', t('approvals.notAnApprover'));

/** How people answer plans: by code, by a plain yes, by a link's token, or in the editor. No tool leads here. */
export class Approvals {
  /** Sent when an approver with an email gets a token. The token is as private as their code. */
  readonly tokenIssued: Broadcast<{ plan: Plan; person: Person; token: string }>;
  readonly #parts: ApprovalParts;
  readonly #codes: CodeStore;

  constructor(parts: ApprovalParts) {
    this.#parts = parts;
    this.tokenIssued = new Broadcast(parts.report);
    this.#codes = new CodeStore(parts);
  }

  /** Stores the plan, and only then sends each approver their own code. */
  ask(plan: Plan): void {
    this.#send(plan, this.#codes.open(plan));
  }

  /** Asks again, with new codes and links, about the plans that came back with a backup. */
  askAboutRestored(plansAtStart: readonly Plan[]): void {
    for (const { id } of plansAtStart.filter(({ restored, marker }) => restored && !marker)) {
      const plan = this.#parts.plans.find(id);
      if (plan?.state === 'pending') this.#send(plan, this.#codes.renewAll(plan));
    }
  }

  /** Sends a person the prompts that wait for them, with new codes in place of the old. Returns how many. */
  remind(sender: Sender): number {
    const person = this.#personOf(sender);
    const waiting = this.#waitingFor(person);
    if (!person) return 0;
    for (const plan of waiting) this.#prompt(plan, this.#codes.renew(plan, person));
    return waiting.length;
  }

  /** `/confirm <code>`, with or without `except 2 5`. Resolves with the plan's outcome, and never rejects. */
  async confirm(door: string, sender: Sender, text: string): Promise<Outcome> {
    const { code, except } = splitAtExcept(text);
    const person = this.#personOf(sender);
    const plan = person && this.#codes.planForCode(person, code);
    if (plan) return this.#approve(plan.id, identityOf(sender), except);
    return this.#parts.gate.recordRefusal(
      { door, caller: sender, tool: '/confirm' },
      person ? this.#wrongCode(person) : NOT_A_PERSON,
    );
  }

  /** `/abort`, with a code or a plan's id. With neither, it denies all that this sender asked for or may approve. */
  abort(door: string, sender: Sender, which = ''): Outcome {
    const { plans, roles, gate } = this.#parts;
    const person = this.#personOf(sender);
    const mine = plans.pending().filter((plan) => askedBy(plan, sender) || (person && mayApprove(person, plan, roles)));
    const coded = person && this.#codes.planForCode(person, which);
    const chosen = mine.filter((plan) => which === '' || plan.id === which || plan.id === coded?.id);
    if (chosen.length > 0) return this.#deny(chosen, identityOf(sender));
    const nothing = refused('not_pending', t('approvals.nothingWaiting'));
    // A guess costs a try here too, or this would be a free way to test codes.
    const outcome = which === '' ? nothing : person ? this.#wrongCode(person) : NOT_PENDING;
    return gate.recordRefusal({ door, caller: sender, tool: '/abort' }, outcome);
  }

  /** A plain yes or no. `undefined` when nothing waits for this person, so that it is ordinary talk. */
  async reply(door: string, sender: Sender, yes: boolean): Promise<Outcome | undefined> {
    const { gate } = this.#parts;
    const waiting = this.#waitingFor(this.#personOf(sender));
    if (waiting.length === 0) return undefined;
    const [only, ...others] = waiting.filter((plan) => askedBy(plan, sender));
    if (only && others.length === 0 && (yes ? takesYes(only) : only.effect === 'write')) {
      return yes ? this.#approve(only.id, identityOf(sender)) : this.#deny([only], identityOf(sender));
    }
    const outcome = refused('code_needed', t('approvals.codeNeeded'));
    return gate.recordRefusal({ door, caller: sender, tool: yes ? 'yes' : 'no' }, outcome);
  }

  /** For the editor's sidebar, whose route has checked that the user may deploy. Never rejects. */
  decideInEditor(
    planId: string,
    user: string,
    approve: boolean,
    language: Language,
    leftOut?: readonly number[],
  ): Promise<Answer> {
    return this.#decide(planId, `editor:${user}`, approve, language, leftOut);
  }

  /** The plan that a link's token opens, and whose token it is. Looking changes nothing. */
  planForToken(token: string): OpenedLink | undefined {
    return this.#codes.planForToken(token);
  }

  /** `undefined` when the token opens nothing. */
  async decideByToken(token: string, approve: boolean, leftOut?: readonly number[]): Promise<Answer | undefined> {
    const opened = this.planForToken(token);
    return opened && this.#decide(opened.plan.id, opened.by, approve, opened.person.language, leftOut);
  }

  #send(plan: Plan, issued: readonly IssuedCode[]): void {
    for (const each of issued) {
      this.#prompt(plan, each);
      if (each.token) this.tokenIssued.send({ plan, person: each.person, token: each.token });
    }
  }

  async #decide(planId: string, by: string, approve: boolean, language: Language, leftOut?: LeftOut): Promise<Answer> {
    const matching = this.#parts.plans.pending().filter(({ id }) => id === planId);
    const outcome = approve ? await this.#approve(planId, by, leftOut) : this.#deny(matching, by);
    return toAnswer(outcome, language, this.#parts.redaction);
  }

  async #approve(planId: string, by: string, leftOut: LeftOut = []): Promise<Outcome> {
    const { plans, gate } = this.#parts;
    let outcome: Outcome;
    try {
      gate.assertOpen();
      const plan = plans.begin(planId, by, this.#positionsIn(planId, leftOut));
      outcome = plan ? await gate.carryOut(plan) : NOT_PENDING;
    } catch (error) {
      outcome = outcomeOfError(error);
    }
    // The data was shaped for the requester, and may hold paths.
    return { ...outcome, data: undefined };
  }

  #positionsIn(planId: string, leftOut: LeftOut): number[] | undefined {
    const plan = this.#parts.plans.find(planId);
    if (plan?.state !== 'pending' || (typeof leftOut !== 'string' && leftOut.length === 0)) return undefined;
    if (!this.#parts.gate.canLeaveOut(plan)) throw new Refusal('bad_numbers', t('approvals.cannotLeaveOut'));
    const itemCount = plan.draft.items?.length ?? 0;
    return typeof leftOut === 'string' ? readPositions(leftOut, itemCount) : checkPositions(leftOut, itemCount);
  }

  #deny(chosen: readonly Plan[], by: string): Outcome {
    const { plans, gate } = this.#parts;
    const denial = ({ draft: { action } }: Plan): Outcome => ({
      status: 'denied',
      code: 'denied',
      summary: t('approvals.denied', { action }),
    });
    const [first] = chosen;
    if (!first) return NOT_PENDING;
    try {
      gate.assertOpen();
      for (const plan of chosen) plans.deny(plan.id, denial(plan), by);
    } catch (error) {
      return outcomeOfError(error);
    }
    const summary = lines(chosen.map((plan) => denial(plan).summary));
    return { ...denial(first), summary, planId: first.id };
  }

  #personOf(sender: Sender): Person | undefined {
    return sender.kind === 'person' ? this.#parts.roles.personOf(sender) : undefined;
  }

  /** The pending plans that this person may approve. */
  #waitingFor(person: Person | undefined): Plan[] {
    const { plans, roles } = this.#parts;
    return plans.pending().filter((plan) => person && mayApprove(person, plan, roles));
  }

  #wrongCode(person: Person): Outcome {
    return this.#codes.countWrongTry(person)
      ? refused('too_many_tries', t('approvals.tooManyTries'))
      : refused('bad_code', t('approvals.wrongCode'));
  }

  #prompt(plan: Plan, { person, code, chatToken }: IssuedCode): void {
    const { channels, roles, redaction, clock, gate, reviewUrl } = this.#parts;
    const offersExcept = gate.canLeaveOut(plan) && (plan.draft.items?.length ?? 0) > 1;
    const offersYes = takesYes(plan) && plan.caller !== 'flow' && roles.personOf(plan.caller) === person;
    const [preview, leftMs] = [previewOf(plan, roles, redaction), plan.expiresAt - clock.now()];
    const url = reviewUrl && `${reviewUrl}/${chatToken}`;
    channels.tell(person, {
      text: render(renderPrompt(preview, leftMs, answerByCode(code, { offersYes, offersExcept })), person.language),
      summary: render(renderPrompt({ ...preview, details: [], items: [], leftOut: null }, leftMs, []), person.language),
      prompt: { planId: plan.id, code, expiresAt: iso(plan.expiresAt), ...(url && { url }) },
    });
  }
}
