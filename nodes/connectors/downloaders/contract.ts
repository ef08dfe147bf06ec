import type { Clock } from '../../lib/clock.ts';

export const STATES = [
  'metadata',
  'downloading',
  'queued',
  'paused',
  'checking',
  'moving',
  'seeding',
  'error',
] as const;
export type State = (typeof STATES)[number];

/** The public shape of a torrent. Unknown is `null`, never 0 or a client's sentinel. */
export interface Torrent {
  /** 40 lower-case hex digits. */
  id: string;
  downloader: string;
  name: string;
  state: State;
  /** The metadata is known, nothing wanted is left, and there is no error on disk. */
  complete: boolean;
  progress: number;
  sizeBytes: number | null;
  remainingBytes: number | null;
  ratio: number | null;
  downloadRate: number | null;
  uploadRate: number | null;
  etaSeconds: number | null;
  seededSeconds: number | null;
  addedAt: string | null;
  completedAt: string | null;
  lastActiveAt: string | null;
  /** The tracker's host. */
  site: string | null;
  labels: string[];
  /** qBittorrent's category or Deluge's label. It is also among `labels`. */
  category: string | null;
  /** The swarm's seeders, as its trackers report them. */
  seeders: number | null;
  /** Whether every tracker that answered disowns it. False when one works, or it has none. */
  unregistered: boolean | null;
  private: boolean | null;
  owner: string | null;
  /** The client's or tracker's complaint, without links, keys or paths. */
  error: string | null;
  /** The content's top file or folder, as the downloader sees it. Only flows get it. */
  path?: string | null;
}

/** A torrent as an adapter reports it. An entry is never changed; a changed torrent gets a new one. */
export interface Entry extends Readonly<Omit<Torrent, 'downloader' | 'owner' | 'path'>> {
  readonly path: string | null;
  /** Every top file or folder that the content has now or will have: `path`, and its final or temporary location. */
  readonly roots: readonly string[];
  /** A hybrid torrent's other 40-digit hash. */
  readonly otherId: string | null;
  readonly uploadedBytes: number | null;
  readonly downloadedBytes: number | null;
}

export interface ListNeeds {
  /** Rely on no delta that could miss a change, as is needed before files are erased or moved. */
  whole?: boolean | undefined;
  /** The caller reads only the torrents that pass, by their id, name or site. Others may be some seconds old. */
  about?: ((entry: Entry) => boolean) | undefined;
}

export interface ListedFile {
  /** Its path below the torrent's folder, or a full path. */
  name: string;
  sizeBytes: number;
  /** How much of it the client has downloaded or verified. */
  doneBytes: number;
}

/** A torrent's files, which are too costly to poll. */
export interface FileList {
  /** Where the files are now, then where they will or may go. */
  folders: readonly string[];
  files: readonly ListedFile[];
  /** What the client may append to the name of an unfinished file. */
  unfinishedSuffix?: string;
  /** For a client that forgets `doneBytes`: the file that it keeps beside content that it has begun. */
  progressFile?: string;
  /** A folder beyond `folders` to which a check may make the client move the files. */
  folderAfterCheck?: string;
  /** The client may have sent other characters than those on its disk, so only the sizes are certain. */
  mayBeMisspelt?: boolean;
}

/** Where a client would put a new torrent. */
export interface Layout extends Pick<FileList, 'unfinishedSuffix'> {
  /** The folder that the add names, or the default one. */
  folder: string;
  /** A folder for unfinished downloads, or one that finished ones are moved to. */
  otherFolders: string[];
  /** Whether the client adds or strips the torrent's top folder. */
  topFolder: 'original' | 'always' | 'never';
  /** Whether it can hash files without renaming or changing those that do not match. */
  checksHarmlessly: boolean;
  /** Whether `stopAtMetadata` stops a magnet before it touches any file. */
  holdsMagnets: boolean;
  /** Whether it lists a name that holds an emoji with other characters. */
  misspellsEmoji?: boolean;
}

/** What a client sees at a path. `unknown` means that it has no way to look. */
export type Presence = 'absent' | 'file' | 'folder' | 'unreadable' | 'unknown';

