import type * as Type from '@sinclair/typebox';
import { Check } from '@sinclair/typebox/value';
import { codeOf, Fault, Refusal } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { t } from '../../locales/text.ts';
import { JournalFile } from './journal-file.ts';
import {
  changesOf,
  encodeLine,
  FORMAT,
  linesOf,
  readJournal,
  type Change,
  type ParsedJournal,
} from './journal-format.ts';
import type { Table, TableDefinitions, Tables } from './table.ts';

export type { Change };

/** What a feature may do with the journal. It reads only its own tables. */
export type JournalWriter = Pick<Journal, 'commit' | 'commitOrDefer' | 'trouble'>;

export interface JournalOptions {
  /** All table definitions. Their `secretsOf` is needed while the file is read, before any table is opened. */
  tables?: TableDefinitions;
  /** Called at each change to `trouble`. */
  onTrouble?: (trouble: Fault | undefined) => void;
  /** Called for a table with rows that do not fit its schema. They are not used, but stay in the file. */
  onBadRows?: (table: string, count: number) => void;
}

const SMALLEST_COMPACTION_BYTES = 256 * 1024;
const LARGE_LINE_LENGTH = 100_000;
/** A file up to this size is rewritten at once, and a larger one gradually. */
const MOST_BYTES_AT_ONCE = 2 * 1024 * 1024;

/** The hub's state: tables in memory, and one synced line on disk for each transaction. */
export class Journal {
  readonly #file: JournalFile;
  readonly #options: JournalOptions;
  readonly #tables = new Map<string, Map<string, unknown>>();
  /** For each table that has been opened, the rows that failed its check. */
  readonly #badRows = new Map<string, Map<string, unknown>>();
  #compactAtBytes = SMALLEST_COMPACTION_BYTES;
  #trouble: Fault | undefined;
  /** The file is damaged, of a newer format, somebody else's or closed, and must stay as it is. */
  #isReadOnly = false;
  /** How many rows have lost a secret, and how many of those secrets are gone from the file too. */
  readonly #oldSecrets = { lost: 0, erased: 0 };
  #isCompacting = false;

  /** Throws only `state_in_use`. Any other journal that cannot be used has `trouble`. */
  constructor(folder: string, options: JournalOptions = {}) {
    this.#options = options;
    this.#file = new JournalFile(folder);
    this.#open();
  }

  /** Why writes are refused, if they are. */
  get trouble(): Fault | undefined {
    return this.#trouble;
  }

  /** Opens each table under its key in `definitions`. */
  tables<Definitions extends TableDefinitions>(definitions: Definitions): Tables<Definitions> {
    const opened = Object.entries(definitions).map(([name, { schema, isSplit }]) => [
      name,
      isSplit ? (part: string) => this.table(`${name}/${part}`, schema) : this.table(name, schema),
    ]);
    return Object.fromEntries(opened) as Tables<Definitions>;
  }

