import fs from 'node:fs/promises';
import { tidyPath } from '../../lib/paths.ts';

const MOST_ENTRIES = 200_000;

/** Every file below a folder with its size, links not followed. `undefined` when this machine cannot see the folder. */
export async function filesBelow(folder: string, signal: AbortSignal): Promise<Map<string, number> | undefined> {
  const files = new Map<string, number>();
  const folders = [folder];
  for (const current of folders) {
    const entries = await fs.readdir(current, { withFileTypes: true }).catch(() => undefined);
    if (!entries && current === folder) return undefined;
    for (const entry of entries ?? []) {
      if (signal.aborted || files.size + folders.length > MOST_ENTRIES) return files;
      const file = `${current}/${entry.name}`;
      if (entry.isDirectory()) folders.push(file);
      else if (entry.isFile()) files.set(tidyPath(file), (await fs.lstat(file).catch(() => undefined))?.size ?? 0);
    }
  }
  return files;
}
