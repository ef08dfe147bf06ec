import path from 'node:path';
import { joinPath, pathBelow } from '../../lib/paths.ts';

/** Node-RED sees at `local` what the downloader calls `remote`. Both are tidy, full paths. */
export interface PathMapping {
  remote: string;
  local: string;
}

/** The mapping whose folder holds a downloader's path most closely. */
export function mappingFor(paths: readonly PathMapping[], remote: string): PathMapping | undefined {
  return paths
    .filter((mapping) => pathBelow(mapping.remote, remote) !== undefined)
    .sort((a, b) => b.remote.length - a.remote.length)[0];
}

/** Where Node-RED would see a downloader's path: as mapped, or else at the same path if that can be one here. */
export function localPathOf(paths: readonly PathMapping[], remote: string): string | undefined {
  const mapping = mappingFor(paths, remote);
  if (mapping) return joinPath(mapping.local, pathBelow(mapping.remote, remote) ?? '');
  return path.isAbsolute(remote) ? remote : undefined;
}
