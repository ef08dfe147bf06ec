import { expect } from 'vitest';
import { action, node } from '../palette/flows/flow-nodes.js';
import { loadHome } from '../palette/nodes/home.js';
import { until } from '../support/node-red.js';
import { refused, times } from './support/house.js';
import { area } from './support/manual.js';
import { resultAfter } from './support/timers.js';

const TEXT = { properties: { text: { type: 'string', default: '' } } };

const tool = (name, more) => node(name, 'tool', ['called'], { name, effect: 'read', schema: TEXT, ...more });
const program = (name, ...args) => ({ program: name, arguments: args });

/** One tool, whose calls start at `call` and end at `done` or `undone`. Its flow leads to `called`. */
const loadTool = (more) => loadHome([tool('own', more), node('return', 'tool-return', []), action('call', 'own')]);

async function expectRunsAtOnce(most, more) {
  const flow = await loadTool({ timeout: '1h', ...more });
  for (let n = 0; n <= most; n += 1) flow.send('call', { n });
  expect(await flow.next('undone')).toMatchObject({ n: most, result: refused('busy') });
  return flow;
}

area('Your own tools', {
  Arguments: {
    async 'as JSON'() {
      const flow = await loadTool();
      const ofJson = (length) => ({ args: { text: 'x'.repeat(length - '{"text":""}'.length) } });
      expect((await flow.through('call', ofJson(16_001), 'undone')).result).toMatchObject(refused('bad_arguments'));
      expect(flow.unread('called')).toEqual([]);
      expect((await flow.through('call', ofJson(16_000), 'called')).payload).toEqual(ofJson(16_000).args);
    },
    async 'for a person to read'() {
      const flow = await loadTool({ effect: 'irreversible' });
      const shownAs = (length) => ({ args: { text: 'x'.repeat(length - 'text: '.length) } });
      expect((await flow.through('call', shownAs(3001), 'undone')).result).toMatchObject(refused('too_long'));
      expect([flow.unread('said'), flow.unread('called')]).toEqual([[], []]);
      expect((await flow.through('call', shownAs(3000), 'said')).payload).toContain(shownAs(3000).args.text);
    },
  },

  async 'A schema'() {
    // These four values are added to a schema that lacks them.
    const whole = (more) => ({ type: 'object', properties: {}, additionalProperties: false, ...more });
    const nested = (levels) => (levels === 0 ? 0 : [nested(levels - 1)]);
    const limits = new Map([
      [20_000, (n) => whole({ title: 'x'.repeat(n - JSON.stringify(whole({ title: '' })).length) })],
      [1000, (n) => whole({ examples: times(n - 5, () => 0) })],
      [30, (n) => whole({ examples: nested(n - 1) })],
    ]);
    const flow = await loadHome(
      [...limits].flatMap(([most, schemaOf]) =>
        [most, most + 1].flatMap((n) => [tool(`of${n}`, { schema: schemaOf(n) }), action(`call${n}`, `of${n}`)]),
      ),
    );
    for (const most of limits.keys()) {
      expect(await flow.shows(`of${most + 1}`, /schema/)).toBe('red');
      expect((await flow.through(`call${most + 1}`, {}, 'undone')).result).toMatchObject(refused('unknown_tool'));
      expect((await flow.through(`call${most}`, {}, 'called')).topic).toBe(`of${most}`);
    }
  },

  'Runs at once': {
    async 'of a flow'() {
      const flow = await expectRunsAtOnce(50);
      await until(() => flow.unread('called').length >= 50);
      expect(flow.unread('called')).toHaveLength(50);
    },
    'of a program': () => expectRunsAtOnce(8, program('sleep', '600')),
  },

  'A run': {
    async time() {
      const flow = await loadTool();
      const { result } = await resultAfter(20_000, {
        start: () => flow.send('call'),
        isWaiting: () => flow.unread('called').length > 0,
        result: () => flow.unread('undone')[0],
      });
      expect(result).toMatchObject({ status: 'failed', code: 'timeout' });
    },
    async "a program's output"() {
      const source = 'process.stdout.write("x".repeat(process.argv[1]))';
      const flow = await loadTool({ ...program(process.execPath, '-e', source, '{text}'), timeout: '1h' });
      const print = (bytes, at) => flow.through('call', { args: { text: String(bytes) } }, at);
      expect((await print(256_001, 'undone')).result).toMatchObject({ status: 'failed', code: 'too_much_output' });
      // As JSON, it has two quotes more.
      expect((await print(255_999, 'undone')).result).toMatchObject({ status: 'failed', code: 'bad_result' });
      expect((await print(255_998, 'done')).payload).toHaveLength(255_998);
    },
    async "a flow's output"() {
      const flow = await loadTool({ timeout: '1h' });
      const answer = async (length, at) => {
        const called = await flow.through('call', {}, 'called');
        return (await flow.through('return', { ...called, payload: 'x'.repeat(length - 2) }, at)).result;
      };
      expect(await answer(256_001, 'undone')).toMatchObject({ status: 'failed', code: 'bad_result' });
      expect((await answer(256_000, 'done')).status).toBe('done');
    },
  },
});
