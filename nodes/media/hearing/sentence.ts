import { hasHan } from '../../lib/han.ts';
import { type Ear, type Units } from './title-matcher.ts';
import { LEXICON, MUSIC, NEWEST, NOT_CUES, OLDEST, ORDINALS, PART, VAGUE_CUES, type Sense } from './lexicon.ts';
import { isYear, smallNumber } from './numbers.ts';

/** From its first unit to just after its last. */
export type Span = readonly [from: number, to: number];

/** A remark on which of several is meant. It counts only for a title that does not hold those words itself. */
export type Hint = { span: Span } & ({ kind: 'newest' | 'oldest' } | { kind: 'part' | 'year'; value: number });

export interface Sentence {
  units: Units;
  /** For each unit. `content` is whatever the lexicon does not know. */
  senses: readonly (Sense | 'content')[];
  /** For each unit, whether it parts a title from other content. */
  breaks: readonly boolean[];
  hints: Hint[];
  /** Where a title may be, likeliest first. */
  stretches: Span[];
  asks: boolean;
  /** It asks to watch, find or get something, and not just for help. */
  asksPlainly: boolean;
  wantsMusic: boolean;
}

const MOST_UNITS = 80;
const LONGEST_ENTRY = 5;

const dictionaries = new WeakMap<Ear, Map<string, Sense | 'content'>>();

function dictionaryOf(ear: Ear): Map<string, Sense | 'content'> {
  const known = dictionaries.get(ear);
  if (known) return known;
  const senses = Object.entries({ content: NOT_CUES, ...LEXICON }) as [Sense | 'content', string[]][];
  const made = new Map(senses.flatMap(([sense, list]) => list.map((entry) => [ear.unitsOf(entry).join(' '), sense])));
  dictionaries.set(ear, made);
  return made;
}

/** The units as text, with spaces only where a language has them, and where each unit starts in it. */
export function written(units: Units): { text: string; starts: number[] } {
  let text = '';
  const starts = units.map((unit, n) => {
    if (n > 0 && !(hasHan(unit) && hasHan(units[n - 1] ?? ''))) text += ' ';
    text += unit;
    return text.length - unit.length;
  });
  return { text, starts };
}

function hintsIn(units: Units): Hint[] {
  const { text, starts } = written(units);
  const spanOf = ({ index, 0: found }: RegExpExecArray): Span => [
    starts.filter((start) => start < index).length,
    starts.filter((start) => start < index + found.length).length,
  ];
  const [newest, oldest, part] = [NEWEST.exec(text), OLDEST.exec(text), PART.exec(text)];
  const hints = units.flatMap((unit, n): Hint[] =>
    isYear(unit) ? [{ kind: 'year', value: Number(unit), span: [n, n + 1] }] : [],
  );
  if (newest) hints.push({ kind: 'newest', span: spanOf(newest) });
  if (oldest) hints.push({ kind: 'oldest', span: spanOf(oldest) });
  if (part) {
    const value = part[4] ? 2 : (smallNumber(part[1] ?? part[2]) ?? ORDINALS.indexOf(part[3] ?? '') + 1);
    hints.push({ kind: 'part', value, span: spanOf(part) });
  }
  return hints;
}

function stretchesOf({ units, senses, breaks }: Pick<Sentence, 'units' | 'senses' | 'breaks'>): Span[] {
  const found: [number, number][] = [];
  let open: [number, number] | undefined;
  senses.forEach((sense, n) => {
    if (breaks[n]) open = undefined;
    else if (sense === 'content' && open) open[1] = n + 1;
    else if (sense === 'content') found.push((open = [n, n + 1]));
  });
  const promise = ([from, to]: Span): number => {
    const before = senses.slice(0, from).findLast((sense) => sense === 'cue' || sense === 'content');
    return Math.min(units.slice(from, to).join('').length, 4) + (before === 'cue' ? 2.5 : 0);
  };
  return found.sort((a, b) => promise(b) - promise(a));
}

export function readSentence(ear: Ear, text: string): Sentence {
  const units = ear.unitsOf(text.slice(0, 10 * MOST_UNITS)).slice(0, MOST_UNITS);
  const dictionary = dictionaryOf(ear);
  const senses: (Sense | 'content')[] = [];
  const breaks: boolean[] = [];
  let asksPlainly = false;
  while (senses.length < units.length) {
    const at = senses.length;
    const senseOf = (length: number) => dictionary.get(units.slice(at, at + length).join(' '));
    let length = Math.min(LONGEST_ENTRY, units.length - at);
    while (length > 1 && !senseOf(length)) length -= 1;
    const sense = senseOf(length) ?? 'content';
    asksPlainly ||= sense === 'cue' && !VAGUE_CUES.includes(written(units.slice(at, at + length)).text);
    // One character, such as the 下 of 天下无贼, is too little to part anything.
    const parts = sense !== 'content' && sense !== 'filler' && (length > 1 || !hasHan(units[at] ?? ''));
    senses.push(...Array<typeof sense>(length).fill(sense));
    breaks.push(...Array<boolean>(length).fill(parts));
  }
  const hints = hintsIn(units);
  for (const { span } of hints) {
    senses.fill('break', ...span);
    breaks.fill(true, ...span);
  }
  const whole = written(units).text;
  // "有…吗" asks around its title.
  const having = /有.+[吗么没]$/.test(whole) ? units.indexOf('有') : -1;
  if (senses[having] === 'filler') [senses[having], asksPlainly] = ['cue', true];
  const stretches = stretchesOf({ units, senses, breaks });
  return {
    units,
    senses,
    breaks,
    hints,
    stretches,
    asks: senses.includes('cue'),
    asksPlainly,
    wantsMusic: MUSIC.test(whole),
  };
}
