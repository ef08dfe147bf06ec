import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { Cancel } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import { isMissing, makeFolder, replaceFile, temporaryFileFor } from './files.ts';
import { draftFileFor, JournalDraft } from './journal-draft.ts';
import { lockFolder } from './lock.ts';

/** The journal's bytes, for one writer. Anything may throw a system error. */
export class JournalFile {
  readonly #path: string;
  #unlock: Cancel | undefined;
  #fd: number | undefined;
  #bytes = 0;
  /** Of the content that this process last read or wrote. */
  #hash = createHash('sha256');
  /** The file's inode, size and times at that read or write. While they stay the same, the content is not compared. */
  #stamp: string | undefined;
  #draft: JournalDraft | undefined;

  constructor(folder: string) {
    this.#path = path.join(folder, 'journal.jsonl');
  }

  get bytes(): number {
    return this.#bytes;
  }

  /** Makes the folder and locks it, unless that is done. Throws `state_in_use`. */
  lock(): void {
    if (this.#unlock) return;
    makeFolder(path.dirname(this.#path));
    this.#unlock = lockFolder(path.dirname(this.#path));
  }

  /** A missing file reads as empty. */
  read(): Buffer {
    const content = this.#content();
    this.#remember(content);
    return content;
  }

  /** Call before each write. Throws `state_in_use`, or `state_changed` if somebody else has written the file. */
  assertUnchanged(): void {
    this.lock();
    const stamp = this.#currentStamp();
    if (stamp === this.#stamp) return;
    if (!createHash('sha256').update(this.#content()).digest().equals(this.#hash.copy().digest())) {
      throw new Refusal('state_changed', t('core.stateChanged'));
    }
    // The same content, but perhaps in a new file.
    this.#closeFile();
    this.#stamp = stamp;
  }

  /** Keeps only `whole`, the start of the file, and removes a rewrite that a crash cut short. */
  repair(whole: Buffer): void {
    if (whole.length < this.#bytes) {
      fs.truncateSync(this.#path, whole.length);
      this.#remember(whole);
    }
    this.#fd ??= fs.openSync(this.#path, 'a');
    for (const file of [temporaryFileFor(this.#path), draftFileFor(this.#path)]) fs.rmSync(file, { force: true });
  }

  append(line: string): void {
    const fd = (this.#fd ??= fs.openSync(this.#path, 'a'));
    try {
      fs.writeFileSync(fd, line);
      fs.fdatasyncSync(fd);
      this.#bytes += Buffer.byteLength(line);
      this.#hash.update(line);
      this.#draft?.appended.push(line);
    } catch (error) {
      // The caller is told that it failed, so the line must not come back after a restart.
      fs.ftruncateSync(fd, this.#bytes);
      throw error;
    } finally {
      this.#stamp = stampOf(fs.fstatSync(fd, { bigint: true }));
    }
  }

  replace(content: string): void {
    this.#draft?.abandon();
    this.#closeFile();
    replaceFile(this.#path, content);
    this.#remember(content);
  }

  /** Like `replace`, while appends go on. One at a time; `replace` and `close` make it reject. */
  async replaceGradually(lines: Iterable<string>): Promise<void> {
    const draft = (this.#draft = new JournalDraft(this.#path));
    try {
      await draft.write(lines, (takePlace) => {
        this.assertUnchanged();
        this.#closeFile();
        takePlace();
        [this.#bytes, this.#hash, this.#stamp] = [draft.bytes, draft.hash, this.#currentStamp()];
      });
    } finally {
      this.#draft = undefined;
    }
  }

  close(): void {
    const unlock = this.#unlock;
    this.#unlock = undefined;
    try {
      this.#closeFile();
      this.#draft?.abandon();
    } finally {
      unlock?.();
    }
  }

  #content(): Buffer {
    try {
      return fs.readFileSync(this.#path);
    } catch (error) {
      if (isMissing(error)) return Buffer.alloc(0);
      throw error;
    }
  }

  #currentStamp(): string | undefined {
    try {
      return stampOf(fs.statSync(this.#path, { bigint: true }));
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error;
    }
  }

  #remember(content: Buffer | string): void {
    this.#bytes = Buffer.byteLength(content);
    this.#hash = createHash('sha256').update(content);
    this.#stamp = this.#currentStamp();
  }

  #closeFile(): void {
    const fd = this.#fd;
    this.#fd = undefined;
    if (fd !== undefined) fs.closeSync(fd);
  }
}

const stampOf = ({ ino, size, mtimeNs, ctimeNs }: fs.BigIntStats): string => [ino, size, mtimeNs, ctimeNs].join();
