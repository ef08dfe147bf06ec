import { randomUUID } from 'node:crypto';
import type { Cancel, Clock } from '../../lib/clock.ts';
import { Refusal } from '../../lib/fault.ts';
import { t } from '../../locales/text.ts';
import type { Ending } from './custom-tool.ts';

/** The runs of one tool that are under way. Each ends exactly once: by itself, by its time limit, or at close. */
export class Runs {
  readonly #limits: { clock: Clock; timeoutMs: number; most: number };
  readonly #enders = new Map<string, (ending: Ending) => void>();

  constructor(limits: { clock: Clock; timeoutMs: number; most: number }) {
    this.#limits = limits;
  }

  /** `begin` starts the work, and returns what stops it. It must not end the run before it has returned. */
  start(begin: (id: string) => Cancel): Promise<Ending> {
    const { clock, timeoutMs, most } = this.#limits;
    return new Promise((resolve) => {
      if (this.#enders.size >= most) {
        throw new Refusal('busy', t('customTools.busy', { most }));
      }
      const id = randomUUID();
      const stop = begin(id);
      const cancelTimer = clock.after(timeoutMs, () => this.end(id, { kind: 'timeout' }));
      this.#enders.set(id, (ending) => {
        this.#enders.delete(id);
        cancelTimer();
        stop();
        resolve(ending);
      });
    });
  }

  /** False if there is no such run, or it has already ended. */
  end(id: string, ending: Ending): boolean {
    const ender = this.#enders.get(id);
    ender?.(ending);
    return ender !== undefined;
  }

  close(): void {
    for (const id of this.#enders.keys()) this.end(id, { kind: 'interrupted' });
  }
}
