import type { Entry } from '../../connectors/downloaders/contract.ts';
import { liesIn } from '../../connectors/downloaders/downloader.ts';
import { succeeded, type Status } from '../../core/gate/outcome.ts';
import { pathOf } from '../../files/content.ts';
import { existsFor } from '../../files/local-disk.ts';
import { awaitsPlace } from '../../files/magnets.ts';
import { joinPath } from '../../lib/paths.ts';
import { plain } from '../../lib/plain.ts';
import { SECOND } from '../../lib/units.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import { folderNameOf, type Title } from '../../media/titles.ts';
import { torrentDelete } from '../cleanup/delete.ts';
import { torrentMove } from '../controls/move.ts';
import type { FamilyParts } from './parts.ts';
import type { Desk } from './settings.ts';

// The node's own acts, as a flow. Each looks first at what is already so, and can therefore be repeated after a crash.

export type Shelving =
  | { outcome: 'arrived'; work: Title; path: string | null }
  | { outcome: 'moving' }
  /** `unfit` is the release's fault, and `stuck` the household's. */
  | { outcome: 'unfit' | 'stuck'; detail: Text };

const VIDEO = /\.(?:mkv|mp4|m4v|avi|mov|wmv|ts|m2ts|mpe?g|rmvb|webm|flv|iso|vob)$/i;
const AUDIO = /\.(?:flac|ape|wav|m4a|mp3|ogg|opus|wv|dsf|aac)$/i;
const PROGRAM = /\.(?:exe|scr|lnk|bat|cmd|com|msi|apk|dmg|vbs|js|jar|ps1|pif|zipx|arj)$/i;

/** Moves a finished torrent into the library through the downloader, and checks that it arrived. */
export async function shelve(
  { gate, inventory }: FamilyParts,
  desk: Desk,
  asked: Title,
  entry: Entry,
): Promise<Shelving> {
  const { downloader } = desk;
  const name = plain(entry.name);
  if (awaitsPlace(inventory, { downloader, entry })) return { outcome: 'moving' };
  const exists = (path: string): Promise<boolean> => existsFor(downloader.paths, path);
  const filesNow = async (): Promise<string[]> => {
    const list = (await downloader.probe.files([entry.id])).get(entry.id);
    return list?.files.map((file) => pathOf(list.folders[0] ?? '', file.name)) ?? [];
  };
  const files = await filesNow();
  const holds = (kind: RegExp): boolean => files.some((file) => kind.test(file));
  if (holds(PROGRAM) && !holds(VIDEO) && !holds(AUDIO)) {
    const detail = words(
      `${name} holds a program and nothing to play; do not open it.`,
      `${name} 里是程序，没有可播放的内容，请不要打开。`,
    );
    return { outcome: 'unfit', detail };
  }
  const work: Title = { ...asked, kind: holds(AUDIO) && !holds(VIDEO) ? 'music' : asked.kind };
  const library = desk.libraries[work.kind];
  if (library === undefined) return { outcome: 'arrived', work, path: null };

  const folder = work.names.length > 0 ? joinPath(library, folderNameOf(work)) : library;
  if (!liesIn(entry, folder)) {
    const args = { ids: [entry.id], folder, downloader: downloader.name };
    const answer = await gate.run(torrentMove, { door: 'flow', caller: 'flow', args });
    if (!succeeded(answer.status)) return { outcome: 'stuck', detail: answer.summary };
  }
  const moved = downloader.snapshot?.entries.get(entry.id);
  if (!moved?.complete || !liesIn(moved, folder) || moved.state === 'checking') return { outcome: 'moving' };
  // Where this machine sees the library, the client's word is not enough. Files that were left out do not exist.
  if ((await exists(library)) && !(await Promise.all((await filesNow()).map(exists))).includes(true)) {
    const detail = words(
      `${name} was moved, but its files are not in the library.`,
      `${name} 已移动，但媒体库里没有它的文件。`,
    );
    return { outcome: 'stuck', detail };
  }
  return { outcome: 'arrived', work, path: moved.path };
}

/** Saves asking the gate, and filling the audit, for the days that a private torrent is known to need. */
export function mustSeed({ holdings, settings }: FamilyParts, { downloader }: Desk, entry: Entry): boolean {
  const askedMs = (holdings.holdingOf(downloader.name, entry)?.minSeedSeconds ?? 0) * SECOND;
  return entry.private === true && (entry.seededSeconds ?? 0) * SECOND < Math.max(settings.privateSeedMs, askedMs);
}

/** Removes the entry and keeps the files, under the node's standing rule. Past its daily cap it asks nobody, and waits. */
export async function release({ gate }: FamilyParts, desk: Desk, entry: Entry): Promise<Status> {
  const { node, dailyCap, downloader } = desk;
  if (gate.standingRules.tally(node).used >= dailyCap) return 'refused';
  const args = { ids: [entry.id], deleteFiles: false, downloader: downloader.name };
  const answer = await gate.run(torrentDelete, {
    door: 'flow',
    caller: 'flow',
    args,
    origin: { node },
    dailyCap,
  });
  return answer.status;
}