export interface AddOrder {
  /** Links are fetched by the caller, so a client never sees one. */
  source: { magnet: string } | { file: Buffer };
  /** The hashes under which a client may list it: one, or two for a hybrid. */
  ids: readonly string[];
  folder?: string | undefined;
  /** Write into `folder` from the start, and not into the folder for unfinished downloads, if the client can. */
  direct?: boolean | undefined;
  /** Hash the files that are there, and apply none of the client's seeding limits. For a torrent that has no sources. */
  checkOnly?: boolean | undefined;
  labels: readonly string[];
  /** On qBittorrent it never chooses the folder. On Deluge it is the label. */
  category?: string | undefined;
  paused: boolean;
  /** For a magnet: stop once the size is known, if the client can. */
  stopAtMetadata: boolean;
}

/** The part of an add that decides where its files go. */
export type Destination = Pick<AddOrder, 'folder' | 'direct' | 'labels' | 'category'>;

/** Names are matched exactly. One that is in both lists is added. */
export interface LabelChange {
  add?: readonly string[] | undefined;
  remove?: readonly string[] | undefined;
}

export interface Transfer {
  /** The client's overall download limit in bytes a second, or `null` for none. */
  downloadLimit: number | null;
  /** False when the client says that it has no network; `null` when it does not say. */
  online: boolean | null;
}

/** What one running torrent shows of the client's network. */
export interface Contact {
  hasPeers: boolean;
  /** `answered` may be as old as the last announce. `waiting` is an announce that is under way or yet to come. */
  trackers: 'answered' | 'waiting' | 'silent';
  /** When it last announced, by the client's clock, if it says. */
  announcedAtMs?: number;
}

/** A client's ordinary overall limits, in bytes a second or `null` for none. Turtle mode has limits of its own. */
export interface SpeedLimits {
  down: number | null;
  up: number | null;
  /** `null` on a client that has no such mode. */
  turtle: boolean | null;
}

export const QUEUE_MOVES = ['top', 'up', 'down', 'bottom'] as const;
export type QueueMove = (typeof QUEUE_MOVES)[number];

/** What a kind of client can do, whatever its version and settings. */
export interface Controls {
  turtle: boolean;
  category: boolean;
  recheck: boolean;
  reannounce: boolean;
  /** It keeps a speed limit as a multiple of this. */
  speedStepBytes: number;
}

/** Where a new category would send a torrent's files, now or once they are complete. `null` if nobody can tell. */
export type CategoryMove = { folder: string | null; when: 'now' | 'complete' };

export interface Abilities {
  deleteFiles: boolean;
  move: boolean;
  freeSpace: boolean;
  /** Whether it counts how long a torrent has seeded. */
  seedTime: boolean;
  /** `one-word` is a single label of ASCII letters, digits, `.`, `-` and `_`, which comes back in lower case. */
  labels: 'many' | 'one-word' | 'switched-off' | 'none';
}

/**
 * Translates for one client and holds no policy. Every method rejects with a `Fault` whose code is one of
 * `unreachable`, `timeout`, `certificate`, `wrong_password`, `banned`, `wrong_url`, `rejected`, `bad_reply` or `closed`.
 * A method that takes ids sends nothing for an empty list and throws `bad_id` for a malformed one.
 * What the client cannot do is the refusal `unsupported`, and changes nothing.
 */
