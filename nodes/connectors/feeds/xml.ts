import { feedFault } from './faults.ts';
import { decodeReferences } from './markup.ts';

/** Names are lower-case, and `name` has no namespace prefix. */
export interface OpenTag {
  kind: 'open';
  name: string;
  prefix: string;
  attributes: ReadonlyMap<string, string>;
  selfClosing: boolean;
}

export type Token = OpenTag | { kind: 'close'; name: string } | { kind: 'text'; text: string };

const NAME = /[a-z_][\w.:-]*/iy;
const ATTRIBUTE = /\s*([^\s<>=/]+)(?:\s*=\s*(?:"([^"<]*)"|'([^'<]*)'|((?:[^\s<>/]|\/(?!>)){0,2000})))?/y;
const TAG_END = /[^<>]*>?/y;
const PROSE_STOP = /<!\[CDATA\[|<\/([\w.:-]+)\s*>/gi;
const MAX_ATTRIBUTES = 100;
const NO_ATTRIBUTES: ReadonlyMap<string, string> = new Map();
const NOTHING: Token = { kind: 'text', text: '' };

const localName = (name: string): string => name.slice(name.indexOf(':') + 1).toLowerCase();

/**
 * Splits XML into tokens in one forward pass. Trackers build feeds by pasting strings together, so it asks for no
 * well-formedness: a stray `<` or `&` is text. Nothing is expanded or loaded from a document type.
 */
export class XmlScanner {
  readonly #text: string;
  #at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** The next token, or `null` at the end. Comments and declarations come as empty text. */
  next(): Token | null {
    const text = this.#text;
    const start = this.#at;
    if (start >= text.length) return null;
    const token = text[start] === '<' ? this.#markup(start) : null;
    if (token) return token;
    const end = text.indexOf('<', start + 1);
    this.#at = end < 0 ? text.length : end;
    return { kind: 'text', text: decodeReferences(text.slice(start, this.#at)) };
  }

  /**
   * Everything up to the closing tag of `name`, or of `outer` if that comes first, with any HTML left in as text.
   * The closing tag is the next token.
   */
  prose(name: string, outer: string): string {
    const text = this.#text;
    let prose = '';
    PROSE_STOP.lastIndex = this.#at;
    for (let stop = PROSE_STOP.exec(text); stop; stop = PROSE_STOP.exec(text)) {
      const closed = stop[1] && localName(stop[1]);
      if (closed && closed !== name && closed !== outer) continue;
      prose += decodeReferences(text.slice(this.#at, stop.index));
      this.#at = stop.index;
      if (closed) return prose;
      prose += this.#through(']]>', PROSE_STOP.lastIndex);
      PROSE_STOP.lastIndex = this.#at;
    }
    this.#at = text.length;
    return prose;
  }

  #markup(start: number): Token | null {
    const mark = this.#text[start + 1];
    if (mark === '!' || mark === '?') return this.#declaration(start);
    this.#at = start + (mark === '/' ? 2 : 1);
    const name = this.#take(NAME);
    if (name === '') return null;
    if (mark !== '/') return this.#openTag(name);
    return this.#take(TAG_END).endsWith('>') ? { kind: 'close', name: localName(name) } : NOTHING;
  }

  #declaration(start: number): Token {
    const opening = this.#text.slice(start, start + 9).toUpperCase();
    if (opening === '<![CDATA[') return { kind: 'text', text: this.#through(']]>', start + 9) };
    if (opening.startsWith('<!ENTITY')) throw feedFault('feed_entities');
    if (opening.startsWith('<!--')) this.#through('-->', start + 4);
    else {
      // This stops at the first declaration inside a document type, which is then a token of its own.
      this.#at = start + 2;
      this.#take(TAG_END);
    }
    return NOTHING;
  }

  #openTag(qualified: string): OpenTag {
    let attributes: Map<string, string> | undefined;
    for (let count = 0; count < MAX_ATTRIBUTES && this.#text[this.#at] !== '>'; count += 1) {
      ATTRIBUTE.lastIndex = this.#at;
      const match = ATTRIBUTE.exec(this.#text);
      if (!match) break;
      this.#at = ATTRIBUTE.lastIndex;
      const value = decodeReferences(match[2] ?? match[3] ?? match[4] ?? '');
      (attributes ??= new Map()).set(localName(match[1] ?? ''), value.trim());
    }
    return {
      kind: 'open',
      name: localName(qualified),
      prefix: qualified.slice(0, qualified.indexOf(':') + 1).toLowerCase(),
      attributes: attributes ?? NO_ATTRIBUTES,
      selfClosing: this.#take(TAG_END).endsWith('/>'),
    };
  }

  #take(pattern: RegExp): string {
    const start = this.#at;
    pattern.lastIndex = start;
    if (pattern.test(this.#text)) this.#at = pattern.lastIndex;
    return this.#text.slice(start, this.#at);
  }

  /** Moves past the next `end`, or to the end of the text, and gives what lay between. */
  #through(end: string, from: number): string {
    const found = this.#text.indexOf(end, from);
    this.#at = found < 0 ? this.#text.length : found + end.length;
    return found < 0 ? '' : this.#text.slice(from, found);
  }
}
