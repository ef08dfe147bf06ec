import { expect, it } from 'vitest';
import { describeHousehold } from '../../support/household.js';
import { until } from '../../support/node-red.js';
import { action, deleter, list } from './flow-nodes.js';

const NAMES = ['A', 'B', 'C', 'D', 'E', 'F'];

const split = (size = 1) => ({ type: 'split', splt: '\\n', spltType: 'str', arraySplt: size, arraySpltType: 'len' });
const code = (func) => ({ type: 'function', func, outputs: 1 });
const join = (count) => ({ type: 'join', mode: 'custom', build: 'array', property: 'payload', count: String(count) });
const rejoin = { type: 'join', mode: 'auto' };
const batch = (count) => ({ type: 'batch', mode: 'count', count, overlap: 0 });
const slowly = { type: 'delay', pauseType: 'rate', rate: '5', nbRateUnits: '1', rateUnits: 'second' };
const keepTwo = code('msg.payload = msg.payload.filter(({ name }) => name < "C"); return msg;');

describeHousehold(
  'a list before a standing rule',
  (home) => {
    const deploy = async (nodes, settings) => {
      const rule = deleter({ dailyCap: 50 });
      await home.deploy([list({ wires: [['step0']], ...settings }), ...nodes, rule], { keepTorrents: true });
      const held = new Set((await home.client.list()).map(({ name }) => name));
      const missing = NAMES.filter((name) => !held.has(name));
      await Promise.all(missing.map((name) => home.client.put({ name, labels: [name], paused: true })));
    };
    const chain = (steps) =>
      steps.map((step, n) => ({
        ...step,
        id: `step${n}`,
        wires: [[n + 1 < steps.length ? `step${n + 1}` : 'delete']],
      }));
    const answers = () => ['deleted', 'kept', 'pending'].flatMap((at) => home.red.unread(at));
    /** Runs the list, and gives the results of so many messages. */
    const run = async (messages) => {
      const before = answers().length;
      home.red.send('list');
      await until(() => answers().length >= before + messages);
      return answers().map(({ result }) => result);
    };
    const left = async () => (await home.client.list()).map(({ name }) => name).sort();
    const expectNothingRemoved = async (results) => {
      for (const { status, code: reason } of results) expect(['no_conditions', 'pending']).toContain(reason ?? status);
      expect(home.writes()).toEqual([]);
      expect(await left()).toEqual(NAMES);
    };

    it('is refused, and audited, when it has no condition and is split', async () => {
      await deploy(chain([split()]));
      const results = await run(6);
      expect(results).toMatchObject(NAMES.map(() => ({ status: 'refused', code: 'no_conditions' })));
      expect(home.audit().at(-1)).toMatchObject({ tool: 'torrent_delete', code: 'no_conditions' });
      await expectNothingRemoved(results);
    });

    it.each(
      [
        ['split in twos', [split(2)], 3],
        ['split in fives', [split(5)], 2],
        ['split twice', [split(3), split()], 6],
        ['sent singly by a function', [code('for (const payload of msg.payload) node.send({ ...msg, payload });')], 6],
        ['sent as new messages of one id', [code('return [msg.payload.map(({ id }) => ({ payload: id }))];')], 6],
        ['sent as arrays of one', [code('return [msg.payload.map((each) => ({ payload: [each] }))];')], 6],
        ['copied to a new message and split', [code('return { payload: msg.payload };'), split()], 6],
        ['split and joined in twos', [split(), join(2)], 3],
        ['split, batched and joined', [split(), batch(2), rejoin], 3],
        ['split and joined whole', [split(), rejoin], 1],
        ['split and slowed', [split(3), slowly], 2],
        ['split, slowed and joined', [split(), slowly, join(3)], 2],
        ['split, slowed and batched', [split(), slowly, batch(3)], 6],
        [
          'halved by a function and slowed',
          [code('return [[0, 3].map((n) => ({ payload: msg.payload.slice(n, n + 3) }))];'), slowly],
          2,
        ],
        ['split under a limit that cuts nothing', [split()], 6, { limit: 6 }],
        ['split under a minimum of zero', [split()], 6, { where: { minSize: 0 } }],
      ].map(([how, steps, messages, settings]) => ({ how, steps, messages, settings })),
    )('removes nothing unasked when it has no condition and is $how', async ({ steps, messages, settings }) => {
      await deploy(chain(steps), settings);
      await expectNothingRemoved(await run(messages));
    });

    it('removes nothing unasked when it is split in a subflow, behind a link', async () => {
      const inner = code('return [msg.payload.map(({ id }) => ({ payload: [id] }))];');
      await deploy([
        { id: 'step0', type: 'link out', links: ['arrive'], wires: [] },
        { id: 'arrive', type: 'link in', links: ['step0'], wires: [['instance']] },
        { id: 'instance', type: 'subflow:each', wires: [['delete']] },
        {
          id: 'each',
          type: 'subflow',
          in: [{ wires: [{ id: 'inner' }] }],
          out: [{ wires: [{ id: 'inner', port: 0 }] }],
        },
        { ...inner, id: 'inner', z: 'each', wires: [[]] },
      ]);
      await expectNothingRemoved(await run(6));
    });

    it('removes nothing unasked when an action node made the list', async () => {
      const lister = { ...action('list', 'torrent_list'), wires: [['step0'], []] };
      await deploy(chain([split()]), lister);
      await expectNothingRemoved(await run(6));
    });

    it('removes nothing unasked of what still waits in a delay when the list is given a condition', async () => {
      await deploy(chain([split(), { ...slowly, rate: '1', rateUnits: 'hour' }]));
      await run(1);
      const mended = home.flow.map((node) => (node.id === 'list' ? { ...node, where: { label: 'A' } } : node));
      await home.red.deploy(mended, 'nodes');
      home.red.send('step1', { flush: true });
      await until(() => answers().length === NAMES.length);
      await expectNothingRemoved(answers().map(({ result }) => result));
    });

    it('asks when a switch drops some of the parts, and deletes what is approved', async () => {
      const rules = [{ t: 'eq', v: 'A', vt: 'str' }];
      await deploy(chain([split(), { type: 'switch', property: 'payload.name', rules, outputs: 1 }]));
      expect(await run(1)).toMatchObject([{ status: 'pending' }]);
      await home.say('1', `/confirm ${(await home.prompt()).prompt.code}`);
      expect(await left()).toEqual(NAMES.slice(1));
    });

    it.each(
      [
        ['has a condition and is split', [split()], 2, { where: { label: ['A', 'B'] } }],
        ['has only an order and a limit, and is split', [split()], 2, { sortBy: 'name', limit: 2 }],
        ['is filtered by a function', [keepTwo], 1],
        ['is filtered into a new message', [keepTwo, code('return { payload: msg.payload.map(({ id }) => id) };')], 1],
        ['is filtered by a function, split and slowed', [keepTwo, split(), slowly], 2],
      ].map(([how, steps, messages, settings]) => ({ how, steps, messages, settings })),
    )('still removes unasked when it $how', async ({ steps, messages, settings }) => {
      await deploy(chain(steps), settings);
      expect((await run(messages)).map(({ status }) => status)).toEqual(Array(messages).fill('done'));
      expect(await left()).toEqual(NAMES.slice(2));
    });

    it('still removes unasked at each run of a function that keeps one', async () => {
      await deploy(chain([code('msg.payload = msg.payload.slice(0, 1); return msg;')]), { sortBy: 'name' });
      await run(1);
      expect(await run(1)).toMatchObject([{ status: 'done' }, { status: 'done' }]);
      expect(home.red.unread('deleted').map(({ chosenBy }) => chosenBy)).toEqual([[{}], [{}]]);
      expect(await left()).toEqual(NAMES.slice(2));
    });

    it('is not held back by a list with no condition that is wired elsewhere', async () => {
      await deploy([], { wires: [['listed']] });
      const { payload } = await home.red.through('list', {}, 'listed');
      const { result } = await home.red.through('delete', { payload: payload[0].id }, 'deleted');
      expect(result.status).toBe('done');
    });
  },
  ['transmission'],
);
