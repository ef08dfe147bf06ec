import { getEventListeners } from 'node:events';
import { beforeEach, expect, it } from 'vitest';
import { Flows } from '../../../nodes/core/hub/flows.ts';
import { HOUR } from '../../../nodes/lib/units.ts';
import { fakeClock } from '../../support/fake-clock.js';

let clock, flows, ran, reported;
beforeEach(() => {
  [clock, ran, reported] = [fakeClock(), [], []];
  flows = new Flows({ clock, report: (error) => reported.push(error) });
});

const hold = (name) => flows.whenStarted(() => ran.push(name));

it('holds work until the flows have started, however long that takes, and then runs it in order', async () => {
  hold('a');
  hold('b');
  await clock.advance(HOUR);
  expect(ran).toEqual([]);
  flows.markStarted();
  await clock.advance(0);
  expect(ran).toEqual(['a', 'b']);
});

it('never runs work within the call, even when the flows are running', async () => {
  flows.markStarted();
  hold('a');
  expect(ran).toEqual([]);
  await clock.advance(0);
  expect(ran).toEqual(['a']);
});

it('holds work during a deploy, with work that was about to run, and runs each once', async () => {
  flows.markStarted();
  hold('before');
  flows.markStopping();
  hold('during');
  await clock.advance(HOUR);
  expect([flows.areStarted, ran]).toEqual([false, []]);
  flows.markStarted();
  flows.markStarted();
  await clock.advance(0);
  flows.markStopping();
  flows.markStarted();
  await clock.advance(0);
  expect(ran).toEqual(['before', 'during']);
});

it('drops work that is cancelled, whether it is held or about to run', async () => {
  hold('held')();
  const cancel = hold('about to run');
  flows.markStarted();
  cancel();
  await clock.advance(0);
  expect(ran).toEqual([]);
});

it('reports work that throws, and runs the rest', async () => {
  const error = new Error('broken');
  flows.whenStarted(() => {
    throw error;
  });
  hold('a');
  flows.markStarted();
  await clock.advance(0);
  expect([reported, ran]).toEqual([[error], ['a']]);
});

it.each(['start', 'abort'])('a wait for the flows ends at the %s, and lets go of its signal', async (event) => {
  const stop = new AbortController();
  const waiting = flows.untilStarted(stop.signal).then(() => ran.push('ended'));
  await clock.advance(HOUR);
  expect(ran).toEqual([]);
  if (event === 'start') flows.markStarted();
  else stop.abort();
  await clock.advance(0);
  await waiting;
  expect(getEventListeners(stop.signal, 'abort')).toEqual([]);
});
