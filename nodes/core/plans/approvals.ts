import { Broadcast, type Report } from '../../lib/broadcast.ts';
import { iso, type Clock } from '../../lib/clock.ts';
import { lines, render, t, type Language } from '../../locales/text.ts';
import { outcomeOfError, refused, toAnswer } from '../gate/answers.ts';
import type { Gate } from '../gate/gate.ts';
import type { Answer, Outcome } from '../gate/outcome.ts';
import type { JournalWriter } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';
import type { Channels } from '../notices/channels.ts';
import { identityOf, isOwner, type Person, type Sender } from '../people.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Roles } from '../roles.ts';
import { hashCode, MOST_WRONG_TRIES, newCode, newToken, sameHash } from './codes.ts';
import { Plan } from './plan.ts';
import type { Plans } from './plans.ts';
import { answerByCode, previewOf, renderPrompt } from './prompt.ts';

export interface ApprovalParts {
  gate: Gate;
  plans: Plans;
  roles: Roles;
  channels: Channels;
  journal: JournalWriter;
  tables: { tries: Table<number> };
  redaction: Redaction;
  report: Report;
  clock: Clock;
}

const NOT_PENDING = refused('not_pending', t('approvals.notPending'));

const NOT_A_PERSON = refused('not_an_approver', t('approvals.notAnApprover'));

/** How people answer plans: by code, by a plain yes, by a mailed token, or in the editor. No tool leads here. */
export class Approvals {
  /** An approver with an email got a token, which is as private and single-use as their code. */
  readonly tokenIssued: Broadcast<{ plan: Plan; person: Person; token: string }>;
  readonly #parts: ApprovalParts;
  readonly #tries: Table<number>;

  constructor(parts: ApprovalParts) {
    this.#parts = parts;
    this.tokenIssued = new Broadcast(parts.report);
    this.#tries = parts.tables.tries;
  }

