export interface LinkedAbort {
  signal: AbortSignal;
  abort: (reason?: unknown) => void;
  /** Stops following the parents. Call it when the work has ended. */
  unlink: () => void;
}

/**
 * A signal that aborts when told to, or when a parent does. It stands in for `AbortSignal.any`, which on Node.js 20
 * leaves an entry on a long-lived parent for every signal that was ever made from it.
 */
export function linkedAbort(...parents: (AbortSignal | undefined)[]): LinkedAbort {
  const controller = new AbortController();
  const follow = (): void => controller.abort();
  for (const parent of parents) {
    if (parent?.aborted) follow();
    parent?.addEventListener('abort', follow);
  }
  return {
    signal: controller.signal,
    abort: (reason) => controller.abort(reason),
    unlink: () => parents.forEach((parent) => parent?.removeEventListener('abort', follow)),
  };
}
