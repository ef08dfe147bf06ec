import fs from 'node:fs/promises';
import { tidyPath } from '../../lib/paths.ts';
import { inParallel } from '../../lib/slices.ts';

const MOST_ENTRIES = 200_000;
const READS_AT_ONCE = 16;

/** Every file below a folder with its size, links not followed. `undefined` when this machine cannot see the folder. */
export async function filesBelow(folder: string, signal: AbortSignal): Promise<Map<string, number> | undefined> {
  const files = new Map<string, number>();
  const folders = [folder];
  const room = (): number => MOST_ENTRIES - files.size - (folders.length - 1);
  for (const current of folders) {
    if (signal.aborted || room() <= 0) break;
    const entries = await fs.readdir(current, { withFileTypes: true }).catch(() => undefined);
    if (!entries && current === folder) return undefined;
    const counted = (entries ?? []).filter((entry) => entry.isDirectory() || entry.isFile()).slice(0, room());
    await inParallel(counted, READS_AT_ONCE, async (entry) => {
      const file = `${current}/${entry.name}`;
      if (entry.isDirectory()) folders.push(file);
      else if (!signal.aborted) files.set(tidyPath(file), (await fs.lstat(file).catch(() => undefined))?.size ?? 0);
    });
  }
  return files;
}
