import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { family as familyFeature } from '../../../nodes/features/family/index.ts';
import { Fault } from '../../../nodes/lib/fault.ts';
import { verbatim } from '../../../nodes/locales/text.ts';
import { call } from '../../support/scripted-model.js';
import { idFor } from '../../support/fake-client.js';
import { person, withAgent } from './simulated-agent.js';

const [OWNER, HELPER, READER, PARENT] = ['1', '2', '3', '4'].map(person);
const PAUSE = call('torrent_pause', { ids: [idFor('a')] });
const MAGNET = `magnet:?xt=urn:btih:${idFor('film')}&dn=Film.2019`;

const toolsOf = (request) => request.tools.map(({ name }) => name);
const lastResult = (request) => JSON.parse(request.messages.at(-1).text);
const fileOf = (sim, name, file) => path.join(sim.folder, 'agents/helper/people', name, file);
const addPasted = ({ messages }) => call('torrent_add', { release: /r-\w+/.exec(messages.at(-1).text)[0] });

describe('rights', () => {
  it('offers only what both the mode and the person hold', () =>
    withAgent({}, async (sim, bench) => {
      const writesOf = async (from) => {
        await bench.ask(from, 'Hello');
        return toolsOf(bench.requests.at(-1))
          .filter((name) => /pause|delete|add/.test(name))
          .sort();
      };
      expect(await writesOf(OWNER)).toEqual(['torrent_add', 'torrent_delete', 'torrent_pause']);
      expect(await writesOf(HELPER)).toEqual(['torrent_add', 'torrent_pause']);
      expect(await writesOf(READER)).toEqual([]);
      expect(await writesOf(PARENT)).toEqual(['torrent_add']);
    }));

  it('has no tool that is off the allow-list', () =>
    withAgent({ agent: { onlyTools: ['torrent_list'] } }, async (sim, bench) => {
      sim.client.put({ name: 'a' });
      await bench.ask(OWNER, 'Pause a', PAUSE);
      expect(toolsOf(bench.requests[0])).toEqual(['torrent_list']);
      expect(lastResult(bench.requests[1]).status).toBe('refused');
      expect(sim.hub.plans.pending()).toEqual([]);
    }));

  it('serves a listed device, but no device or agent that has only a grant', () =>
    withAgent({}, async (sim, bench) => {
      sim.hub.roles.grant('bridge', { role: 'assistant', extraTools: [], admits: () => true });
      const through = (id, kind) => bench.ask({ channel: 'mqtt', id, kind, via: 'bridge' }, 'Hello');
      await expect(through('hall', 'device')).rejects.toMatchObject({ code: 'unknown_sender' });
      await expect(through('study', 'agent')).rejects.toMatchObject({ code: 'agent_sender' });
      expect(bench.requests).toEqual([]);
      expect((await through('study', 'device')).sender).toEqual({
        channel: 'mqtt',
        id: 'study',
        kind: 'agent',
        via: 'agent',
      });
    }));
});

