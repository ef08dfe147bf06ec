/** So many characters are held back, so that a secret with spaces in it is whole before any of it is shown. */
const HELD_BACK = 64;
const SMALLEST_PIECE = 12;

/** Screens a text while it is being written. What it lets through is a beginning of the screened whole. */
export class ScreenedStream {
  readonly #screen: (text: string) => string;
  readonly #mostCharacters: number;
  #written = '';
  #screenedLength = 0;
  #shown = '';

  constructor(screen: (text: string) => string, mostCharacters: number) {
    this.#screen = screen;
    this.#mostCharacters = mostCharacters;
  }

  /** The text that is now safe to show, which may be none. */
  push(piece: string): string {
    this.#written += piece;
    // Screening reads all of the text, so it is done less often as the text grows.
    if (this.#written.length - this.#screenedLength < Math.max(SMALLEST_PIECE, this.#screenedLength / 200)) return '';
    this.#screenedLength = this.#written.length;
    const text = this.#screen(this.#written);
    let end = Math.min(text.length - HELD_BACK, this.#mostCharacters);
    // Never inside a word, which may turn out to be a key or a link, nor inside a surrogate pair.
    while (end > 0 && /[!-~\ud800-\udbff]/.test(text.charAt(end - 1))) end -= 1;
    return this.#show(text.slice(0, Math.max(end, 0)));
  }

  /** The rest, once the text is whole. */
  end(): string {
    return this.#show(this.#screen(this.#written).slice(0, this.#mostCharacters));
  }

  #show(text: string): string {
    if (!text.startsWith(this.#shown)) return '';
    const piece = text.slice(this.#shown.length);
    this.#shown = text;
    return piece;
  }
}
