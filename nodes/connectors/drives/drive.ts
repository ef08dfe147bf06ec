/** A file, folder or share on a drive. It is plain JSON, since it is stored in a plan. */
export interface Item {
  title: string;
  sizeBytes: number | null;
  isFolder: boolean;
  /** A path on the drive, or a share link. `null` for what can only be saved with the folder around it. */
  address: string | null;
}

export type CopyState = 'copying' | 'saved' | 'failed';

export type Saving =
  | { state: 'saved' | 'already_there' }
  /** The server goes on copying by itself. */
  | { state: 'copying'; progress: () => Promise<CopyState> };

/** All that the pack can do on a drive. There is no rename, move, delete, share or upload, here or in any implementation. */
export interface DriveClient {
  /** Reads one folder, to show that the address and the login are right. */
  check(): Promise<unknown>;
  search(query: string): Promise<Item[]>;
  list(address: string): Promise<Item[]>;
  /** Makes the folder if need be, and never replaces what is in it. Callers do not overlap calls. */
  save(item: Item & { address: string }, folder: string): Promise<Saving>;
}

export interface DriveConnection {
  url: string;
  username: string | undefined;
  password: string | undefined;
  apiKey: string | undefined;
  signal: AbortSignal;
}

/** One path segment that cannot leave its folder. */
export const isPlainName = (name: unknown): name is string =>
  typeof name === 'string' && !/^[.\s]*$|[/\\\p{Cc}]/u.test(name);

/** An absolute path on the drive that a server cannot normalise into a different one. */
export const isPlainPath = (path: string): boolean =>
  path === '/' || (path.startsWith('/') && path.slice(1).split('/').every(isPlainName));

export const sizeOf = (value: unknown): number | null => (typeof value === 'number' && value > 0 ? value : null);
