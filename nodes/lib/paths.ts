import { posix } from 'node:path';

const WINDOWS = /^([a-z]:([\\/]|$)|\\\\)/i;

/** Gives a downloader's path in its "tidy" form: forward slashes, no `..`, no trailing slash. */
export function tidyPath(path: string): string {
  if (path === '') return '';
  const slashed = WINDOWS.test(path) ? path.replaceAll('\\', '/') : path;
  if (!/\/\/|\/\.|.\/$/.test(slashed)) return slashed;
  const share = /^(\\\\|\/\/)[^\\/]/.test(path) ? '/' : '';
  return share + posix.normalize(slashed).replace(/(?<=.)\/$/, '');
}

export const joinPath = (folder: string, below: string): string =>
  tidyPath(folder.endsWith('/') ? folder + below : `${folder}/${below}`);

export const isAbsolute = (path: string): boolean => path.startsWith('/') || WINDOWS.test(path);

/**
 * Whether a path holds a control character or a `..` segment. Windows ignores dots and spaces after `..`, so this does
 * too.
 */
export const isUnsafePath = (path: string): boolean => /\p{Cc}|(^|[\\/])\s*\.\.[.\s]*([\\/]|$)/u.test(path);

/** The part of a tidy path below a tidy folder: empty for the folder itself, `undefined` outside it. */
export function pathBelow(folder: string, path: string): string | undefined {
  if (path === folder) return '';
  const prefix = folder.endsWith('/') ? folder : `${folder}/`;
  return folder !== '' && path.startsWith(prefix) ? path.slice(prefix.length) : undefined;
}

/** `undefined` at the top of a drive or share. */
export function parentOf(path: string): string | undefined {
  if (/^(\/|[a-z]:\/?|\/\/[^/]+(\/[^/]+)?)$/i.test(path) || !path.includes('/')) return undefined;
  return posix.dirname(path).replace(/^[a-z]:$/i, '$&/');
}

/** Both paths must be tidy. A folder is within itself. */
export const isWithin = (path: string, folder: string): boolean => pathBelow(folder, path) !== undefined;

/** A tidy path, and each folder above it. */
export function* upwards(path: string): Generator<string> {
  for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) yield path.slice(0, end);
  if (path.startsWith('/')) yield '/';
}

/** Shares and some disks ignore letter case and Unicode form, so names that differ only in those may be one. */
export const foldName = (name: string): string => name.normalize('NFC').toLowerCase();

/** The last segment of a tidy path. */
export const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);