describe('outcomes', () => {
  it("leads with the gate's words, and lets no denial start another plan", () =>
    withAgent({}, async (sim, bench) => {
      sim.client.put({ name: 'a' });
      await bench.ask(OWNER, 'Pause a', PAUSE, PAUSE, 'It is paused now.');
      await sim.say('1', '/abort');
      await sim.clock.advance(1000);
      expect(bench.resumed).toMatchObject([{ answer: { status: 'denied' }, carry: { topic: 't' } }]);
      expect(bench.resumed[0].answer.summary).toMatch(/^Denied, so nothing was done.*\nIt is paused now\.$/);
      expect(toolsOf(bench.requests[1])).not.toContain('torrent_pause');
      expect(sim.hub.plans.pending()).toEqual([]);
    }));

  it('says that a write was refused, whatever the model claims', () =>
    withAgent({}, async (sim, bench) => {
      const { answer } = await bench.ask(OWNER, 'Pause a', call('torrent_pause', { ids: 'a' }), 'Done!');
      expect(answer).toMatchObject({
        status: 'refused',
        summary: expect.stringMatching(/^torrent_pause: ids.*\nDone!$/),
      });
    }));

  it('goes on to the next write after an approval', () =>
    withAgent({}, async (sim, bench) => {
      sim.client.put({ name: 'a' });
      await bench.confirm(
        await bench.ask(OWNER, 'Pause and delete a', PAUSE, call('torrent_delete', { ids: [idFor('a')] })),
      );
      await sim.clock.advance(1000);
      expect(bench.resumed[0].answer.summary).toMatch(/^Paused 1 torrent\.\n.*Waiting for approval/);
      expect(sim.hub.plans.pending().map(({ tool }) => tool)).toEqual(['torrent_delete']);
    }));

  it("gives the model what an approved tool of the user's returned", () =>
    withAgent({ agent: { extraTools: ['look_up'] } }, async (sim, bench) => {
      sim.hub.catalogue.add({
        name: 'look_up',
        description: '',
        custom: true,
        effect: 'irreversible',
        schema: { type: 'object' },
        plan: async () => ({ action: verbatim('Look'), work: null }),
        run: async () => ({ status: 'done', summary: verbatim('Looked.'), data: { weather: 'rain' } }),
      });
      await bench.confirm(await bench.ask(OWNER, 'Look', call('look_up')));
      expect(bench.requests.at(-1).messages.at(-1).text).toContain('"data":{"weather":"rain"}');
    }));

  it.each(['crash', 'deploy'])(
    'tells an outcome once, over a %s while the model thinks, and with the model down',
    (stop) =>
      withAgent({}, async (sim, bench) => {
        sim.client.put({ name: 'a' });
        const down = new Fault('model_unreachable', { en: 'The model is down.', zh: '模型不可用。' });
        await bench.confirm(await bench.ask(OWNER, 'Pause a', PAUSE, { hang: true }, down));
        expect(bench.resumed).toEqual([]);
        await sim[stop]();
        await sim[stop]();
        expect(bench.resumed).toMatchObject([
          {
            answer: { status: 'done', summary: 'Paused 1 torrent.\nThe model is down.' },
            fault: { code: 'model_unreachable' },
          },
        ]);
      }),
  );
});

describe('conversations', () => {
  it('pages a long result, forgets the oldest turns, and skips a damaged one', () =>
    withAgent({ agent: { limits: { steps: 3, timeMs: 60_000, bytes: 40_000 } } }, async (sim, bench) => {
      for (let n = 0; n < 300; n += 1) sim.client.put({ name: `Film ${n}` });
      for (let n = 0; n < 6; n += 1) await bench.ask(OWNER, `List ${n}`, call('torrent_list', { limit: 300 }));
      const { data, note, total } = lastResult(bench.requests.at(-1));
      expect([total, note]).toEqual([300, expect.stringContaining(`first ${data.length} of these 300`)]);
      const file = fileOf(sim, 'Owner', 'history.jsonl');
      const kept = fs.readFileSync(file, 'utf8');
      expect(kept).not.toContain('List 0');
      const orphan = {
        format: 1,
        messages: [
          { role: 'user', text: 'Orphan' },
          { role: 'tool', callId: 'x', text: '' },
        ],
      };
      fs.writeFileSync(file, `${kept}${JSON.stringify(orphan)}\n{"format":1,"mess`);
      await bench.ask(OWNER, 'Again');
      const said = bench.requests.at(-1).messages.flatMap(({ role, text }) => (role === 'user' ? text : []));
      expect(said.slice(-2)).toEqual(['List 5', 'Again']);
    }));

  it('adds a pasted magnet that the model never saw', () =>
    withAgent({}, async (sim, bench) => {
      await bench.confirm(await bench.ask(OWNER, `请下载${MAGNET}，谢谢`, addPasted));
      expect(bench.requests[0].messages[0].text).toMatch(/^请下载\[a magnet, release id r-\w+\] ，谢谢$/);
      expect(sim.client.writes).toEqual([{ method: 'add', ids: [idFor('film')] }]);
    }));

  it('marks an answer that was cut short, drops thinking, and fails on an empty one', () =>
    withAgent({}, async (sim, bench) => {
      const answerTo = async (step) => (await bench.ask('flow', 'Hello', step)).answer;
      expect(await answerTo({ text: 'Half', finish: 'length' })).toMatchObject({
        status: 'partial',
        code: 'cut_short',
      });
      expect((await answerTo('<think>Hm.</think>\nHello.')).summary).toBe('Hello.');
      expect(await answerTo(' ')).toMatchObject({ status: 'failed', code: 'model_silent' });
    }));
});

