import { iso } from '../../../lib/clock.ts';
import { SECOND } from '../../../lib/units.ts';
import type { Entry, FileList, State } from '../contract.ts';
import { badReply, type ClientAtHost } from './faults.ts';

/** Stands for an infinite ratio, which JSON cannot carry. It is also qBittorrent's own ceiling. */
export const ENDLESS_RATIO = 9999;

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function versionOf(server: ClientAtHost, value: unknown): string {
  const version = /^\d[\w.+-]{0,30}/.exec(textOf(value))?.[0];
  if (!version) throw badReply(server);
  return version;
}

/** Clients write "unknown" as a negative number. */
export const amountOf = (value: unknown): number | null =>
  typeof value === 'number' && Number.isFinite(value) && value >= 0 ? value : null;

/** The highest of the trackers' counts, or `null` if none gave one. */
export function highestOf(counts: readonly unknown[]): number | null {
  const known = counts.flatMap((count) => amountOf(count) ?? []);
  return known.length > 0 ? Math.max(...known) : null;
}

/** In any other state a client does not announce, and a tracker's last message is old. */
export const isAnnouncing = (state: State): boolean =>
  state === 'metadata' || state === 'downloading' || state === 'seeding';

export const fractionOf = (value: unknown): number => Math.min(1, amountOf(value) ?? 0);

/** A list with no folder, no file or a nameless file says nothing of where the content is. */
export const listIfWhole = (list: FileList): FileList | undefined =>
  list.folders.length > 0 && list.files.length > 0 && list.files.every(({ name }) => name !== '') ? list : undefined;

/** "Never" is 0, -1, or -1 read as an unsigned 32-bit number. */
export function dateOf(epochSeconds: unknown): string | null {
  const seconds = amountOf(epochSeconds);
  return seconds && seconds < 2 ** 32 - 1 ? iso(seconds * SECOND) : null;
}

/** The rise in an idle torrent's seeding time that is worth a new entry: 1%, though at least 5 seconds and at most 5 minutes. */
export const seedTimeStep = (shownSeconds: number): number => Math.min(300, Math.max(5, shownSeconds / 100));

export const seedTimeMoved = (shownSeconds: number, seconds: number): boolean =>
  seconds < shownSeconds || seconds - shownSeconds >= seedTimeStep(shownSeconds);

export const sameTexts = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((text, index) => text === b[index]);

/** The old entry if nothing differs, so that callers can tell a change by identity. */
export function keepIfSame(old: Entry | undefined, fresh: Entry): Entry {
  if (!old) return fresh;
  for (const key of Object.keys(fresh) as (keyof Entry)[]) {
    const [was, is] = [old[key], fresh[key]];
    if (was !== is && !(Array.isArray(was) && Array.isArray(is) && sameTexts(was, is))) return fresh;
  }
  return old;
}

/** Like `keepIfSame`, but it ignores a small rise in the seeding time. */
export function keepIfNearlySame(old: Entry | undefined, fresh: Entry): Entry {
  if (!old || seedTimeMoved(old.seededSeconds ?? 0, fresh.seededSeconds ?? 0)) return fresh;
  return keepIfSame(old, { ...fresh, seededSeconds: old.seededSeconds }) === old ? old : fresh;
}
