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
  /** For the link beside the code. It is apart from the mail's, since it is renewed with the code. */
  chatToken: string;
}

export interface OpenedLink {
  plan: Plan;
  person: Person;
  /** How a decision through this link is recorded. */
  by: string;
}

const triesKey = (plan: Plan, person: Person): string => `${plan.id}/${person.name}`;

const hashesOf = (plan: Plan, issued: readonly IssuedCode[]): Plan['codes'] =>
  issued.map(({ person, code, token, chatToken }) => ({
    person: person.name,
    chatTokenHash: hashCode(plan.id, chatToken),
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

  /** Replaces one person's code, and the link beside it. The link in their mail stays. */
  renew(plan: Plan, person: Person): IssuedCode {
    const issued = { person, code: newCode(), token: undefined, chatToken: newToken() };
    const others = plan.codes.filter((each) => each.person !== person.name);
    const tokenHash = plan.codes.find((each) => each.person === person.name)?.tokenHash;
    const codes = [...others, ...hashesOf(plan, [issued]).map((own) => ({ ...own, tokenHash }))];
    this.#parts.plans.replaceCodes(plan, codes, this.#tries.drop(triesKey(plan, person)));
    return issued;
  }

  planForCode(person: Person, code: string): Plan | undefined {
    return this.#liveCodes(person).find(({ plan, hash }) => sameHash(hash, hashCode(plan.id, code)))?.plan;
  }

  /** In any state, for as long as the token's person may approve such a plan. */
  planForToken(token: string): OpenedLink | undefined {
    const { plans, roles } = this.#parts;
    for (const plan of plans.all()) {
      const hash = hashCode(plan.id, token);
      const isToken = (stored: string | undefined): boolean => stored !== undefined && sameHash(stored, hash);
      const link = (plan.links ?? plan.codes).find((each) => isToken(each.tokenHash) || isToken(each.chatTokenHash));
      const person = roles.people.find((each) => each.name === link?.person);
      if (!person || !mayApprove(person, plan, roles)) continue;
      return { plan, person, by: isToken(link?.tokenHash) ? `mail:${person.email}` : `link:${person.name}` };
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
      .map((person) => ({
        person,
        code: newCode(),
        token: person.email === undefined ? undefined : newToken(),
        chatToken: newToken(),
      }));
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
