import { randomUUID } from 'node:crypto';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import type { RunResult } from './custom-tool.ts';

/** The runs of one tool that are under way. Each ends exactly once: by itself, by its time limit, or at close. */
export class Runs {
  readonly #limits: { clock: Clock; timeoutMs: number; most: number };
  readonly #finishers = new Map<string, (result: RunResult) => void>();

  constructor(limits: { clock: Clock; timeoutMs: number; most: number }) {
    this.#limits = limits;
  }

  /** `begin` starts the work, and returns what stops it. It must not end the run before it has returned. */
  start(begin: (id: string) => Cancel): Promise<RunResult> {
    const { clock, timeoutMs, most } = this.#limits;
    return new Promise((resolve) => {
      if (this.#finishers.size >= most) {
        throw new Refusal('busy', t('customTools.busy', { most }));
      }
      const id = randomUUID();
      const stop = begin(id);
      const cancelTimer = clock.after(timeoutMs, () => this.end(id, { kind: 'timeout' }));
      this.#finishers.set(id, (result) => {
        this.#finishers.delete(id);
        cancelTimer();
        stop();
        resolve(result);
      });
    });
  }

  /** False if there is no such run, or it has already ended. */
  end(id: string, result: RunResult): boolean {
    const finish = this.#finishers.get(id);
    finish?.(result);
    return finish !== undefined;
  }

  close(): void {
    for (const id of this.#finishers.keys()) this.end(id, { kind: 'interrupted' });
  }
}
