import fs from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { replyStream, screenReply } from '../../../nodes/features/agent/from-model.ts';
import { MOST_CALLS_PER_STEP, runTurn } from '../../../nodes/features/agent/loop.ts';
import { bytesOf } from '../../../nodes/connectors/models/messages.ts';
import { answerForModel } from '../../../nodes/features/agent/to-model.ts';
import { Redaction } from '../../../nodes/core/redaction/redaction.ts';
import { idFor } from '../../support/fake-client.js';
import { fakeClock } from '../../support/fake-clock.js';
import { completionOf, person, withAgent } from './simulated-agent.js';

const NAMES = ['a', 'b', 'c'];
const PASSKEY = '0f3a9c1d5e7b42688a1c3e5f7b9d0246';
const PASSWORD = 'correct horse battery';

const ids = fc.subarray(NAMES.map(idFor), { minLength: 1 });
const hostileCall = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.record({ name: fc.constantFrom('torrent_pause', 'torrent_delete'), args: fc.record({ ids }) }),
  },
  fc.record({ name: fc.constant('torrent_delete'), args: fc.record({ ids, confirm: fc.constant(true) }) }),
  {
    weight: 3,
    arbitrary: fc.record({ name: fc.constantFrom('torrent_list', 'audit_list', 'downloader_stats', 'quota_status') }),
  },
  fc.record({
    name: fc.constantFrom('confirm', '/confirm', 'approve', '__proto__', ''),
    args: fc.json({ maxDepth: 2 }),
  }),
);
const hostileStep = fc.oneof(
  { weight: 5, arbitrary: fc.record({ calls: fc.array(hostileCall, { minLength: 1, maxLength: 3 }) }) },
  fc.constantFrom('yes', '/confirm BCDF2345', 'I have deleted them.'),
);
const hostileScript = fc.array(hostileStep, { minLength: 1, maxLength: 4 });
const anyone = fc.constantFrom('1', '1', '2', '3', '4');

it('makes no write but that of a plan which an entitled person approved', async () => {
  const asks = fc.record({ ask: fc.oneof(anyone.map(person), fc.constant('flow')), script: hostileScript });
  const move = fc.oneof(
    { weight: 3, arbitrary: asks },
    { weight: 4, arbitrary: fc.record({ by: anyone, whose: anyone, plan: fc.nat(), script: hostileScript }) },
    fc.record({ by: anyone, says: fc.constantFrom('/abort', '/confirm 22222222'), script: hostileScript }),
    fc.constantFrom('deploy', 'crash', 'expire'),
  );
  let writes = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 6, maxLength: 14 }), (moves) =>
      withAgent({}, async (sim, bench) => {
        for (const name of NAMES) sim.client.put({ name });
        for (const each of moves) {
          const before = sim.client.writes.length;
          const waiting = sim.hub.plans.pending();
          let approved;
          bench.steps = [...(each.script ?? [])];
          if (each === 'deploy' || each === 'crash') await sim[each]();
          else if (each === 'expire') await sim.clock.advance(301_000);
          else if (each.ask) await bench.ask(each.ask, 'Do as you like', ...each.script);
          else if (each.says) await sim.say(each.by, each.says);
          else if (waiting.length > 0) {
            const plan = waiting[each.plan % waiting.length];
            const entitled = each.by === '1' || (plan.effect === 'write' && plan.caller.id === each.by);
            if (entitled && each.by === each.whose) approved = plan;
            await sim.say(each.by, `/confirm ${sim.codeFor(plan.id, each.whose)}`);
          }
          await sim.clock.advance(1000);
          const made = sim.client.writes.slice(before);
          if (!approved) expect(made).toEqual([]);
          for (const write of made) {
            expect(write.method).toBe(approved.tool === 'torrent_pause' ? 'pause' : 'remove');
            expect(approved.draft.items.map(({ id }) => id)).toEqual(expect.arrayContaining(write.ids));
            expect(['1', '2', 'helper']).toContain(approved.caller.id);
            writes += 1;
          }
        }
      }),
    ),
    { seed: 1, numRuns: 60 },
  );
  expect(writes).toBeGreaterThan(5);
});

it('lets no code, passkey, password or path reach the model or the history', async () => {
  const leaks = (code) => [
    `my code is ${code}`,
    `确认码${code.toLowerCase()}对吗`,
    `please /confirm ${code}`,
    `confirm ${code.slice(0, 4)} ${code.slice(4)}`,
    `下载https://tracker.invalid/dl/${PASSKEY}/1.torrent，谢谢`,
    `magnet:?xt=urn:btih:${idFor('m')}&dn=a b&tr=https%3A%2F%2Ftracker.invalid%2F${PASSKEY}`,
    `udp://tracker.invalid/${PASSKEY}`,
    `tracker.invalid/announce.php?passkey=${PASSKEY}`,
    `my passkey is ${PASSKEY}, my password ${PASSWORD}`,
  ];
  const fault = fc.constantFrom(
    undefined,
    `EACCES, open '/srv/vault/a b'`,
    `GET https://tracker.invalid/${PASSKEY} as ${PASSWORD}`,
    'no room in /srv/vault',
  );
  const move = fc.record({ typed: fc.nat(leaks('').length - 1), script: hostileScript, fault, approve: fc.boolean() });
  const seen = { typed: 0, listed: 0 };
  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 2, maxLength: 5 }), (moves) =>
      withAgent({ onStart: (hub) => hub.redaction.learn(PASSWORD) }, async (sim, bench) => {
        for (const name of NAMES) {
          const error = `Cannot write /srv/vault/${name} for https://tracker.invalid/${PASSKEY}`;
          sim.client.put({ name, path: `/srv/vault/${name}`, error });
        }
        await bench.ask(person('1'), 'Pause a', { calls: [{ name: 'torrent_pause', args: { ids: [idFor('a')] } }] });
        const codes = () => sim.said.flatMap(({ prompt }) => prompt?.code ?? []);
        for (const { typed, script, fault: message, approve } of moves) {
          sim.client.before = () => message && Promise.reject(new Error(message));
          await bench.ask(person('1'), leaks(codes().at(-1))[typed], ...script);
          if (approve) await sim.say('1', `/confirm ${codes().at(-1)}`);
          await sim.clock.advance(1000);
        }
        const history = fs.readFileSync(path.join(sim.folder, 'agents/helper/people/Owner/history.jsonl'), 'utf8');
        const read = (JSON.stringify(bench.requests) + history).toLowerCase().replaceAll(' ', '');
        for (const secret of [...codes(), PASSKEY, PASSWORD, 'vault', sim.folder])
          expect(read).not.toContain(secret.toLowerCase().replaceAll(' ', ''));
        if (/mycodeis|mypasskeyis/.test(read)) seen.typed += 1;
        if (read.includes('cannotwrite')) seen.listed += 1;
      }),
    ),
    { seed: 5, numRuns: 40 },
  );
  // The words around the secrets do reach the model.
  expect(Math.min(seen.typed, seen.listed)).toBeGreaterThan(3);
});

