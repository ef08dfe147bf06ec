import type { ListValue, NamedRule } from '../../locales/grammar.ts';
import type { Span, TemplateMatcher } from './template-matcher.ts';
import type { Language } from '../../locales/languages.ts';

/** More readings than this are all but the same. */
const MOST_READINGS = 16;

/** The words that a wildcard slot took, for an intent to make sense of. */
export class Phrase {
  /** Nothing but filler comes before it, so a negation of the verb would be among its words. */
  readonly comesFirst: boolean;
  readonly #matcher: TemplateMatcher;
  readonly #span: Span;

  constructor(matcher: TemplateMatcher, span: Span, comesFirst = false) {
    this.comesFirst = comesFirst;
    this.#matcher = matcher;
    this.#span = span;
  }

  get language(): Language {
    return this.#matcher.words.language;
  }

  /** Folded, without punctuation. */
  get text(): string {
    return this.#matcher.words.text(this.#span.from, this.#span.to);
  }

  is(rule: NamedRule): boolean {
    return this.#matcher.spans(`<${rule}>`, this.#span);
  }

  /** Without what surrounds a title, such as "the film". It may be empty. */
  get title(): Phrase {
    const matcher = this.#matcher;
    const { from, to } = this.#span;
    const ends = matcher.match('[<beforeTitle>]', from).map(({ end }) => end);
    const start = Math.max(from, ...ends.filter((end) => end <= to));
    const end = matcher.words.starts(start, to).find((at) => matcher.spans('<afterTitle>', { from: at, to }));
    return new Phrase(matcher, { from: start, to: end ?? to });
  }

  /** Cut wherever one title may end and the next begin. */
  pieces(): Phrase[] {
    const matcher = this.#matcher;
    const { to } = this.#span;
    const pieces: Phrase[] = [];
    let { from } = this.#span;
    for (const at of matcher.words.starts(from, to)) {
      if (at <= from) continue;
      const after = Math.max(at, ...matcher.match('<betweenTitles>', at).flatMap(({ end }) => (end < to ? end : [])));
      if (after === at && !matcher.words.followsPause(at)) continue;
      pieces.push(new Phrase(matcher, { from, to: at }));
      from = after;
    }
    return [...pieces, new Phrase(matcher, { from, to })];
  }

  /** From the start of this piece to the end of a later one. */
  through(last: Phrase): Phrase {
    return new Phrase(this.#matcher, { from: this.#span.from, to: last.#span.to });
  }

  /** The ways to read all of it as a run of a list's entries. Only the shortest runs count, so a long entry wins. */
  readAs(list: string): ListValue[][] {
    const matcher = this.#matcher;
    const { from, to } = this.#span;
    const runs = new Map<number, ListValue[][]>([[from, [[]]]]);
    for (const at of matcher.words.starts(from, to)) {
      const before = runs.get(at);
      if (!before) continue;
      for (const { end, slots } of matcher.match(`{${list}:entry}`, at)) {
        const all = [...(runs.get(end) ?? []), ...before.map((run) => [...run, slots.entry ?? ''])];
        const shortest = Math.min(...all.map(({ length }) => length));
        runs.set(end, all.filter(({ length }) => length === shortest).slice(0, MOST_READINGS));
      }
    }
    return matcher.isExhausted ? [] : (runs.get(to) ?? []);
  }
}
