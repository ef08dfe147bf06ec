/** Runs work one at a time under each key. A key is forgotten when its work is done. */
export class Queues {
  readonly #queues = new Map<string, { length: number; last: Promise<unknown> }>();

  length(key: string): number {
    return this.#queues.get(key)?.length ?? 0;
  }

  add<T>(key: string, work: () => Promise<T>): Promise<T> {
    const queue = this.#queues.get(key) ?? { length: 0, last: Promise.resolve() };
    const result = queue.last.then(work).finally(() => {
      queue.length -= 1;
      if (queue.length === 0) this.#queues.delete(key);
    });
    queue.length += 1;
    queue.last = result.catch(() => undefined);
    this.#queues.set(key, queue);
    return result;
  }
}
