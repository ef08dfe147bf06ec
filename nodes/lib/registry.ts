import type { Cancel } from './clock.ts';
import { Fault, Refusal } from './fault.ts';
import { plain } from './plain.ts';
import type { Text } from '../locales/text.ts';

/** A hub's members of one kind, by name. `kind` is a noun, which in English also ends the codes of its refusals. */
export class Registry<T> {
  readonly #kind: Text;
  readonly #members = new Map<string, T>();

  constructor(kind: Text) {
    this.#kind = kind;
  }

  add(name: string, member: T): Cancel {
    const [{ en, zh }, shown] = [this.#kind, plain(name, 60)];
    if (this.#members.has(name)) {
      throw new Fault(
        'bad_setting',
        `This hub already has ${/^[aeiou]/.test(en) ? 'an' : 'a'} ${en} named "${shown}".`,
        `此中枢已有名为“${shown}”的${zh}。`,
      );
    }
    this.#members.set(name, member);
    return () => void this.#members.delete(name);
  }

  all(): T[] {
    return [...this.#members.values()];
  }

  find(name: string): T | undefined {
    return this.#members.get(name);
  }

  /** The one that is named, or with no name, all. Throws rather than give none. */
  select(name: string | undefined): [T, ...T[]] {
    const [first, ...rest] = name === undefined ? this.all() : [this.find(name)].filter((each) => each !== undefined);
    if (first) return [first, ...rest];
    const { en, zh } = this.#kind;
    if (name === undefined) throw new Refusal(`no_${en}`, `This hub has no ${en}.`, `此中枢还没有${zh}。`);
    const shown = plain(name, 60);
    throw new Refusal(`unknown_${en}`, `There is no ${en} named "${shown}".`, `没有名为“${shown}”的${zh}。`);
  }
}