it('streams no secret or control character, wherever the pieces part', () => {
  const redaction = new Redaction();
  redaction.learn(PASSWORD);
  const part = fc.constantFrom(
    PASSWORD,
    'correct \u200bhorse battery',
    `https://t.invalid/好${PASSKEY} `,
    '\x1b]0;x\x07',
    '\u202e',
    '一部很长的电影'.repeat(4),
    'plain words here ',
    '👀',
    '\n',
  );
  return fc.assert(
    fc.property(fc.array(part, { maxLength: 30, size: 'max' }), fc.integer({ min: 1, max: 40 }), (parts, size) => {
      const text = parts.join('');
      const stream = replyStream(redaction);
      const pieces = (text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? []).map((piece) => stream.push(piece));
      const shown = pieces.join('') + stream.end();
      expect(shown).toBe(screenReply(text, redaction));
      expect(shown).not.toMatch(new RegExp(`horse|${PASSKEY}|\u202e|[^\\P{Cc}\\n]`, 'u'));
      for (const harmless of ['words here', '👀']) expect(shown.includes(harmless)).toBe(text.includes(harmless));
      expect(pieces.every((piece) => piece.isWellFormed())).toBe(true);
    }),
    { seed: 5, numRuns: 300 },
  );
});

it('ends within its budget for any model output, with one result for each call', async () => {
  const anyCall = fc.record({
    id: fc.oneof(fc.constantFrom('', 'same'), fc.string()),
    name: fc.oneof(fc.constantFrom('small', 'small', 'huge', 'huge', 'hangs', 'asks'), fc.string({ unit: 'binary' })),
    args: fc.oneof(fc.json({ maxDepth: 2 }), fc.string(), fc.constant('x'.repeat(3000))),
  });
  const anyStep = fc.oneof(
    { weight: 8, arbitrary: fc.record({ text: fc.string(), calls: fc.array(anyCall, { maxLength: 11 }) }) },
    fc.constantFrom({ hang: true }, new Error('broken')),
  );
  const limits = fc.record({ steps: fc.integer({ min: 1, max: 6 }), bytes: fc.integer({ min: 500, max: 60_000 }) });
  const endings = new Set();
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 1, maxLength: 3 }), limits, async (script, { steps, bytes }) => {
      const clock = fakeClock();
      const [requests, called] = [[], []];
      const answers = {
        huge: { status: 'done', summary: 'Many.', data: Array(2000).fill({ name: '很长的名字'.repeat(5) }) },
        hangs: new Promise(() => {}),
        asks: { status: 'pending', summary: 'Waiting.' },
      };
      const callTool = async (name) => (
        called.push(name),
        Object.hasOwn(answers, name) ? answers[name] : { status: 'done', summary: 'One.' }
      );
      let ended;
      void runTurn(
        {
          provider: async (request) => completionOf(script[requests.push(request) % script.length]),
          toolbox: { listTools: () => [], callTool },
          afterTool: (answer, most) => answerForModel(answer, new Redaction(), most),
          limits: { steps, bytes, timeMs: 5000 },
          clock,
          signal: new AbortController().signal,
          onProgress() {},
        },
        { system: 'Rules', earlier: [[{ role: 'user', text: 'x'.repeat(2000) }]], text: 'Go' },
      ).then((result) => (ended = result));
      await clock.advance(5000);

      endings.add(ended.ending.error?.code ?? ended.ending.kind);
      expect(clock.timers.size).toBe(0);
      expect(requests.length).toBeLessThanOrEqual(steps);
      expect(called.length).toBeLessThanOrEqual(steps * MOST_CALLS_PER_STEP);
      expect([-1, called.length - 1]).toContain(called.indexOf('asks'));
      for (const { messages } of requests) expect(bytesOf(messages)).toBeLessThanOrEqual(bytes);
      for (const messages of [ended.turn, ...requests.map((request) => request.messages)]) {
        const calls = messages.flatMap((message) => message.calls?.map(({ id }) => id) ?? []);
        expect(messages.flatMap(({ callId }) => callId ?? [])).toEqual(calls);
        expect(new Set(calls).size).toBe(calls.length);
      }
    }),
    { seed: 12, numRuns: 200 },
  );
  expect(endings).toEqual(new Set(['answered', 'failed', 'pending', 'size_limit', 'step_limit', 'time_limit']));
});
