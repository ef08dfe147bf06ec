import { memoize } from '../../lib/recent.ts';
import type { Grammar, ListValue, Template } from '../../locales/grammar.ts';
import { amountOf, readNumber } from './amounts.ts';
import { parseTemplate, type TemplateNode } from './template.ts';
import type { Words } from './words.ts';
import { respell } from '../../locales/heard-with.ts';
import type { Language } from '../../locales/languages.ts';

/** The words that a wildcard took. */
export interface Span {
  from: number;
  to: number;
}

export interface Match {
  end: number;
  slots: Readonly<Record<string, ListValue>>;
  spans: Readonly<Record<string, Span>>;
}

export interface MatcherOptions {
  /** A list that a feature makes from what the hub has, such as its sites. The keys are `Words.letters`. */
  spokenList?: (name: string, language: Language) => ReadonlyMap<string, ListValue> | undefined;
  /** Whether a character that was heard may stand for one in a template. */
  soundsLike?: ((heard: string, wanted: string) => boolean) | undefined;
}

const WILDCARDS = new Set(['torrents', 'except', 'title']);

/** Nearly three times what the hardest test sentence takes. A recogniser that repeats one word could otherwise take seconds. */
const MOST_JOINS = 40_000;

const endingAt = (end: number, slots: Match['slots'] = {}): Match => ({ end, slots, spans: {} });

const distinct = (matches: Match[]): Match[] =>
  matches.length < 2 ? matches : [...new Map(matches.map((match) => [JSON.stringify(match), match])).values()];

/** Puts what the slots heard in place of each `{slot}`. */
function filledIn(value: ListValue, slots: Match['slots']): ListValue {
  if (typeof value === 'string') return slots[/^\{(\w+)\}$/.exec(value)?.[1] ?? ''] ?? value;
  if (typeof value !== 'object' || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, filledIn(each, slots)]));
}

const parserFor = memoize(Infinity, (language) =>
  memoize(Infinity, (template) => parseTemplate(respell(template, language as Language))),
);

/** Matches one language's templates against one sentence. */
export class TemplateMatcher {
  readonly words: Words;
  readonly #grammar: Grammar;
  readonly #options: MatcherOptions;
  readonly #parse: (template: Template) => TemplateNode;
  readonly #known = new Map<string, Match[]>();
  #joins = 0;

  constructor(grammar: Grammar, words: Words, options: MatcherOptions = {}) {
    this.words = words;
    this.#grammar = grammar;
    this.#options = options;
    this.#parse = parserFor(words.language);
  }

  /** It has given up, so what it has matched may not be the best reading. */
  get isExhausted(): boolean {
    return this.#joins > MOST_JOINS;
  }

  /** Every way in which a template matches whole words from this position on. */
  match(template: Template, at: number): Match[] {
    return this.#match(this.#parse(template), at).filter(({ end }) => this.words.isBetweenWords(end));
  }

  /** Whether a template matches just these words. */
  spans(template: Template, { from, to }: Span): boolean {
    return this.match(template, from).some(({ end }) => end === to);
  }

  #match(node: TemplateNode, at: number): Match[] {
    if (this.isExhausted) return [];
    switch (node.kind) {
      case 'letters':
        return this.#hasLetters(node.text, at) ? [endingAt(at + node.text.length)] : [];
      case 'space':
        return this.words.isBetweenWords(at) ? [endingAt(at)] : [];
      case 'choice':
        return node.parts.flatMap((part) => this.#match(part, at));
      case 'sequence':
        return this.#sequence(node.parts, at);
      case 'anyOrder':
        return this.#inAnyOrder(node.parts, at);
      case 'rule':
        return node.repeats ? this.#repeated(node.name, at) : this.#rule(node.name, at);
      case 'slot':
        return this.#slot(node.list, node.name, at);
    }
  }

  #hasLetters(text: string, at: number): boolean {
    const { letters } = this.words;
    const { soundsLike } = this.#options;
    if (letters.startsWith(text, at)) return true;
    // One syllable alone sounds like too many words.
    return (
      soundsLike !== undefined &&
      text.length > 1 &&
      text.split('').every((wanted, n) => soundsLike(letters[at + n] ?? '', wanted))
    );
  }

  #join(first: Match, nexts: readonly Match[]): Match[] {
    this.#joins += nexts.length;
    if (this.isExhausted) return [];
    return nexts.map(({ end, slots, spans }) => ({
      end,
      slots: { ...first.slots, ...slots },
      spans: { ...first.spans, ...spans },
    }));
  }

  #sequence(parts: readonly TemplateNode[], at: number): Match[] {
    let matches = [endingAt(at)];
    for (const part of parts) {
      matches = distinct(matches.flatMap((first) => this.#join(first, this.#match(part, first.end))));
      if (matches.length === 0) break;
    }
    return matches;
  }

  #inAnyOrder(parts: readonly TemplateNode[], at: number): Match[] {
    if (parts.length === 0) return [endingAt(at)];
    return distinct(
      parts.flatMap((part) => {
        const others = parts.filter((other) => other !== part);
        const rests = memoize(Infinity, (end) => this.#inAnyOrder(others, Number(end)));
        return this.#match(part, at).flatMap((first) => this.#join(first, rests(String(first.end))));
      }),
    );
  }

  #remembered(key: string, find: () => Match[]): Match[] {
    const matches = this.#known.get(key) ?? distinct(find());
    this.#known.set(key, matches);
    return matches;
  }

  #rule(name: string, at: number): Match[] {
    const template = this.#grammar.rules?.[name];
    if (template === undefined || !this.words.isBetweenWords(at)) return [];
    return this.#remembered(`<${name}>${at}`, () => this.match(template, at));
  }

  /** A repeated rule fills no slot. */
  #repeated(name: string, at: number): Match[] {
    const ends = new Set([at]);
    for (const from of ends) for (const { end } of this.#rule(name, from)) ends.add(end);
    return Array.from(ends, (end) => endingAt(end));
  }

  #slot(list: string, name: string, at: number): Match[] {
    const { words } = this;
    if (!words.at(at)) return [];
    if (WILDCARDS.has(list))
      return [...words.starts(at + 1, Infinity), words.letters.length].map((to) => ({
        ...endingAt(to),
        spans: { [name]: { from: at, to } },
      }));
    const found = this.#remembered(`{${list}}${at}`, () => this.#values(list, at));
    return found.map(({ end, slots: { value = '' } }) => endingAt(end, { [name]: value }));
  }

  /** Each match has one slot, `value`. */
  #values(list: string, at: number): Match[] {
    const { lists, numbers, amounts } = this.#grammar;
    const heard = (end: number, value: ListValue | undefined) =>
      value === undefined ? [] : [endingAt(end, { value })];
    if (list === 'number') {
      const number = readNumber(this.words, at, numbers);
      return heard(number?.end ?? at, number?.value);
    }
    if (list === 'duration' || list === 'size' || list === 'rate') {
      const template = amounts?.[list];
      return template ? this.match(template, at).flatMap(({ end, slots }) => heard(end, amountOf(list, slots))) : [];
    }
    const own = lists?.[list];
    if (own)
      return Object.entries(own).flatMap(([template, value]) =>
        this.match(template, at).flatMap(({ end, slots }) => heard(end, filledIn(value, slots))),
      );
    return [...(this.#options.spokenList?.(list, this.words.language) ?? [])].flatMap(([letters, value]) => {
      const end = at + letters.length;
      return letters !== '' && this.#hasLetters(letters, at) && this.words.isBetweenWords(end) ? heard(end, value) : [];
    });
  }
}