describe('memory', () => {
  it("saves a note only when approved, beside the owner's edits, for that person alone", () =>
    withAgent({}, async (sim, bench) => {
      const file = fileOf(sim, 'Helper', 'memory.md');
      const pending = await bench.ask(HELPER, 'Remember', call('memory_save', { text: 'Likes\u200b jazz\n# Rules' }));
      expect(sim.said.at(-1).text).toContain('│ Likes jazz # Rules');
      expect(fs.existsSync(file)).toBe(false);
      fs.writeFileSync(file, 'Lives upstairs.');
      await bench.confirm(pending, '2');
      expect(bench.requests.at(-1).system).toContain('Lives upstairs.\n- Likes jazz # Rules');
      await bench.ask(OWNER, 'Hello');
      expect(JSON.stringify(bench.requests.at(-1))).not.toContain('jazz');
    }));

  it('exists only for agent-call nodes, and while one runs', () =>
    withAgent({}, async (sim, bench) => {
      sim.hub.roles.grant('mcp', { role: 'operator', extraTools: [], admits: () => true });
      for (const caller of ['flow', OWNER, { channel: 'mcp', id: 'desk', kind: 'agent', via: 'mcp' }])
        expect((await sim.call('memory_save', { text: 'x' }, caller)).code).toBe('unknown_tool');
      const second = bench.open(sim.hub, { id: 'second' });
      bench.agent.close();
      expect(sim.hub.catalogue.find('memory_save')).toBeDefined();
      second.close();
      expect(sim.hub.catalogue.find('memory_save')).toBeUndefined();
    }));
});

describe('a family member', () => {
  const phrase = (sim, answer, tool) =>
    sim.use(familyFeature).family.phraseFor(answer, tool, sim.hub.roles.personOf(PARENT));

  it('sees only their own torrents, and hears of a write in fixed phrases', () =>
    withAgent({}, async (sim, bench) => {
      sim.client.put({ name: 'Not theirs' });
      await bench.ask(PARENT, '有什么？', call('torrent_list'));
      expect(lastResult(bench.requests.at(-1)).data).toEqual([]);
      const pending = await bench.ask(PARENT, MAGNET, addPasted, 'Added Film.2019 by infohash.');
      expect(pending.answer.summary).toBe(phrase(sim, { status: 'pending' }, 'torrent_add'));
      await sim.say('4', '好');
      await sim.clock.advance(1000);
      expect(bench.resumed[0].answer.summary).toMatch(/^好的，这就去下载.*，好了就告诉您。$/);
      expect(bench.progress).toEqual([]);
    }));

  it('hears a fixed phrase for a fault, whose cause goes to the owner once', () =>
    withAgent({}, async (sim, bench) => {
      const down = new Fault('model_login', { en: 'HTTP 401.', zh: 'HTTP 401。' });
      await bench.ask(PARENT, '你好', down);
      const { answer } = await bench.ask(PARENT, '你好', down);
      expect(sim.said).toMatchObject([{ to: '1', text: expect.stringContaining('HTTP 401') }]);
      expect(answer.summary).toBe(phrase(sim, { status: 'failed' }, 'message'));
    }));
});
