import type { JournalWriter } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';
import type { Person } from '../people.ts';
import type { Roles } from '../roles.ts';
import { mayApprove } from './approvers.ts';
import { hashCode, MOST_WRONG_TRIES, newCode, newToken, sameHash } from './codes.ts';
import type { Plan } from './plan.ts';
import type { Plans } from './plans.ts';

export interface CodeStoreParts {
  plans: Plans;
  roles: Roles;
  journal: JournalWriter;
  tables: { tries: Table<number> };
}

/** What one approver is sent. Only hashes of it are stored. */
export interface IssuedCode {
  person: Person;
  code: string;
  /** For the link in a mail, if they have an email. */
  token: string | undefined;
}

const triesKey = (plan: Plan, person: Person): string => `${plan.id}/${person.name}`;

const hashesOf = (plan: Plan, issued: readonly IssuedCode[]): Plan['codes'] =>
  issued.map(({ person, code, token }) => ({
    person: person.name,
    hash: hashCode(plan.id, code),
    tokenHash: token && hashCode(plan.id, token),
  }));

/** Each approver's code for each pending plan, and their wrong tries. A code is on disk before it is returned. */
export class CodeStore {
  readonly #parts: CodeStoreParts;
  readonly #tries: Table<number>;

  constructor(parts: CodeStoreParts) {
    this.#parts = parts;
    this.#tries = parts.tables.tries;
  }

  /** Stores a new plan with its codes, and forgets the tries at plans that have ended. */
  open(plan: Plan): IssuedCode[] {
    const { plans } = this.#parts;
    const waiting = new Set(plans.pending().map(({ id }) => id));
    const stale = [...this.#tries.rows.keys()].filter((key) => !waiting.has(key.split('/')[0] ?? ''));
    const issued = this.#newCodes(plan);
    plans.open({ ...plan, codes: hashesOf(plan, issued) }, ...stale.map((key) => this.#tries.drop(key)));
    return issued;
  }

  /** Replaces everybody's codes and tokens. */
  renewAll(plan: Plan): IssuedCode[] {
    const { plans, roles } = this.#parts;
    const issued = this.#newCodes(plan);
    const tries = roles.people.map((person) => this.#tries.drop(triesKey(plan, person)));
    plans.replaceCodes(plan, hashesOf(plan, issued), ...tries);
    return issued;
  }

  /** Replaces one person's code. Their token stays. */
  renew(plan: Plan, person: Person): string {
    const code = newCode();
    const others = plan.codes.filter((issued) => issued.person !== person.name);
    const own = plan.codes.find((issued) => issued.person === person.name);
    const codes = [...others, { ...own, person: person.name, hash: hashCode(plan.id, code) }];
    this.#parts.plans.replaceCodes(plan, codes, this.#tries.drop(triesKey(plan, person)));
    return code;
  }

  planForCode(person: Person, code: string): Plan | undefined {
    return this.#liveCodes(person).find(({ plan, hash }) => sameHash(hash, hashCode(plan.id, code)))?.plan;
  }

  planForToken(token: string): { plan: Plan; person: Person } | undefined {
    const { plans, roles } = this.#parts;
    for (const plan of plans.pending()) {
      const hash = hashCode(plan.id, token);
      const name = plan.codes.find(({ tokenHash }) => tokenHash && sameHash(tokenHash, hash))?.person;
      const person = roles.people.find((each) => each.name === name);
      if (person && mayApprove(person, plan, roles)) return { plan, person };
    }
    return undefined;
  }

  /** A guess could be at any of the person's codes, so it counts against each. True if that was the last try at one. */
  countWrongTry(person: Person): boolean {
    const live = this.#liveCodes(person);
    this.#parts.journal.commitOrDefer(
      ...live.map(({ plan, tries }) => this.#tries.put(triesKey(plan, person), tries + 1)),
    );
    return live.some(({ tries }) => tries + 1 >= MOST_WRONG_TRIES);
  }

  #newCodes(plan: Plan): IssuedCode[] {
    const { roles } = this.#parts;
    return roles.people
      .filter((person) => mayApprove(person, plan, roles))
      .map((person) => ({ person, code: newCode(), token: person.email === undefined ? undefined : newToken() }));
  }

  #liveCodes(person: Person): { plan: Plan; hash: string; tries: number }[] {
    return this.#parts.plans.pending().flatMap((plan) => {
      const issued = plan.codes.find((code) => code.person === person.name);
      const tries = this.#tries.rows.get(triesKey(plan, person)) ?? 0;
      return issued && tries < MOST_WRONG_TRIES && mayApprove(person, plan, this.#parts.roles)
        ? [{ plan, hash: issued.hash, tries }]
        : [];
    });
  }
}
