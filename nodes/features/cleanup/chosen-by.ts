import type { ListedTorrent } from '../../connectors/downloaders/downloader.ts';
import { allOf, anyOf, selectsEverything, type Rule } from '../../core/features/rules.ts';
import type { Skip } from '../../core/gate/outcome.ts';
import type { ListChoice } from '../../core/gate/tool.ts';
import { plain } from '../../lib/plain.ts';
import { commaList, render, t, translationsOf, type Text } from '../../locales/text.ts';
import { skip } from '../torrents/batch.ts';
import { findMatches, type Match } from '../torrents/matching.ts';
import type { CleanupParts } from './parts.ts';
import type { DeleteWork } from './work.ts';

/** The conditions that chose a deletion's torrents: `filters` for all of them, and those of each one's lists. */
export type ChosenBy = Pick<DeleteWork, 'filters' | 'choices'>;

function choicesById(choices: readonly ListChoice[] = []): Map<string, ListChoice[]> {
  const byId = new Map<string, ListChoice[]>();
  for (const choice of choices)
    for (const id of choice.ids) byId.set(id.toLowerCase(), [...(byId.get(id.toLowerCase()) ?? []), choice]);
  return byId;
}

/** Throws a refusal if a condition is bad. A torrent that several lists chose has to meet the conditions of one. */
export function compileChosenBy({ conditions }: CleanupParts, { filters, choices = [] }: ChosenBy) {
  const common = conditions.compile(...filters);
  const rules = new Map<ListChoice, Rule>();
  for (const choice of choices) {
    const rule = conditions.compile(...choice.filters);
    const target =
      choice.untilFree === undefined ? [] : [t('cleanup.toHaveFree', { size: plain(choice.untilFree, 20) })];
    rules.set(choice, { ...rule, describe: (passed) => [...rule.describe(passed), ...target] });
  }
  const byId = choicesById(choices);
  return ({ entry }: ListedTorrent): Rule => {
    const own = byId.get(entry.id)?.flatMap((choice) => rules.get(choice) ?? []);
    return own ? allOf([common, anyOf(own)]) : common;
  };
}

/** The torrents that still meet their conditions. Each of the others is added to `skipped`. */
export async function stillMatching<T extends ListedTorrent>(
  parts: CleanupParts,
  torrents: readonly T[],
  ruleOf: (listed: ListedTorrent) => Rule,
  skipped: Skip[],
): Promise<Match<T>[]> {
  const matches = await findMatches(parts, torrents, ruleOf);
  const matching = new Set(matches.map(({ listed }) => listed));
  for (const listed of torrents) if (!matching.has(listed)) skipped.push(skip(listed.entry, 'no_longer_matches'));
  return matches;
}

/** The distinct reasons, and for each torrent's id the position of its own. */
export function reasonsOf(matches: readonly Match<ListedTorrent>[]): {
  reasons: Text[];
  positions: Map<string, number>;
} {
  const reasons: Text[] = [];
  const byWording = new Map<string, number>();
  const positions = new Map<string, number>();
  for (const match of matches) {
    const reason = commaList(match.reasons());
    const wording = render(reason, 'en');
    if (wording === '') continue;
    const position = byWording.get(wording) ?? reasons.push(translationsOf(reason)) - 1;
    byWording.set(wording, position);
    positions.set(match.listed.entry.id, position);
  }
  return { reasons, positions };
}

/** Whether every one of the torrents comes from a list with no condition. */
export function haveNoCondition({ filters, choices }: ChosenBy, torrents: readonly ListedTorrent[]): boolean {
  const byId = choicesById(choices);
  const isUnfiltered = ({ entry }: ListedTorrent): boolean =>
    byId.get(entry.id)?.some((choice) => selectsEverything(choice.filters)) ?? filters.length > 0;
  return selectsEverything(filters) && torrents.every(isUnfiltered);
}

/** Whether nodes between a list and the deletion have passed on only some of its torrents. */
export const wasNarrowed = ({ choices = [] }: ChosenBy): boolean =>
  choices.some(({ ids, listed = 0 }) => new Set(ids).size < listed);