  table<Schema extends Type.TSchema>(name: string, schema: Schema): Table<Type.Static<Schema>> {
    if (!this.#badRows.has(name)) this.#checkRows(name, schema);
    return {
      rows: this.#rows(name) as Map<string, Readonly<Type.Static<Schema>>>,
      isUnreadable: (key) => this.#badRows.get(name)?.has(key) ?? false,
      put: (key, value) => [name, key, value],
      drop: (key) => [name, key, null],
    };
  }

  /** Puts the changes on disk and then applies them, all or none. With no changes, it checks that it could. */
  commit(...changes: Change[]): void {
    if (this.#isReadOnly) throw this.#trouble;
    const line = encodeLine(changes);
    try {
      this.#file.assertUnchanged();
      // After a failed write, the file may end in half a line or lack rows whose write was deferred.
      if (this.#trouble) this.#rewrite();
      if (changes.length > 0) this.#file.append(line);
    } catch (error) {
      // A refusal means another writer, whose rows are not in memory here.
      this.#isReadOnly = error instanceof Refusal;
      const fault = error instanceof Refusal ? error : unwritable(error);
      this.#setTrouble(fault);
      throw fault;
    }
    this.#apply(changesOf(line));
    this.#setTrouble(undefined);
    // A large write and a compaction together would hold up the event loop, so that waits for the next commit.
    if (line.length < LARGE_LINE_LENGTH) this.#compactIfDue();
    // A microtask starts it before any answer can go out, and lets plans that end together share one rewrite.
    if (this.#holdsOldSecret) queueMicrotask(() => this.#eraseOldSecrets());
  }

  /**
   * For recording what has already happened. If the write fails, the changes stay in memory until the disk recovers.
   */
  commitOrDefer(...changes: Change[]): void {
    if (changes.length === 0) return;
    try {
      this.commit(...changes);
    } catch {
      this.#apply(changes);
    }
  }

  close(): void {
    if ((this.#trouble || this.#holdsOldSecret) && !this.#isReadOnly) this.#compactAtOnce();
    this.#makeReadOnly(hubClosed());
    this.#file.close();
  }

  #open(): void {
    try {
      this.#file.lock();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      // The folder cannot be made. It is locked before the first write that succeeds.
    }
    let bytes: Buffer;
    try {
      bytes = this.#file.read();
    } catch (error) {
      // A journal that is there but cannot be read must not be replaced by an empty one.
      return this.#makeReadOnly(unwritable(error));
    }
    const { wholeBytes, problem } = readJournal(bytes, (changes) => this.#apply(changes));
    if (problem) return this.#makeReadOnly(unusable(problem));
    try {
      this.#file.assertUnchanged();
      if (wholeBytes === 0) this.#rewrite();
      else this.#file.repair(bytes.subarray(0, wholeBytes));
    } catch (error) {
      this.#trouble = unwritable(error);
    }
    this.#eraseOldSecrets();
  }

  #rows(name: string): Map<string, unknown> {
    const rows = this.#tables.get(name) ?? new Map<string, unknown>();
    this.#tables.set(name, rows);
    return rows;
  }

  #checkRows(name: string, schema: Type.TSchema): void {
    const rows = this.#rows(name);
    const bad = new Map([...rows].filter(([, row]) => !Check(schema, row)));
    this.#badRows.set(name, bad);
    for (const key of bad.keys()) rows.delete(key);
    if (bad.size > 0) this.#options.onBadRows?.(name, bad.size);
  }

  #apply(changes: readonly Change[]): void {
    for (const [table, key, value] of changes) {
      if (this.#losesSecret(table, key, value)) this.#oldSecrets.lost += 1;
      this.#badRows.get(table)?.delete(key);
      if (value === null) this.#rows(table).delete(key);
      else this.#rows(table).set(key, value);
    }
  }

  #losesSecret(table: string, key: string, value: unknown): boolean {
    const definition = this.#options.tables?.[table];
    if (!definition?.secretsOf) return false;
    // The file is read before its rows are checked.
    const secretsOf = (row: unknown): unknown[] => (isRecord(row) && definition.secretsOf?.(row)) || [];
    const held = secretsOf(this.#rows(table).get(key));
    if (held.length === 0) return false;
    const kept = new Set(secretsOf(value).map((secret) => JSON.stringify(secret)));
    return held.some((secret) => !kept.has(JSON.stringify(secret)));
  }

  /** An earlier line of the file holds a secret that its row has lost. */
  get #holdsOldSecret(): boolean {
    return this.#oldSecrets.lost > this.#oldSecrets.erased;
  }

  /** If the disk refuses, the next commit tries again. */
  #eraseOldSecrets(): void {
    if (this.#holdsOldSecret && !this.#isReadOnly) this.#compact();
  }

  #lines(): Iterable<string> {
    return linesOf([...this.#tables, ...this.#badRows]);
  }

  #rewrite(): void {
    this.#file.replace([...this.#lines()].join(''));
    this.#noteRewritten(this.#oldSecrets.lost);
  }

  #noteRewritten(secretsErased: number): void {
    this.#oldSecrets.erased = secretsErased;
    this.#compactAtBytes = Math.max(SMALLEST_COMPACTION_BYTES, 3 * this.#file.bytes);
  }

  #compactIfDue(): void {
    if (!this.#isReadOnly && this.#file.bytes > this.#compactAtBytes) this.#compact();
  }

  #compact(): void {
    if (this.#isCompacting) return;
    if (this.#file.bytes > MOST_BYTES_AT_ONCE) void this.#compactGradually();
    else this.#compactAtOnce();
  }

  async #compactGradually(): Promise<void> {
    const { lost } = this.#oldSecrets;
    this.#isCompacting = true;
    try {
      await this.#file.replaceGradually(this.#lines());
      this.#noteRewritten(lost);
    } catch {
      this.#compactAtBytes = 2 * this.#file.bytes;
      return;
    } finally {
      this.#isCompacting = false;
    }
    this.#eraseOldSecrets();
  }

  #compactAtOnce(): void {
    try {
      this.#file.assertUnchanged();
      this.#rewrite();
    } catch {
      // The old file is still whole, and appending to it may still work.
      this.#compactAtBytes = 2 * this.#file.bytes;
    }
  }

  #makeReadOnly(trouble: Fault): void {
    this.#isReadOnly = true;
    this.#trouble = trouble;
  }

  #setTrouble(trouble: Fault | undefined): void {
    const changed = trouble?.code !== this.#trouble?.code;
    this.#trouble = trouble;
    if (changed) this.#options.onTrouble?.(trouble);
  }
}

export const hubClosed = (): Fault => new Fault('closed', t('core.hubClosing'));

export function unwritable(error: unknown): Fault {
  const code = codeOf(error) ?? 'unknown error';
  const isFull = code === 'ENOSPC' || code === 'EDQUOT';
  return new Refusal('state_unwritable', t(isFull ? 'core.stateDiskFull' : 'core.stateUnwritable', { code }));
}

function unusable(problem: NonNullable<ParsedJournal['problem']>): Fault {
  if (problem.kind === 'newer') {
    return new Refusal('state_newer', t('core.journalNewer', { found: problem.format, known: FORMAT }));
  }
  return new Refusal('state_damaged', t('core.journalDamaged', { line: problem.line }));
}