  /** Stores the plan, and only then sends each approver their own code. */
  ask(plan: Plan): void {
    const { plans } = this.#parts;
    const waiting = new Set(plans.pending().map(({ id }) => id));
    const stale = [...this.#tries.rows.keys()].filter((key) => !waiting.has(key.split('/')[0] ?? ''));
    this.#issueCodes(plan, (codes) => plans.open({ ...plan, codes }, ...stale.map((key) => this.#tries.drop(key))));
  }

  /** Asks again, with new codes and links, about the plans that came back with a backup. */
  askAboutRestored(plansAtStart: readonly Plan[]): void {
    const { plans, roles } = this.#parts;
    for (const { id } of plansAtStart.filter(({ restored, marker }) => restored && !marker)) {
      const plan = plans.find(id);
      if (plan?.state !== 'pending') continue;
      const tries = roles.people.map((person) => this.#tries.drop(triesKey(plan, person)));
      this.#issueCodes(plan, (codes) => plans.replaceCodes(plan, codes, ...tries));
    }
  }

  /** Sends a person the prompts that wait for them, with new codes in place of the old. Returns how many. */
  remind(sender: Sender): number {
    const { plans } = this.#parts;
    const person = this.#personAt(sender);
    const waiting = plans.pending().filter((plan) => person && this.#entitled(person, plan));
    if (!person) return 0;
    for (const plan of waiting) {
      const code = newCode();
      const others = plan.codes.filter((issued) => issued.person !== person.name);
      const own = plan.codes.find((issued) => issued.person === person.name);
      const codes = [...others, { ...own, person: person.name, hash: hashCode(plan.id, code) }];
      plans.replaceCodes(plan, codes, this.#tries.drop(triesKey(plan, person)));
      this.#prompt(plan, person, code);
    }
    return waiting.length;
  }

  /** `/confirm <code>`. Resolves with the plan's outcome, and never rejects. */
  async confirm(door: string, sender: Sender, code: string): Promise<Outcome> {
    const person = this.#personAt(sender);
    const plan = person && this.#planForCode(person, code);
    if (plan) return this.#approve(plan.id, identityOf(sender));
    return this.#parts.gate.turnAway(
      { door, caller: sender, tool: '/confirm' },
      person ? this.#wrongCode(person) : NOT_A_PERSON,
    );
  }

  /** `/abort`, with a code or a plan's id. With neither, it denies all that this sender asked for or may approve. */
  abort(door: string, sender: Sender, which = ''): Outcome {
    const { plans, gate } = this.#parts;
    const person = this.#personAt(sender);
    const mine = plans.pending().filter((plan) => askedBy(plan, sender) || (person && this.#entitled(person, plan)));
    const coded = person && this.#planForCode(person, which);
    const chosen = mine.filter((plan) => which === '' || plan.id === which || plan.id === coded?.id);
    if (chosen.length > 0) return this.#deny(chosen, identityOf(sender));
    const nothing = refused('not_pending', t('approvals.nothingWaiting'));
    // A guess costs a try here too, or this would be a free way to test codes.
    const outcome = which === '' ? nothing : person ? this.#wrongCode(person) : NOT_PENDING;
    return gate.turnAway({ door, caller: sender, tool: '/abort' }, outcome);
  }

  /** A plain yes or no. `undefined` when nothing waits for this person, so that it is ordinary talk. */
  async reply(door: string, sender: Sender, yes: boolean): Promise<Outcome | undefined> {
    const { plans, gate } = this.#parts;
    const person = this.#personAt(sender);
    const waiting = plans.pending().filter((plan) => person && this.#entitled(person, plan));
    if (waiting.length === 0) return undefined;
    const [only, ...others] = waiting.filter((plan) => askedBy(plan, sender));
    if (only && others.length === 0 && (yes ? takesYes(only) : only.effect === 'write')) {
      return yes ? this.#approve(only.id, identityOf(sender)) : this.#deny([only], identityOf(sender));
    }
    const outcome = refused('code_needed', t('approvals.codeNeeded'));
    return gate.turnAway({ door, caller: sender, tool: yes ? 'yes' : 'no' }, outcome);
  }

  /** For the editor's sidebar, whose route has checked that the user may deploy. Never rejects. */
  decideInEditor(planId: string, user: string, approve: boolean, language: Language): Promise<Answer> {
    return this.#decide(planId, `editor:${user}`, approve, language);
  }

  /** The pending plan that a mailed token opens, and whose token it is. Looking changes nothing. */
  openToken(token: string): { plan: Plan; person: Person } | undefined {
    for (const plan of this.#parts.plans.pending()) {
      const hash = hashCode(plan.id, token);
      const name = plan.codes.find(({ tokenHash }) => tokenHash && sameHash(tokenHash, hash))?.person;
      const person = this.#parts.roles.people.find((each) => each.name === name);
      if (person && this.#entitled(person, plan)) return { plan, person };
    }
    return undefined;
  }

  /** `undefined` when the token opens nothing. */
  async decideByToken(token: string, approve: boolean): Promise<Answer | undefined> {
    const opened = this.openToken(token);
    return opened && this.#decide(opened.plan.id, `mail:${opened.person.email}`, approve, opened.person.language);
  }

  #issueCodes(plan: Plan, store: (codes: Plan['codes']) => void): void {
    const issued = this.#parts.roles.people
      .filter((person) => this.#entitled(person, plan))
      .map((person) => ({ person, code: newCode(), token: person.email === undefined ? undefined : newToken() }));
    store(
      issued.map(({ person, code, token }) => ({
        person: person.name,
        hash: hashCode(plan.id, code),
        tokenHash: token && hashCode(plan.id, token),
      })),
    );
    for (const { person, code, token } of issued) {
      this.#prompt(plan, person, code);
      if (token) this.tokenIssued.send({ plan, person, token });
    }
  }

  async #decide(planId: string, by: string, approve: boolean, language: Language): Promise<Answer> {
    const plan = this.#parts.plans.pending().filter(({ id }) => id === planId);
    const outcome = approve ? await this.#approve(planId, by) : this.#deny(plan, by);
    return toAnswer(outcome, language, this.#parts.redaction);
  }

  async #approve(planId: string, by: string): Promise<Outcome> {
    const { plans, gate } = this.#parts;
    let outcome: Outcome;
    try {
      gate.assertOpen();
      const plan = plans.begin(planId, by);
      outcome = plan ? await gate.carryOut(plan) : NOT_PENDING;
    } catch (error) {
      outcome = outcomeOfError(error);
    }
    // The data was shaped for the requester, and may hold paths.
    return { ...outcome, data: undefined };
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

  #personAt(sender: Sender): Person | undefined {
    return sender.kind === 'person' ? this.#parts.roles.personOf(sender) : undefined;
  }

  /** Owners approve anything. A person also approves their own agent's reversible writes, which their role allows. */
  #entitled(person: Person, { caller, effect, restored }: Plan): boolean {
    const { roles } = this.#parts;
    if (isOwner(person)) return true;
    if (effect !== 'write' || caller === 'flow' || roles.personOf(caller) !== person) return false;
    // A restored plan takes a code, and a family member is not shown one.
    return !(restored && roles.familyMember(caller));
  }

  #liveCodes(person: Person): { plan: Plan; hash: string; tries: number }[] {
    return this.#parts.plans.pending().flatMap((plan) => {
      const issued = plan.codes.find((code) => code.person === person.name);
      const tries = this.#tries.rows.get(triesKey(plan, person)) ?? 0;
      return issued && tries < MOST_WRONG_TRIES && this.#entitled(person, plan)
        ? [{ plan, hash: issued.hash, tries }]
        : [];
    });
  }

  #planForCode(person: Person, code: string): Plan | undefined {
    return this.#liveCodes(person).find(({ plan, hash }) => sameHash(hash, hashCode(plan.id, code)))?.plan;
  }

  /** A guess could be at any of the person's codes, so it counts against each. */
  #wrongCode(person: Person): Outcome {
    const live = this.#liveCodes(person);
    this.#parts.journal.note(...live.map(({ plan, tries }) => this.#tries.put(triesKey(plan, person), tries + 1)));
    if (live.some(({ tries }) => tries + 1 >= MOST_WRONG_TRIES)) {
      return refused('too_many_tries', t('approvals.tooManyTries'));
    }
    return refused('bad_code', t('approvals.wrongCode'));
  }

  #prompt(plan: Plan, person: Person, code: string): void {
    const { channels, roles, redaction, clock } = this.#parts;
    const offersYes = takesYes(plan) && plan.caller !== 'flow' && roles.personOf(plan.caller) === person;
    const prompt = renderPrompt(
      previewOf(plan, roles, redaction),
      plan.expiresAt - clock.now(),
      answerByCode(code, offersYes),
    );
    channels.tell(person, {
      text: render(prompt, person.language),
      prompt: { planId: plan.id, code, expiresAt: iso(plan.expiresAt) },
    });
  }
}

/** For a restored plan, a yes could be the answer to its earlier prompt. */
const takesYes = (plan: Plan): boolean => plan.effect === 'write' && !plan.restored;

const triesKey = (plan: Plan, person: Person): string => `${plan.id}/${person.name}`;

/** A person stands behind all that is asked under their identity; an agent or a device only behind its own. */
function askedBy({ caller }: Plan, sender: Sender): boolean {
  if (caller === 'flow' || identityOf(caller) !== identityOf(sender)) return false;
  return sender.kind === 'person' || (caller.kind === sender.kind && caller.via === sender.via);
}
