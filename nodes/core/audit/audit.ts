import fs from 'node:fs';
import path from 'node:path';
import { iso, type Clock } from '../../lib/clock.ts';
import { codeOf } from '../../lib/fault.ts';
import { isRecord, parseJson } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { MINUTE } from '../../lib/units.ts';
import type { Status } from '../gate/outcome.ts';
import { makeFolder, PRIVATE_FILE } from '../journal/files.ts';
import { unwritable } from '../journal/journal.ts';
import type { Redaction } from '../redaction/redaction.ts';
import type { Language } from '../../locales/text.ts';

export interface AuditEntry {
  time: string;
  /** `flow`, `channel:id`, or `editor:<user>`. */
  who: string;
  kind: string;
  person?: string | undefined;
  door: string;
  tool: string;
  args?: unknown;
  outcome: Status;
  code?: string | undefined;
  summary?: string | undefined;
  /** The torrents that a write changed. */
  names?: string[] | undefined;
  planId?: string | undefined;
  /** Who approved or denied the plan. */
  by?: string | undefined;
  /** How many entries were left out before this one: a flood from unlisted senders, or too many for a full disk. */
  omitted?: number;
  /** Only in search results: the entry is not on disk, and tells of this item of a feed. */
  feedItem?: { feed: string; title: string };
}

const MONTH_FILE = /^audit-\d{4}-\d\d\.jsonl$/;
const STRANGERS_PER_MINUTE = 120;
const LONGEST_NAME = 255;
const MOST_UNWRITTEN = 1000;

/** Who asked for what, and how it ended: one JSONL file a month, only ever appended to. */
export class Audit {
  /** Searched along with the files, for what is too frequent to be written. What they give is redacted. */
  readonly unwrittenSources: ((text: string, language: Language) => Promise<AuditEntry[]>)[] = [];
  readonly #folder: string;
  readonly #clock: Clock;
  readonly #redaction: Redaction;
  readonly #onTrouble: (error: unknown) => void;
  #fileWithWholeLines: string | undefined;
  readonly #unwritten: { file: string; line: string }[] = [];
  #failing = false;
  #strangers = { since: -Infinity, seen: 0 };
  #omitted = 0;

  constructor(parts: { folder: string; clock: Clock; redaction: Redaction; onTrouble: (error: unknown) => void }) {
    this.#folder = parts.folder;
    this.#clock = parts.clock;
    this.#redaction = parts.redaction;
    this.#onTrouble = parts.onTrouble;
  }

  /** Never throws. */
  record(entry: Omit<AuditEntry, 'time'>): void {
    if (entry.code === 'unknown_sender' && this.#flooded()) return;
    const time = iso(this.#clock.now());
    const line = JSON.stringify({
      time,
      ...entry,
      who: this.#redaction.args(entry.who),
      tool: this.#redaction.args(entry.tool),
      args: this.#redaction.args(entry.args),
      summary: entry.summary && this.#redaction.text(entry.summary).slice(0, 1000),
      names: entry.names?.map((name) => plain(this.#redaction.text(name), LONGEST_NAME)),
      omitted: this.#omitted || undefined,
    });
    if (this.#unwritten.length < MOST_UNWRITTEN) {
      this.#unwritten.push({ file: path.join(this.#folder, `audit-${time.slice(0, 7)}.jsonl`), line });
      this.#omitted = 0;
    } else this.#omitted += 1;
    this.flush();
  }

  /** Writes the entries that the disk has refused so far. False if it still refuses. Never throws. */
  flush(): boolean {
    try {
      for (let next; (next = this.#unwritten[0]); this.#unwritten.shift()) {
        const { file, line } = next;
        const lead = this.#fileWithWholeLines === file ? '' : this.#lineEndFor(file);
        fs.appendFileSync(file, `${lead}${line}\n`, { mode: PRIVATE_FILE });
        this.#fileWithWholeLines = file;
      }
      this.#failing = false;
    } catch (error) {
      const isNewFailure = !this.#failing;
      this.#fileWithWholeLines = undefined;
      this.#failing = true;
      if (isNewFailure) this.#onTrouble(unwritable(error));
    }
    return !this.#failing;
  }

  /** Newest first, and read from disk only as far as the caller iterates. Skips a line that a crash cut short. */
  async *entries(): AsyncGenerator<AuditEntry> {
    const names = await fs.promises.readdir(this.#folder).catch(() => []);
    for (const name of names
      .filter((each) => MONTH_FILE.test(each))
      .sort()
      .reverse()) {
      for await (const line of linesBackwards(path.join(this.#folder, name))) {
        const entry = parseJson(line);
        if (isRecord(entry)) yield entry as unknown as AuditEntry;
      }
    }
  }

  /** Anyone can write to a chat bot, and must not be able to fill the disk that way. */
  #flooded(): boolean {
    const now = this.#clock.steady();
    if (now - this.#strangers.since > MINUTE) this.#strangers = { since: now, seen: 0 };
    const flooded = ++this.#strangers.seen > STRANGERS_PER_MINUTE;
    if (flooded) this.#omitted += 1;
    return flooded;
  }

  #lineEndFor(file: string): string {
    makeFolder(this.#folder);
    let fd: number | undefined;
    try {
      fd = fs.openSync(file, 'r');
      const last = Buffer.from('\n');
      fs.readSync(fd, last, 0, 1, Math.max(0, fs.fstatSync(fd).size - 1));
      return last.toString() === '\n' ? '' : '\n';
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return '';
      throw error;
    } finally {
      if (fd !== undefined) fs.closeSync(fd);
    }
  }
}

async function* linesBackwards(file: string): AsyncGenerator<string> {
  const handle = await fs.promises.open(file, 'r');
  try {
    let rest = Buffer.alloc(0);
    for (let end = (await handle.stat()).size; end > 0;) {
      const chunk = Buffer.alloc(Math.min(end, 64 * 1024));
      end -= chunk.length;
      await handle.read(chunk, 0, chunk.length, end);
      const bytes = Buffer.concat([chunk, rest]);
      const firstWhole = end === 0 ? 0 : bytes.indexOf('\n') + 1 || bytes.length;
      rest = bytes.subarray(0, firstWhole);
      yield* bytes.toString('utf8', firstWhole).split('\n').reverse();
    }
  } finally {
    await handle.close();
  }
}
