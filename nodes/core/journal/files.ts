import fs from 'node:fs';
import path from 'node:path';
import { codeOf } from '../../lib/fault.ts';

/** State can name torrents and people, so only Node-RED's own user reads it. */
export const PRIVATE_FILE = 0o600;

export function makeFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
}

/** Whether an error of `fs` means that there is no such file or folder. */
export const isMissing = (error: unknown): boolean => ['ENOENT', 'ENOTDIR'].includes(codeOf(error) ?? '');

export const temporaryFileFor = (file: string): string => `${file}.new`;

/** Writes a file whole: a crash leaves the old content or the new, never a mix. */
export function replaceFile(file: string, content: string): void {
  const temporary = temporaryFileFor(file);
  makeFolder(path.dirname(file));
  try {
    const fd = fs.openSync(temporary, 'w', PRIVATE_FILE);
    try {
      fs.writeFileSync(fd, content);
      fs.fsyncSync(fd);
    } finally {
      fs.closeSync(fd);
    }
    fs.renameSync(temporary, file);
  } catch (error) {
    fs.rmSync(temporary, { force: true });
    throw error;
  }
  syncFolder(path.dirname(file));
}

export function syncFolder(folder: string): void {
  let fd: number | undefined;
  try {
    fd = fs.openSync(folder, 'r');
    fs.fsyncSync(fd);
  } catch {
    // Windows and some network shares cannot sync a folder. The rename has happened all the same.
  } finally {
    if (fd !== undefined) fs.closeSync(fd);
  }
}

/** Any name as one harmless path segment. Different names give different segments. */
export function segmentFor(name: string): string {
  const escape = (text: string): string => Buffer.from(text).toString('hex').replace(/../g, '%$&');
  return name.replace(/[^\p{L}\p{N} ._-]|^\.|[. ]$/gu, escape);
}
