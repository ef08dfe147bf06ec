import type { Entry } from '../../connectors/downloaders/contract.ts';
import { liesIn } from '../../connectors/downloaders/downloader.ts';
import { succeeded, type Status } from '../../core/gate/outcome.ts';
import { pathOf } from '../../files/content.ts';
import { existsLocally } from '../../files/local-disk.ts';
import { awaitsPlace } from '../../files/magnets.ts';
import { joinPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import { folderNameOf, type Title } from '../../media/titles.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { torrentMove } from '../controls/move.ts';
import type { FamilyParts } from './parts.ts';
import type { AssistantConfig } from './settings.ts';

// Calls that the node makes as a flow. Each checks the present state first, so it is safe to repeat after a crash.

export type MoveResult =
  | { kind: 'arrived'; work: Title; path: string | null }
  | { kind: 'moving' }
  /** `unfit`: the release has nothing to play. `stuck`: the move failed, and can be tried again. */
  | { kind: 'unfit' | 'stuck'; detail: Text };

const VIDEO = /\.(?:mkv|mp4|m4v|avi|mov|wmv|ts|m2ts|mpe?g|rmvb|webm|flv|iso|vob)$/i;
const AUDIO = /\.(?:flac|ape|wav|m4a|mp3|ogg|opus|wv|dsf|aac)$/i;
const PROGRAM = /\.(?:exe|scr|lnk|bat|cmd|com|msi|apk|dmg|vbs|js|jar|ps1|pif|zipx|arj)$/i;

/** Moves a finished torrent into the library through the downloader, and checks that it arrived. */
export async function moveToLibrary(
  { gate, inventory }: FamilyParts,
  config: AssistantConfig,
  asked: Title,
  entry: Entry,
): Promise<MoveResult> {
  const { downloader } = config;
  const name = plain(entry.name);
  if (awaitsPlace(inventory, { downloader, entry })) return { kind: 'moving' };
  const exists = (path: string): Promise<boolean> => existsLocally(downloader.paths, path);
  const filesNow = async (): Promise<string[]> => {
    const list = (await downloader.probe.files([entry.id])).get(entry.id);
    return list?.files.map((file) => pathOf(list.folders[0] ?? '', file.name)) ?? [];
  };
  const files = await filesNow();
  const holds = (kind: RegExp): boolean => files.some((file) => kind.test(file));
  if (holds(PROGRAM) && !holds(VIDEO) && !holds(AUDIO))
    return { kind: 'unfit', detail: t('family.holdsProgram', { name }) };
  const work: Title = { ...asked, kind: holds(AUDIO) && !holds(VIDEO) ? 'music' : asked.kind };
  const library = config.libraries[work.kind];
  if (library === undefined) return { kind: 'arrived', work, path: null };

  const folder = work.names.length > 0 ? joinPath(library, folderNameOf(work)) : library;
  if (!liesIn(entry, folder)) {
    const args = { ids: [entry.id], folder, downloader: downloader.name };
    const outcome = await gate.run(torrentMove, { door: 'flow', caller: 'flow', args });
    if (!succeeded(outcome.status)) return { kind: 'stuck', detail: outcome.summary };
  }
  const moved = downloader.snapshot?.entries.get(entry.id);
  if (!moved?.complete || !liesIn(moved, folder) || moved.state === 'checking') return { kind: 'moving' };
  // If this machine can see the library, check on disk. One file is enough, since deselected files do not exist.
  if ((await exists(library)) && !(await Promise.all((await filesNow()).map(exists))).includes(true))
    return { kind: 'stuck', detail: t('family.notInLibrary', { name }) };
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
