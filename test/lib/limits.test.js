import { getEventListeners } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { linkedAbort } from '../../nodes/lib/abort.ts';
import { backOffMs } from '../../nodes/lib/back-off.ts';
import { ConcurrencyLimiter } from '../../nodes/lib/concurrency-limiter.ts';
import { Queues } from '../../nodes/lib/queues.ts';
import { firstHalf, firstThatFit, truncate } from '../../nodes/lib/truncate.ts';

it('doubles a wait up to its limit, however many failures there were', () => {
  const waits = [0, 1, 2, 3, 5000].map((earlier) => backOffMs(earlier, { firstMs: 500, mostMs: 3000 }));
  expect(waits).toEqual([500, 1000, 2000, 3000, 3000]);
  expect(backOffMs(2, { firstMs: 100, factor: 1.5 })).toBe(225);
});

it('turns away work over the limit of its key, until earlier work has ended', () => {
  const limiter = new ConcurrencyLimiter(2);
  const [leave] = [limiter.enter('a'), limiter.enter('a')];
  expect(limiter.enter('a')).toBeUndefined();
  expect(limiter.hasRoom('b')).toBe(true);
  leave();
  expect(limiter.enter('a')).toBeDefined();
  expect(limiter.hasRoom('a')).toBe(false);
});

it('runs the work of one key in order, also after a failure, and holds up no other key', async () => {
  const queues = new Queues();
  const started = [];
  let fail;
  const first = queues.add('a', () => new Promise((_resolve, reject) => (fail = reject)));
  const second = queues.add('a', async () => started.push('a'));
  await queues.add('b', async () => started.push('b'));
  await nextTurn();
  expect([started, queues.length('a')]).toEqual([['b'], 2]);
  fail(new Error('failed'));
  await expect(first).rejects.toThrow('failed');
  await second;
  expect([started, queues.length('a')]).toEqual([['b', 'a'], 0]);
});

it('aborts a linked signal with any parent, and leaves no listener once unlinked', () => {
  const [parent, other] = [new AbortController(), new AbortController()];
  const linked = linkedAbort(parent.signal, undefined, other.signal);
  expect(linked.signal.aborted).toBe(false);
  other.abort();
  expect(linked.signal.aborted).toBe(true);
  expect(linkedAbort(other.signal).signal.aborted).toBe(true);
  linked.unlink();
  expect(getEventListeners(parent.signal, 'abort')).toEqual([]);
});

it('cuts text between code points, and lists between items', () => {
  expect([truncate('😀😀😀', 3), truncate('😀😀😀😀', 3)]).toEqual(['😀😀😀', '😀😀…']);
  const fitting = (room) => firstThatFit(['ab', 'cd', 'e'], room, (item) => item.length).join('');
  expect([2, 5, 6, 8].map(fitting)).toEqual(['', 'ab', 'abcd', 'abcde']);
  expect([firstHalf([1, 2, 3]), firstHalf([1])]).toEqual([[1], []]);
});
