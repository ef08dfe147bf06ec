import { hasHan } from '../../lib/han.ts';
import { foldText } from '../../media/terms.ts';
import { respell } from '../../locales/heard-with.ts';
import { LANGUAGE_PACKS, type Language } from '../../locales/languages.ts';

/** A word, a number, or one Han character. */
export interface Word {
  text: string;
  /** Whether a space, a comma or nothing parts it from the word before. */
  gap: '' | ' ' | ', ';
}

const WORD = /([ ,]*)'?(\p{sc=Han}|\d+(?:\.\d+)*|[^\p{sc=Han}\d ,']+)/gu;

/** "1.000" becomes 1000, and "2,5" 2.5. A version such as 24.04.1 stays. */
const withDecimalPoints = (text: string): string =>
  text
    .replace(/(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?!\.?\d)/g, (number) => number.replaceAll('.', ''))
    .replace(/(?<=\d),(?=\d)/g, '.');

/**
 * A sentence without its spaces and punctuation. Positions count its letters, so a word that a recogniser has split in
 * two still matches.
 */
export class Words {
  readonly language: Language;
  readonly letters: string = '';
  readonly #byStart = new Map<number, Word>();

  constructor(text: string, language: Language) {
    this.language = language;
    const spelled = respell(text.normalize('NFKC'), language);
    const folded = (LANGUAGE_PACKS[language].sentences?.numbers?.hasDecimalComma ? withDecimalPoints(spelled) : spelled)
      .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
      .replace(/['’](?=s\b)/gi, "'")
      .replace(/[;&、]/g, ',')
      // A decimal point stays, and the s of "Heat's" is a word of its own.
      .split(/((?<=\d)\.(?=\d)|,|'(?=s\b))/i)
      .map((part, index) => (index % 2 === 0 ? foldText(part) : part))
      .join('');
    for (const [, gap = '', word = ''] of folded.matchAll(WORD)) {
      this.#byStart.set(this.letters.length, { text: word, gap: gap.includes(',') ? ', ' : gap === '' ? '' : ' ' });
      this.letters += word;
    }
  }

  /** The word that starts at this position. */
  at(position: number): Word | undefined {
    return this.#byStart.get(position);
  }

  isBetweenWords(position: number): boolean {
    return position === this.letters.length || this.#byStart.has(position);
  }

  /** The positions at which a word starts, from `from` and before `to`. */
  starts(from: number, to: number): number[] {
    return [...this.#byStart.keys()].filter((start) => start >= from && start < to);
  }

  /** Whether something that may part two titles comes before this word: a comma, or a space in Chinese. */
  followsPause(position: number): boolean {
    const { gap, text = '' } = this.at(position) ?? {};
    return gap === ', ' || (gap === ' ' && hasHan(text) && hasHan(this.letters[position - 1] ?? ''));
  }

  /** With spaces only where they part words of other scripts than Han. */
  text(from: number, to: number): string {
    return this.starts(from, to)
      .map((start) => {
        const { gap, text = '' } = this.at(start) ?? {};
        const isJoined = start === from || gap === '' || hasHan(text) || hasHan(this.letters[start - 1] ?? '');
        return isJoined ? text : ` ${text}`;
      })
      .join('');
  }
}
