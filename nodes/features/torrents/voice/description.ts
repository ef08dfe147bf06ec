import { durationText } from '../../../core/dialogue/amounts.ts';
import type { Phrase } from '../../../core/dialogue/phrase.ts';
import type { Where } from '../../../core/features/condition.ts';
import { DAY, MINUTE } from '../../../lib/units.ts';
import type { DescriptionPart } from '../../../locales/grammar.ts';

/** Torrents as a sentence describes them: "the three biggest that are seeding on HDSky". */
export interface Description {
  where: Where;
  sortBy: string | undefined;
  /** It asks for the first in that order, or the first few. */
  isExtreme: boolean;
  limit: number | undefined;
  asks: DescriptionPart['asks'];
  isPlural: boolean;
  /** It has a word that can only mean torrents. */
  namesTorrents: boolean;
}

/** A torrent has one of each, so "the paused and failed ones" means either. */
const LISTED = new Set(['state', 'site']);

/** All of the conditions together, or `undefined` if two bound the same thing. */
export function allOf(wheres: readonly Where[], { joinsLists = false } = {}): Where | undefined {
  const all: Record<string, unknown> = {};
  for (const [key, value] of wheres.flatMap((where) => Object.entries(where))) {
    if (all[key] === undefined || JSON.stringify(all[key]) === JSON.stringify(value)) all[key] = value;
    else if (key === 'not') all.not = { anyOf: [all.not, value] };
    else if (joinsLists && LISTED.has(key)) all[key] = [all[key], value].flat();
    else return undefined;
  }
  return all;
}

type Period = { within: string } | { fromDay: number; toDay?: number };

/** Days begin at midnight in this machine's time zone. */
function periodWhere(key: string, period: Period, now: number): Where {
  if ('within' in period) return { [key]: period.within };
  const sinceMidnight = now - new Date(now).setHours(0, 0, 0, 0);
  const since = (days: number): Where => ({
    [key]: durationText(Math.ceil((sinceMidnight + days * DAY + 1) / MINUTE) * MINUTE),
  });
  return { ...since(period.fromDay), ...(period.toDay !== undefined && { not: since(period.toDay) }) };
}

/** `undefined` where it is not clear what a time refers to, or how far an "or" reaches. */
function whereOf(parts: readonly DescriptionPart[], now: number): Where | undefined {
  const wheres = parts.flatMap(({ where = {} }): Where[] => (Object.keys(where).length > 0 ? [where] : []));
  const isFinished = wheres.some(({ complete }) => complete === true);
  const hasState = wheres.some(({ state, stalled }) => state !== undefined || stalled !== undefined);
  const isAdded = parts.some(({ added }) => added);
  if (isAdded && !parts.some(({ period, sortBy, where }) => period ?? sortBy ?? where?.minAge ?? where?.maxAge))
    return undefined;
  for (const { period, isBareAge } of parts) {
    const isOfFinishing = isFinished && !isAdded;
    const isAge = isAdded || (isBareAge && !hasState && !isFinished);
    if (period ? !isAge && !isOfFinishing : isBareAge && !isAge) return undefined;
    if (period) wheres.push(periodWhere(isOfFinishing ? 'finishedWithin' : 'maxAge', period as Period, now));
  }
  const ors = parts.filter(({ joins }) => joins === 'or').length;
  if (ors > 0) return wheres.length === ors + 1 ? { anyOf: wheres } : undefined;
  return allOf(wheres, { joinsLists: parts.some(({ joins }) => joins) });
}

/** "By ratio, lowest first" is one order. Two different ones are none. */
function sortOf(parts: readonly DescriptionPart[]): { sortBy: string | undefined } | undefined {
  const sorts = parts.filter(({ sortBy }) => sortBy);
  const named = sorts.filter(({ direction }) => !direction);
  const direction = parts.find((part) => part.direction)?.direction;
  const sortBy = (named[0] ?? sorts[0])?.sortBy;
  if (new Set(named.map((part) => part.sortBy)).size > 1 || (direction && !sortBy)) return undefined;
  return { sortBy: sortBy && direction ? `${direction === 'down' ? '-' : ''}${sortBy.replace('-', '')}` : sortBy };
}

function descriptionOf(parts: readonly DescriptionPart[], now: number): Description | undefined {
  const [where, sort] = [whereOf(parts, now), sortOf(parts)];
  const [number, ...more] = parts.flatMap(({ limit, count }) => limit ?? count ?? []).map(Number);
  if (!where || !sort || more.length > 0 || (number !== undefined && !(Number.isInteger(number) && number > 0)))
    return undefined;
  if (!sort.sortBy && parts.some(({ limit }) => limit !== undefined)) return undefined;
  const asks = parts.flatMap((part) => part.asks ?? []);
  const nouns = parts.flatMap(({ noun }) => noun ?? []);
  return {
    where,
    sortBy: sort.sortBy ?? ('finishedWithin' in where ? '-completedAt' : undefined),
    isExtreme: parts.some(({ isExtreme }) => isExtreme),
    limit: sort.sortBy ? number : undefined,
    asks: (['howMany', 'which', 'whether'] as const).find((each) => asks.includes(each)),
    isPlural: nouns.includes('many'),
    namesTorrents: parts.some(({ isOwnNoun }) => isOwnNoun),
  };
}

/** Each way to read all of a phrase as a description, the narrowest first. There is none if one word is not understood. */
export const readDescriptions = (phrase: Phrase, now: number): Description[] =>
  phrase
    .readAs('description')
    .flatMap((parts) => descriptionOf(parts as DescriptionPart[], now) ?? [])
    .sort((a, b) => Object.keys(b.where).length - Object.keys(a.where).length);

/** Whether it picks some torrents, and not just names them all. */
export const isSelective = ({ where, isExtreme, limit }: Description): boolean =>
  Object.keys(where).length > 0 || isExtreme || limit !== undefined;
