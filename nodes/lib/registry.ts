import type { Cancel } from './clock.ts';
import { Fault, Refusal } from './fault.ts';
import { plain } from './plain.ts';
import { render, t, type Text } from '../locales/text.ts';

/** A hub's members of one kind, by name. */
export class Registry<T> {
  readonly #code: string;
  readonly #kind: Text;
  readonly #members = new Map<string, T>();

  /**
   * `code` is the suffix of its refusal codes, such as `site` in `unknown_site`. `kind` is the noun that people read.
   */
  constructor(code: string, kind: Text) {
    this.#code = code;
    this.#kind = kind;
  }

  add(name: string, member: T): Cancel {
    if (this.#members.has(name)) {
      const kind = this.#kind;
      const startsWithVowel = /^[aeiou]/.test(render(kind, 'en'));
      throw new Fault('bad_setting', t('common.nameTaken', { kind, startsWithVowel, name: plain(name, 60) }));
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
    const kind = this.#kind;
    if (name === undefined) throw new Refusal(`no_${this.#code}`, t('common.noneOfKind', { kind }));
    throw new Refusal(`unknown_${this.#code}`, t('common.unknownName', { kind, name: plain(name, 60) }));
  }
}