export interface Adapter {
  readonly controls: Controls;
  /** Absent for a client that can do it all. */
  abilities?(): Promise<Abilities>;
  version(): Promise<string>;
  /** Every torrent, as of now. Callers do not overlap calls. An adapter may use deltas. */
  list(needs?: ListNeeds): Promise<Entry[]>;
  /** How long a change in the client can take to show in `list`. Absent for one that shows it at once. */
  lagMs?(): Promise<number>;
  /** The files of torrents that `list` has shown. One that has gone, or has no metadata, is left out. */
  files(ids: readonly string[]): Promise<Map<string, FileList>>;
  /** For a client whose list may not say. */
  isPrivate?(id: string): Promise<boolean | null>;
  /**
   * A fresh reading for torrents that `list` has shown, from a client whose list does not carry one. Later lists show
   * it, and the seeders that came with it.
   */
  unregistered?(ids: readonly string[]): Promise<Map<string, boolean | null>>;
  /** A torrent's .torrent, from a client that gives it out. It is a secret. */
  torrentFile?(id: string): Promise<Buffer | undefined>;
  /** Free bytes in a folder (the default one if none is given), or `null` when there is no reading. */
  freeSpace(folder?: string): Promise<number | null>;
  /** Gives a function that looks at tidy, full paths on the client's disk. It may reuse what it has read. */
  pathChecker?(): (path: string) => Promise<Presence>;
  /** For a client that erases more than a torrent's files: the names of those in this folder, if it can list them. */
  alsoErased?(folder: string, namesSeen: readonly string[] | undefined): Promise<string[]>;
  layout(destination: Destination): Promise<Layout>;
  /** Where a torrent goes when no folder is given. */
  defaultFolder(): Promise<string | null>;
  transfer(): Promise<Transfer>;
  /** As of now, from a client that shows its trackers' answers. A torrent that has gone is left out. */
  contacts?(ids: readonly string[]): Promise<Map<string, Contact>>;
  limits(): Promise<SpeedLimits>;
  /** Each torrent's place in the queue, from 0. One that has no place is left out. */
  queuePlaces(ids: readonly string[]): Promise<Map<string, number>>;
  /** Where the client would send a new torrent of this category, if the category decides that. */
  categoryFolder?(category: string): Promise<CategoryMove | undefined>;
  /** The torrents whose files this category would move. An empty one is none. */
  categoryMoves(ids: readonly string[], category: string): Promise<Map<string, CategoryMove>>;
  /** A torrent's own download limit, on a client that lets it run for a moment after a check. */
  torrentLimit?(id: string): Promise<number | null>;
  /** Resolves when the client took it, or already had it. Only reading back shows which. */
  add(order: AddOrder): Promise<void>;
  pause(ids: readonly string[]): Promise<void>;
  resume(ids: readonly string[]): Promise<void>;
  reannounce(ids: readonly string[]): Promise<void>;
  /** Changes tags or labels, and never qBittorrent's category. On Deluge a new label replaces the old one. */
  label(ids: readonly string[], change: LabelChange): Promise<void>;
  /**
   * Makes the category if need be. It can move files, so ask `categoryMoves` first. With `manage`, the client goes back
   * to choosing the folder, which a `move` has ended.
   */
  setCategory(ids: readonly string[], category: string, options?: { manage: boolean }): Promise<void>;
  /** Changes those that are given. */
  setLimits(limits: Partial<SpeedLimits>): Promise<void>;
  setTorrentLimit?(id: string, bytesPerSecond: number | null): Promise<void>;
  queue(ids: readonly string[], to: QueueMove): Promise<void>;
  /** Starts to hash paused torrents' files, and does not wait. */
  startCheck(ids: readonly string[]): Promise<void>;
  /** Moves the files into a folder, given as a full path. A client may overwrite what is there, and may answer early. */
  move(ids: readonly string[], folder: string): Promise<void>;
  /**
   * Sends a magnet that has just got its metadata to where an add with this destination would have put it. A client that
   * cannot move files starts the magnet anew there.
   */
  relocate(id: string, destination: Destination): Promise<void>;
  /** Hashes a paused torrent's files, downloading nothing, and resolves when that is done. */
  recheck?(id: string): Promise<void>;
  remove(ids: readonly string[], deleteFiles: boolean): Promise<void>;
  /** Aborts what is in flight and frees the sockets. */
  close(): void;
}

/** The part of an adapter that each client keeps in its `controls.ts`. */
export type ControlAdapter = Pick<
  Adapter,
  | 'controls'
  | 'label'
  | 'categoryFolder'
  | 'categoryMoves'
  | 'setCategory'
  | 'limits'
  | 'setLimits'
  | 'torrentLimit'
  | 'setTorrentLimit'
  | 'queuePlaces'
  | 'queue'
  | 'startCheck'
>;

export interface Connection {
  /** As the user pasted it. */
  url: string;
  username?: string | undefined;
  password?: string | undefined;
  apiKey?: string | undefined;
  /** The basic login of a reverse proxy in front of the client. */
  proxyUsername?: string | undefined;
  proxyPassword?: string | undefined;
  /** Certificates to trust in place of the public authorities: PEM text, or the path of a file that holds it. */
  ca?: string | undefined;
  /** For a whole call, body included. */
  timeoutMs: number;
  clock: Clock;
}

export const isId = (value: unknown): value is string => typeof value === 'string' && /^[0-9a-f]{40}$/i.test(value);
