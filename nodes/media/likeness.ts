// How alike two runs of sounds are, by an edit distance in which a likely mishearing costs little.
import type { Syllables } from './sounds.ts';

/** What it costs to hear one sound as another, and to miss or add one. A wholly wrong sound costs about 1. */
export interface Costs {
  swap: (a: string, b: string) => number;
  gap: (sound: string) => number;
}

/** Up to 1, and about 0 for runs that have nothing in common. */
export function likenessOf(from: ArrayLike<string>, to: ArrayLike<string>, { swap, gap }: Costs): number {
  const gaps = Array.from(to, gap);
  let row = [0];
  for (const cost of gaps) row.push((row.at(-1) ?? 0) + cost);
  for (const said of Array.from(from)) {
    const dropped = gap(said);
    const next = [(row[0] ?? 0) + dropped];
    for (let n = 0; n < to.length; n += 1) {
      const swapped = (row[n] ?? 0) + swap(said, to[n] ?? '');
      next.push(Math.min(swapped, (row[n + 1] ?? 0) + dropped, (next[n] ?? 0) + (gaps[n] ?? 0)));
    }
    row = next;
  }
  return 1 - (row.at(-1) ?? 0) / Math.max(from.length, to.length, 1);
}

/** Takes groups of sounds that are confused, each with its cost. Any other pair of different sounds costs 1. */
function swapCosts(groups: readonly [cost: number, groups: string][]): Costs['swap'] {
  const costs = new Map<string, Map<string, number>>();
  for (const [cost, listed] of groups.toSorted(([a], [b]) => b - a))
    for (const group of listed.split(', ').map((each) => each.split(' ')))
      for (const a of group)
        for (const b of group) costs.set(a, (costs.get(a) ?? new Map<string, number>()).set(b, cost));
  return (a, b) => (a === b ? 0 : (costs.get(a)?.get(b) ?? 1));
}

/** For the letters that `englishSounds` gives. */
export const ENGLISH: Costs = {
  swap: swapCosts([
    [0.25, 'p b, t d, k g, f v, m n, S j, e i, o u, a o, a e'],
    [0.4, 'a e i o u, s S, T t d, T f, T s, b v, u w, o w, l r w'],
    [0.6, 'p t k, b d g, f s S h, p f, l n, j d t, j g, l o u, r a e'],
  ]),
  gap: (sound) => ('aeiouhrw'.includes(sound) ? 0.55 : 0.85),
};

/** `-` is a syllable without an initial. */
const initialCost = swapCosts([
  [0.25, 'z zh, c ch, s sh, n l, l r, f h'],
  [0.4, 'b p, d t, g k, j q x, z c s, zh ch sh, j z zh, q c ch, x s sh, m n, r -, h k'],
  [0.6, 'b d g, p t k, b m, b f p, d l n, z c s zh ch sh j q x, - l n m h, d z zh j, t c q, h p t, g h'],
]);

const finalCost = swapCosts([
  [0.2, 'an ang, en eng, in ing, ian iang, uan uang, o uo, un ong, ueng ong'],
  [0.4, 'i v, in vn, ian van, ie ve, en eng in ing, eng ong, ong iong, en un, e o uo, ao ou, ou u uo, ou iu, iao iu'],
  [0.4, 'a ia ua, an ian uan, ang iang uang, ao iao, ai uai, ei ui, ai ei, i ei, i ie, e ie, a ai an, a ao ang, e er'],
  [
    0.6,
    'an ang en eng, i in ing, ian in ing ie, e en eng, a e er ai, e i u, u v, u ong un, ou ong, ang ong, i ui, ua uo uan',
  ],
]);

/** Pinyin writes some finals otherwise after `y`, `w`, `j`, `q` and `x`. */
function partsOf(syllable: string): [initial: string, final: string] {
  const spoken = syllable
    .replace(/^yu/, 'v')
    .replace(/^you/, 'iu')
    .replace(/^yi?/, 'i')
    .replace(/^wei/, 'ui')
    .replace(/^wen$/, 'un')
    .replace(/^wu?/, 'u')
    .replace(/(?<=^[jqx])u/, 'v');
  const [initial = ''] = /^[^aeiouv]*/.exec(spoken) ?? [];
  return [initial || '-', spoken.slice(initial.length)];
}

/** A recogniser seldom gets both halves of a syllable wrong, so that costs more than their sum. */
const SYLLABLE = { homophone: 0.06, initial: 0.38, final: 0.48, both: 0.45 };

/** Of hearing one character for another, by the nearest of their readings. */
export function syllableCost(a: Syllables, b: Syllables): number {
  const costs = a.exact.map(partsOf).flatMap((ours) =>
    b.exact.map(partsOf).map((theirs) => {
      const [initial, final] = [initialCost(ours[0], theirs[0]), finalCost(ours[1], theirs[1])];
      return SYLLABLE.initial * initial + SYLLABLE.final * final + SYLLABLE.both * initial * final;
    }),
  );
  return SYLLABLE.homophone + Math.min(SYLLABLE.initial + SYLLABLE.final + SYLLABLE.both, ...costs);
}
