import type { Entry } from '../../connectors/downloaders/contract.ts';
import { liesIn } from '../../connectors/downloaders/downloader.ts';
import { succeeded, type Status } from '../../core/gate/outcome.ts';
import { pathOf } from '../../files/content.ts';
import { existsLocally } from '../../files/local-disk.ts';
import { awaitsPlace } from '../../files/magnets.ts';
import { joinPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { SECOND } from '../../lib/units.ts';
import { sentences, t, type Text } from '../../locales/text.ts';
import type { Title } from '../../media/titles.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { torrentMove } from '../controls/move.ts';
import { flawIn, isOnlySound, type NamedFile } from './file-list.ts';
import { folderNameFor } from './having.ts';
import type { FamilyParts } from './parts.ts';
import type { Scope } from './scope.ts';
import type { AssistantConfig } from './settings.ts';
import type { FamilyRequest } from './tables.ts';

// Calls that the node makes as a flow. Each checks the present state first, so it is safe to repeat after a crash.

export type MoveResult =
  | { kind: 'arrived'; work: Title; path: string | null }
  | { kind: 'moving' }
  /** `unfit`: the release has a program, or nothing to play. `stuck`: the move failed, and can be tried again. */
  | { kind: 'unfit' | 'stuck'; detail: Text };

/** A client that cannot create or write to a folder answers with an error, or takes the order and does nothing. */
const REFUSED_BY_CLIENT = ['rejected', 'not_applied', 'in_error'];

export async function filesOfTorrent({ downloader }: AssistantConfig, entry: Entry): Promise<NamedFile[]> {
  return [...((await downloader.probe.files([entry.id])).get(entry.id)?.files ?? [])];
}

/** Such as `Friends (1994)/Season 02`. A pack of several seasons brings its own folders for them. */
async function placeOf(scope: Scope, request: FamilyRequest, library: string): Promise<string> {
  if (request.work.names.length === 0) return library;
  const folder = joinPath(library, await folderNameFor(scope, request));
  const [season, other] = request.part?.seasons ?? [];
  return season === undefined || other !== undefined
    ? folder
    : joinPath(folder, `Season ${String(season).padStart(2, '0')}`);
}

function adviceOn({ downloader }: AssistantConfig, { kind }: Title, code: string | undefined): Text | false {
  const params = { downloader: downloader.name, setting: `${kind}Library` };
  if (code === 'unsupported') return t('family.cannotMove', params);
  return REFUSED_BY_CLIENT.includes(code ?? '') && t('family.libraryRefused', params);
}

/** Moves a finished torrent into the library through the downloader, and checks that it arrived. */
export async function moveToLibrary(scope: Scope, request: FamilyRequest, entry: Entry): Promise<MoveResult> {
  const { parts, config, effects } = scope;
  const { downloader } = config;
  if (awaitsPlace(parts.inventory, { downloader, entry })) return { kind: 'moving' };
  const files = await filesOfTorrent(config, entry);
  const flaw = flawIn(entry.name, files);
  // What they added themselves may be a book.
  if (flaw && (flaw.kind === 'program' || !request.adopted)) return { kind: 'unfit', detail: flaw.detail };
  const work: Title = isOnlySound(files) ? { ...request.work, kind: 'music', season: undefined } : request.work;
  const library = config.libraries[work.kind];
  if (library === undefined) return { kind: 'arrived', work, path: null };

  const folder = await placeOf(scope, { ...request, work }, library);
  if (!liesIn(entry, folder)) {
    const args = { ids: [entry.id], folder, downloader: downloader.name };
    const { status, code, summary } = await effects.call(torrentMove, { caller: 'flow', args });
    if (!succeeded(status)) return { kind: 'stuck', detail: sentences(summary, adviceOn(config, work, code)) };
  }
  const moved = downloader.snapshot?.entries.get(entry.id);
  if (!moved?.complete || !liesIn(moved, folder) || moved.state === 'checking') return { kind: 'moving' };
  // If this machine can see the library, check on disk. One file is enough, since deselected files do not exist.
  const exists = (path: string): Promise<boolean> => existsLocally(downloader.paths, path);
  const list = (await downloader.probe.files([entry.id])).get(entry.id);
  const paths = list?.files.map((file) => pathOf(list.folders[0] ?? '', file.name)) ?? [];
  if ((await exists(library)) && !(await Promise.all(paths.map(exists))).includes(true))
    return { kind: 'stuck', detail: t('family.notInLibrary', { name: plain(entry.name) }) };
  return { kind: 'arrived', work, path: moved.path };
}

/** Whether a private torrent still owes seed time. Checking here keeps days of refused removals out of the audit. */
export function mustSeed({ holdings, settings }: FamilyParts, { downloader }: AssistantConfig, entry: Entry): boolean {
  const askedMs = holdings.askedSeedMs(downloader.name, entry);
  return entry.private === true && (entry.seededSeconds ?? 0) * SECOND < Math.max(settings.privateSeedMs, askedMs);
}

/** Removes the entry and keeps the files, under the node's standing rule. Past the daily cap it refuses, and makes no plan. */
export async function removeFromDownloader(
  { gate }: FamilyParts,
  config: AssistantConfig,
  entry: Entry,
): Promise<Status> {
  const { node, dailyCap, downloader } = config;
  if (gate.standingRules.tally(node).used >= dailyCap) return 'refused';
  const args = { ids: [entry.id], deleteFiles: false, downloader: downloader.name };
  const outcome = await gate.run(torrentDelete, {
    door: 'flow',
    caller: 'flow',
    args,
    origin: { node },
    dailyCap,
  });
  return outcome.status;
}
