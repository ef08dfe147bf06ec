// What a model writes, as a person may read it.
import type { Redaction } from '../../core/redaction/redaction.ts';

export const LONGEST_ANSWER = 16_000;

/** How far a stream stays behind the model, so that a secret with spaces in it is whole before any of it is shown. */
const HELD_BACK = 64;
const SMALLEST_PIECE = 12;

/** Keeps lines and tabs. Takes out what could move a cursor, recolour a terminal or reorder text. */
const withoutControls = (text: string): string => text.replace(/(?![\n\t\u200d])[\p{Cc}\p{Cf}]/gu, '');

/** Some servers leave a model's thinking at the start of its text. */
const THINKING = /^\s*<think>.*?(<\/think>|$)/s;

export const screenReply = (redaction: Redaction, text: string): string =>
  redaction.text(withoutControls(text.replace(THINKING, '').slice(0, 2 * LONGEST_ANSWER))).trim();

/** Screens one reply while it is being written. What it lets through is a beginning of the screened whole. */
export class ReplyStream {
  readonly #redaction: Redaction;
  #written = '';
  #lookedAt = 0;
  #shown = '';

  constructor(redaction: Redaction) {
    this.#redaction = redaction;
  }

  /** The text that is now safe to show, which may be none. */
  push(piece: string): string {
    this.#written += piece;
    // Each look reads all of the text, so looks get rarer as it grows.
    if (this.#written.length - this.#lookedAt < Math.max(SMALLEST_PIECE, this.#lookedAt / 200)) return '';
    this.#lookedAt = this.#written.length;
    const text = screenReply(this.#redaction, this.#written);
    let end = Math.min(text.length - HELD_BACK, LONGEST_ANSWER);
    // Never inside a word, which may turn out to be a key or a link, nor inside a surrogate pair.
    while (end > 0 && /[!-~\ud800-\udbff]/.test(text.charAt(end - 1))) end -= 1;
    return this.#show(text.slice(0, Math.max(end, 0)));
  }

  /** The rest, once the reply is whole. */
  end(): string {
    return this.#show(screenReply(this.#redaction, this.#written).slice(0, LONGEST_ANSWER));
  }

  #show(text: string): string {
    if (!text.startsWith(this.#shown)) return '';
    const piece = text.slice(this.#shown.length);
    this.#shown = text;
    return piece;
  }
}
