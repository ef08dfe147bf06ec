import pLimit, { type LimitFunction } from 'p-limit';

/** Runs work one at a time under each key. A key is forgotten when its work is done. */
export class Queues {
  readonly #queues = new Map<string, { length: number; run: LimitFunction }>();

  /** Counts the work that is running too. */
  length(key: string): number {
    return this.#queues.get(key)?.length ?? 0;
  }

  add<T>(key: string, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? { length: 0, run: pLimit(1) };
    this.#queues.set(key, queue);
    queue.length += 1;
    return queue.run(work).finally(() => {
      queue.length -= 1;
      if (queue.length === 0) this.#queues.delete(key);
    });
  }
}
