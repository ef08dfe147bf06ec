import fs from 'node:fs';
import path from 'node:path';
import * as Type from '@sinclair/typebox';
import { isMissing, replaceFile, segmentFor } from '../../core/journal/files.ts';
import type { Change, JournalWriter } from '../../core/journal/journal.ts';
import type { Table } from '../../core/journal/table.ts';
import { codeOf } from '../../lib/fault.ts';
import type { Renames } from '../../lib/row-ids.ts';
import { OneOf } from '../../lib/schema.ts';
import { t, type Text } from '../../locales/text.ts';
import { readIfThere } from './history.ts';

// Each agent keeps a person's memory and history in `agents/<agent>/people/<person>`.

/** Folders first go to temporary names, so that two can swap. Either step can be repeated after a crash. */
export const FolderMoves = Type.Object({
  renames: Type.Array(Type.Tuple([Type.String(), Type.String()])),
  step: OneOf('out', 'in'),
});
type FolderMoves = Type.Static<typeof FolderMoves>;

/** The moves wait under this one key, oldest first. */
const KEY = 'agents';

/** No person's folder begins with a dot. */
const temporaryName = (index: number): string => `.renaming-${index}`;

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder);
  } catch (error) {
    if (isMissing(error)) return [];
    throw error;
  }
}

const peopleFolders = (stateFolder: string): string[] =>
  namesIn(path.join(stateFolder, 'agents')).map((agent) => path.join(stateFolder, 'agents', agent, 'people'));

/** The names of the people whom an agent has a folder for. */
export function peopleWithFolders(stateFolder: string): Set<string> {
  const segments = peopleFolders(stateFolder).flatMap((people) =>
    namesIn(people).filter((name) => !name.startsWith('.') && namesIn(path.join(people, name)).length > 0),
  );
  const unescape = (escaped: string): string => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString();
  return new Set(segments.map((segment) => segment.replace(/(%[0-9a-f]{2})+/g, unescape)));
}

/** Where both folders have a file, the lines of `from` go after those that are there. */
function mergeInto(from: string, to: string): void {
  if (!fs.existsSync(to)) return fs.renameSync(from, to);
  for (const name of namesIn(from)) {
    const [source, target] = [path.join(from, name), path.join(to, name)];
    const there = readIfThere(target);
    if (there === undefined) {
      fs.renameSync(source, target);
      continue;
    }
    const more = readIfThere(source) ?? '';
    if (!there.endsWith(more)) replaceFile(target, there.replace(/(?<=[^\n])$/, '\n') + more);
    fs.rmSync(source);
  }
  fs.rmdirSync(from);
}

function takeStep(stateFolder: string, { renames, step }: FolderMoves): void {
  for (const people of peopleFolders(stateFolder)) {
    for (const [index, [from, to]] of renames.entries()) {
      const names = step === 'out' ? [segmentFor(from), temporaryName(index)] : [temporaryName(index), segmentFor(to)];
      const [source, target] = names.map((name) => path.join(people, name)) as [string, string];
      if (fs.existsSync(source)) mergeInto(source, target);
    }
  }
}

/** To be committed with the renames themselves. */
export function planFolderMoves(queue: Table<FolderMoves[]>, stateFolder: string, people: Renames['people']): Change[] {
  if (people.size === 0 || !fs.existsSync(path.join(stateFolder, 'agents'))) return [];
  return [queue.put(KEY, [...(queue.rows.get(KEY) ?? []), { renames: [...people], step: 'out' }])];
}

/** Makes the planned moves. If one fails, it returns why, and the next start goes on from there. */
export function moveAgentFolders(
  journal: JournalWriter,
  queue: Table<FolderMoves[]>,
  stateFolder: string,
): Text | undefined {
  try {
    for (;;) {
      const [moves, ...later] = queue.rows.get(KEY) ?? [];
      if (!moves) return undefined;
      // Nothing moves unless the plan is on disk, or a swap could be made twice.
      journal.commit();
      takeStep(stateFolder, moves);
      const left: FolderMoves[] = moves.step === 'out' ? [{ ...moves, step: 'in' }, ...later] : later;
      journal.commit(left.length > 0 ? queue.put(KEY, left) : queue.drop(KEY));
    }
  } catch (error) {
    const code = codeOf(error) ?? 'unknown error';
    return t('agent.foldersNotMoved', { code });
  }
}
