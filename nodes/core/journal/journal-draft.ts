import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { inSlices } from '../../lib/slices.ts';
import { PRIVATE_FILE, syncFolder } from './files.ts';

export const draftFileFor = (journal: string): string => `${journal}.draft`;

/** A new journal that is written beside the one in use, a little in each turn of the event loop. */
export class JournalDraft {
  readonly hash = createHash('sha256');
  bytes = 0;
  /** What the journal in use has been given since the draft began, and the draft has not. */
  readonly appended: string[] = [];
  readonly #journal: string;
  readonly #fd: number;
  #isOver = false;

  constructor(journal: string) {
    this.#journal = journal;
    this.#fd = fs.openSync(draftFileFor(journal), 'w', PRIVATE_FILE);
  }

  /**
   * Writes the lines and all that is appended meanwhile, and takes the journal's place. `switching` runs that last
   * step, with nothing in between. It rejects if the draft is abandoned first.
   */
  async write(lines: Iterable<string>, switching: (takePlace: () => void) => void): Promise<void> {
    try {
      await inSlices(lines, (line) => this.#add(line));
      await inSlices(this.appended.splice(0), (line) => this.#add(line));
      await promisify(fs.fsync)(this.#fd);
      this.#add(this.appended.join(''));
      fs.fsyncSync(this.#fd);
      switching(() => {
        fs.renameSync(draftFileFor(this.#journal), this.#journal);
        syncFolder(path.dirname(this.#journal));
      });
    } finally {
      fs.closeSync(this.#fd);
      this.abandon();
    }
  }

  abandon(): void {
    if (this.#isOver) return;
    this.#isOver = true;
    fs.rmSync(draftFileFor(this.#journal), { force: true });
  }

  #add(text: string): void {
    if (this.#isOver) throw new Error('The draft was abandoned.');
    const bytes = Buffer.from(text);
    fs.writeFileSync(this.#fd, bytes);
    this.hash.update(bytes);
    this.bytes += bytes.length;
  }
}
