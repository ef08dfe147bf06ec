/**
 * Orders one downloader's writes. Adds share it; a deletion, move or resume has it alone, so that no room is given away
 * between a check and the write that rests on it.
 */
export class DownloaderLock {
  #exclusive: Promise<unknown> = Promise.resolve();
  readonly #shared = new Set<Promise<unknown>>();

  shared<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#exclusive.then(work);
    const leave = (): void => void this.#shared.delete(result);
    this.#shared.add(result);
    result.then(leave, leave);
    return result;
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    const result = Promise.allSettled([this.#exclusive, ...this.#shared]).then(work);
    this.#exclusive = result.catch(() => undefined);
    return result;
  }
}
