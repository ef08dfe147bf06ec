import fs from 'node:fs/promises';
import { localPathOf } from '../../connectors/downloaders/path-map.ts';
import { existsLocally } from '../../files/local-disk.ts';
import { baseName, parentOf } from '../../lib/paths.ts';
import { DAY } from '../../lib/units.ts';
import { loadTitleMatcher } from '../../media/title-matcher.ts';
import { folderNameOf, isSameTitle, readRelease, type Title } from '../../media/titles.ts';
import { isExtra } from './file-list.ts';
import type { Scope } from './scope.ts';
import { partOf } from './seasons.ts';
import { hasArrived, type FamilyRequest } from './tables.ts';

// What the household has already, by our records and by the library folders themselves.

const MOST_LISTED = 20_000;
/** When this machine cannot see the library, the owner may have deleted a film unnoticed. */
const TRUST_RECORD_MS = 90 * DAY;

/** Whether a request's files are in the library. `undefined` if this machine cannot see that. */
export async function isOnDisk({ config }: Scope, { path, work }: FamilyRequest): Promise<boolean | undefined> {
  if (!path) return undefined;
  const exists = (each: string): Promise<boolean> => existsLocally(config.downloader.paths, each);
  return (await exists(config.libraries[work.kind] ?? parentOf(path) ?? '')) ? exists(path) : undefined;
}

/** Whether a deletion has taken its files, or will once it leaves the bin. `undefined` if no deletion of ours says. */
export function isErased({ parts, requests }: Scope, request: FamilyRequest): boolean | undefined {
  const [entry] = requests.listedOf(request);
  return entry ? parts.binned.rowOf(request.downloader, entry)?.withFiles : request.erased;
}

/** Whether what a request brought can be watched. `undefined` if our record is too old to trust. */
export async function isThere(scope: Scope, request: FamilyRequest): Promise<boolean | undefined> {
  if (!hasArrived(request) || request.removed) return false;
  const [entry] = scope.requests.entriesOf(request);
  if (entry) return entry.complete;
  const erased = isErased(scope, request);
  if (erased || !request.path) return erased === false;
  return (await isOnDisk(scope, request)) ?? (scope.parts.clock.now() - request.at < TRUST_RECORD_MS || undefined);
}

/** The title's folders in its library, as this machine sees them. */
async function foldersOf({ parts, config }: Scope, work: Title): Promise<string[]> {
  const library = localPathOf(config.downloader.paths, config.libraries[work.kind] ?? '');
  if (library === undefined) return [];
  const titleMatcher = await loadTitleMatcher();
  const names = await fs.readdir(library).catch(() => []);
  // The folder of a series often has no year.
  const year = work.kind === 'series' ? '' : String(work.year ?? '');
  return names
    .slice(0, MOST_LISTED)
    .filter((name) => name.includes(year))
    .filter((name) => {
      const { title } = readRelease({ title: name, categories: ['2000'] }, parts.clock.now());
      const kind = title.kind === 'series' ? title.kind : work.kind;
      return isSameTitle(titleMatcher, work, { ...title, kind });
    })
    .map((name) => `${library}/${name}`);
}

/** Deleting a film leaves its folder, and often its poster. */
async function filesOf(scope: Scope, work: Title): Promise<string[]> {
  const read = async (folder: string): Promise<string[]> => {
    const inside = await fs.readdir(folder, { recursive: true, withFileTypes: true }).catch(() => undefined);
    return inside?.flatMap((each) => (each.isDirectory() ? [] : `${each.parentPath}/${each.name}`)) ?? [folder];
  };
  const files = (await Promise.all((await foldersOf(scope, work)).map(read))).flat();
  return files.filter((file) => !baseName(file).startsWith('.') && !isExtra(file));
}

/** `true` if they have the whole title or season. Otherwise the episodes of it that they have, or will. */
export async function whatTheyHave(scope: Scope, person: string, work: Title): Promise<true | number[]> {
  const { requests, parts } = scope;
  const known = requests.about(await loadTitleMatcher(), person, work);
  const episodes: number[] = [];
  for (const request of known) {
    const own = request.part?.episodes ?? [];
    if (own.length === 0 && (await isThere(scope, request))) return true;
    if (own.length > 0 && (requests.isActive(request) || (await isThere(scope, request)))) episodes.push(...own);
  }
  // The files of what is in the bin are still there, but not for long.
  if (known.some((request) => hasArrived(request) && requests.listedOf(request).length > 0 && isErased(scope, request)))
    return episodes;
  const files = await filesOf(scope, work);
  if (work.kind !== 'series') return files.length > 0 || [];
  for (const file of files) {
    const { seasons, episodes: own } = partOf({ title: baseName(file) }, parts.clock.now());
    const season = Number(/\/season (\d+)\//i.exec(file)?.[1] ?? seasons[0]);
    if (season === work.season) episodes.push(...own);
  }
  return episodes;
}

/** All seasons go into one folder, whoever asked for each and by which of its names. */
export async function folderNameFor(scope: Scope, { person, work }: Pick<FamilyRequest, 'person' | 'work'>) {
  if (work.kind !== 'series') return folderNameOf(work);
  const [existing] = await foldersOf(scope, work);
  if (
    existing !== undefined &&
    readRelease({ title: baseName(existing) }, scope.parts.clock.now()).title.kind !== 'series'
  )
    return baseName(existing);
  const [first] = scope.requests.about(await loadTitleMatcher(), person, { ...work, season: undefined });
  return folderNameOf(first?.work ?? work);
}
