import type { Text } from '../../locales/text.ts';
import type { Skip } from '../gate/outcome.ts';

export interface PlanItem {
  id: string;
  /** Already made plain. */
  name: string;
  sizeBytes: number | null;
  /** Left out for what is no torrent. */
  ratio?: number | null;
  progress?: number;
  downloader?: string;
  /** What a deletion does with its files. */
  files?: 'erase' | 'bin' | 'keep';
  freedBytes?: number | undefined;
  note?: Text;
  /** Why it was chosen. */
  reason?: Text | undefined;
}

/** What a write would do. It is stored as JSON while it waits, and prompts are rendered from it alone. */
export interface Draft<Work = unknown> {
  /** The action, its count and its size, with no full stop: "Delete 3 torrents (12 GB) and their files". */
  action: Text;
  /** The name of the one thing that it is about, for a prompt in everyday words. */
  subject?: string | undefined;
  /** What tells this request from another with the same action, where neither its items nor its `work` do. */
  key?: string | undefined;
  /** Shown before the action. */
  warnings?: Text[];
  /** Sentences for the approver that are no warning. They are shown after the items. */
  notes?: Text[];
  /** Lines that an approver must see whole, such as a mail's text. Control and bidi characters are taken out. */
  details?: string[];
  items?: PlanItem[];
  skipped?: Skip[];
  /** The answer's `data` while the plan waits, and if it is denied or expires. */
  data?: unknown;
  /** In place of `data`, so that a large plan does not store it twice: it is this field of each of the work's `items`. */
  dataField?: string;
  /** How many entries this takes from a standing rule's daily cap. Absent when only a person may approve it. */
  standingCount?: number;
  /** What it deletes goes into the bin. */
  usesBin?: boolean | undefined;
  /** An owner has to approve it, although the tool is a reversible write. */
  needsOwner?: boolean;
  /** Everything that `run` needs. It is never shown. */
  work: Work;
}

export function dataOf({ data, dataField, work }: Draft): unknown {
  if (dataField === undefined) return data;
  return (work as { items: Record<string, unknown>[] }).items.map((item) => item[dataField]);
}
