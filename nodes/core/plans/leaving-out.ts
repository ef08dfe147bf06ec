import { Refusal } from '../../lib/fault.ts';
import { t, translationsOf, type Text } from '../../locales/text.ts';
import type { Skip } from '../gate/outcome.ts';

interface ItemWork {
  items: readonly { id: string; name: string | null }[];
  skipped: readonly Skip[];
}

/** A tool's `leaveOut`, for work whose `items` are in the order of its draft's. */
export const leaveOutItems = <Work extends ItemWork>(work: Work, positions: ReadonlySet<number>): Work => ({
  ...work,
  items: work.items.filter((_item, position) => !positions.has(position)),
  skipped: [
    ...work.items
      .filter((_item, position) => positions.has(position))
      .map(({ id, name }) => ({ id, name, code: 'left_out', why: t('approvals.skipLeftOut') })),
    ...work.skipped,
  ],
});

const wordsIn = (list: Text): string[] =>
  Object.values(translationsOf(list)).flatMap((words) => words.split(',').map((word) => word.trim()));

/** A pattern for a list's words. One in Latin letters has to stand alone. */
const anyWordOf = (list: Text): string =>
  wordsIn(list)
    .map((word) => (/^\w+$/.test(word) ? String.raw`\b${word}\b` : word))
    .join('|');

/** Splits what follows `/confirm` into the code, and the text after "except" if there is one. */
export function splitAtExcept(text: string): { code: string; except?: string } {
  const narrow = text.normalize('NFKC');
  const found = new RegExp(wordsIn(t('approvals.wordsForExcept')).join('|'), 'i').exec(narrow);
  if (!found) return { code: text };
  return { code: narrow.slice(0, found.index), except: narrow.slice(found.index + found[0].length) };
}

/**
 * The positions that numbers of a prompt stand for, as in `2 5`, `2, 5 and 7` or `2-5`. Throws a refusal unless all of
 * the text is understood, since a number that is passed over would be deleted.
 */
export function readPositions(text: string, itemCount: number): number[] {
  const words = text
    .replace(new RegExp(String.raw`\s*(?:[-–—~]|${anyWordOf(t('words.to'))})\s*`, 'gi'), '-')
    .replace(/[.。!]\s*$/, '')
    .split(new RegExp(String.raw`${anyWordOf(t('words.and'))}|[\s,、;:&#第个号项]`, 'i'))
    .filter(Boolean);
  const ranges = words.map((word) => /^(\d+)(?:-(\d+))?$/.exec(word)?.slice(1) ?? []);
  const bad = new Refusal('bad_numbers', t('approvals.badNumbers', { most: itemCount }));
  const positions = new Set<number>();
  for (const [from, to = from] of ranges) {
    const [first, last] = [Number(from), Number(to)];
    if (!(first >= 1 && last >= first && last <= itemCount)) throw bad;
    for (let number = first; number <= last; number += 1) positions.add(number - 1);
  }
  if (positions.size === 0) throw bad;
  return checkPositions([...positions], itemCount);
}

/** Throws a refusal unless each is an item's position, and some item is left. */
export function checkPositions(positions: readonly number[], itemCount: number): number[] {
  const distinct = [...new Set(positions)];
  if (!distinct.every((position) => Number.isInteger(position) && position >= 0 && position < itemCount))
    throw new Refusal('bad_numbers', t('approvals.badNumbers', { most: itemCount }));
  if (distinct.length === itemCount) throw new Refusal('bad_numbers', t('approvals.allLeftOut'));
  return distinct;
}
