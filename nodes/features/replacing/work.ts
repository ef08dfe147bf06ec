import type { DeleteItem, DeleteWork } from '../cleanup/work.ts';

export interface ReplaceItem extends DeleteItem {
  /** The servers that grabbed it, by name, each with the hash as that server writes it. */
  grabs: { server: string; downloadId: string }[];
}

/** What a plan stores while it waits. */
export interface ReplaceWork extends DeleteWork {
  items: ReplaceItem[];
}
